"""Whether a member or the bot may post in public here, and the language to word a member's post in."""

from dataclasses import replace

from bot.discord_ui.transport.request import Request
from bot.locales import catalogue
from bot.model.clubs import Permission
from bot.model.members import Languages
from bot.services.clubs import posting_rules


async def may_post(request: Request) -> bool:
    """Whether the member may post here. This only decides which buttons to offer: it enforces and counts nothing."""
    if request.replies_kept_private:
        return False
    return await posting_rules.obstacle(request.ctx, request.player, request.channel_ids) is None


async def as_poster(request: Request, public: bool = True) -> Request:
    """The request to word a new post with. If the post will be kept private, its language is the member's own."""
    own, club = request.languages
    if public and catalogue(own) is not catalogue(club) and not await may_post(request):
        return replace(request, languages=Languages(own, own))
    return request


def channel_for_posts(request: Request) -> int | None:
    """The channel of this request if the bot can post in it by itself, and otherwise None."""
    here = request.interaction.channel_id or 0
    lacking = set(request.lacks_to_post_in(here)) - {Permission.ATTACH}
    return here if request.bot_is_here and not lacking else None
