"""What the managers' commands share."""

from bot.discord_ui.shared import words
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.text import dotted
from bot.locales import day_name
from bot.model.refusals.clubs import NotAManager
from bot.services.clubs.moderation import Result


def managed_club(request: Request) -> int:
    """The id of the club, if the member manages it.

    This is checked at every use, since a server can give a command to any role, and a message outlives the permission.
    """
    if not request.from_manager:
        raise NotAManager
    return request.player.club_id


def result_label(result: Result) -> str:
    round_ = result.round
    whose = words.name(None) if round_.erased else ""
    return f"{dotted(whose, day_name(result.day), words.round_summary(round_._replace(void=False)))} (#{round_.id})"
