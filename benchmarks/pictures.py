"""Boards in every look, animations, and the pictures of standings."""

from random import Random
from statistics import fmean
from time import process_time

from benchmarks.measure import report, spread, timed
from bot.discord_ui.rounds import animation, scenes
from bot.engine.deal import Deal
from bot.engine.hole import Hole
from bot.engine.par import par_line
from bot.engine.rules import Rules
from bot.model.views import Board, Line
from renderer import field, paint, people, table
from renderer.board import animation_gif, board_png, warm_up
from renderer.scene import Look
from tests.renderer import gallery

LOOKS = {"plain": Look(), "four-colour": Look(True), "high contrast": Look(False, True), "both": Look(True, True)}


async def run():
    warm_up()
    rng = Random(3)
    holes = [Hole.from_log(Deal.shuffled(rng), Rules.STANDARD) for _ in range(20)]
    holes = [hole.apply(par_line(hole.position, rng)) for hole in holes]
    boards = [scenes.playable_scene(Board.of(position)) for hole in holes for position in hole.trail]
    for name, look in LOOKS.items():
        largest = max(len(board_png(board, look)) for board in boards) / 1000
        times = [timed(board_png, board, look, clock=process_time) for board in boards]
        report(
            f"board, {name}",
            f"{spread(times)}; up to {largest:.1f} KB",
            "3 ms, 45 KB",
            fmean(times) <= 3 and largest <= 45,
        )
    animations = [animation.frames(Line(hole.line, tuple(map(Board.of, hole.trail)))) for hole in holes]
    largest = max(len(animation_gif(frames, Look())) for frames in animations) / 1e6
    times = [timed(animation_gif, frames, Look(), clock=process_time) for frames in animations]
    report("a line as a GIF", f"{spread(times)}; up to {largest:.2f} MB", "2 MB", largest <= 2)
    standings()


def standings():
    """Each golden picture of standings, as if none of its names or figures had been drawn before."""

    def milliseconds(name):
        for cache in (paint.words, paint.text_width, people.name, people.ball, field._lane, table._row):
            cache.cache_clear()
        return timed(gallery.draw, name, clock=process_time)

    for kind in ("field", "table", "month", "bracket", "champion", "cabinet", "match", "tour"):
        names = [name for name in gallery.SCENES if name.startswith(kind)]
        largest = max(len(gallery.draw(name)) for name in names) / 1000
        times = [milliseconds(name) for name in names for _ in range(20)]
        report(kind, f"{spread(times)}; up to {largest:.1f} KB", "30 ms, 50 KB", max(times) <= 30 and largest <= 50)
