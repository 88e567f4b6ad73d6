"""The scorecard of a single hole: one figure, what a golfer calls it, and the runs that made it."""

from PIL import Image

from renderer import encode
from renderer.paint import box, disc, paint, words
from renderer.palette import Ink
from renderer.scene import HEIGHT, WIDTH, Look, OneHoleScene
from renderer.sheets import sheet

_FIGURE_X, _FIGURE_Y, _RING = 166, 252, 232
_TEXT_X, _TEXT_WIDTH = 560, 490
_PANEL_TOP, _PANEL_HEIGHT = 382, 196
_BASE, _TALLEST = _PANEL_TOP + _PANEL_HEIGHT - 46, 134
_BARS_LEFT, _BARS_WIDTH = 160, 644


def one_hole_png(scene: OneHoleScene, look: Look) -> bytes:
    canvas = sheet(scene.title, scene.subtitle)
    _figure(canvas, scene)
    ink = Ink.RED if scene.to_par is not None and scene.to_par < 0 else Ink.DARK
    words(scene.verdict, 88, ink, Ink.PAPER, _TEXT_WIDTH).put(canvas, _TEXT_X, 190)
    words(scene.standing, 42, Ink.DARK, Ink.PAPER, _TEXT_WIDTH).put(canvas, _TEXT_X, 268)
    _outcome(canvas, scene)
    _runs(canvas, scene)
    words(scene.footer, 36, Ink.DARK, Ink.PAPER, WIDTH - 60).put(canvas, WIDTH / 2, HEIGHT - 47)
    return encode.png(canvas, look)


def _figure(canvas: Image.Image, scene: OneHoleScene) -> None:
    """Draw the result, in a ring if under par or a square if over, as golfers do. Two strokes or more double it."""
    to_par = scene.to_par or 0
    ink = Ink.RED if to_par < 0 else Ink.DARK
    for side in (_RING, _RING - 26)[: abs(to_par)]:
        shape = disc(side, 6) if to_par < 0 else box(side - 8, side - 8, 8, 6)
        paint(canvas, shape, _FIGURE_X, _FIGURE_Y, ink, Ink.PAPER)
    words(scene.label, 34, Ink.DARK, Ink.PAPER, 124 if to_par else 220).put(canvas, _FIGURE_X, _FIGURE_Y - 56)
    words(scene.figure, 116, ink, Ink.PAPER, 150).put(canvas, _FIGURE_X, _FIGURE_Y + 16)


def _outcome(canvas: Image.Image, scene: OneHoleScene) -> None:
    if scene.cleared:
        paint(canvas, box(_TEXT_WIDTH, 58, 29), _TEXT_X, 334, Ink.GOLD, Ink.PAPER)
    on = Ink.GOLD if scene.cleared else Ink.PAPER
    words(scene.outcome, 36, Ink.DARK, on, _TEXT_WIDTH - 40).put(canvas, _TEXT_X, 334)


def _runs(canvas: Image.Image, scene: OneHoleScene) -> None:
    """Draw a bar for each run, with a slice for each of its cards."""
    middle = _PANEL_TOP + _PANEL_HEIGHT / 2
    paint(canvas, box(WIDTH - 36, _PANEL_HEIGHT, 14), WIDTH / 2, middle, Ink.SHADE, Ink.PAPER)
    if not scene.runs:
        words(scene.runs_label, 36, Ink.MIST, Ink.SHADE, WIDTH - 80).put(canvas, WIDTH / 2, middle)
        return
    words(scene.runs_label, 36, Ink.MIST, Ink.SHADE, 116).put(canvas, 90, middle)
    pitch, unit = min(92, _BARS_WIDTH // len(scene.runs)), min(22, _TALLEST // max(scene.runs))
    for at, run in enumerate(scene.runs):
        left, ink = _BARS_LEFT + at * pitch, Ink.CORAL if run >= scene.long_run else Ink.PAPER
        for card in range(run):
            bottom = _BASE - card * unit
            canvas.paste(ink, (left + 4, bottom - unit + (3 if unit > 7 else 1), left + pitch - 4, bottom))
        words(str(run), 34, ink, Ink.SHADE, pitch - 2).put(canvas, left + pitch / 2, _BASE + 23)
