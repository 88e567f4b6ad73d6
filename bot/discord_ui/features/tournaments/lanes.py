"""A tournament's field: its entrants before the start, and the table of stroke play. It shows no playing card."""

from collections import Counter

from bot.discord_ui.features.tournaments import naming
from bot.discord_ui.shared import whole_field, words
from bot.discord_ui.shared.field import Lane
from bot.discord_ui.transport.text import dotted
from bot.locales import _, ngettext
from bot.model.contests import State
from bot.model.ranking import Placed
from bot.model.tournaments import Entrant
from bot.services.contests.tournaments.bracket import Bracket, Total


def of(bracket: Bracket) -> list[Lane]:
    """The table in order, then the entrants who have no result yet, and then those who are out."""
    if not bracket.stages:
        # The newest come first, so that a member who presses Join sees their name.
        return [Lane(bracket.people.get(entrant.member_id), note=_("joined")) for entrant in bracket.still_in[::-1]]
    table = _table(bracket)
    level, uneven = Counter(row.entry.result / row.entry.rounds for row in table), _uneven(table)
    lanes = [_placed(bracket, row, uneven, level[row.entry.result / row.entry.rounds] > 1) for row in table]
    placed = [row.entry.entrant for row in table]
    waiting = [] if _cut_short(bracket) else [entrant for entrant in bracket.still_in if entrant not in placed]
    out = [entrant for entrant in bracket.field if entrant not in placed and entrant not in waiting]
    out.sort(key=lambda entrant: -bracket.total(entrant).rounds)
    lanes += [Lane(bracket.people.get(entrant.member_id), note=_doing(bracket, entrant)) for entrant in waiting]
    return lanes + [Lane(bracket.people.get(entrant.member_id), note=_why_out(bracket, entrant)) for entrant in out]


def footer(bracket: Bracket) -> str:
    """Say what the figures are, unless they are one round's scores."""
    if not (table := _table(bracket)):
        return ""
    rounds = table[0].entry.rounds
    total = ngettext("Total of {n} round", "Total of {n} rounds", rounds) if len(bracket.stages) > 1 else ""
    handicap = _("After handicap") if bracket.tournament.handicapped else ""
    return dotted(_("Average per round") if _uneven(table) else total, handicap)


def _cut_short(bracket: Bracket) -> bool:
    return any(stage.contest.state is State.CANCELLED for stage in bracket.stages)


def _table(bracket: Bracket) -> list[Placed[Total]]:
    """The places. A round that was cancelled gives none, since only some had played it."""
    return [] if _cut_short(bracket) else bracket.table()


def _uneven(table: list[Placed[Total]]) -> bool:
    """Whether some have played more rounds than others. The table is ordered by the mean, so it then shows that."""
    return len({row.entry.rounds for row in table}) > 1


def _placed(bracket: Bracket, row: Placed[Total], uneven: bool, level: bool) -> Lane:
    entrant, rounds, result, seconds = row.entry
    figure = words.strokes(result / rounds) if uneven else naming.figure(bracket, result)
    if level:
        note = whole_field.tie_break(seconds / rounds if uneven else seconds)
    else:
        note = _doing(bracket, entrant) if rounds < len(bracket.stages) else ""
    lie = whole_field.lie(
        [seat.finished for _stage, seat in bracket.seats_of(entrant) if seat.finished], bracket.cards_left
    )
    return Lane(
        bracket.people.get(entrant.member_id),
        row.place,
        row.tied,
        figure,
        lie,
        note,
        rounds * bracket.tournament.length,
    )


def _doing(bracket: Bracket, entrant: Entrant) -> str:
    """What an entrant who has no result in the latest stage is doing."""
    stage, seat = bracket.seats_of(entrant)[-1]
    if seat.round:
        return _("not finished") if seat.round.final else _("playing")
    return _("yet to play") if stage.contest.open and seat in bracket.must_play(stage) else ""


def _why_out(bracket: Bracket, entrant: Entrant) -> str:
    if entrant.id in bracket.disqualified:
        return _("disqualified")
    total = bracket.total(entrant)
    if entrant.left_in and entrant.left_in <= total.rounds + 1:
        return naming.exit_word(entrant)
    stage, seat = bracket.seats_of(entrant)[-1]
    if stage.contest.state is State.CANCELLED:
        figure = naming.figure(bracket, total.result)
        so_far = ngettext("{total} after {n} round", "{total} after {n} rounds", total.rounds, total=figure)
        return so_far if total.rounds else _("no result")
    if seat.finished:  # a void kept them out of the next stage, and was then taken back
        return _("out after round {number}", number=stage.number)
    if seat.round:
        return _("round {number} unfinished", number=stage.number)
    return _("missed round {number}", number=stage.number)
