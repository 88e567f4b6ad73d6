"""What a manager is told of members whose poor-looking moves keep turning out right, one member a page."""

from dataclasses import replace

from bot.coach.foresight import Evidence
from bot.discord_ui.features.watching.actions import ShowUnusual, WatchUnusual
from bot.discord_ui.shared import words
from bot.discord_ui.transport.screen import GREEN, Button, Choice, Option, Part, Screen, pager
from bot.discord_ui.transport.text import lines, small
from bot.locales import _, day_name, list_of, ngettext
from bot.model.members import Preferences
from bot.services.clubs.fair_play import DAYS, Daily, Findings, Unusual

_MAX_OPTIONS = 25
_ENOUGH_TO_COMPARE = 50
"""The fewest poor-looking moves by the rest of the club that are enough for a comparison."""


def _meaning() -> str:
    return _(
        "A move looks poor if the coach, who cannot see the order of the stock, would avoid it. It comes off if, "
        "with the order known, no move was better."
    )


def _usual(others: Evidence | None) -> str:
    if others is None or others.long_shots < _ENOUGH_TO_COMPARE:
        return _("For simulated players who cannot see the stock, about half do.")
    return _("For others in this club, {count} in 100 do.", count=round(100 * others.came_off / others.long_shots))


def _option(daily: Daily, page: int) -> Option:
    shots, came_off, _foresight = daily.evidence
    told = ngettext(
        "{count} of {n} poor-looking move came off", "{count} of {n} poor-looking moves came off", shots, count=came_off
    )
    return Option(
        day_name(daily.day), WatchUnusual(daily.round_id, page), told if shots else _("No poor-looking moves")
    )


def _evidence(member: Unusual, others: Evidence | None) -> str:
    shots, came_off, _foresight = member.evidence
    first, last = (day_name(daily.day, year=False) for daily in (member.dailies[0], member.dailies[-1]))
    days = ngettext(
        "This covers {n} daily of theirs, from {first} to {last}.",
        "This covers {n} dailies of theirs, from {first} to {last}.",
        len(member.dailies),
        first=first,
        last=last,
    )
    moves = ngettext(
        "**{count} of their {n} poor-looking move came off.**",
        "**{count} of their {n} poor-looking moves came off.**",
        shots,
        count=came_off,
    )
    ends = ngettext(
        "On {n} of those days, they made such moves and still ended on the best possible score, or a stroke from it.",
        "On {n} of those days, they made such moves and still ended on the best possible score, or a stroke from it.",
        sum(daily.evidence.paid_off for daily in member.dailies),
    )
    return lines(days, f"{moves} {_usual(others)}", ends)


def _nobody(found: Findings) -> str:
    if found.others is None:
        return _(
            "There is nothing to go on yet. Dailies of the last {days} days count once they have closed and the coach "
            "has analysed them.",
            days=DAYS,
        )
    return _(
        "Nobody stands out in the closed dailies of the last {days} days that the coach has analysed. "
        "Anyone whose poor-looking moves keep coming off is shown here.",
        days=DAYS,
    )


def findings(found: Findings, page: int, preferences: Preferences) -> Screen:
    title, pages = f"## {_('Unusual play')}", len(found.unusual)
    if not pages:
        return Screen([lines(title, _nobody(found), small(_meaning()))], preferences, GREEN)
    page = min(page, pages - 1)
    member = found.unusual[page]
    text = lines(
        title,
        f"### {words.name(found.names.get(member.member_id))}",
        small(_("Already excluded from this club's tables.")) if member.excluded else "",
        _evidence(member, found.others),
    )
    caution = _(
        "**This is not proof.** Luck alone can do it, though very rarely. It changes no result, and the member is not "
        "told. Watch their moves before you decide anything."
    )
    latest = member.dailies[::-1][:_MAX_OPTIONS]
    parts: list[Part] = [
        text,
        lines(caution, small(_meaning()), small(words.page_of(page, pages))),
        Choice(_("Watch one of those days"), [_option(daily, page) for daily in latest]),
        pager(page, page + 1 < pages, ShowUnusual),
    ]
    return Screen(parts, preferences, GREEN)


def watched(line: Screen, long_shots: list[int], page: int) -> Screen:
    """Add to a member's line the moves that a manager should look at, and a button back to the list."""
    where = ngettext(
        "Move {numbers} looked poor to the coach.",
        "Moves {numbers} looked poor to the coach.",
        len(long_shots),
        numbers=list_of([str(number) for number in long_shots]),
    )
    return replace(line, parts=[*line.parts, where if long_shots else "", [Button(_("Back"), ShowUnusual(page))]])
