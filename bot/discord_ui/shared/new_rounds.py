"""The buttons that start a round, for the menu and for a screen that has nothing to show yet."""

from bot.discord_ui.shared import kinds
from bot.discord_ui.transport.screen import GREEN, Button, Screen


def new_round_buttons() -> list[Button]:
    return [button for kind in kinds.every() for button in kind.menu_buttons() if button.style == "primary"]


def nothing_yet(text: str) -> Screen:
    return Screen([text, new_round_buttons()], accent=GREEN)
