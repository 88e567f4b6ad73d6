"""What someone who has never played is given: a way in from any post, and the game's words as they meet them."""

from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.transport.screen import Button
from bot.discord_ui.transport.text import lines, small
from bot.locales import _


def play_todays() -> Button:
    """For a post whose own buttons deal a passer-by no cards."""
    return Button(_("Play today's"), Daily())


def glossary() -> str:
    """For a post that speaks of net or par."""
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
    """Above each new board, until its player has played a round to the end."""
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


def cover() -> str:
    return small(_("Every seventh day earns cover, which keeps a streak through one missed day. You can hold two."))


def first_daily() -> str:
    """Under its result."""
    return small(_("A daily earns 10 points at par, and more below it. Play each day to build a streak."))
