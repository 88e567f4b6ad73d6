"""A race's live card, its full table, the list of races, and what a racer's result says."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from bot.discord_ui.features.menu.actions import Menu
from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.features.races import actions, standing
from bot.discord_ui.features.races.standing import PAGE
from bot.discord_ui.shared import words
from bot.discord_ui.shared.handicap import strokes_off
from bot.discord_ui.shared.kinds import Listing, ResultDetails
from bot.discord_ui.shared.newcomers import glossary, play_todays
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.screen import GOLD, GREEN, Beside, Button, Part, Screen, pager
from bot.discord_ui.transport.text import dotted, lines, small, when
from bot.locales import _, ngettext
from bot.model.contests import State
from bot.model.rounds import Round
from bot.services.contests.races import closing
from bot.services.contests.races.policy import RacePolicy
from bot.services.contests.races.race import Race
from bot.services.contests.races.racing import MAX_RACERS


def _text(race: Race, rows: list[str], small_print: str, *, public: bool = False) -> str:
    contest = race.contest
    head = lines(
        f"## 🏁 {standing.title(race)}",
        standing.terms(race),
        small(standing.closing(contest)),
        standing.outcome(race),
        standing.waiting_for(race, mention=public),
    )
    if contest.open and not race.entries and not contest.duel:
        rows = [_("Nobody has teed off yet.")]
    note = standing.handicap_note(contest) if contest.open or race.finishers else ""
    return f"{head}\n\n{lines(*rows, standing.left_out(race), small(note), small(small_print))}".strip()


def _cancel(race: Race) -> list[Button]:
    """The Cancel button, which the host has while nobody else has entered."""
    contest = race.contest
    if not contest.open or any(entry.member_id != contest.host_id for entry in race.entries):
        return []
    return [Button(_("Close race") if race.entries else _("Cancel"), actions.Cancel(contest.id))]


def _decline(race: Race) -> list[Button]:
    """The Decline button, which a duel's opponent has until they tee off."""
    contest = race.contest
    waiting = contest.opponent_id is not None and all(entry.member_id != contest.opponent_id for entry in race.entries)
    return [Button(_("Decline"), actions.Decline(contest.id))] if contest.open and waiting else []


def _lead_buttons(race: Race, refresh: Action) -> list[Button]:
    race_id = race.contest.id
    if race.contest.open and race.contest.closer_id is not None:
        return [Button(_("Back to my round"), actions.TeeOff(race_id), "success"), Button(_("Refresh"), refresh)]
    if race.contest.open:
        call_it = [] if race.contest.duel else [Button(_("Call it"), actions.CallIt(race_id))]
        return [Button(_("Tee off"), actions.TeeOff(race_id), "success"), Button(_("Refresh"), refresh), *call_it]
    return [Button(_("Rematch"), actions.Rematch(race_id), "success")] if race.contest.state is State.CLOSED else []


def _duel_wait(race: Race) -> str:
    """Explain why a duel that has been played to its end has not closed."""
    contest = race.contest
    closes_at = RacePolicy().closing_time(contest, race.entries)
    undecided = [standing.name(race, entry.member_id) for entry in race.entries if not entry.final]
    if not undecided or closes_at == contest.closes_at:
        return ""
    if len(undecided) > 1:
        return _("Both can still undo. It closes when they press Finish, or {when}.", when=when(closes_at))
    return _(
        "{name} can still undo. It closes when they press Finish, or {when}.", name=undecided[0], when=when(closes_at)
    )


def _how_it_is_won(race: Race) -> str:
    if race.contest.handicapped:
        return _("Same deals, one attempt each. Lowest net after handicap wins, then fastest.")
    return _("Same deals, one attempt each. Lowest net wins, then fastest.")


def _what_calling_does() -> str:
    return _("With two or more racers, it closes early when all finish and press Call it.")


def _how_it_works(race: Race) -> str:
    if not race.contest.open or race.contest.by_manager:
        return ""
    if race.contest.duel:
        return _duel_wait(race) or _how_it_is_won(race)
    if called := sum(entry.called for entry in race.entries):
        return _(
            "{called} of {field} called it. It closes early when all have, and there are at least two.",
            called=called,
            field=len(race.entries),
        )
    return _what_calling_does() if race.finishers else f"{_how_it_is_won(race)} {_what_calling_does()}"


def _takes_anyone(race: Race) -> bool:
    contest = race.contest
    return contest.open and not contest.duel and contest.closer_id is None and len(race.entries) < MAX_RACERS


def live_card(race: Race, *, edited: bool) -> Screen:
    """A race's public card. `edited` says that the bot keeps this message up to date by itself."""
    race_id, hidden = race.contest.id, race.listed - PAGE
    rows, buttons, small_print = standing.page_lines(race, 0), _decline(race), _how_it_works(race)
    if hidden > 0:
        rows.append(ngettext("and {n} more", "and {n} more", hidden))
        buttons.append(Button(_("All racers"), actions.RaceTable(race_id)))
    elif _cancel(race):  # everyone sees this message, so what only the host can do is one press further in
        buttons.append(Button(_("More"), actions.RaceTable(race_id)))
    if not _takes_anyone(race):
        buttons.append(play_todays())
    if race.contest.open:  # even where the bot can edit, a thread may be archived or a permission taken away
        refresh = _("If this falls behind, press Refresh.") if edited else _("Press Refresh for the latest.")
        small_print = f"{small_print} {refresh}".lstrip()
    kept_private = _(
        "This server keeps this app's replies private, so nobody else can see this card. The race is still on: "
        "friends who have the app can enter it from `/golf races`. For a public card, an admin can add the bot to the "
        "server or allow Use External Apps."
    )
    text = lines(_text(race, rows, small_print, public=True), glossary() if race.contest.open or race.finishers else "")
    parts = (text, _lead_buttons(race, actions.Refresh(race_id)), buttons)
    return Screen(parts, accent=GREEN if race.contest.open else GOLD, if_kept_private=kept_private)


