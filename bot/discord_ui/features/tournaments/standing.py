"""A tournament's terms, its state and one entrant's part in it, in words."""

from bot.discord_ui.features.tournaments import rows
from bot.discord_ui.shared import words
from bot.discord_ui.shared.durations import duration_label
from bot.discord_ui.transport.text import dotted, lines, plain, when
from bot.locales import _, ngettext
from bot.model.durations import Span
from bot.model.tournaments import LONGEST_NAME, Entrant, Exit, Phase, Ruling, RulingKind
from bot.services.contests.tournaments.bracket import Bracket, Seat, Stage

_RULINGS = 6


def title(bracket: Bracket) -> str:
    tournament = bracket.tournament
    if tournament.name:
        return plain(tournament.name, LONGEST_NAME)
    return _("{host}'s tournament", host=rows.name(bracket, tournament.host_id))


def terms(bracket: Bracket) -> tuple[str, str]:
    tournament = bracket.tournament
    stroke_play = ngettext("Stroke play, {n} round", "Stroke play, {n} rounds", tournament.stages or 0)
    time = duration_label(Span.of(tournament.seconds))
    kind = dotted(
        _("Knockout") if bracket.knockout else stroke_play, words.deal_in_full(tournament.rules, tournament.grade)
    )
    each = ngettext("Each round: {n} hole in {time}", "Each round: {n} holes in {time}", tournament.length, time=time)
    return kind, dotted(each, _("with handicaps") if tournament.handicapped else "")


def how_it_is_won(bracket: Bracket) -> str:
    if bracket.knockout:
        rule = _("Seeded by handicap. Same deals for all: lower net goes through, then less time.")
    else:
        rule = _("Same deals for all: lowest total net wins, then least time.")
    off = _("Your handicap comes off every hole.") if bracket.tournament.handicapped else ""
    return " ".join(filter(None, (rule, off, _("Miss a round and you are out."))))


def state(bracket: Bracket) -> str:
    tournament = bracket.tournament
    match tournament.phase:
        case Phase.SIGN_UP if bracket.held:
            return _(
                "**It was due while I was offline.** Anyone can press `Start now`, or it is called off {when}.",
                when=when(bracket.lapses_at),
            )
        case Phase.SIGN_UP:
            return _("**Sign-up is open.** It starts {when}.", when=when(tournament.starts_at))
        case Phase.RUNNING:
            return _playing(bracket, bracket.open_stage) if bracket.open_stage else _waiting(bracket)
        case Phase.FINISHED:
            return _winners(bracket)
        case Phase.CANCELLED:
            return _("**Cancelled.**")
        case Phase.TOO_FEW:
            return _("**Called off:** it takes two entrants.")
        case Phase.LAPSED if not bracket.stages:
            return _("**Called off:** nobody started it for a week.")
        case Phase.LAPSED:
            return _("**Called off:** nobody opened its next round for a week.")


def _playing(bracket: Bracket, stage: Stage) -> str:
    heading = rows.stage_title(bracket, stage.number, stage.size)
    return dotted(f"**{heading}**", _("closes {when}", when=when(bracket.closing_time(stage))))


def _waiting(bracket: Bracket) -> str:
    heading = rows.stage_title(bracket, len(bracket.stages) + 1, bracket.lineup().size)
    if bracket.tournament.channel_id:
        return dotted(f"**{heading}**", _("about to open"))
    how = _(
        "I cannot post here, so anyone can press `Open round` to start its clock. "
        "If nobody does, it is called off {when}.",
        when=when(bracket.lapses_at),
    )
    return lines(dotted(f"**{heading}**", _("waiting for a press")), how)


def _winners(bracket: Bracket) -> str:
    champions = [entrant for entrant in bracket.entrants if entrant.champion]
    if len(champions) == 1:
        return "🥇 " + _("**{name} is the champion!**", name=rows.name(bracket, champions[0].member_id))
    if champions:
        return "🥇 " + _("**{names} share the title!**", names=rows.names(bracket, champions))
    return _("**No champion:** nobody is left with a result that stands.")


def still_to_play(bracket: Bracket) -> str:
    awaited = [seat.entrant for seat in bracket.awaited(bracket.open_stage)] if bracket.open_stage else []
    return _("Still to finish: {names}", names=rows.names(bracket, awaited)) if awaited else ""


