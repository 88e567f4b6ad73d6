"""What the fields of races and of stroke play share: their pages, and the place of a ball."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import TypeVar

from bot.discord_ui.shared import field, words
from bot.discord_ui.shared.field import Lane
from bot.discord_ui.transport.screen import Picture
from bot.discord_ui.transport.text import dotted
from bot.locales import _
from bot.model.rounds import Round
from renderer.field import MOST_LANES

T = TypeVar("T")
_ON_A_PAGE = MOST_LANES - 1
"""The lanes on each page of a field that needs several. One more is kept for the viewer's own."""


def pages(size: int) -> int:
    return 1 if size <= MOST_LANES else ceil(size / _ON_A_PAGE)


def on_page(rows: Sequence[T], page: int) -> Sequence[T]:
    return rows if pages(len(rows)) == 1 else rows[page * _ON_A_PAGE :][:_ON_A_PAGE]


def picture(lanes: Sequence[Lane], page: int, own_id: int, footer: str = "") -> Picture:
    """One page of a field, and the viewer's own lane wherever it stands."""
    wanted = on_page(range(len(lanes)), page)
    shown = [lane for at, lane in enumerate(lanes) if at in wanted or (lane.person and lane.person.id == own_id)]
    return field.picture(shown, own_id=own_id, footer=dotted(footer, words.page_of(page, pages(len(lanes)))))


def lie(played: Sequence[Round], cards_left: Mapping[int, float]) -> float:
    """The mean of the cards left in some finished rounds. An erased member has no holes, so their score stands in."""
    return sum(cards_left.get(each.id, max(0, each.score) / each.length) for each in played) / len(played)


def playing(round_: Round) -> str:
    return _("playing hole {number}", number=round_.hole) if round_.length > 1 else _("playing")


def tie_break(seconds: float) -> str:
    return _("in {time}", time=words.stopwatch(seconds))
