"""A tournament's live card, what lies behind its More button, its announcements, and the list."""

from collections.abc import Sequence

from bot.discord_ui.features.races.actions import Races
from bot.discord_ui.features.tournaments import actions, naming, own, pictures, standing
from bot.discord_ui.shared import words
from bot.discord_ui.shared.newcomers import play_todays
from bot.discord_ui.transport.screen import GREEN, Beside, Button, Part, Pings, Place, Screen, pager
from bot.discord_ui.transport.text import dotted, lines, mentions, small, when
from bot.locales import _
from bot.model.members import Preferences
from bot.model.tournaments import Phase
from bot.services.contests.tournaments.bracket import Bracket


def _next_time(bracket: Bracket) -> str:
    return small(standing.next_night(bracket.fixture))


def _head(bracket: Bracket) -> str:
    return lines(
        naming.heading(bracket), standing.state(bracket), standing.call_for_press(bracket), _next_time(bracket)
    )


def _join(bracket: Bracket) -> Button:
    return Button(_("Join"), actions.Join(bracket.tournament.id), "success")


def _start(bracket: Bracket) -> Button:
    return Button(_("Start now"), actions.Start(bracket.tournament.id))


def _tee_off(bracket: Bracket) -> Button:
    return Button(_("Tee off"), actions.TeeOff(bracket.tournament.id), "success")


def open_round(bracket: Bracket) -> Button:
    return Button(_("Open round"), actions.Refresh(bracket.tournament.id), "success")


def _latecomers(bracket: Bracket) -> str:
    return _("Latecomers can tee off too.") if bracket.takes_latecomers else ""


def _on_card(bracket: Bracket, edited: bool) -> tuple[list[Button], str]:
    """The card's buttons before More, with the line that they need."""
    tournament = bracket.tournament
    if bracket.held:
        return [_join(bracket), _start(bracket)], ""
    if standing.waits_for_press(bracket):
        return [open_round(bracket), play_todays()], ""
    signing_up = tournament.phase is Phase.SIGN_UP
    lead = [_join(bracket)] if signing_up else [_tee_off(bracket)] if bracket.open_stage else []
    if tournament.open and not (edited and tournament.channel_id):
        unposted = signing_up and tournament.channel_id is None
        note = (
            _("I cannot post here: press Refresh when it is due.") if unposted else _("Press Refresh for the latest.")
        )
        return [*lead, Button(_("Refresh"), actions.Refresh(tournament.id))], note
    late = _latecomers(bracket) if bracket.open_stage else ""
    return [*lead, play_todays()], late


def live_card(bracket: Bracket, *, edited: bool) -> Screen:
    """A tournament's public card. `edited` says that the bot keeps this message up to date by itself."""
    buttons, note = _on_card(bracket, edited)
    inviting = bracket.tournament.phase is Phase.SIGN_UP and not bracket.held
    parts: list[Part] = [
        lines(_head(bracket), standing.invitation(bracket) if inviting else ""),
        pictures.for_all(bracket) or "",
        lines(standing.rulings(bracket, brief=True), small(note)),
        [*buttons, Button(_("More"), actions.Details(bracket.tournament.id))],
    ]
    return Screen(parts)


def details(bracket: Bracket, page: int, asker_id: int, look: Preferences, *, in_charge: bool) -> Screen:
    """The whole tournament and the asker's controls, in private. It also serves if the live card is gone."""
    tournament, signing_up = bracket.tournament, bracket.tournament.phase is Phase.SIGN_UP
    shown = pictures.page(bracket, page - 1 if page else None, asker_id)
    turn = pager(shown.number, shown.number + 1 < shown.of, lambda to: actions.Details(tournament.id, to + 1))
    refresh = [Button(_("Refresh"), actions.Details(tournament.id))] if tournament.open else []
    manage = [Button(_("Manage"), actions.Manage(tournament.id))] if in_charge else []
    winners = [Button(_("Winners"), actions.Winners())] if tournament.weekly else []
    rule = standing.how_it_is_won(bracket) if signing_up and not bracket.held else ""
    parts: list[Part] = [
        lines(_head(bracket), own.now(bracket, asker_id)),
        shown.picture or "",
        lines(standing.terms(bracket), small(rule), standing.rulings(bracket, brief=False)),
        _own_buttons(bracket, asker_id, in_charge) + ([] if turn else refresh),
        turn,
        [*manage, *winners, Button(_("Post card"), actions.PostLiveCard(tournament.id))],
    ]
    return Screen(parts, look)


