"""A member's own match."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.features.matches import actions
from bot.discord_ui.features.standings.actions import Leaderboard
from bot.discord_ui.shared import people, week, words
from bot.discord_ui.transport.screen import Button, Picture, Screen
from bot.discord_ui.transport.text import dotted, lines, one_line, plain
from bot.locales import _, ngettext, weekday_name
from bot.model.matches import Entry, Match, MatchDay
from bot.services.matches.viewing import OwnWeek
from renderer.match import DayCell, MatchScene, MatchSide, match_png
from renderer.paint import signed


def screen(found: OwnWeek) -> Screen:
    match, tables = found.match, Button(_("Tables"), Leaderboard())
    if not found.takes_part:
        return _not_taking_part(found, tables)
    if found.opponent_left:
        told = lines(f"### {_('Your opponent has left the tables')}", _("Your next match begins on Monday."))
        return Screen([told, [Button(_("All matches"), actions.AllMatches()), tables]], found.preferences)
    beginning = match is None or match.to_play >= len(match.days) - 1
    text = lines(
        f"### {week.title(match) if match else _('Your match starts with your next daily')}",
        _("The lower score wins each day.") if beginning and not found.last_week else "",
    )
    play = [Button(_("Play today's"), Daily(), "success")] if found.can_play else []
    parts = (
        text,
        _picture(match, found.today) if match else "",
        lines(_record(found, match) if match else "", _last_week(found.last_week) if beginning else ""),
        [*play, Button(_("All matches"), actions.AllMatches())],
        [tables, Button(_("Opt out"), actions.TakePart(False))],
    )
    return Screen(parts, found.preferences)


def _not_taking_part(found: OwnWeek, tables: Button) -> Screen:
    if found.off_in_club or found.excluded:
        told = _("Matches are off here.") if found.off_in_club else _("You are excluded from this club's tables.")
        return Screen([told, [tables]], found.preferences)
    told = lines(f"### {_('You have opted out of matches everywhere')}", _("A match that has begun still counts."))
    buttons = [Button(_("Opt in"), actions.TakePart(True), "success"), Button(_("All matches"), actions.AllMatches())]
    return Screen([told, buttons], found.preferences)


def _record(found: OwnWeek, match: Match) -> str:
    won, lost, tied = found.record
    if not any(found.record):
        return ""
    told = _("Weeks won: you {won}, {name} {lost}", won=won, lost=lost, name=_opponent(match, plain))
    return dotted(told, _("{count} tied", count=tied) if tied else "")


def _last_week(match: Match | None) -> str:
    if match is None:
        return ""
    if match.opponent is None:
        return words.labelled(_("Last week against the computer"), week.standing(match))
    return words.labelled(_("Last week against {name}", name=plain(match.opponent.name)), week.standing(match))


def _opponent(match: Match, written: Callable[[str], str]) -> str:
    return written(match.opponent.name) if match.opponent else people.computer_badge().name


def _headline(match: Match) -> tuple[str, str]:
    lead = match.lead
    if match.decided:
        won, lost = (sum(day.outcome == outcome for day in match.days) for outcome in (1, -1))
        told = _("You won the week") if lead > 0 else _("You lost the week") if lead else _("The week is tied")
        return told, _("Days: {won} won, {lost} lost", won=won, lost=lost)
    if lead > 0:
        told = _("You are {lead} up", lead=lead)
    else:
        told = _("You are {lead} down", lead=-lead) if lead else _("You are level")
    return told, ngettext("with {n} day to play", "with {n} days to play", match.to_play)


def _figure(match: Match, entry: Entry, *, theirs: bool) -> str:
    """A side's net, or a dash for a missed day. The computer misses none, but has no score on a day that was missed."""
    if entry.net is not None:
        return signed(entry.net)
    return "–" if entry.done and not (theirs and match.opponent is None) else ""


def _cells(match: Match, *, theirs: bool) -> tuple[DayCell, ...]:
    def cell(day: MatchDay) -> DayCell:
        figure = _figure(match, day.theirs if theirs else day.own, theirs=theirs)
        return DayCell(figure, day.outcome == (-1 if theirs else 1), not day.excused)

    return (DayCell(counts=False),) * (7 - len(match.days)) + tuple(map(cell, match.days))


def _day_in_words(match: Match, day: MatchDay, name: str) -> str:
    def side(label: str, entry: Entry, *, theirs: bool) -> str:
        figure = _figure(match, entry, theirs=theirs)
        return figure and f"{label} {figure}"

    if day.excused:
        told = _("excused")
    else:
        told = dotted(side(_("You"), day.own, theirs=False), side(name, day.theirs, theirs=True), week.day_taken(day))
    return told and words.labelled(weekday_name(day.day), told)


def _picture(match: Match, today: date) -> Picture:
    headline, subtitle = _headline(match)
    own, *other = people.badges([match.person, *filter(None, [match.opponent])])
    sides = (
        MatchSide(own, _cells(match, theirs=False)),
        MatchSide(other[0] if other else people.computer_badge(), _cells(match, theirs=True)),
    )
    weekdays = tuple(weekday_name(match.week + timedelta(number)) for number in range(7))
    as_words, alt = (
        lines(dotted(headline, subtitle), *(_day_in_words(match, day, _opponent(match, written)) for day in match.days))
        for written in (plain, one_line)
    )
    return Picture(
        partial(match_png, MatchScene(headline, subtitle, weekdays, today.weekday(), sides)), as_words, alt=alt
    )
