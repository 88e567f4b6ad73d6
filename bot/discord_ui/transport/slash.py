"""Builds `/golf`, `/golf-admin` and context menus, and gives a feature's commands their way to the responder."""

from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any, Protocol, cast

import discord
from discord import Interaction, app_commands
from discord.app_commands import AppCommandContext, AppInstallationType, Choice, TranslationContextLocation

from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.limits import MAX_OPTION_LENGTH
from bot.discord_ui.transport.responder import Handler, Responder, Suggester
from bot.discord_ui.transport.routing import Router
from bot.locales import N_, compiled, file_of

Text = app_commands.Range[str, None, MAX_OPTION_LENGTH]
"""The type of an option in which a member types freely."""

_NAMES = (
    TranslationContextLocation.group_name,
    TranslationContextLocation.command_name,
    TranslationContextLocation.parameter_name,
)
_ANY_INSTALL = AppInstallationType(guild=True, user=True)
_ANYWHERE = AppCommandContext(guild=True, dm_channel=True, private_channel=True)


class _HasResponder(Protocol):
    responder: Responder


def _responder(interaction: Interaction) -> Responder:
    return cast(_HasResponder, interaction.client).responder


async def answer(interaction: Interaction, handler: Handler, *, slow: bool = False) -> None:
    await _responder(interaction).answer(interaction, handler, slow=slow)


async def perform(interaction: Interaction, action: Action) -> None:
    """Answer a command in the same way as a press of the button with this action."""
    await _responder(interaction).perform(interaction, action)


async def suggest(interaction: Interaction, suggester: Suggester) -> list[Choice[str]]:
    return await _responder(interaction).suggest(interaction, suggester)


def member_menu(
    name: str, callback: Callable[[Interaction, discord.User], Coroutine[Any, Any, None]]
) -> app_commands.ContextMenu:
    """An entry under Apps in a member's context menu, wherever `/golf` works."""
    return app_commands.ContextMenu(
        name=name, callback=callback, allowed_installs=_ANY_INSTALL, allowed_contexts=_ANYWHERE
    )


def groups(router: Router) -> list[app_commands.Group]:
    golf = app_commands.Group(
        name="golf",
        description=N_("Golf Solitaire"),
        allowed_installs=_ANY_INSTALL,
        allowed_contexts=_ANYWHERE,
    )
    admin = app_commands.Group(
        name="golf-admin",
        description=N_("Manage Golf Solitaire in this server"),
        allowed_installs=_ANY_INSTALL,
        allowed_contexts=AppCommandContext(guild=True),
        default_permissions=discord.Permissions(manage_guild=True),
    )
    for group, commands in ((golf, router.commands), (admin, router.admin_commands)):
        for command in commands:
            group.add_command(command)
    return [golf, admin]


class Translator(app_commands.Translator):
    """Translates descriptions, choices and context menus. The names that people type stay in English.

    It keeps its own copy of each language, so that those which nobody reads are freed with it.
    """

    def __init__(self) -> None:
        self._file_of, self._compiled = cache(file_of), cache(compiled)

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if (file := self._file_of(locale.value)) is None:
            return None
        translated = self._compiled(file).gettext(string.message)
        typed = context.location in _NAMES and not isinstance(context.data, app_commands.ContextMenu)
        return None if typed or translated == string.message else translated
