"""The week's match in words, for the member whose match it is."""

from datetime import date

from bot.discord_ui.shared import words
from bot.discord_ui.transport.text import dotted, plain
from bot.locales import _
from bot.model.matches import Match, MatchDay


def title(match: Match) -> str:
    if match.opponent is None:
        return _("Week against the computer")
    return _("Week against {name}", name=plain(match.opponent.name))


def standing(match: Match) -> str:
    lead, figures = match.lead, {"lead": abs(match.lead), "left": match.to_play}
    if match.decided:
        return _("match won") if lead > 0 else _("match lost") if lead else _("match tied")
    if lead > 0:
        return _("{lead} up, {left} to play", **figures)
    return _("{lead} down, {left} to play", **figures) if lead else _("level, {left} to play", left=match.to_play)


def day_taken(day: MatchDay) -> str:
    if day.outcome is None:
        return ""
    return _("day won") if day.outcome > 0 else _("day lost") if day.outcome else _("day tied")


def line(match: Match | None, day: date | None = None) -> str:
    """How a match stands. With `day`, it first says who took that day, if that is decided."""
    if match is None:
        return ""
    taken = (day_taken(each) for each in match.days if each.day == day)
    return words.labelled(title(match), dotted(*taken, standing(match)))
