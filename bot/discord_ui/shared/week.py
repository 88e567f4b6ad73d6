"""The week's match in words, for the member whose match it is."""

from datetime import date

from bot.discord_ui.shared import words
from bot.discord_ui.transport.text import plain
from bot.locales import _
from bot.model.matches import Match, MatchDay


def title(match: Match) -> str:
    if match.opponent is None:
        return _("Week against the computer")
    return _("Week against {name}", name=plain(match.opponent.name))


def standing(match: Match) -> str:
    return _lead(match) if match.decided else _("{lead}, {left} to play", lead=_lead(match), left=match.to_play)


def _lead(match: Match) -> str:
    lead = match.lead
    if match.decided:
        return _("match won") if lead > 0 else _("match lost") if lead else _("match tied")
    if lead > 0:
        return _("{lead} up", lead=lead)
    return _("{lead} down", lead=-lead) if lead else _("level")


def day_taken(day: MatchDay) -> str:
    if day.outcome is None:
        return ""
    return _("day won") if day.outcome > 0 else _("day lost") if day.outcome else _("day tied")


def line(match: Match | None, day: date | None = None) -> str:
    """How a match stands. With `day`, which the member has played, it says who took that day or who has yet to play."""
    if match is None:
        return ""
    played = next((each for each in match.days if each.day == day), None)
    if played and played.outcome is not None:
        told = f"{day_taken(played)}, {_lead(match)}"
    elif played and match.opponent and not match.decided:
        told = _("{lead}, {name} to play", lead=_lead(match), name=plain(match.opponent.name))
    else:
        told = standing(match)
    return words.labelled(title(match), told)
