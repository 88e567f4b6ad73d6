"""Help for a member who has never played: a button that starts a game from any post, and the rules in brief."""

from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.transport.screen import Button
from bot.discord_ui.transport.text import lines, small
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
    return _(
        "Clear the columns. Play a column's last card when it is **one above or below** the face-up **waste** card."
    )


def primer() -> str:
    """The rules in brief. They stand above each new board until its player has finished a round."""
    return lines(
        f"### {_('New here?')}",
        the_rule(),
        _("**Draw** turns the next card of the **stock**. **Run** plays a card and all that must follow it."),
        _(
            "Your **score** is the cards left, or below 0 if you clear early. Lowest wins. "
            "A hint or an undone draw is a **penalty** of +1."
        ),
        small(_("Net is score plus penalties. Par is what a sensible player scores.")),
    )


def cover_explained() -> str:
    return small(_("Every seventh day earns cover, which keeps a streak through one missed day. You can hold two."))


def first_daily() -> str:
    """The small print under the result of a member's first daily."""
    return small(_("A daily earns 10 points at par, and more below it. Play each day to build a streak."))
