"""A tournament's live card, its details, its announcements, the list, and what an entrant's result says."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from math import ceil

from bot.discord_ui.features.races.actions import Races
from bot.discord_ui.features.tournaments import actions, rows, standing
from bot.discord_ui.shared import words
from bot.discord_ui.shared.handicap import strokes_off
from bot.discord_ui.shared.kinds import ResultDetails
from bot.discord_ui.shared.newcomers import glossary, play_todays
from bot.discord_ui.transport.screen import GOLD, GREEN, Beside, Button, Pings, Place, Screen, pager
from bot.discord_ui.transport.text import dotted, lines, small, when
from bot.locales import _, ngettext
from bot.model.rounds import Round
from bot.model.tournaments import Phase
from bot.services.contests.tournaments.bracket import Bracket

_ON_CARD, _PAGE = 9, 16
"""The most rows on the live card, and on a page of the details."""


def accent(bracket: Bracket) -> int:
    return GREEN if bracket.tournament.open else GOLD


def _state(bracket: Bracket) -> str:
    return lines(standing.state(bracket), words.who_voided(bracket.voids))


def _head(bracket: Bracket) -> str:
    return lines(f"### 🏁 {standing.title(bracket)}", *map(small, standing.terms(bracket)), _state(bracket))


def _paragraphs(*given: str) -> str:
    return "\n\n".join(filter(None, given))


def _details_label(bracket: Bracket) -> str:
    if not bracket.stages:
        return _("Details")
    return _("Bracket") if bracket.knockout else _("Table")


def _card_rows(bracket: Bracket) -> str:
    """The card's rows: the latest section, cut to fit, and any earlier sections that fit whole."""
    told: list[str] = []
    room = _ON_CARD
    for heading, section in rows.sections(bracket, brief=True):
        if told and len(section) > room:
            break
        shown, hidden = section[:room], len(section) - room
        if hidden > 0:
            shown[-1] = _("… press `{label}` for the rest.", label=_details_label(bracket))
        named_above = bracket.knockout and bracket.open_stage and not told
        told.append(lines("" if named_above else small(heading), *shown))
        room -= len(shown)
    return _paragraphs(*told)


def _lead_buttons(bracket: Bracket) -> list[Button]:
    tournament_id = bracket.tournament.id
    if bracket.tournament.phase is Phase.SIGN_UP:
        return [Button(_("Join"), actions.Join(tournament_id), "success"), _leave(bracket)]
    if bracket.open_stage:
        return [Button(_("Tee off"), actions.TeeOff(tournament_id), "success")]
    return [_open_round(bracket)] if _waits_for_press(bracket) else []


def _waits_for_press(bracket: Bracket) -> bool:
    return bracket.between_stages and bracket.tournament.channel_id is None


def _leave(bracket: Bracket) -> Button:
    return Button(_("Leave"), actions.Leave(bracket.tournament.id))


def _start(bracket: Bracket) -> Button:
    return Button(_("Start now"), actions.Start(bracket.tournament.id))


def _open_round(bracket: Bracket) -> Button:
    return Button(_("Open round"), actions.Refresh(bracket.tournament.id), "success")


def _small_print(bracket: Bracket, *, edited: bool) -> list[str]:
    told = standing.rulings(bracket)
    if bracket.tournament.phase is Phase.SIGN_UP:
        told += [standing.how_it_is_won(bracket), _("Join, and you get one ping when each of your rounds opens.")]
        if bracket.tournament.channel_id is None:
            told.append(_("I cannot post here, so each round opens when somebody presses Refresh after it is due."))
    kept_up = edited and bracket.tournament.channel_id is not None
    if bracket.tournament.open and not _waits_for_press(bracket) and not kept_up:
        told.append(_("Press Refresh for the latest."))
    return [small(line) for line in told]


def live_card(bracket: Bracket, *, edited: bool) -> Screen:
    """A tournament's public card. `edited` says that the bot keeps this message up to date by itself."""
    tournament = bracket.tournament
    signing_up = tournament.phase is Phase.SIGN_UP
    body = _card_rows(bracket) or (_("Nobody has joined yet.") if signing_up else "")
    foot = lines(standing.still_to_play(bracket), *_small_print(bracket, edited=edited))
    lead, more = _lead_buttons(bracket), [Button(_details_label(bracket), actions.Details(tournament.id))]
    if tournament.open and not _waits_for_press(bracket):
        more.append(Button(_("Refresh"), actions.Refresh(tournament.id)))
    buttons = [[*lead, _start(bracket)], more] if signing_up else [lead + more]
    text = _paragraphs(_head(bracket), body, lines(foot, glossary() if signing_up or bracket.stages else ""))
    return Screen([text, *buttons, [play_todays()]], accent=accent(bracket))


