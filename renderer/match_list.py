"""A club's matches: a lane for each, with whoever leads on the left."""

from dataclasses import dataclass
from typing import NamedTuple

from renderer import encode, lanes, people
from renderer.lanes import EDGE, FULL_WIDTH, HEAD
from renderer.paint import felt, words
from renderer.palette import Ink
from renderer.people import Badge
from renderer.scene import HEIGHT, WIDTH, Look

MOST_MATCHES = 6
_GAP, _SIDE_WIDTH, _MARGIN_WIDTH = 8, 300, 160


class MatchLane(NamedTuple):
    leader: Badge
    other: Badge
    margin: str
    level: bool = False
    own: bool = False


@dataclass(frozen=True, slots=True)
class MatchListScene:
    title: str
    matches: tuple[MatchLane, ...]
    """At most `MOST_MATCHES`. Empty lanes fill the rest."""


def match_list_png(scene: MatchListScene, look: Look) -> bytes:
    canvas, pitch = felt().copy(), (HEIGHT - HEAD - EDGE + _GAP) // MOST_MATCHES
    lanes.title(canvas, scene.title, FULL_WIDTH - 32)
    for at in range(MOST_MATCHES):
        height = pitch - _GAP
        y = HEAD + at * pitch + height / 2
        if at >= len(scene.matches):
            lanes.empty_lane(FULL_WIDTH, height).put(canvas, WIDTH / 2, y)
            continue
        match = scene.matches[at]
        lanes.lane(FULL_WIDTH, height, own=match.own).put(canvas, WIDTH / 2, y)
        for badge, left in ((match.leader, EDGE + 16), (match.other, WIDTH - EDGE - 12 - _SIDE_WIDTH)):
            people.ball_and_name(canvas, badge, left, y, 44, _SIDE_WIDTH, Ink.SHADE)
        words(match.margin, 44, Ink.MIST if match.level else Ink.GOLD, Ink.SHADE, _MARGIN_WIDTH).put(
            canvas, WIDTH / 2, y
        )
    return encode.png(canvas, look)
