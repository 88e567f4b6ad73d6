"""A knockout's bracket, in parts that each fit a picture. It shows no playing card."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from bot.discord_ui.features.tournaments import naming
from bot.discord_ui.shared import words
from bot.discord_ui.shared.people import badges, in_words
from bot.discord_ui.transport.screen import Picture
from bot.discord_ui.transport.text import dotted, lines, one_line, plain
from bot.locales import _, pgettext
from bot.model.contests import State
from bot.model.members import Person
from bot.model.tournaments import Phase
from bot.services.contests.tournaments.bracket import Bracket, Seat, Stage
from renderer.bracket import MOST_MATCHES, BracketScene, Column, Side, bracket_png

_SEATS = 2 * MOST_MATCHES
_drawn = lru_cache(maxsize=16)(bracket_png)


class Part(NamedTuple):
    """Up to `MOST_MATCHES` neighbouring matches of a stage."""

    stage: Stage
    number: int
    """Which of the stage's parts this is, from 0."""
    final: Stage | None
    """The final, which is shown with the semi-finals that led to it."""

    def holds(self, stage: Stage, seat: Seat) -> bool:
        return stage is self.final or (stage is self.stage and seat.position // _SEATS == self.number)


class _Player(NamedTuple):
    person: Person | None
    figure: str = ""
    note: str = ""
    through: bool = False
    out: bool = False


class _Round(NamedTuple):
    title: str
    matches: list[list[_Player | None]]


def parts(bracket: Bracket) -> list[Part]:
    """All the parts that have somebody in them, from the first stage to the latest."""
    found: list[Part] = []
    for stage in bracket.stages:
        if stage.size == 2 and found and found[-1].stage.size == 4 and found[-1].final is None:
            found[-1] = found[-1]._replace(final=stage)
        else:
            found += [Part(stage, at, None) for at in sorted({seat.position // _SEATS for seat in stage.seats})]
    return found


def part_with(bracket: Bracket, stage: Stage, seat: Seat) -> Part:
    return next(part for part in parts(bracket) if part.holds(stage, seat))


def part_in_play(bracket: Bracket) -> Part:
    """The first part of the latest stage that has a match to be played, or else its first part."""
    stage = bracket.stages[-1]
    return part_with(bracket, stage, ((stage.contest.open and bracket.awaited(stage)) or stage.seats)[0])


def picture(bracket: Bracket, part: Part, own_id: int | None = None) -> Picture:
    first = _round(bracket, part.stage, part.number)
    second = _round(bracket, part.final, 0) if part.final else _next_round(bracket, part.stage, first)
    rounds = [first, second] if second else [first]
    people = [player.person for each in rounds for match in each.matches for player in match if player]
    badge_of = dict(zip(people, badges(people), strict=True))

    def side(player: _Player | None) -> Side | None:
        return player and Side(badge_of[player.person], *player[1:], own=_is(player, own_id))

    columns = [Column(title, tuple(tuple(map(side, match)) for match in matches)) for title, matches in rounds]
    footer = _("After handicap") if bracket.tournament.handicapped else ""
    scene = BracketScene(columns[0], columns[1] if len(columns) > 1 else None, footer)
    as_text = lines(*(_described(each, own_id, plain, "**") for each in rounds), footer)
    told = lines(*(_described(each, own_id, one_line, "") for each in rounds), footer)
    return Picture(partial(_drawn, scene), as_text, alt=told)


def _is(player: _Player, member_id: int | None) -> bool:
    return player.person is not None and player.person.id == member_id


def _round(bracket: Bracket, stage: Stage, part: int) -> _Round:
    through, must_play = bracket.through_so_far(stage), bracket.must_play(stage)
    matches: list[list[_Player | None]] = []
    for at in range(part * MOST_MATCHES, min((part + 1) * MOST_MATCHES, stage.size // 2)):
        match = [seat for seat in stage.seats if seat.position // 2 == at]
        matches.append([_player(bracket, stage, match, seat, through, seat in must_play) for seat in match])
    of_several = f"{part + 1}/{stage.size // _SEATS}" if stage.size > _SEATS else ""
    return _Round(dotted(naming.stage_title(bracket, stage.number, stage.size), of_several), matches)


def _player(
    bracket: Bracket, stage: Stage, match: list[Seat], seat: Seat, through: list[Seat], must_play: bool
) -> _Player:
    person, won = bracket.people.get(seat.entrant.member_id), seat in through
    if gone := _why_gone(bracket, stage, seat, won):
        return _Player(person, note=gone, out=True)
    lost = not won and (stage.contest.state is State.CLOSED or any(other in through for other in match))
    if seat.finished:
        tie_break = _tie_break(match, seat) if any(other in through for other in match) else ""
        return _Player(person, naming.figure(bracket, seat.finished.result), tie_break, won, lost)
    if (progress := bracket.in_play(seat)) and seat.round:
        hole = _("playing hole {number}", number=seat.round.hole)
        return _Player(person, "", hole if seat.round.length > 1 else words.cards_left(progress.cards_left), won, lost)
    return _Player(person, "", _without_result(stage, match, seat, must_play), won, lost)


def _why_gone(bracket: Bracket, stage: Stage, seat: Seat, won: bool) -> str:
    """Why an entrant went no further than this stage, if it was not for their score."""
    entrant = seat.entrant
    last = bracket.seats_of(entrant)[-1][0] is stage
    if seat.round and seat.round.void:
        return _("void")
    if stage.has_left(seat) or (won and last and entrant.exit):
        return naming.exit_word(entrant)
    return _("disqualified") if last and entrant.id in bracket.disqualified else ""


def _without_result(stage: Stage, match: list[Seat], seat: Seat, must_play: bool) -> str:
    if seat.round and not seat.round.final:
        return _("playing")
    if stage.contest.state is State.CANCELLED:
        return ""
    if not must_play:
        return _("bye") if len(match) == 1 else _("walkover")
    if seat.round:
        return _("unfinished")
    return "" if stage.contest.open else _("no-show")


def _tie_break(match: list[Seat], seat: Seat) -> str:
    played = [other.finished for other in match if other.finished]
    if seat.finished is None or len(played) < 2 or played[0].result != played[1].result:
        return ""
    if played[0].seconds == played[1].seconds:
        return _("seed {number}", number=seat.entrant.seed)
    return words.stopwatch(seat.finished.seconds)


def _next_round(bracket: Bracket, stage: Stage, played: _Round) -> _Round | None:
    """The places that a round's winners take. None after a final, or if so few went on that a stage was skipped."""
    if stage.number < len(bracket.stages):
        size = bracket.stages[stage.number].size
    else:
        size = bracket.lineup().size if bracket.between_stages else stage.size // 2
    last = stage.number == len(bracket.stages) and bracket.tournament.phase is Phase.FINISHED
    if last or size < 2 or size != stage.size // 2:
        return None
    title = naming.stage_title(bracket, stage.number + 1, size)
    winners = [next((_Player(p.person) for p in match if p and p.through), None) for match in played.matches]
    return _Round(title, [winners[at : at + 2] for at in range(0, len(winners), 2)])


def _described(round_: _Round, own_id: int | None, written: Callable[[str], str], bold: str) -> str:
    def side(player: _Player | None) -> str:
        if player is None:
            return "?"
        name = in_words(player.person, written, own=_is(player, own_id))
        won = pgettext("of a match", "wins") if player.through and player.figure else ""
        marks = ", ".join(filter(None, (player.figure, player.note, won)))
        return f"{name} ({marks})" if marks else name

    def match_line(match: list[_Player | None]) -> str:
        return (
            side(match[0]) if len(match) == 1 else _("{first} v {second}", first=side(match[0]), second=side(match[1]))
        )

    rows = [match_line(match) for match in round_.matches if any(match)]
    return lines(f"{bold}{round_.title}{bold}", *rows) if rows else ""
