"""The menu: what is waiting for a member, and how they stand today."""

from typing import NamedTuple

from bot.discord_ui.features.menu import actions, unfinished
from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.features.standings.actions import Leaderboard
from bot.discord_ui.shared.kinds import MenuStatus, Waiting
from bot.discord_ui.transport.screen import GREEN, Beside, Button, Part, Screen
from bot.discord_ui.transport.text import lines
from bot.locales import _
from bot.model.members import Preferences
from bot.model.views import Play

_MOST_BUTTONS = 6


class Home(NamedTuple):
    returning: bool
    waiting: Waiting | None
    suggestion: Beside | None
    statuses: list[MenuStatus]
    unfinished: Play | None
    other_rounds: bool


def screen(home: Home, preferences: Preferences) -> Screen:
    """The menu. What concerns the member now comes first, and the usual buttons take the room that is left."""
    title = _("Welcome back!") if home.returning else _("Golf Solitaire")
    starts = [button for status in home.statuses for button in status.buttons]
    first_row, resuming = _first_row(home, starts), _resuming(home)
    room = _MOST_BUTTONS - len(first_row) - len(resuming) - len(starts) - 1
    new_hole = [Button(_("New hole"), Start.new(1))][:room]
    pages = [Button(_("Tables"), Leaderboard()), Button(_("Help"), actions.Help())][: max(0, room - 1)]
    starts += new_hole
    if not first_row and not resuming:
        first = next((button for button in starts if button.style == "primary"), starts[-1])
        starts = [first._replace(style="success"), *(button for button in starts if button is not first)]
    parts: list[Part] = [
        f"## ⛳ {title}",
        *first_row,
        _("Unfinished: {round}", round=unfinished.summary(home.unfinished)) if home.unfinished else "",
        resuming,
        lines(*(status.text for status in home.statuses)),
        starts,
        [*pages, Button(_("More"), actions.More())],
    ]
    return Screen(parts, preferences, GREEN, menu_button=False)


def _first_row(home: Home, starts: list[Button]) -> list[Beside]:
    """The round that is due or, if the member has nothing else to play, a suggestion."""
    if home.waiting:
        return [home.waiting.row]
    idle = home.unfinished is None and all(button.style != "primary" for button in starts)
    return [home.suggestion] if home.suggestion and idle else []


def _resuming(home: Home) -> list[Button]:
    if home.unfinished is None:
        return []
    round_id = home.unfinished.round.id
    give_up = Button(_("Give up"), actions.AskToGiveUp(round_id))
    other = Button(_("Other rounds"), actions.Resume()) if home.other_rounds else give_up
    return [Button(_("Continue"), Open(round_id), "success"), other]
