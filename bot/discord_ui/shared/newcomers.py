"""Help for a member who has never played: a button that starts a game from any post, and the rules in brief."""

from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.features.lesson.actions import Lesson
from bot.discord_ui.transport.screen import Button
from bot.discord_ui.transport.text import small
from bot.locales import _


def play_todays() -> Button:
    """The button that starts today's daily, for a post whose other buttons start no game."""
    return Button(_("Play today's"), Daily())


def glossary() -> str:
    """The small print that explains net and par, for a post that uses those words."""
    return small(
        _(
            "Lower net is better: it counts cards left and penalties, and an early clear goes below 0. "
            "Par is what a sensible player scores."
        )
    )


def the_rule() -> str:
    return _("Clear the columns: play a card **one higher or lower** than the face-up card, in any suit.")


def lesson_button() -> Button:
    return Button(_("Show me how"), Lesson.new(), "success")


def cover_explained() -> str:
    return small(_("Every seventh day earns cover, which keeps a streak through one missed day. You can hold two."))


def first_daily() -> str:
    """The small print under the result of a member's first daily."""
    return small(_("A daily earns 10 points at par, and more below it. Play each day to build a streak."))
