"""Encoding pictures, which are drawn in palette indices, as PNG and GIF files."""

from collections.abc import Iterable, Iterator
from io import BytesIO

from PIL import GifImagePlugin, Image, ImageChops

from renderer.palette import colours
from renderer.scene import Look

_PNG_LEVEL, _HURRIED_PNG_LEVEL = 3, 2
"""zlib's levels. Level 4 takes half as long again as 3, and saves only 2% of a board's bytes."""
_FRAME_MS, _FIRST_MS, _LAST_MS = 700, 1500, 3500
_UNCHANGED = 255
"""A GIF's transparent index, which the palette does not use. Unchanged pixels get it, and compress well."""
_WHERE_ZERO = [255] + [0] * 255


class Sheet:
    """A copy of a background, to draw on through `canvas` and then encode."""

    def __init__(self, background: Image.Image) -> None:
        self.canvas = background.copy()

    def png(self, look: Look, *, hurried: bool = False) -> bytes:
        return png(self.canvas, look, hurried=hurried)


def png(indices: Image.Image, look: Look, *, hurried: bool = False) -> bytes:
    """Return a palette PNG. `hurried` gives the same picture a little sooner, in a tenth more bytes."""
    file = BytesIO()
    _coloured(indices, look).save(file, "PNG", compress_level=_HURRIED_PNG_LEVEL if hurried else _PNG_LEVEL)
    return file.getvalue()


def gif(frames: Iterable[Image.Image], count: int, look: Look) -> bytes:
    """Return a looping GIF of `count` frames, which lingers on the first and the last."""
    return b"".join(gif_chunks(frames, count, look))


def gif_chunks(frames: Iterable[Image.Image], count: int, look: Look) -> Iterator[bytes]:
    """Yield the bytes of a looping GIF a frame at a time. Each frame holds only the pixels that changed.

    `Image.save` would hold every frame in memory, which takes about 26 MB.
    """
    before = None
    for number, frame in enumerate(frames, 1):
        pause = _LAST_MS if number == count else _FIRST_MS if number == 1 else _FRAME_MS
        if before is None:
            yield b"".join(GifImagePlugin.getheader(_coloured(frame, look), info={"loop": 0, "optimize": False})[0])
            yield _gif_frame(frame, (0, 0), duration=pause)
        else:
            yield _gif_frame(*_change(before, frame), duration=pause, transparency=_UNCHANGED)
        before = frame
    yield b";"


def _gif_frame(part: Image.Image, corner: tuple[int, int], **options: int) -> bytes:
    pieces = GifImagePlugin.getdata(part, corner, disposal=1, **options)
    joined = b"".join(pieces)
    pieces.clear()  # the list is in a reference cycle, which would keep its bytes until the next garbage collection
    return joined


def _change(before: Image.Image, frame: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """Return the smallest crop that holds all changes, with its unchanged pixels transparent, and its position."""
    difference = ImageChops.difference(before, frame)
    box = difference.getbbox() or (0, 0, 1, 1)
    part = frame.crop(box)
    part.paste(_UNCHANGED, mask=difference.crop(box).point(_WHERE_ZERO, "1"))
    return part, box[:2]


def _coloured(indices: Image.Image, look: Look) -> Image.Image:
    picture = indices.copy()
    picture.putpalette(colours(look))
    return picture
