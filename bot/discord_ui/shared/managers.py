"""What the managers' commands share."""

from bot.discord_ui.shared import words
from bot.discord_ui.shared.dates import days_typed
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.text import dotted
from bot.locales import day_name
from bot.model.refusals.clubs import BotNotHere, CannotPostThere, NotAManager
from bot.services.clubs.moderation import Result
from bot.services.clubs.settings import today_in


def managed_club(request: Request) -> int:
    """The id of the club, if the member manages it.

    This is checked at every use, since a server can give a command to any role, and a message outlives the permission.
    """
    if not request.from_manager:
        raise NotAManager
    return request.player.club_id


def check_postable(request: Request, channel_id: int) -> None:
    """Raise a refusal unless the bot can post by itself in this channel, or in one that was given or picked."""
    if not request.bot_is_here:
        raise BotNotHere
    if missing := request.lacks_to_post_in(channel_id):
        raise CannotPostThere(channel_id, missing)


async def result_suggestions(request: Request, results: list[Result], typed: str) -> list[tuple[str, str]]:
    """Suggest the results whose label or date contains the typed text, or whose day the text can mean."""
    wanted, meant = typed.strip().lower(), days_typed(typed, await today_in(request.ctx, request.player.club_id))
    return [
        (label, f"#{result.round.id}")
        for label, result in zip(map(_result_label, results), results, strict=True)
        if result.day in meant or wanted in f"{label.lower()} {result.day}"
    ]


def _result_label(result: Result) -> str:
    round_ = result.round
    whose = words.name(None) if round_.erased else ""
    return f"{dotted(whose, day_name(result.day), words.round_summary(round_._replace(void=False)))} (#{round_.id})"
