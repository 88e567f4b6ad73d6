"""What an entrant's result says of their match or their total, and where it leads."""

from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.features.tournaments import actions, knockout, naming, own, pictures, screens, standing
from bot.discord_ui.shared import words
from bot.discord_ui.shared.handicap import strokes_off
from bot.discord_ui.shared.kinds import ResultDetails
from bot.discord_ui.transport.screen import Button, Picture
from bot.discord_ui.transport.text import dotted, lines
from bot.locales import _
from bot.model.rounds import Round
from bot.model.tournaments import Entrant, Phase
from bot.model.views import Rival
from bot.services.contests.tournaments.bracket import Bracket, Seat, Stage


def details(round_: Round, rival: Rival | None, bracket: Bracket) -> ResultDetails:
    tournament = bracket.tournament
    stage, seat = next(
        (s, seat) for s in bracket.stages for seat in s.seats if seat.round and seat.round.id == round_.id
    )
    called_off = not tournament.open and tournament.phase is not Phase.FINISHED
    buttons = [
        _play_on(bracket, seat.entrant),
        Button(_("Bracket") if bracket.knockout else _("Table"), actions.Details(tournament.id)),
    ]
    if tournament.phase is Phase.FINISHED and tournament.channel_id is None:  # nothing else tells the chat who won
        buttons.insert(1, Button(_("Post card"), actions.PostLiveCard(tournament.id)))
    more = lines(
        _("Your time: {time}", time=words.stopwatch(round_.seconds)) if seat.finished else "",
        strokes_off(round_) if seat.finished and tournament.handicapped else "",
        dotted(naming.title(bracket), standing.state(bracket)),
    )
    text = standing.state(bracket) if called_off else own.in_stage(bracket, stage, seat)
    other = own.opponent(bracket, stage, seat)
    told = bool(rival and rival.person and other and other.entrant.member_id == rival.person.id)
    return ResultDetails(text, buttons, _picture(bracket, stage, seat), more=more, rival_told=told)


def _picture(bracket: Bracket, stage: Stage, seat: Seat) -> Picture | None:
    member_id = seat.entrant.member_id
    if seat.entrant.champion and stage is bracket.seats_of(seat.entrant)[-1][0]:
        return pictures.champions(bracket)
    if bracket.knockout:
        return knockout.picture(bracket, knockout.part_with(bracket, stage, seat), member_id)
    return pictures.leaders(bracket, member_id)


def _play_on(bracket: Bracket, entrant: Entrant) -> Button:
    if standing.waits_for_press(bracket) and entrant in bracket.still_in:
        return screens.open_round(bracket)
    if bracket.awaited_seat(entrant.member_id or 0) or _plays_next(bracket, entrant):
        return Button(_("Next round"), actions.TeeOff(bracket.tournament.id), "success")
    return Button(_("New hole"), Start.new(1), "success")


def _plays_next(bracket: Bracket, entrant: Entrant) -> bool:
    """Whether an entrant has an opponent in the stage that is about to open."""
    if not bracket.between_stages or entrant not in bracket.still_in:
        return False
    placed = bracket.lineup().entrants
    position = next(position for position, other in placed.items() if other == entrant)
    return not bracket.knockout or position ^ 1 in placed