def _own_buttons(bracket: Bracket, member_id: int, in_charge: bool) -> list[Button]:
    playing = bracket.tournament.open and bracket.entrant_of(member_id) in bracket.still_in
    leave = [Button(_("Leave"), actions.Leave(bracket.tournament.id))] if playing else []
    if bracket.tournament.phase is Phase.SIGN_UP:
        return (leave or [_join(bracket)]) + ([_start(bracket)] if in_charge or bracket.held else [])
    if standing.waits_for_press(bracket):
        return [open_round(bracket), *leave]
    late = bracket.takes_latecomers and bracket.entrant_of(member_id) is None
    return [_tee_off(bracket), *leave] if late or bracket.awaited_seat(member_id) else leave


def confirm_leaving(bracket: Bracket) -> Screen:
    tournament_id = bracket.tournament.id
    text = lines(f"### {_('Withdraw?')}", naming.title(bracket), _("It has started, so you cannot come back in."))
    buttons = [
        Button(_("Stay in"), actions.Details(tournament_id), "success"),
        Button(_("Withdraw"), actions.Withdraw(tournament_id), "danger"),
    ]
    return Screen([text, buttons], accent=GREEN)


def _more(bracket: Bracket) -> Button:
    return Button(_("More"), actions.AnnouncedDetails(bracket.tournament.id))


def stage_opened(bracket: Bracket) -> Screen:
    """The announcement of a stage, which pings the entrants who play in it."""
    stage, tournament = bracket.stages[-1], bracket.tournament
    called = tuple(filter(None, (seat.entrant.member_id for seat in bracket.awaited(stage))))
    deadline = when(stage.contest.closes_at, "t" if tournament.seconds < 12 * 3600 else "f")
    if tournament.open_entry:
        told = f"{_('Tee off and finish by {time}.', time=deadline)} {_latecomers(bracket)}"
    else:
        told = _("Tee off and finish by {time}, or you are out.", time=deadline)
    heading = dotted(naming.heading(bracket), naming.stage_title(bracket, stage.number, stage.size))
    text = lines(heading, told, small(mentions(called)))
    buttons = [Button(_("Tee off"), actions.AnnouncedTeeOff(tournament.id), "success"), _more(bracket)]
    return Screen([text, buttons], accent=GREEN, place=Place.PUBLIC, pings=Pings(called))


def _called_off(bracket: Bracket) -> Screen:
    waiting = tuple(filter(None, (entrant.member_id for entrant in bracket.left_waiting)))
    text = lines(
        naming.heading(bracket),
        standing.state(bracket),
        standing.rulings(bracket, brief=True),
        _next_time(bracket),
        small(mentions(waiting)),
    )
    return Screen([text, [play_todays(), _more(bracket)]], accent=GREEN, place=Place.PUBLIC, pings=Pings(waiting))


def result(bracket: Bracket) -> Screen:
    """The post at a tournament's end. If it has no result, the post pings the entrants who were still in."""
    if bracket.tournament.phase is not Phase.FINISHED:
        return _called_off(bracket)
    parts: list[Part] = [
        lines(f"### 🏁 {_('Result: {tournament}', tournament=naming.title(bracket))}", standing.state(bracket)),
        pictures.for_all(bracket) or "",
        lines(words.who_voided(bracket.voids), _next_time(bracket)),
        [play_todays(), _more(bracket)],
    ]
    return Screen(parts)


def listed(bracket: Bracket) -> Beside:
    show = actions.Details(bracket.tournament.id)
    text = lines(f"**{naming.title(bracket)}**", small(standing.state(bracket)))
    return Beside(text, Button(_("Open"), show, "success") if bracket.tournament.open else Button(_("Result"), show))


def listing(found: Sequence[Bracket], page: int, more: bool) -> Screen:
    head = lines(f"### 🏁 {_('Tournaments')}", _("Start one with `/golf tournament`."))
    buttons = [*pager(page, more, actions.Tournaments), Button(_("Races"), Races())]
    return Screen([head, *map(listed, found), buttons], accent=GREEN)


def due(bracket: Bracket) -> Beside:
    """The menu's line for a tournament whose open stage waits for the member."""
    closes = when(bracket.stages[-1].contest.closes_at)
    told = _("**{tournament}:** your round closes {when}.", tournament=naming.title(bracket), when=closes)
    return Beside(told, Button(_("Play"), actions.TeeOff(bracket.tournament.id), "success"))
