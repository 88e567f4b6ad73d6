"""Where one member stands in a tournament, in words."""

from bot.discord_ui.features.tournaments import naming
from bot.discord_ui.shared import matches, places
from bot.discord_ui.transport.text import dotted, lines
from bot.locales import _, ngettext
from bot.model.ranking import Placed
from bot.model.tournaments import Entrant, Exit, Phase, Standing
from bot.services.contests.tournaments import totals
from bot.services.contests.tournaments.bracket import Bracket, Seat, Stage


def on_board(standing: Standing) -> str:
    """A stroke player's running total and place. There is always such a line, so that the buttons do not move."""
    if standing.total is None or standing.place is None:
        return _("Round {number} of {rounds}", number=standing.stage, rounds=standing.stages)
    total = matches.figure(standing.total, handicapped=standing.handicapped)
    return dotted(_("Overall {total}", total=total), f"**{places.named(Placed(standing.place, standing.tied, None))}**")


def now(bracket: Bracket, member_id: int) -> str:
    """The text is empty if the member is not in the tournament, or if it was called off."""
    entrant = bracket.entrant_of(member_id)
    if entrant is None or not (bracket.tournament.open or bracket.tournament.phase is Phase.FINISHED):
        return ""
    if seats := bracket.seats_of(entrant):
        return in_stage(bracket, *seats[-1])
    return _taken_out(bracket, entrant) or _("You have joined.")


def in_stage(bracket: Bracket, stage: Stage, seat: Seat) -> str:
    """How an entrant has fared in a stage, and what came of it."""
    if taken_out := _taken_out(bracket, seat.entrant):
        return taken_out
    if not seat.finished:
        return _without_result(bracket, stage, seat)
    told = _match(bracket, stage, seat) if bracket.knockout else _total(bracket, seat.entrant)
    return lines(told, _outcome(bracket, stage, seat))


def _taken_out(bracket: Bracket, entrant: Entrant) -> str:
    if entrant.exit:
        return _("You were removed.") if entrant.exit is Exit.REMOVED else _("You withdrew.")
    return _("A manager voided a result of yours, so you are out.") if entrant.id in bracket.disqualified else ""


def opponent(bracket: Bracket, stage: Stage, seat: Seat) -> Seat | None:
    """The other seat in a knockout's match."""
    pair = (other for other in stage.seats if other.position // 2 == seat.position // 2)
    return next((other for other in pair if other != seat), None) if bracket.knockout else None


def _without_result(bracket: Bracket, stage: Stage, seat: Seat) -> str:
    if missed := totals.missed(bracket, stage, seat.entrant):
        counts = _(
            "Round {number} counts as {figure}.", number=stage.number, figure=naming.figure(bracket, missed.result)
        )
        return lines(counts, _total(bracket, seat.entrant), _outcome(bracket, stage, seat))
    if not stage.contest.open:
        return _outcome(bracket, stage, seat) or _total(bracket, seat.entrant)
    if seat not in bracket.must_play(stage):
        return _("You have no opponent in this round, so you go through.")
    if seat.round and seat.round.final and bracket.tournament.open_entry:
        return _("You did not finish this round, but you are still in.")
    if seat.round and seat.round.final:
        return _("You did not finish, so you go out when this round closes.")
    if not bracket.knockout:
        return lines(_total(bracket, seat.entrant), _("You have a round to play."))
    if (other := opponent(bracket, stage, seat)) and other.entrant in bracket.still_in:
        return _("You play {name}.", name=naming.name(bracket, other.entrant.member_id))
    return _("You have no opponent left, but you must still finish this round.")


def _match(bracket: Bracket, stage: Stage, seat: Seat) -> str:
    other, own, handicapped = opponent(bracket, stage, seat), seat.finished, bracket.tournament.handicapped
    if other is None or own is None:
        return ""
    name = naming.name(bracket, other.entrant.member_id)
    if stage.has_left(other) or other.entrant.id in bracket.disqualified:
        return _("{name} is out.", name=name)
    if not (own.final and other.finished and other.finished.final):
        return matches.opponent(other.round, name, still_open=stage.contest.open, handicapped=handicapped)
    verdict = matches.verdict(own, other.finished, name, handicapped=handicapped)
    return verdict or _("Level with {name}, so the better seed wins.", name=name)


def _total(bracket: Bracket, entrant: Entrant) -> str:
    table = [] if bracket.knockout else totals.table(bracket)
    row = next((row for row in table if row.entry.entrant == entrant), None)
    if row is None:
        return ""
    total, rounds = naming.figure(bracket, row.entry.result), row.entry.rounds
    figures = {"place": places.named(row), "size": len(table)}
    so_far, final = _("**{place}** of {size} so far.", **figures), _("**{place}** of {size}.", **figures)
    place = so_far if bracket.tournament.open else final
    if rounds % 1:
        return dotted(_("Overall {total}", total=total), place)
    return f"{ngettext('After {n} round: {total}.', 'After {n} rounds: {total}.', int(rounds), total=total)} {place}"


def _outcome(bracket: Bracket, stage: Stage, seat: Seat) -> str:
    if stage is not bracket.seats_of(seat.entrant)[-1][0]:
        return ""
    if seat.entrant.champion:
        return _("**The title is yours!**")
    if seat.entrant not in bracket.still_in:
        return _("You are out.")
    if not bracket.knockout:
        return ""
    through = bracket.through_so_far(stage)
    if seat in through:
        return _("You are through.")
    return _("You are out.") if opponent(bracket, stage, seat) in through else ""
