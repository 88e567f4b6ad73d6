"""The field of a contest, as a picture and in words. It shows no card."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from bot.discord_ui.shared import words
from bot.discord_ui.shared.people import badges, in_words
from bot.discord_ui.transport.screen import Picture
from bot.discord_ui.transport.text import dotted, lines, one_line, plain
from bot.locales import _, ngettext
from bot.model.members import Person
from bot.model.ranking import Placed
from renderer.field import MOST_LANES, FieldLane, FieldScene, field_png

_drawn = lru_cache(maxsize=16)(field_png)


class Lane(NamedTuple):
    person: Person | None
    """None for a member who has erased their data."""
    place: int | None = None
    tied: bool = False
    figure: str = ""
    """The figure that the field is ordered by."""
    cards_left: float | None = None
    """Where the ball lies. None for a player with no result."""
    note: str = ""
    """A word or two: what a player with no result is doing, or what broke a tie."""
    holes: int = 1
    """The holes over which `cards_left` is the mean. Only a single hole's count is put in words."""


def picture(
    lanes: Sequence[Lane], *, size: int = 0, own_id: int | None = None, public: bool = False, footer: str = ""
) -> Picture:
    """The first lanes, and a count of the rest.

    `size` is the number of players, if `lanes` holds only some. The lane of the member `own_id` is marked, and is
    shown wherever it stands. The text calls that member "you", unless the screen is `public`. With no lanes, `footer`
    is the picture's message.
    """
    shown = list(lanes[:MOST_LANES])
    own = next((lane for lane in lanes if lane.person and lane.person.id == own_id), None)
    if own and own not in shown:
        shown[-1] = own
    if hidden := max(size, len(lanes)) - len(shown):
        footer = dotted(ngettext("and {n} more", "and {n} more", hidden), footer)
    drawn = (
        FieldLane(badge, _place(lane), lane.figure, lane.cards_left, lane.note, lane.place == 1, lane is own)
        for lane, badge in zip(shown, badges([lane.person for lane in shown]), strict=True)
    )
    you = None if public else own
    told = lines(*(f"{_place(lane)} {_described(lane, one_line, lane is you)}".lstrip() for lane in shown), footer)
    rows = ((f"`{_place(lane)}` " if lane.place else "") + _described(lane, plain, lane is you) for lane in shown)
    return Picture(partial(_drawn, FieldScene(tuple(drawn), footer)), lines(*rows, footer), alt=told)


def _place(lane: Lane) -> str:
    return "" if lane.place is None else words.place(Placed(lane.place, lane.tied, lane))


def _described(lane: Lane, written: Callable[[str], str], own: bool) -> str:
    return dotted(in_words(lane.person, written, own=own), lane.figure, _lie(lane), lane.note)


def _lie(lane: Lane) -> str:
    if lane.cards_left is None or lane.holes > 1:
        return ""
    return words.cards_left(round(lane.cards_left)) if lane.cards_left else _("cleared")
