"""What a tournament's host or a manager is offered, and asked to confirm."""

from functools import partial

from bot.discord_ui.features.tournaments import actions, naming, standing
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.screen import GREEN, Button, Choice, Option, Part, Screen, pager
from bot.discord_ui.transport.text import lines, one_line, small
from bot.locales import _
from bot.model.tournaments import Entrant, Phase
from bot.services.contests.tournaments import ruling
from bot.services.contests.tournaments.bracket import Bracket, Stage

_OPTIONS = 25


def controls(bracket: Bracket, page: int, asker_id: int) -> Screen:
    entered = ruling.has_started_in(bracket, asker_id)
    tournament_id, field = bracket.tournament.id, [] if entered else bracket.still_in
    page = min(page, max(0, len(field) - 1) // _OPTIONS)
    options = [
        Option(one_line(bracket.people[entrant.member_id].name), actions.AskToRemove(tournament_id, entrant.id))
        for entrant in field[page * _OPTIONS :][:_OPTIONS]
    ]
    buttons = [Button(_("Cancel it"), actions.AskToCancel(tournament_id))]
    if bracket.tournament.phase is Phase.SIGN_UP:
        buttons.insert(0, Button(_("Start now"), actions.Start(tournament_id), "success"))
    elif (stage := bracket.open_stage) and not entered:
        buttons.insert(0, Button(_("End round"), actions.AskToEnd(tournament_id, stage.number)))
    parts: list[Part] = [
        lines(naming.heading(bracket), standing.state(bracket), standing.still_to_play(bracket)),
        small(_limits(bracket, asker_id)),
        buttons,
        Choice(_("Remove an entrant"), options) if options else "",
        pager(page, (page + 1) * _OPTIONS < len(field), partial(actions.Manage, tournament_id)),
        [Button(_("Back"), actions.Details(tournament_id))],
    ]
    return Screen(parts, accent=GREEN)


def _limits(bracket: Bracket, member_id: int) -> str:
    if ruling.has_started_in(bracket, member_id):
        return _("You entered, so you can only cancel it.")
    joined = bracket.entrant_of(member_id) in bracket.still_in
    return _("You have joined, so after the start you can only cancel it.") if joined else ""


def _confirm(bracket: Bracket, question: str, consequence: str, label: str, action: Action) -> Screen:
    text = lines(f"### {question}", naming.title(bracket), consequence, small(_("Its card will say that you did.")))
    buttons = [Button(_("Back"), actions.Manage(bracket.tournament.id)), Button(label, action, "danger")]
    return Screen([text, buttons], accent=GREEN)


def confirm_end(bracket: Bracket, stage: Stage) -> Screen:
    late = [seat.entrant for seat in bracket.must_play(stage) if not seat.finished and seat.entrant in bracket.still_in]
    names = naming.names(bracket, late, 10)
    if bracket.tournament.open_entry:
        out = _("Whoever has not finished misses this round: {names}.", names=names)
    else:
        out = _("Whoever has not finished is out: {names}.", names=names)
    consequence = out if late else _("Everyone who needs a result has one, and those results stand.")
    action = actions.EndStage(bracket.tournament.id, stage.number)
    return _confirm(bracket, _("End this round now?"), consequence, _("End round"), action)


def confirm_removal(bracket: Bracket, entrant: Entrant) -> Screen:
    consequence = _("{name} will be out, and cannot come back in.", name=naming.name(bracket, entrant.member_id))
    action = actions.Remove(bracket.tournament.id, entrant.id)
    return _confirm(bracket, _("Remove this entrant?"), consequence, _("Remove"), action)


def confirm_cancel(bracket: Bracket) -> Screen:
    consequence, action = _("It ends at once, with no champion."), actions.Cancel(bracket.tournament.id)
    if bracket.tournament.weekly:
        consequence = lines(consequence, _("Other weeks are not affected."))
    return _confirm(bracket, _("Cancel this tournament?"), consequence, _("Cancel it"), action)
