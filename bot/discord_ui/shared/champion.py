"""The picture of the winners of a season or a tournament."""

from collections.abc import Sequence
from functools import partial

from bot.discord_ui.shared import words
from bot.discord_ui.shared.people import badges, drawable
from bot.discord_ui.transport.screen import Picture
from bot.discord_ui.transport.text import dotted, one_line, plain
from bot.locales import _, list_of, ngettext
from bot.model.members import Person
from renderer.champion import MOST_CHAMPIONS, ChampionScene, champion_png

_LONGEST_TITLE = 100


def picture(title: str, champions: Sequence[Person | None], caption: str = "") -> Picture:
    """The winners of `title`, which may be a member's own text. None stands for a winner who has erased their data."""
    shown = champions[:MOST_CHAMPIONS]
    if hidden := len(champions) - len(shown):
        caption = dotted(ngettext("and {n} more", "and {n} more", hidden), caption)
    scene = ChampionScene(drawable(title) or _("Champion"), tuple(badges(shown)), caption)
    names = [person.name if person else None for person in shown]
    as_text = dotted(f"🏆 {plain(title, _LONGEST_TITLE)}", list_of([*map(words.name, names)]), caption)
    told = dotted(
        one_line(title, _LONGEST_TITLE), list_of([one_line(name or words.name(None)) for name in names]), caption
    )
    return Picture(partial(champion_png, scene), as_text, alt=told)
