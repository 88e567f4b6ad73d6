"""A member's settings: a language, a look, and the switches for how the board plays."""

from collections.abc import Callable
from typing import NamedTuple

from bot.discord_ui.features.chat_daily.actions import ChatDaily
from bot.discord_ui.features.menu import actions
from bot.discord_ui.features.reminders import actions as reminders
from bot.discord_ui.shared import languages
from bot.discord_ui.transport.screen import GREEN, Beside, Button, Choice, Option, Part, Screen
from bot.discord_ui.transport.text import lines, small
from bot.locales import N_, _
from bot.model.members import PreferenceChanges, Preferences


class Setting(NamedTuple):
    title: str
    meaning: str


def _pictures(*, four_colour: bool, high_contrast: bool) -> PreferenceChanges:
    return {"four_colour": four_colour, "high_contrast": high_contrast, "plain_board": False, "text_only": False}


CHANGES: dict[str, Callable[[bool], PreferenceChanges]] = {
    "usual_cards": lambda _on: _pictures(four_colour=False, high_contrast=False),
    "colour_cards": lambda _on: _pictures(four_colour=True, high_contrast=False),
    "contrast_cards": lambda _on: _pictures(four_colour=False, high_contrast=True),
    "colour_contrast_cards": lambda _on: _pictures(four_colour=True, high_contrast=True),
    "plain_board": lambda on: {"plain_board": True, "text_only": False} if on else {"plain_board": False},
    "text_only": lambda on: {"text_only": on},
    "draw_until_fit": lambda on: {"draw_until_fit": on},
    "hide_runs": lambda on: {"hide_runs": on},
    "hide_rival": lambda on: {"hide_rival": on},
    "show_stock": lambda on: {"show_stock": on},
    "type_moves": lambda on: {"type_moves": on},
    # Only buttons that were already sent carry these two names.
    "four_colour": lambda on: {"four_colour": on},
    "high_contrast": lambda on: {"high_contrast": on},
}
"""What a button or an option changes, by the name that it carries."""

_LOOKS = {
    "usual_cards": Setting(N_("Usual cards"), N_("Red and black on green.")),
    "colour_cards": Setting(N_("Four-colour deck"), N_("Blue diamonds and green clubs.")),
    "contrast_cards": Setting(N_("High contrast"), N_("Pure white cards on black.")),
    "colour_contrast_cards": Setting(N_("Four colours, high contrast"), N_("Both together.")),
    "plain_board": Setting(N_("Plain board"), N_("Columns in text, with no picture to load.")),
    "text_only": Setting(N_("Text only"), N_("For screen readers. You can also type your moves.")),
}
_SWITCHES = {
    "draw_until_fit": Setting(N_("Draw until a card fits"), N_("Draw goes on by itself.")),
    "hide_runs": Setting(N_("Hide run buttons"), N_("One card a press.")),
    "hide_rival": Setting(N_("Hide the rival"), N_("Only your own cards.")),
    "show_stock": Setting(N_("Show the stock's ranks"), N_("What is still to come, sorted.")),
    "type_moves": Setting(N_("Type moves"), N_("A button for many moves at once.")),
}
"""The switches, by the name of their preference."""


def _look_of(preferences: Preferences) -> str:
    if preferences.text_only or preferences.plain_board:
        return "text_only" if preferences.text_only else "plain_board"
    if preferences.four_colour:
        return "colour_contrast_cards" if preferences.high_contrast else "colour_cards"
    return "contrast_cards" if preferences.high_contrast else "usual_cards"


def _row(name: str, preferences: Preferences) -> Part:
    on, title = getattr(preferences, name), _(_SWITCHES[name].title)
    button = Button(_("On") if on else _("Off"), actions.Settings(name, not on), "success" if on else "secondary")
    if preferences.text_only:  # a screen reader reads a button without the text beside it
        label = _("{setting}: on", setting=title) if on else _("{setting}: off", setting=title)
        return [button._replace(label=label)]
    return Beside(lines(f"**{title}**", small(_(_SWITCHES[name].meaning))), button)


def screen(preferences: Preferences, *, in_chat: bool) -> Screen:
    follow = Option(_("Same language as Discord"), actions.SwitchLanguage(), chosen=not preferences.language)
    looks = [
        Option(_(look.title), actions.Settings(name, True), _(look.meaning), name == _look_of(preferences))
        for name, look in _LOOKS.items()
    ]
    switches = [name for name in _SWITCHES if not (name == "type_moves" and preferences.text_only)]
    reminder, menu = (_("Reminder"), reminders.Show()), Button(_("Menu"), actions.Menu())
    parts: list[Part] = [
        f"## {_('Settings')}",
        Choice(_("Language"), [follow, *languages.options(preferences.language, actions.SwitchLanguage)]),
        Choice(_("Look"), looks),
        *(_row(name, preferences) for name in switches),
        Choice(_("More settings"), [Option(*reminder), Option(_("This chat's daily"), ChatDaily())]) if in_chat else "",
        [menu] if in_chat else [Button(*reminder), menu],
    ]
    return Screen(parts, preferences, GREEN)