def table(race: Race, page: int, asker_id: int, *, manager: bool) -> Screen:
    """The race's full table, shown in private. It also serves a race whose live card is gone."""
    race_id, pages = race.contest.id, max(1, ceil(race.listed / PAGE))
    page = min(page, pages - 1)
    withdrawals = _cancel(race) if asker_id == race.contest.host_id else []
    withdrawals += _decline(race) if asker_id == race.contest.opponent_id else []
    mine = [Button(_("My round"), Open(entry.id)) for entry in race.entries if entry.member_id == asker_id]
    if manager and not mine and not withdrawals and closing.can_be_closed(race):
        withdrawals = [Button(_("Close race"), actions.AskToClose(race_id))]
    parts = (
        _text(
            race, standing.page_lines(race, page * PAGE, asker_id), words.page_of(page, pages) or _how_it_works(race)
        ),
        _lead_buttons(race, actions.RaceTable(race_id, page)),
        pager(page, page + 1 < pages, partial(actions.RaceTable, race_id)) + withdrawals,
        [*mine, Button(_("Post card"), actions.PostLiveCard(race_id)), Button(_("All races"), actions.Races())],
    )
    return Screen(parts, accent=GREEN if race.contest.open else GOLD)


def confirm_close(race: Race) -> Screen:
    race_id, playing = race.contest.id, race.in_mid_round
    if playing:
        names = ", ".join(standing.name(race, entry.member_id) for entry in playing[:PAGE])
        consequence = lines(
            ngettext(
                "**{n} racer is in mid-round:** {names}",
                "**{n} racers are in mid-round:** {names}",
                len(playing),
                names=names + "…" * (len(playing) > PAGE),
            ),
            _(
                "They will be told, and get up to {minutes} minutes. Whoever is still playing then is listed as not "
                "finished. Nobody else can enter.",
                minutes=closing.NOTICE_SECONDS // 60,
            ),
        )
    elif race.entries:
        consequence = _("Nobody is in mid-round. It closes at once, and the results stand.")
    else:
        consequence = _("Nobody has teed off, so it is cancelled.")
    text = lines(
        f"## {_('Close this race?')}", standing.title(race), consequence, small(_("Its card will say that you did."))
    )
    buttons = [
        Button(_("Keep it open"), actions.RaceTable(race_id)),
        Button(_("Close it"), actions.Close(race_id), "danger"),
    ]
    return Screen([text, buttons], accent=GREEN)


def _listed(race: Race) -> Beside:
    contest, show = race.contest, actions.RaceTable(race.contest.id)
    text = lines(
        dotted(f"**{standing.title(race)}**", ngettext("{n} racer", "{n} racers", len(race.entries))),
        small(dotted(standing.terms(race), standing.closing(contest))),
    )
    return Beside(text, Button(_("Open"), show, "success") if contest.open else Button(_("Result"), show))


def listing(races: Sequence[Race], page: int, more: bool, others: Sequence[Listing]) -> Screen:
    """The list of races, after the open contests of the other kinds."""
    rows = [*(row for other in others for row in other.rows), *map(_listed, races)]
    lead = _("Start one with `/golf race`.") if rows else _("There are none here yet. Start one with `/golf race`.")
    parts: tuple[Part, ...] = (
        lines(f"## 🏁 {_('Races')}", lead),
        *rows,
        pager(page, more, actions.Races),
        [*(button for other in others for button in other.buttons), Button(_("Menu"), Menu())],
    )
    return Screen(parts, accent=GREEN)


def result_details(round_: Round, race: Race) -> ResultDetails:
    """Where a racer's result stands, and where to go next."""
    contest = race.contest
    onward, calling, alone = [Button(_("Race table"), actions.RaceTable(contest.id))], "", len(race.entries) == 1
    stays_alone = alone and contest.closer_id is not None
    if alone and contest.host_id == round_.member_id and not contest.duel:
        onward += _cancel(race)  # calling it would close nothing
    elif contest.open and not contest.duel and not round_.called and not stays_alone:
        onward.append(Button(_("Call it"), actions.CallIt(contest.id)))
        calling = small(_what_calling_does())
    off = strokes_off(round_) if contest.handicapped and round_.net is not None and not round_.void else ""
    wait = _duel_wait(race) if contest.open and contest.duel else ""
    return ResultDetails(lines(off, _placing(round_, race), wait, calling), onward)


def _placing(round_: Round, race: Race) -> str:
    row = next((row for row in race.finishers if row.entry.id == round_.id), None)
    if round_.void:
        return _("An admin voided this result.")
    if any(entry.id == round_.id for entry in race.unlisted):
        return _("You are excluded from this club's tables.")
    if round_.given_up:
        return _("You gave this race up.")
    if row is None and race.contest.state is State.DECLINED:
        return _("The race was declined before you finished.")
    if row is None:
        return _("The race was closed before you finished.")
    figures = {"time": words.stopwatch(round_.seconds), "place": words.place(row), "field": len(race.entries)}
    if race.contest.open:
        closes = when(race.contest.closes_at)
        return "🏁 " + _("Time {time} · **place {place} of {field}** so far. It closes {when}.", when=closes, **figures)
    return "🏁 " + _("Time {time} · **place {place} of {field}**.", **figures)
