"""The greeting that a server gets when it adds the bot."""

from bot.discord_ui.features.admin.actions import PostHere
from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.rounds import scenes
from bot.discord_ui.transport.screen import Button, Screen
from bot.discord_ui.transport.text import lines, small
from bot.locales import _
from bot.services.play.lesson import FULL_BOARD


def greeting(_nothing: None) -> Screen:
    text = lines(
        f"## ⛳ {_('Golf Solitaire')}", _("One deal a day, the same for everyone here. Who leaves the fewest cards?")
    )
    buttons = [Button(_("Play"), Daily(), "success"), Button(_("Post the daily here"), PostHere())]
    picture = scenes.picture(scenes.playable_scene(FULL_BOARD), FULL_BOARD)
    return Screen([text, picture, buttons, small(_("A manager can have each day's results posted here."))])
