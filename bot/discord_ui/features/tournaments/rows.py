"""The lines of a tournament's bracket or table. None of them shows a playing card."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.discord_ui.shared import words
from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.text import dotted, one_line, plain
from bot.locales import _, ngettext
from bot.model.contests import State
from bot.model.tournaments import Entrant, Exit
from bot.services.contests.tournaments.bracket import Bracket, Seat, Stage, Total
from renderer.paint import signed

_SHORT_NAME, _NAMES = 12, 10


class Section(NamedTuple):
    heading: str
    rows: list[str]


def name(bracket: Bracket, member_id: int | None) -> str:
    return words.name(bracket.names.get(member_id))


def _short_name(bracket: Bracket, entrant: Entrant) -> str:
    """An entrant's name, cut so that a match fits one line of a phone."""
    whole = bracket.names.get(entrant.member_id)
    if whole is None or one_line(whole, _SHORT_NAME + 1) == one_line(whole):
        return words.name(whole)
    return f"{plain(whole, _SHORT_NAME)}…"


def names(bracket: Bracket, entrants: Sequence[Entrant], most: int = _NAMES) -> str:
    shown = ", ".join(_short_name(bracket, entrant) for entrant in entrants[:most])
    hidden = len(entrants) - most
    return ngettext("{names} and {n} more", "{names} and {n} more", hidden, names=shown) if hidden > 0 else shown


def stage_title(bracket: Bracket, number: int, size: int) -> str:
    if not bracket.knockout:
        return _("Round {number} of {rounds}", number=number, rounds=bracket.tournament.stages)
    return {2: _("Final"), 4: _("Semi-finals"), 8: _("Quarter-finals")}.get(size) or _("Round of {size}", size=size)


def figure(bracket: Bracket, result: float) -> str:
    return strokes(result) if bracket.tournament.handicapped else signed(round(result))


def _exit_word(entrant: Entrant) -> str:
    return _("removed") if entrant.exit is Exit.REMOVED else _("withdrew")


def _last_seat(bracket: Bracket, entrant: Entrant) -> tuple[Stage, Seat]:
    """The latest stage that an entrant had a seat in, and that seat. The entrant must have had one."""
    return next((stage, seat) for stage in reversed(bracket.stages) for seat in stage.seats if seat.entrant == entrant)


def _mark(bracket: Bracket, stage: Stage, seat: Seat) -> str:
    """A seat's result, or the reason that it has none."""
    if seat.round and seat.round.void:
        return _("void")
    if stage.has_left(seat):
        return _exit_word(seat.entrant)
    if seat.entrant.id in bracket.disqualified and _last_seat(bracket, seat.entrant)[0] is stage:
        return _("disqualified")
    if seat.finished:
        return figure(bracket, seat.finished.result)
    if seat.round and not seat.round.final:
        return _("playing")
    if stage.contest.state is State.CANCELLED or seat not in bracket.must_play(stage):
        return ""
    if seat.round:
        return _("unfinished")
    return "" if stage.contest.open else _("no-show")


def _tie_break(match: list[Seat], through: list[Seat]) -> str:
    first, second = (seat.finished for seat in match)
    if not first or not second or first.result != second.result or not any(seat in through for seat in match):
        return ""
    return _("by seed") if first.seconds == second.seconds else _("by time")


def _left_after(bracket: Bracket, stage: Stage, winner: Entrant) -> str:
    """Explain why the winner of a match is in no later stage."""
    if winner.exit is None or _last_seat(bracket, winner)[0] is not stage:
        return ""
    who = _short_name(bracket, winner)
    removed = winner.exit is Exit.REMOVED
    return _("{name} was then removed", name=who) if removed else _("{name} then withdrew", name=who)


def _match(bracket: Bracket, stage: Stage, match: list[Seat], through: list[Seat]) -> str:
    sides, marks = [], [_mark(bracket, stage, seat) for seat in match]
    for seat, mark in zip(match, marks, strict=True):
        who = _short_name(bracket, seat.entrant)
        sides.append(" ".join(filter(None, (f"**{who}**" if seat in through else who, mark and f"`{mark}`"))))
    left = next((_left_after(bracket, stage, seat.entrant) for seat in match if seat in through), "")
    if len(match) == 1:
        return dotted(sides[0], _("no opponent") if stage.size == 2 else _("bye"), left)
    level = _tie_break(match, through) if marks[0] == marks[1] else ""
    return dotted(_("{first} v {second}", first=sides[0], second=sides[1]), level, left)


def _stage_section(bracket: Bracket, stage: Stage, *, brief: bool) -> Section:
    through = bracket.through(stage) if stage.contest.state is State.CLOSED else []
    pairs, byes = ([match for match in stage.matches if len(match) == count] for count in (2, 1))
    rows = [_match(bracket, stage, match, through) for match in pairs]
    if brief and len(byes) > 1:
        rows.append(_("Byes: {names}", names=names(bracket, [seat.entrant for (seat,) in byes], 5)))
    else:
        rows += [_match(bracket, stage, match, through) for match in byes]
    return Section(stage_title(bracket, stage.number, stage.size), rows)


def _total(bracket: Bracket, total: Total) -> str:
    behind = ngettext("after {n} round", "after {n} rounds", total.rounds) if total.rounds < len(bracket.stages) else ""
    return dotted(f"**{figure(bracket, total.result)}**", behind or words.stopwatch(total.seconds))


def _why_out(bracket: Bracket, entrant: Entrant) -> str:
    if entrant.id in bracket.disqualified:
        return _("disqualified")
    if entrant.left_in and entrant.left_in <= bracket.total(entrant).rounds + 1:
        return _exit_word(entrant)
    stage, seat = _last_seat(bracket, entrant)
    if seat.finished:  # a void kept them out of the next stage, and was then taken back
        return _("out after round {number}", number=stage.number)
    if stage.contest.state is State.CANCELLED:
        total = bracket.total(entrant)
        return _total(bracket, total) if total.rounds else _("no result")
    if seat.round:
        return _("round {number} unfinished", number=stage.number)
    return _("missed round {number}", number=stage.number)


def _table_section(bracket: Bracket) -> Section:
    rows = [
        f"`{words.place(row):>3}` {dotted(_short_name(bracket, row.entry.entrant), _total(bracket, row.entry))}"
        for row in bracket.table()
    ]
    out = [entrant for entrant in bracket.field if entrant not in bracket.still_in]
    for entrant in sorted(out, key=lambda entrant: -bracket.total(entrant).rounds):
        rows.append(f"`  –` {dotted(_short_name(bracket, entrant), _why_out(bracket, entrant))}")
    return Section(_("Table"), rows)


def sections(bracket: Bracket, *, brief: bool) -> list[Section]:
    """A section for each stage, with the latest first."""
    if not bracket.stages:
        field = bracket.still_in
        rows = [names(bracket, field, 24)] if brief else [name(bracket, entrant.member_id) for entrant in field]
        return [Section(ngettext("{n} entrant", "{n} entrants", len(field)), rows)] if field else []
    if bracket.knockout:
        return [_stage_section(bracket, stage, brief=brief) for stage in reversed(bracket.stages)]
    return [table] if (table := _table_section(bracket)).rows else []
