"""The buttons that start a round, for the menu and for a screen that has nothing to show yet."""

from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.transport.screen import GREEN, Button, Screen
from bot.locales import _
from bot.model.rounds import COURSE


def new_round_buttons() -> list[Button]:
    return [
        Button(_("New hole"), Start.new(1), "primary"),
        Button(_("New course"), Start.new(COURSE), "primary"),
        Button(_("Daily"), Daily(), "primary"),
    ]


def nothing_yet(text: str) -> Screen:
    return Screen([text, new_round_buttons()], accent=GREEN)
