"""A tournament's field: its entrants before the start, and the table of stroke play. It shows no playing card."""

from collections import Counter
from math import inf

from bot.discord_ui.features.tournaments import naming
from bot.discord_ui.shared import whole_field, words
from bot.discord_ui.shared.field import Lane
from bot.discord_ui.transport.text import dotted
from bot.locales import _, ngettext
from bot.model.contests import State
from bot.model.ranking import Placed
from bot.model.tournaments import Entrant
from bot.services.contests.tournaments import totals
from bot.services.contests.tournaments.bracket import Bracket, Stage
from bot.services.contests.tournaments.totals import Total


def of(bracket: Bracket) -> list[Lane]:
    """The table in order, then the entrants who have no result yet, and then those who are out."""
    if not bracket.stages:
        # The newest come first, so that a member who presses Join sees their name.
        return [Lane(bracket.people.get(entrant.member_id), note=_("joined")) for entrant in bracket.still_in[::-1]]
    table = _table(bracket)
    level, uneven = Counter(totals.mean(row.entry) for row in table if row.entry.seconds < inf), _uneven(table)
    lanes = [_placed(bracket, row, uneven, level[totals.mean(row.entry)] > 1) for row in table]
    placed = [row.entry.entrant for row in table]
    waiting = [] if _cut_short(bracket) else [entrant for entrant in bracket.still_in if entrant not in placed]
    out = [entrant for entrant in bracket.field if entrant not in placed and entrant not in waiting]
    out.sort(key=lambda entrant: -totals.total(bracket, entrant).rounds)
    unplaced = (_on_the_course(bracket, entrant) for entrant in waiting)
    lanes += sorted(unplaced, key=lambda lane: inf if lane.cards_left is None else lane.cards_left)
    return lanes + [Lane(bracket.people.get(entrant.member_id), note=_why_out(bracket, entrant)) for entrant in out]


def footer(bracket: Bracket) -> str:
    """Say what the figures are, unless they are one round's scores."""
    if not (table := _table(bracket)):
        return ""
    rounds = table[0].entry.rounds
    whole = len(bracket.stages) > 1 and not rounds % 1
    total = ngettext("Total of {n} round", "Total of {n} rounds", int(rounds)) if whole else ""
    handicap = _("After handicap") if bracket.tournament.handicapped else ""
    return dotted(_("Average per round") if _uneven(table) else total, handicap)


def _cut_short(bracket: Bracket) -> bool:
    return any(stage.contest.state is State.CANCELLED for stage in bracket.stages)


def _table(bracket: Bracket) -> list[Placed[Total]]:
    """The places. A round that was cancelled gives none, since only some had played it."""
    return [] if _cut_short(bracket) else totals.table(bracket)


def _uneven(table: list[Placed[Total]]) -> bool:
    """Whether some have played more rounds than others. The table is ordered by the mean, so it then shows that."""
    return len({row.entry.rounds for row in table}) > 1


def _placed(bracket: Bracket, row: Placed[Total], uneven: bool, level: bool) -> Lane:
    entrant, rounds, result, seconds = row.entry
    figure = words.strokes(result / rounds) if uneven else naming.figure(bracket, result)
    lane = _on_the_course(bracket, entrant)._replace(place=row.place, tied=row.tied, figure=figure)
    if level and not lane.note:
        return lane._replace(note=whole_field.tie_break(seconds / rounds if uneven else seconds))
    return lane


def _on_the_course(bracket: Bracket, entrant: Entrant) -> Lane:
    """An entrant's ball, and what they are doing. The ball shows the open stage, or else all that they finished."""
    person, stage = bracket.people.get(entrant.member_id), bracket.stages[-1]
    seat = stage.seat_for(entrant)
    if seat and seat.round and (progress := bracket.in_play(seat)):
        return Lane(person, cards_left=progress.cards_left, note=whole_field.playing(seat.round))
    shown = [stage] if stage.contest.open else bracket.stages
    played = [found.finished for each in shown if (found := each.seat_for(entrant)) and found.finished]
    lie = whole_field.lie(played, bracket.cards_left) if played else None
    note = _without_result(bracket, stage, entrant)
    return Lane(person, cards_left=lie, note=note, holes=len(played) * bracket.tournament.length)


def _without_result(bracket: Bracket, stage: Stage, entrant: Entrant) -> str:
    """Why an entrant has no result in the open stage or, if none is open, which stages they missed."""
    if not stage.contest.open:
        missed = [each.number for each in bracket.stages if totals.missed(bracket, each, entrant)]
        if len(missed) == 1:
            return _("missed round {number}", number=missed[0])
        return ngettext("missed {n} round", "missed {n} rounds", len(missed)) if missed else ""
    seat = stage.seat_for(entrant)
    if seat and seat.round:
        return "" if seat.finished else _("not finished")
    return _("yet to play") if seat is None or seat in bracket.must_play(stage) else ""


def _why_out(bracket: Bracket, entrant: Entrant) -> str:
    if entrant.id in bracket.disqualified:
        return _("disqualified")
    total, open_entry = totals.total(bracket, entrant), bracket.tournament.open_entry
    if entrant.left_in and (open_entry or entrant.left_in <= total.rounds + 1):
        return naming.exit_word(entrant)
    if open_entry or bracket.seats_of(entrant)[-1][0].contest.state is State.CANCELLED:
        figure = naming.figure(bracket, total.result)
        so_far = ngettext("{total} after {n} round", "{total} after {n} rounds", int(total.rounds), total=figure)
        return so_far if total.rounds else _("no result")
    stage, seat = bracket.seats_of(entrant)[-1]
    if seat.finished:  # a void kept them out of the next stage, and was then taken back
        return _("out after round {number}", number=stage.number)
    if seat.round:
        return _("round {number} unfinished", number=stage.number)
    return _("missed round {number}", number=stage.number)
