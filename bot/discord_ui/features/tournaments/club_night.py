"""The screens of a club's fixture: its line on the set-up screen, its settings, and the roll of its winners."""

from collections.abc import Sequence

from bot.discord_ui.features.admin.actions import SetUp
from bot.discord_ui.features.tournaments import actions, standing
from bot.discord_ui.shared import table, words
from bot.discord_ui.shared.table import Line
from bot.discord_ui.transport.screen import GREEN, Beside, Button, Choice, Option, Part, Picker, Screen
from bot.discord_ui.transport.text import lines, plain, small, when
from bot.locales import _, day_name, weekday_name
from bot.model.calendar import ONE_DAY, week_of
from bot.model.fixtures import CARD_AHEAD_SECONDS, Fixture, FixtureState
from bot.model.members import Preferences
from bot.model.tournaments import LONGEST_NAME
from bot.services.clubs import zones
from bot.services.contests.tournaments.fixture import ClubNight, Win


def _title(fixture: Fixture) -> str:
    return plain(fixture.name, LONGEST_NAME) if fixture.name else _("Club night")


def _weekly(fixture: Fixture) -> str:
    return f"{weekday_name(fixture.night, in_full=True)} {words.clock_face(fixture.minute)}"


def on_setup(found: ClubNight) -> Beside:
    fixture = found.fixture
    if fixture.on:
        told = lines(_("**Club night:** {when}", when=_weekly(fixture)), _lost_channel(found))
    else:
        told = _("**Club night:** paused") if fixture.state is FixtureState.PAUSED else _("**Club night:** off")
    return Beside(told, Button(_("Club night"), actions.ClubNight()))


def _lost_channel(found: ClubNight) -> str:
    if found.signing_up and found.signing_up.channel_id is None:
        return "⚠️ " + _("I could not post its card. Choose a channel, and I will try again.")
    return "" if found.channel_id else "⚠️ " + _("Its cards have no channel. Choose one.")


def _next(found: ClubNight) -> str:
    """The night that takes entries, which no change of the day or the time moves, and the one that follows."""
    night = found.signing_up
    open_now = _("**Open for entries.** It starts {when}.", when=when(night.starts_at, "F")) if night else ""
    return lines(open_now, standing.next_night(found.fixture))


def settings(found: ClubNight) -> Screen:
    fixture, monday = found.fixture, week_of(found.fixture.night)
    days = [monday + weekday * ONE_DAY for weekday in range(7)]
    weekdays = [
        Option(weekday_name(day, in_full=True), actions.PickWeekday(day.weekday()), chosen=day == fixture.night)
        for day in days
    ]
    times = [
        Option(words.clock_face(minute), actions.PickTime(minute), chosen=minute == fixture.minute)
        for minute in sorted({fixture.minute, *range(0, 24 * 60, 60)})
    ]
    parts: list[Part] = [
        lines(f"## {_title(fixture)}", _state(found), _next(found), _lost_channel(found) if fixture.on else ""),
        lines(*map(small, (standing.format_of(fixture), standing.each_round(fixture), _where(found)))),
        Choice(_("Day"), weekdays),
        Choice(_("Time"), times),
        Picker("channels", _("Choose the card's channel"), actions.PickChannel()),
        _controls(found),
        [*([Button(_("Winners"), actions.Winners())] if found.has_nights else []), Button(_("Club settings"), SetUp())],
    ]
    return Screen(parts, accent=GREEN, menu_button=False)


def _state(found: ClubNight) -> str:
    about = {"when": _weekly(found.fixture), "zone": zones.shown(found.fixture.zone)}
    if found.fixture.on:
        return _("**Every week:** {when}, `{zone}` time.", **about)
    return _("**Off.** Start a tournament every week: {when}, `{zone}` time.", **about)


def _where(found: ClubNight) -> str:
    hours = CARD_AHEAD_SECONDS // 3600
    if found.channel_id:
        return _("I post its card in {channel}, {hours} hours ahead.", channel=f"<#{found.channel_id}>", hours=hours)
    return "" if found.fixture.on else _("I post its card here, {hours} hours ahead.", hours=hours)


def _controls(found: ClubNight) -> list[Button]:
    fixture = found.fixture
    switch = (
        Button(_("Stop"), actions.StopNights()) if fixture.on else Button(_("Start"), actions.StartNights(), "success")
    )
    if found.signing_up:
        return [switch, Button(_("Skip once"), actions.AskToCancel(found.signing_up.id))]
    if found.skipping:
        return [switch, Button(_("Undo skip"), actions.StartNights())]
    return [switch, Button(_("Skip once"), actions.SkipNight(str(fixture.night)))] if fixture.on else [switch]


def winners(found: ClubNight, wins: Sequence[Win], turn: list[Button], look: Preferences, *, manager: bool) -> Screen:
    shown = [Line(win.person, "", (str(win.wins or ""),), day_name(win.day, year=False)) for win in wins]
    parts: list[Part] = [
        lines(f"### 🏆 {_title(found.fixture)}", "" if wins else _("Nobody has won it yet."), _next(found)),
        table.picture(_("Winners"), [_("Wins")], shown) if wins else "",
        turn,
        [Button(_("Settings"), actions.ClubNight())] if manager else [],
    ]
    return Screen(parts, look)
