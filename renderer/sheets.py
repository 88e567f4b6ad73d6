"""Pictures on paper: the scorecard, and the chart of recent form."""

from functools import cache

from PIL import Image

from renderer import encode
from renderer.paint import box, disc, felt, paint, signed, words
from renderer.palette import Ink
from renderer.scene import HEIGHT, WIDTH, FormScene, Look, ScorecardScene, ScoreColumn

_EDGE = 10
_HEAD = 122


@cache
def _paper() -> Image.Image:
    canvas, width = felt().copy(), WIDTH - 2 * _EDGE
    paint(canvas, box(width, HEIGHT - 2 * _EDGE, 20), WIDTH / 2, HEIGHT / 2, Ink.PAPER, Ink.FELT)
    paint(canvas, box(width - 16, _HEAD - 18, 14), WIDTH / 2, (_HEAD + 18) / 2, Ink.SHADE, Ink.PAPER)
    return canvas


def sheet(title: str, subtitle: str) -> Image.Image:
    """Return a blank sheet of paper with a heading."""
    canvas, width = _paper().copy(), WIDTH - 2 * _EDGE
    words(title, 46, Ink.PAPER, Ink.SHADE, width - 40).put(canvas, WIDTH / 2, 52)
    words(subtitle, 30, Ink.GOLD, Ink.SHADE, width - 40).put(canvas, WIDTH / 2, 98)
    return canvas


def scorecard_png(scene: ScorecardScene, look: Look) -> bytes:
    """Draw a golf scorecard. As on the course, a ring marks a hole under par and a square one over it."""
    canvas = sheet(scene.title, scene.subtitle)
    course = len(scene.holes) > 1
    left, right, top, pitch = (124, 736, _HEAD + 6, 82) if course else (420, 820, _HEAD + 6, 82)
    lead = 4 if scene.ranked else 2
    papers = [Ink.CREAM if row == lead else Ink.PAPER for row in range(5)]
    penalties = scene.words.penalties_short if course else scene.words.penalties
    for row, label in enumerate((scene.words.hole, scene.words.par, scene.words.score, penalties, scene.words.net)):
        y = top + row * pitch
        canvas.paste(papers[row], (20, y, WIDTH - 20, y + pitch))
        canvas.paste(Ink.EDGE if row else Ink.DARK, (20, y + pitch - 2, WIDTH - 20, y + pitch))
        heading = words(label, 34 if course else 42, Ink.DARK, papers[row], left - 28)
        heading.put(canvas, (20 + left) / 2, y + pitch / 2)

    width = (right - left) // len(scene.holes)
    spans = [(hole, left + at * width, width) for at, hole in enumerate(scene.holes)]
    for column, start, span in [*spans, (scene.total, right, WIDTH - 20 - right)] if course else spans:
        total = column is scene.total
        canvas.paste(Ink.DARK if total else Ink.EDGE, (start - 1, top, start + 1, top + 5 * pitch))
        for row, value in enumerate(_cells(column)):
            x, y, ink = start + span / 2, top + row * pitch + pitch // 2, Ink.DARK
            if value is None:
                continue
            marked = row == lead and not total and isinstance(value, int) and column.par not in (None, value)
            if marked and isinstance(value, int) and column.par is not None:
                ink = Ink.RED if value < column.par else Ink.DARK
                paint(canvas, disc(62, 3) if value < column.par else box(58, 58, 4, 3), x, y, ink, papers[row])
            text = "·" if row == 3 and not value else value if isinstance(value, str) else signed(value)
            size = 32 if total and not row else 42
            words(text, size, ink, papers[row], 46 if marked else span - 10).put(canvas, x, y)
    words(scene.verdict, 48, Ink.DARK, Ink.PAPER, WIDTH - 60).put(canvas, WIDTH / 2, HEIGHT - 66)
    return encode.png(canvas, look)


def _cells(column: ScoreColumn) -> tuple[str | int | None, ...]:
    net = None if column.score is None else column.score + (column.penalties or 0)
    return column.heading, column.par, column.score, column.penalties, net


def form_png(scene: FormScene, look: Look) -> bytes:
    """Draw recent form as a bar for each hole: up from the par line for a better result, down for a worse one."""
    canvas = sheet(scene.title, scene.words.subtitle)
    values = [value for value, _ in scene.results]
    above, below = max(2, -min(values)), max(2, *values)
    unit = min(44, 350 / (above + below))
    line = round(_HEAD + 56 + (350 - unit * (above + below)) / 2 + unit * above)
    pitch = min(110, 724 // len(values))
    for at, (value, cleared) in enumerate(scene.results):
        x, reach = 96 + pitch * at + pitch // 2, round(line + value * unit)
        ink = Ink.GOLD if cleared else Ink.GRASS if value <= 0 else Ink.EDGE
        canvas.paste(ink, (x - pitch // 2 + 6, min(line - 6, reach), x + pitch // 2 - 6, max(line + 6, reach)))
        label = words(_against_par(value) if value else scene.words.level, 36, Ink.DARK, Ink.PAPER, pitch - 4)
        label.put(canvas, x, reach + (26 if value > 0 else -28))
        if cleared:
            paint(canvas, disc(18), x, line + (-22 if value > 0 else 22), Ink.DARK, Ink.PAPER)
    canvas.paste(Ink.DARK, (92, line - 2, WIDTH - 20, line + 2))
    words(scene.words.par, 34, Ink.DARK, Ink.PAPER, 68).put(canvas, 54, line)
    paint(canvas, disc(18), 60, HEIGHT - 44, Ink.DARK, Ink.PAPER)
    key = words(scene.words.cleared, 32, Ink.DARK, Ink.PAPER, 260)
    key.put(canvas, 81 + key.mask.width / 2, HEIGHT - 44)  # flush left, beside its dot
    order = words(scene.words.newest, 32, Ink.DARK, Ink.PAPER, 420)
    order.put(canvas, WIDTH - 45 - order.mask.width / 2, HEIGHT - 44)  # flush right
    return encode.png(canvas, look)


def _against_par(strokes: int) -> str:
    return f"+{strokes}" if strokes > 0 else signed(strokes)
