"""Choosing a language, for a member or for a club."""

from collections.abc import Callable

from discord.app_commands import Choice as CommandChoice

from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.screen import Option
from bot.locales import LANGUAGES, catalogue
from bot.model.refusals import NotOnOffer

CHOICES = [CommandChoice(name=name, value=tag) for tag, name in LANGUAGES.items()]


def checked(tag: str) -> str:
    if tag not in LANGUAGES:
        raise NotOnOffer
    return tag


def name_of(tag: str) -> str:
    """A language's name in that language, so that its readers can find it."""
    return LANGUAGES[catalogue(tag).tag]


def options(chosen: str, pick: Callable[[str], Action]) -> list[Option]:
    return [Option(name, pick(tag), chosen=tag == chosen) for tag, name in LANGUAGES.items()]
