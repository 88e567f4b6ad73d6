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
    return small(_("Net is the cards left plus penalties, so lower is better. Par is what a sensible player scores."))


def primer() -> str:
    """Above a member's first board."""
    return lines(
        f"### {_('New here?')}",
        _("Clear the columns. Play a column's last card when it is **one above or below** the face-up **waste** card."),
        _("**Draw** turns the next card of the **stock**. **Run** plays a card and all that must follow it."),
        _("Your **score** is the cards left, and lowest wins. A hint is a **penalty** of +1."),
        small(_("Net is score plus penalties. Par is what a sensible player scores.")),
    )


def first_result(*, daily: bool) -> str:
    """Under a member's first result."""
    points = _("A daily earns 10 points at par, and more below it. Play each day to build a streak.")
    return lines(
        small(_("Birdie, eagle and bogey are golf's words for one under par, two under and one over.")),
        small(points) if daily else "",
    )