def rulings(bracket: Bracket) -> list[str]:
    """Describe the latest rulings. The removals that one member made share a sentence."""
    grouped: dict[object, list[Ruling]] = {}
    for ruling in bracket.rulings:
        key = ruling.member_id if ruling.deed is RulingKind.REMOVED else ruling
        # The group moves to the end, so that a new removal is never the one left out.
        grouped[key] = [*grouped.pop(key, []), ruling]
    return [_ruling(bracket, group) for group in grouped.values()][-_RULINGS:]


def _ruling(bracket: Bracket, group: list[Ruling]) -> str:
    deed, member_id, subject = group[0]
    who = rows.name(bracket, member_id)
    match deed:
        case RulingKind.STARTED:
            return _("{name} started it early.", name=who)
        case RulingKind.ENDED_STAGE:
            return _("{name} ended round {number} early.", name=who, number=subject)
        case RulingKind.REMOVED:
            removed = [entrant for entrant in bracket.entrants if entrant.id in {ruling.subject for ruling in group}]
            return _("{name} removed {names}.", name=who, names=rows.names(bracket, removed, 3))
        case RulingKind.CANCELLED:
            return _("{name} cancelled it.", name=who)


def own(bracket: Bracket, member_id: int) -> str:
    """Describe where a member stands. The text is empty if they are not in the tournament, or if it was cancelled."""
    entrant, phase = bracket.entrant_of(member_id), bracket.tournament.phase
    if entrant is None or not (bracket.tournament.open or phase is Phase.FINISHED):
        return ""
    if entrant not in bracket.still_in:
        return _out(bracket, entrant)
    if phase is Phase.SIGN_UP:
        return _("You have joined.")
    if phase is Phase.FINISHED:
        return _("The title is yours.") if entrant.champion else _place(bracket, entrant)
    stage = bracket.open_stage
    if stage and (seat := stage.seat_of(member_id)):
        return " ".join(filter(None, (_in_stage(bracket, stage, seat), _place(bracket, entrant))))
    return _("You are in the next round.")


def _out(bracket: Bracket, entrant: Entrant) -> str:
    if entrant.exit:
        return _("You were removed.") if entrant.exit is Exit.REMOVED else _("You withdrew.")
    if entrant.id in bracket.disqualified:
        return _("An admin voided a result of yours, so you are out.")
    return _("You are out of the tournament.")


def _place(bracket: Bracket, entrant: Entrant) -> str:
    row = None if bracket.knockout else next((row for row in bracket.table() if row.entry.entrant == entrant), None)
    if row is None:
        return ""
    total = rows.figure(bracket, row.entry.result)
    if bracket.tournament.open:
        return _("Your total is **{total}**, in place {place} so far.", total=total, place=words.place(row))
    return _("Your total is **{total}**, in place {place}.", total=total, place=words.place(row))


def _in_stage(bracket: Bracket, stage: Stage, seat: Seat) -> str:
    if seat not in bracket.must_play(stage):
        return _("You have no opponent in this round, so you go through.")
    if seat.round and seat.round.final and not seat.finished:
        return _("You did not finish, so you go out when this round closes.")
    pair = [other for match in stage.matches if seat in match for other in match]
    rivals = [other for other in pair if other != seat and other.entrant in bracket.still_in]
    if bracket.knockout and not rivals and not seat.finished:
        return _("You have no opponent left, but you must still finish this round.")
    if not bracket.knockout or not rivals:
        return _("Your result is in.") if seat.finished else _("You have a round to play.")
    rival = rows.name(bracket, rivals[0].entrant.member_id)
    if seat.finished and (theirs := rivals[0].finished):
        figures = {"own": rows.figure(bracket, seat.finished.result), "theirs": rows.figure(bracket, theirs.result)}
        times = {"own_time": words.stopwatch(seat.finished.seconds), "their_time": words.stopwatch(theirs.seconds)}
        return _(
            "You have {own} in {own_time}, and {name} has {theirs} in {their_time}.", name=rival, **figures, **times
        )
    if seat.finished:
        return _("Your result is in, and {name} has none so far.", name=rival)
    return _("You play {name}.", name=rival)
