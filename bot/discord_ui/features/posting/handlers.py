from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.text import when
from bot.locales import _
from bot.services.clubs import posting_rules
from bot.services.clubs.posting_rules import TooManyPosts, WrongChannel


async def _admit(request: Request) -> str | None:
    match await posting_rules.admit(request.ctx, request.player, request.channel_ids):
        case WrongChannel(channel_id):
            return _("Only you can see this: this server keeps golf posts to {channel}.", channel=f"<#{channel_id}>")
        case TooManyPosts(until):
            return _(
                "Only you can see this: a member can post {most} times in {minutes} minutes. "
                "You can post again {when}.",
                most=posting_rules.MOST_POSTS,
                minutes=posting_rules.PERIOD // 60,
                when=when(until),
            )
        case None:
            return None


feature = Feature()
feature.gates.append(_admit)
