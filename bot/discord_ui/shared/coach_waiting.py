"""Waiting for the coach. Reviews and training share this."""

from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.screen import Button, Screen
from bot.discord_ui.transport.text import lines
from bot.locales import _


def waiting(title: str, asked: Action, *ways_out: Button) -> Screen:
    text = lines(f"### {title}", _("It usually takes a few seconds, and will appear here."))
    return Screen([text, [Button(_("Refresh"), asked), *ways_out]])


def too_busy(asked: Action, *ways_out: Button) -> Screen:
    text = _("The coach has a long queue just now. Press `Refresh` in a minute.")
    return Screen([text, [Button(_("Refresh"), asked), *ways_out]])
