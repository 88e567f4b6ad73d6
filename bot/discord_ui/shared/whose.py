"""Whose record a request is for."""

from bot.discord_ui.transport.request import Request
from bot.model.refusals import NotOnOffer


def is_alone(request: Request) -> bool:
    """Whether this is the DM with the bot, where a member's record covers all their clubs."""
    return request.interaction.context.dm_channel


def discord_id_in(field: str) -> int:
    """Read a Discord id from an action's field. It is text there, since it can be longer than the id of a row."""
    if not field.isdecimal() or int(field) >= 2**63:
        raise NotOnOffer
    return int(field)
