"""A tournament's terms, its state and its rulings, in words."""

from bot.discord_ui.features.tournaments import naming
from bot.discord_ui.shared import words
from bot.discord_ui.shared.durations import duration_label
from bot.discord_ui.transport.text import dotted, lines, small, when
from bot.locales import _, ngettext
from bot.model.durations import Span
from bot.model.fixtures import Fixture, FixtureState
from bot.model.tournaments import FEWEST_ENTRANTS, MISSED_ROUND_COST, Format, Phase, Ruling, RulingKind, Tournament
from bot.services.contests.tournaments.bracket import Bracket

_RULINGS_ON_CARD, _RULINGS = 2, 6


def format_of(terms: Tournament | Fixture) -> str:
    if terms.format is Format.KNOCKOUT:
        return _("Knockout")
    return ngettext("Stroke play, {n} round", "Stroke play, {n} rounds", terms.stages or 0)


def each_round(terms: Tournament | Fixture) -> str:
    time = duration_label(Span.of(terms.seconds))
    return ngettext("Each round: {n} hole in {time}", "Each round: {n} holes in {time}", terms.length, time=time)


def terms(bracket: Bracket) -> str:
    tournament = bracket.tournament
    about = dotted(
        "" if bracket.stages else format_of(tournament), _("with handicaps") if tournament.handicapped else ""
    )
    return lines(*map(small, (about, each_round(tournament), words.deal_in_full(tournament.rules, tournament.grade))))


def invitation(bracket: Bracket) -> str:
    """What a member should know before joining."""
    unusual = words.unusual_terms(bracket.tournament.rules, handicapped=bracket.tournament.handicapped)
    about = dotted(format_of(bracket.tournament), _("Weekly") if bracket.tournament.weekly else "", unusual)
    too_few = len(bracket.field) < FEWEST_ENTRANTS
    call = _("Two must join. I ping you for each round.") if too_few else _("Join, and I ping you for each round.")
    return lines(about, each_round(bracket.tournament), call)


def how_it_is_won(bracket: Bracket) -> str:
    if bracket.knockout:
        rule = _("The lower score goes through, then the faster.")
    else:
        rule = _("The lowest total wins, then the fastest.")
    if bracket.tournament.open_entry:
        return f"{rule} {_('A missed round counts as its worst score plus {strokes}.', strokes=MISSED_ROUND_COST)}"
    return f"{rule} {_('Miss a round and you are out.')}"


def state(bracket: Bracket) -> str:
    """How a tournament stands, in one line."""
    tournament = bracket.tournament
    match tournament.phase:
        case Phase.SIGN_UP if bracket.held:
            return _("**It was due while I was offline.**")
        case Phase.SIGN_UP | Phase.DRAFT:
            soon = tournament.starts_at - tournament.opened_at <= 12 * 3600
            start = when(tournament.starts_at, "t" if soon else "F")
            return f"**{_('Start: {when}', when=start)}** ({when(tournament.starts_at)})"
        case Phase.RUNNING if stage := bracket.open_stage:
            heading = naming.stage_title(bracket, stage.number, stage.size)
            return dotted(f"**{heading}**", _("closes {when}", when=when(bracket.closing_time(stage))))
        case Phase.RUNNING:
            heading = naming.stage_title(bracket, len(bracket.stages) + 1, bracket.lineup().size)
            return dotted(f"**{heading}**", _("about to open") if tournament.channel_id else _("waiting for a press"))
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


def next_night(fixture: Fixture | None) -> str:
    """What follows a fixture's latest night."""
    if fixture and fixture.on:
        return _("Next time: {when}", when=when(fixture.starts_at, "F"))
    paused = fixture and fixture.state is FixtureState.PAUSED
    return _("Paused, after three nights that nobody joined. A manager can start it again.") if paused else ""


def waits_for_press(bracket: Bracket) -> bool:
    return bracket.between_stages and bracket.tournament.channel_id is None


def call_for_press(bracket: Bracket) -> str:
    """Say what a tournament that cannot go on by itself is waiting for."""
    lapses = when(bracket.lapses_at)
    if bracket.held:
        return _("Anyone can press `Start now`, or it is called off {when}.", when=lapses)
    if waits_for_press(bracket):
        return _("I cannot post here. Anyone can press `Open round`, or it is called off {when}.", when=lapses)
    return ""


def _winners(bracket: Bracket) -> str:
    champions = [entrant for entrant in bracket.entrants if entrant.champion]
    if len(champions) == 1:
        return _("**{name} is the champion!**", name=naming.name(bracket, champions[0].member_id))
    if champions:
        return _("**{names} share the title!**", names=naming.names(bracket, champions))
    return _("**No champion:** nobody is left with a result that stands.")


def still_to_play(bracket: Bracket) -> str:
    awaited = [seat.entrant for seat in bracket.awaited(bracket.open_stage)] if bracket.open_stage else []
    return _("Still to finish: {names}", names=naming.names(bracket, awaited, 10)) if awaited else ""


def rulings(bracket: Bracket, *, brief: bool) -> str:
    """Say who has voided a result, and who made the latest rulings. One member's removals share a sentence.

    In brief, there are fewer of them, and an early start is told only until the first stage has closed.
    """
    old_news = brief and any(not stage.contest.open for stage in bracket.stages)
    grouped: dict[object, list[Ruling]] = {}
    for ruling in bracket.rulings:
        if not (old_news and ruling.deed is RulingKind.STARTED):
            key = ruling.member_id if ruling.deed is RulingKind.REMOVED else ruling
            # The group moves to the end, so that a new removal is never the one left out.
            grouped[key] = [*grouped.pop(key, []), ruling]
    latest = list(grouped.values())[-(_RULINGS_ON_CARD if brief else _RULINGS) :]
    return lines(words.who_voided(bracket.voids), *(small(_ruling(bracket, group)) for group in latest))


def _ruling(bracket: Bracket, group: list[Ruling]) -> str:
    deed, member_id, subject = group[0]
    who = naming.name(bracket, member_id)
    match deed:
        case RulingKind.STARTED:
            return _("{name} started it early.", name=who)
        case RulingKind.ENDED_STAGE:
            return _("{name} ended round {number} early.", name=who, number=subject)
        case RulingKind.REMOVED:
            removed = [entrant for entrant in bracket.entrants if entrant.id in {ruling.subject for ruling in group}]
            return _("{name} removed {names}.", name=who, names=naming.names(bracket, removed))
        case RulingKind.CANCELLED:
            return _("{name} cancelled it.", name=who)
