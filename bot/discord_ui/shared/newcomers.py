"""Help for a member who has never played: a button that starts a game from any post, and the rules in brief."""

from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.features.lesson.actions import Lesson
from bot.discord_ui.transport.screen import Button
from bot.locales import _


def play_todays() -> Button:
    """The button that starts today's daily, for a post whose other buttons start no game."""
    return Button(_("Play today's"), Daily())


def the_rule() -> str:
    return _("Clear the columns: play a card **one higher or lower** than the face-up card, in any suit.")


def lesson_button() -> Button:
    return Button(_("Show me how"), Lesson.new(), "success")
