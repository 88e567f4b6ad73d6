"""A race's field. It shows no playing card."""

from collections import Counter
from collections.abc import Iterable

from bot.discord_ui.features.races import standing
from bot.discord_ui.shared import field, matches, whole_field, words
from bot.discord_ui.shared.field import Lane
from bot.discord_ui.transport.screen import Picture
from bot.discord_ui.transport.text import lines
from bot.locales import _, tenths
from bot.model.ranking import Placed
from bot.model.rounds import Round
from bot.services.contests.races.race import Race


def of(race: Race) -> list[Lane]:
    """The finishers in order, those with no result, and then any duellist who has not teed off."""
    contest, level = (
        race.contest,
        Counter(entry.result for entry in race.entries if entry.net is not None and not entry.void),
    )
    lanes = [_finisher(race, row, level[row.entry.result] > 1) for row in race.finishers]
    lanes += [Lane(race.people.get(entry.member_id), note=_doing(entry)) for entry in race.others]
    entered = {None, *(entry.member_id for entry in race.entries)}
    if contest.duel and (contest.open or race.entries):
        note = _("yet to play") if contest.open else _("did not play")
        absent = (member_id for member_id in (contest.host_id, contest.opponent_id) if member_id not in entered)
        lanes += [Lane(race.people.get(member_id), note=note) for member_id in absent]
    return lanes


def _finisher(race: Race, row: Placed[Round], level: bool) -> Lane:
    entry = row.entry
    if level:
        note = whole_field.tie_break(entry.seconds)
    elif entry.handicap:
        note = _("handicap {strokes}", strokes=tenths(entry.handicap))
    else:
        note = words.penalties(entry.penalties) if entry.penalties else ""
    figure = matches.figure(entry.result, handicapped=race.contest.handicapped)
    lie = whole_field.lie([entry], race.cards_left)
    return Lane(race.people.get(entry.member_id), row.place, row.tied, figure, lie, note, entry.length)


def _doing(entry: Round) -> str:
    if entry.void:
        return _("void")
    if entry.final:
        return _("not finished")
    return whole_field.playing(entry)


def _footer(race: Race) -> str:
    return _("After handicap") if race.contest.handicapped and race.finishers else ""


def leaders(race: Race, own_id: int | None = None) -> Picture | None:
    """The head of the field. A race that ended with nobody to show has no picture."""
    if lanes := of(race):
        return field.picture(lanes, own_id=own_id, footer=_footer(race))
    return field.picture([], footer=_("Be the first!")) if race.contest.open and not race.entries else None


def page_of(race: Race, page: int, own_id: int) -> Picture | None:
    lanes = of(race)
    return whole_field.picture(lanes, page, own_id, _footer(race)) if lanes else leaders(race)


def has_holes(race: Race) -> bool:
    """Whether there are scores to show hole by hole. They are kept back until the race is over."""
    return not race.contest.open and any(race.nets.values())


def hole_by_hole(race: Race, page: int, own_id: int) -> str:
    """The net on each hole, for the racers on one page of the field."""
    listed = [*(row.entry for row in race.finishers), *race.others]
    wanted = whole_field.on_page(listed, page)
    shown = (entry for entry in listed if (entry in wanted or entry.member_id == own_id) and race.nets.get(entry.id))
    rows = (f"{_aligned(race.nets[entry.id])} {standing.name(race, entry.member_id)}" for entry in shown)
    return lines(f"**{_('Net on each hole')}**", _aligned(range(1, race.contest.length + 1)), *rows)


def _aligned(figures: Iterable[int]) -> str:
    return f"`{''.join(f' {figure:>2}' for figure in figures)}`"