def details(bracket: Bracket, page: int, asker_id: int, *, in_charge: bool) -> Screen:
    """The whole tournament, shown in private. It also serves a tournament whose live card is gone."""
    tournament_id = bracket.tournament.id
    every = [(heading, row) for heading, section in rows.sections(bracket, brief=False) for row in section]
    pages = max(1, ceil(len(every) / _PAGE))
    page = min(page, pages - 1)
    shown = groupby(every[page * _PAGE : (page + 1) * _PAGE], lambda pair: pair[0])
    body = _paragraphs(*(lines(small(heading), *(row for _heading, row in group)) for heading, group in shown))
    rules = standing.how_it_is_won(bracket) if bracket.tournament.open else ""
    foot = map(small, (*standing.rulings(bracket), words.page_of(page, pages) or rules))
    playing = bracket.entrant_of(asker_id) in bracket.still_in
    if bracket.tournament.phase is Phase.SIGN_UP:
        lead = [_leave(bracket) if playing else _lead_buttons(bracket)[0]] + [_start(bracket)] * bracket.held
    else:
        lead = _next_step(bracket, asker_id) + [_leave(bracket)] * (playing and bracket.tournament.open)
    if bracket.tournament.open:
        lead.append(Button(_("Refresh"), actions.Details(tournament_id, page)))
    manage = [Button(_("Manage"), actions.Manage(tournament_id))] if in_charge else []
    head = lines(_head(bracket), standing.own(bracket, asker_id))
    parts = (
        _paragraphs(head, body, lines(standing.still_to_play(bracket), *foot)),
        lead,
        pager(page, page + 1 < pages, partial(actions.Details, tournament_id)),
        [*manage, Button(_("Post card"), actions.PostLiveCard(tournament_id))],
    )
    return Screen(parts, accent=accent(bracket))


def _next_step(bracket: Bracket, member_id: int) -> list[Button]:
    stage = bracket.open_stage
    return _lead_buttons(bracket) if stage is None or stage.seat_of(member_id) in bracket.awaited(stage) else []


def confirm_leaving(bracket: Bracket) -> Screen:
    tournament_id = bracket.tournament.id
    text = lines(f"## {_('Withdraw?')}", standing.title(bracket), _("It has started, so you cannot come back in."))
    buttons = [
        Button(_("Stay in"), actions.Details(tournament_id), "success"),
        Button(_("Withdraw"), actions.Withdraw(tournament_id), "danger"),
    ]
    return Screen([text, buttons], accent=GREEN)


def stage_opened(bracket: Bracket) -> Screen:
    """The announcement of a stage, which pings the entrants who play in it."""
    stage, tournament_id = bracket.stages[-1], bracket.tournament.id
    called = tuple(filter(None, (seat.entrant.member_id for seat in bracket.awaited(stage))))
    text = lines(
        f"### 🏁 {dotted(standing.title(bracket), rows.stage_title(bracket, stage.number, stage.size))}",
        _("Tee off and finish by {time}, or you are out.", time=when(stage.contest.closes_at, _time_style(bracket))),
        small(" ".join(f"<@{member_id}>" for member_id in called)),
    )
    buttons = [
        Button(_("Tee off"), actions.AnnouncedTeeOff(tournament_id), "success"),
        Button(_details_label(bracket), actions.AnnouncedDetails(tournament_id)),
    ]
    return Screen([text, buttons, [play_todays()]], accent=GREEN, place=Place.PUBLIC, pings=Pings(called))


def _time_style(bracket: Bracket) -> str:
    return "t" if bracket.tournament.seconds < 12 * 3600 else "f"


def result(bracket: Bracket) -> Screen:
    text = lines(f"### 🏁 {_('Result: {tournament}', tournament=standing.title(bracket))}", _state(bracket))
    return Screen(
        [text, [Button(_details_label(bracket), actions.AnnouncedDetails(bracket.tournament.id)), play_todays()]],
        accent=GOLD,
    )


def listed(bracket: Bracket) -> Beside:
    show, entrants = actions.Details(bracket.tournament.id), ngettext("{n} entrant", "{n} entrants", len(bracket.field))
    text = lines(dotted(f"**{standing.title(bracket)}**", entrants), small(standing.state(bracket).partition("\n")[0]))
    return Beside(text, Button(_("Open"), show, "success") if bracket.tournament.open else Button(_("Result"), show))


def listing(found: Sequence[Bracket], page: int, more: bool) -> Screen:
    head = lines(f"## 🏁 {_('Tournaments')}", _("Start one with `/golf tournament`."))
    buttons = [*pager(page, more, actions.Tournaments), Button(_("Races"), Races())]
    return Screen([head, *map(listed, found), buttons], accent=GREEN)


def result_details(round_: Round, bracket: Bracket) -> ResultDetails:
    """Where an entrant now stands, and where to go next."""
    member_id = round_.member_id or 0
    off = strokes_off(round_) if bracket.tournament.handicapped and round_.net is not None else ""
    text = lines(off, small(standing.title(bracket)), standing.own(bracket, member_id), standing.state(bracket))
    onward = [*_next_step(bracket, member_id), Button(_details_label(bracket), actions.Details(bracket.tournament.id))]
    if bracket.tournament.phase is Phase.FINISHED and bracket.tournament.channel_id is None:
        onward.append(Button(_("Post card"), actions.PostLiveCard(bracket.tournament.id)))
    return ResultDetails(text, onward)
