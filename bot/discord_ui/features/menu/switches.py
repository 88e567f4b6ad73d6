"""A member's settings."""

from collections.abc import Callable
from typing import NamedTuple

from bot.discord_ui.features.chat_daily.actions import ChatDaily
from bot.discord_ui.features.menu import actions
from bot.discord_ui.features.reminders import actions as reminders
from bot.discord_ui.shared import languages
from bot.discord_ui.transport.screen import GREEN, Beside, Button, Choice, Option, Screen
from bot.discord_ui.transport.text import lines, small
from bot.locales import N_, _
from bot.model.members import PreferenceChanges, Preferences


class Switch(NamedTuple):
    title: str
    meaning: str
    change: Callable[[bool], PreferenceChanges]


SWITCHES = {
    "four_colour": Switch(N_("Four-colour deck"), N_("Blue diamonds and green clubs."), lambda on: {"four_colour": on}),
    "high_contrast": Switch(N_("High contrast"), N_("Pure white cards on black."), lambda on: {"high_contrast": on}),
    "text_only": Switch(
        N_("Text only"), N_("Words in place of pictures, for screen readers."), lambda on: {"text_only": on}
    ),
    "plain_board": Switch(
        N_("Plain board"), N_("Columns in text, with no picture to load."), lambda on: {"plain_board": on}
    ),
    "draw_until_fit": Switch(
        N_("Draw until a card fits"),
        N_("The Draw button goes on by itself, and shows what passed."),
        lambda on: {"draw_until_fit": on},
    ),
    "hide_runs": Switch(N_("Hide run buttons"), N_("One card a press."), lambda on: {"hide_runs": on}),
    "show_stock": Switch(
        N_("Show the stock's ranks"), N_("What is still to come, sorted."), lambda on: {"show_stock": on}
    ),
}
"""The switches by the name of their preference, which is the name that their buttons carry."""


def _row(name: str, preferences: Preferences) -> Beside:
    on, title = getattr(preferences, name), _(SWITCHES[name].title)
    if preferences.text_only:  # a screen reader reads a button without the text beside it
        label = _("{setting}: on", setting=title) if on else _("{setting}: off", setting=title)
    else:
        label = _("On") if on else _("Off")
    button = Button(label, actions.Settings(name, not on), "success" if on else "secondary")
    return Beside(lines(f"**{title}**", small(_(SWITCHES[name].meaning))), button)


def screen(preferences: Preferences, *, in_chat: bool) -> Screen:
    head = lines(f"## {_('Settings')}", _("Press to switch. They follow you everywhere."))
    rows = [_row(name, preferences) for name in SWITCHES]
    chat = [Button(_("This chat's daily"), ChatDaily())] if in_chat else []
    follow = Option(_("Same language as Discord"), actions.SwitchLanguage(), chosen=not preferences.language)
    language = Choice(_("Language"), [follow, *languages.options(preferences.language, actions.SwitchLanguage)])
    return Screen(
        [head, language, *rows, [Button(_("Reminder"), reminders.Show()), *chat, Button(_("Menu"), actions.Menu())]],
        preferences,
        GREEN,
    )
