"""Slash-command options that several features share."""

from typing import Literal

from discord.app_commands import Choice

from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.locales import N_

RULES = [
    Choice(name=N_("Classic: Nothing goes on a King"), value=Rules.CLASSIC.value),
    Choice(name=N_("Standard: A Queen goes on a King"), value=Rules.STANDARD.value),
    Choice(name=N_("Easy: King and Ace connect"), value=Rules.EASY.value),
]
GRADED = [
    Choice(name=N_("Gentle: most players have a good chance"), value=Grade.GENTLE.value),
    Choice(name=N_("Fair: careful play clears it"), value=Grade.FAIR.value),
    Choice(name=N_("Tough: few clear it"), value=Grade.TOUGH.value),
]
DEALS = [
    *GRADED,
    Choice(name=N_("Winnable: can be cleared, perhaps only by luck"), value=Grade.WINNABLE.value),
    Choice(name=N_("Random: a plain shuffle"), value=Grade.RANDOM.value),
]
LAST_CHOICE = N_("Your last choice if you leave it out")


def rules_of(value: str | None) -> Rules | None:
    return Rules(value) if value else None


def daily_deal(value: str | None) -> Grade | Literal["week"] | None:
    return "week" if value == "week" else Grade(value) if value else None
