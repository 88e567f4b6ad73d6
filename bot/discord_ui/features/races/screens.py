"""A race's live card, what lies behind its More button, and the list of races."""

from collections.abc import Sequence
from functools import partial

from bot.discord_ui.features.menu.actions import Menu
from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.features.races import actions, controls, lanes, standing
from bot.discord_ui.shared import whole_field, words
from bot.discord_ui.shared.newcomers import play_todays
from bot.discord_ui.transport.screen import GREEN, Beside, Button, Part, Screen, pager
from bot.discord_ui.transport.text import dotted, lines, small, when
from bot.locales import _, ngettext
from bot.model.contests import State
from bot.model.members import Preferences
from bot.services.contests.races.policy import LAST_CALL_SECONDS, SHORTEST_LAST_CALL_SECONDS
from bot.services.contests.races.race import Race
from bot.services.contests.races.racing import MAX_RACERS


def _lead(race: Race) -> list[Button]:
    contest = race.contest
    if contest.open:
        return [Button(_("Tee off"), actions.TeeOff(contest.id), "success")]
    return [Button(_("Rematch"), actions.Rematch(contest.id), "success")] if contest.state is State.CLOSED else []


def _middle(race: Race, edited: bool) -> tuple[Button | None, str]:
    """The card's button between its first and More, with the line that it needs."""
    contest = race.contest
    refresh = Button(_("Refresh"), actions.Refresh(contest.id))
    if contest.open and not edited:
        return refresh, small(_("Press Refresh for the latest."))
    if controls.worth_a_last_call(race):
        return controls.last_call(race), ""
    if not contest.open or len(race.entries) >= MAX_RACERS:
        return play_todays(), ""
    return controls.decline(race) or refresh, ""


def live_card(race: Race, *, edited: bool) -> Screen:
    """A race's public card. `edited` says that the bot keeps this message up to date by itself."""
    middle, note = _middle(race, edited)
    parts: list[Part] = [
        lines(standing.heading(race), standing.unusual_terms(race), standing.state(race, mention=True)),
        lanes.leaders(race) or "",
        lines(standing.left_out(race), note),
        [*_lead(race), *filter(None, [middle]), Button(_("More"), actions.RaceTable(race.contest.id))],
    ]
    kept_private = _("This server shows this card only to you. Friends with the app can enter from `/golf races`.")
    return Screen(parts, if_kept_private=kept_private)


def _rules(race: Race) -> str:
    if not race.contest.open:
        return ""
    if race.contest.handicapped:
        return _("Your handicap comes off every hole. The lowest score wins, then the fastest.")
    return _("The lowest score wins, then the fastest.")


def details(race: Race, asked: actions.RaceTable, asker_id: int, look: Preferences, *, manager: bool) -> Screen:
    """A race's terms, its whole field and the asker's controls, in private. It also serves if the live card is gone."""
    race_id, pages = race.contest.id, whole_field.pages(len(lanes.of(race)))
    page, by_hole = min(asked.page, pages - 1), asked.by_hole and lanes.has_holes(race)
    turn = pager(page, page + 1 < pages, partial(actions.RaceTable, race_id, by_hole=by_hole))
    if by_hole:
        text = lines(
            standing.heading(race), lanes.hole_by_hole(race, page, asker_id), small(words.page_of(page, pages))
        )
        return Screen([text, turn, [Button(_("Back"), actions.RaceTable(race_id, page))]], look)
    control = controls.of_member(race, asker_id, manager=manager)
    first = [*_ways_in(race, asker_id), *filter(None, [control])]
    if lanes.has_holes(race):
        first.append(Button(_("By hole"), actions.RaceTable(race_id, page, by_hole=True)))
    elif race.contest.open and not turn:
        first.append(Button(_("Refresh"), actions.RaceTable(race_id)))
    to_list = [] if turn else [Button(_("All races"), actions.Races())]
    parts: list[Part] = [
        lines(standing.heading(race), standing.state(race)),
        lanes.page_of(race, page, asker_id) or "",
        lines(standing.left_out(race), small(standing.terms(race)), small(_rules(race))),
        first,
        turn,
        [Button(_("Post card"), actions.PostLiveCard(race_id)), *to_list],
    ]
    return Screen(parts, look)


def _ways_in(race: Race, asker_id: int) -> list[Button]:
    """The buttons that lead a member into the race, their round in it, or its rematch."""
    contest, mine = race.contest, race.entry_of(asker_id)
    if contest.duel and asker_id not in (contest.host_id, contest.opponent_id):
        return []
    if mine is None:
        return _lead(race)
    my_round = Button(_("My round"), Open(mine.id), "secondary" if mine.final else "success")
    return [my_round] if contest.open else [*_lead(race), my_round]


def confirm_last_call(race: Race) -> Screen:
    race_id = race.contest.id
    if race.entries:
        question, label = _("Give the last call?"), _("Last call")
        consequence = _(
            "It closes within {most} minutes, or after {least} if all have finished. Anyone can still tee off.",
            most=LAST_CALL_SECONDS // 60,
            least=SHORTEST_LAST_CALL_SECONDS // 60,
        )
    else:
        question, label = _("Close this race?"), _("Close it")
        consequence = _("Nobody has teed off, so it is cancelled.")
    text = lines(f"### {question}", standing.title(race), consequence, small(_("Its card will say that you did.")))
    buttons = [
        Button(_("Keep it open"), actions.RaceTable(race_id)),
        Button(label, actions.GiveLastCall(race_id), "danger"),
    ]
    return Screen([text, buttons], accent=GREEN)


def listed(race: Race) -> Beside:
    contest, show = race.contest, actions.RaceTable(race.contest.id)
    racers = "" if contest.duel else ngettext("{n} racer", "{n} racers", len(race.entries))
    moment = when(contest.closes_at)
    state = _("closes {when}", when=moment) if contest.open else _("closed {when}", when=moment)
    text = lines(f"**{standing.title(race)}**", small(dotted(racers, state)))
    return Beside(text, Button(_("Open"), show, "success") if contest.open else Button(_("Result"), show))


def listing(rows: Sequence[Beside], page: int, more: bool, other_lists: Sequence[Button]) -> Screen:
    """A page of the races, and of the open contests of the other kinds."""
    lead = _("Start one with `/golf race`.") if rows else _("There are none here yet. Start one with `/golf race`.")
    parts: tuple[Part, ...] = (
        lines(f"### 🏁 {_('Races')}", lead),
        *rows,
        [button for button in pager(page, more, actions.Races) if page or button.enabled],
        [*(() if page else other_lists), Button(_("Menu"), Menu())],
    )
    return Screen(parts, accent=GREEN)


def challenge(race: Race) -> Beside:
    """The menu's line for a duel that waits for its opponent."""
    told = _("**{name}** has challenged you.", name=standing.name(race, race.contest.host_id))
    return Beside(told, Button(_("Play"), actions.TeeOff(race.contest.id), "success"))
