"""What a racer's result says of their place, and where it leads."""

from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.features.races import actions, controls, lanes, standing
from bot.discord_ui.shared import matches, places, words
from bot.discord_ui.shared.handicap import strokes_off
from bot.discord_ui.shared.kinds import ResultDetails
from bot.discord_ui.transport.screen import Button
from bot.discord_ui.transport.text import lines
from bot.locales import _
from bot.model.contests import State
from bot.model.ranking import Placed
from bot.model.rounds import Round
from bot.services.contests.races.policy import RacePolicy
from bot.services.contests.races.race import Race


def details(round_: Round, race: Race, *, manager: bool) -> ResultDetails:
    contest, finished = race.contest, round_.net is not None and not round_.void
    control = controls.of_member(race, round_.member_id or 0, manager=manager)
    table = Button(_("Table"), actions.RaceTable(contest.id))
    offered = (control, table) if controls.worth_a_last_call(race) else (table, control)
    more = lines(
        _("Your time: {time}", time=words.stopwatch(round_.seconds)) if finished else "",
        strokes_off(round_) if finished and contest.handicapped else "",
        standing.closing(race) if contest.open else "",
    )
    buttons = [_play_on(race), *filter(None, offered)]
    return ResultDetails(_placing(round_, race), buttons, lanes.leaders(race, round_.member_id), more=more)


def _play_on(race: Race) -> Button:
    contest = race.contest
    if contest.state is State.CLOSED and not (contest.duel and None in (contest.host_id, contest.opponent_id)):
        return Button(_("Rematch"), actions.Rematch(contest.id), "success")
    return Button(_("New hole"), Start.new(1), "success")


def _placing(round_: Round, race: Race) -> str:
    contest = race.contest
    row = next((row for row in race.finishers if row.entry.id == round_.id), None)
    winners = standing.winners(race) if contest.state is State.CLOSED else ""
    if round_.void:
        return lines(_("A manager voided this result."), winners)
    if any(entry.id == round_.id for entry in race.unlisted):
        return _("You are excluded from this club's tables.")
    if contest.state is State.DECLINED:
        return _("The challenge was declined.")
    if RacePolicy.deserted(contest, race.entries):
        return winners
    if contest.duel and not race.unlisted:
        return _in_duel(round_, race, winners)
    if row is None:
        return lines(_no_place(round_), winners)
    return _among_racers(row, race)


def _no_place(round_: Round) -> str:
    return "" if round_.given_up else _("The race was closed before you finished.")


def _in_duel(own: Round, race: Race, winners: str) -> str:
    contest = race.contest
    theirs = next((entry for entry in race.entries if entry.id != own.id), None)
    name = standing.name(race, contest.opponent_id if own.member_id == contest.host_id else contest.host_id)
    if own.net is not None and theirs and theirs.net is not None and theirs.final and not theirs.void:
        verdict = matches.verdict(own, theirs, name, handicapped=contest.handicapped)
        return verdict or _("**You and {name} share the win!**", name=name)
    progress = matches.opponent(theirs, name, still_open=contest.open, handicapped=contest.handicapped)
    if contest.open:
        return f"{progress} {standing.closing(race)}"
    return lines(progress, _("**You win!**") if own.won else winners)


def _among_racers(row: Placed[Round], race: Race) -> str:
    still_open = race.contest.open
    if row.place == 1 and row.tied:
        return _("**You share the lead.**") if still_open else _("**You share the win!**")
    if row.place == 1 and still_open:
        return _("**You lead.**") if len(race.finishers) > 1 else _("**You set the score to beat.**")
    if row.place == 1:
        return _("**You win!**") if row.entry.won else standing.winners(race)
    ahead = [other.entry for other in race.finishers if other.place < row.place]
    if not ahead:
        return _("**{place}** of {size}.", place=places.named(row), size=len(race.entries))
    return places.behind(row, len(race.entries), standing.name(race, ahead[0].member_id), final=not still_open)
