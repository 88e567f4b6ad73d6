"""Palette indices to image files."""

import struct
from collections.abc import Iterable
from typing import Any

from PIL import GifImagePlugin, Image, ImageChops
from zlib_ng import zlib_ng

from renderer.palette import colours
from renderer.scene import Look

_FRAME_MS, _FIRST_MS, _LAST_MS = 700, 1500, 3500


class Sheet:
    """A picture that is drawn straight into the bytes that a PNG packs: each row after a 0, for no filter."""

    def __init__(self, background: Image.Image) -> None:
        width, height = background.size
        self._rows = bytearray((width + 1) * height + 1)
        pixels: Any = memoryview(self._rows)[1:]
        self.canvas = Image.frombuffer("L", background.size, pixels, "raw", "L", width + 1, 1)
        self.canvas.readonly = 0  # or Pillow would draw on a copy
        self.canvas.paste(background)

    def png(self, look: Look, *, hurried: bool = False) -> bytes:
        """`hurried` gives the same picture in a third of the time, and a third more bytes."""
        return _png(memoryview(self._rows)[:-1], *self.canvas.size, look, 2 if hurried else 5)


def png(indices: Image.Image, look: Look) -> bytes:
    return Sheet(indices).png(look)


def _png(rows: memoryview, width: int, height: int, look: Look, level: int) -> bytes:
    """An 8-bit palette PNG. One call that compresses the whole picture is faster than Pillow's row-by-row writer."""
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)),
        (b"PLTE", colours(look)),
        (b"IDAT", zlib_ng.compress(rows, level)),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib_ng.crc32(data, zlib_ng.crc32(kind)))
        for kind, data in chunks
    )


def gif(frames: Iterable[Image.Image], count: int, look: Look) -> bytes:
    """A looping GIF of `count` frames that lingers on the first and the last.

    It is written a frame at a time, each as the part that changed, because `Image.save` holds them all in memory.
    """
    parts: list[bytes] = []
    before = None
    for number, frame in enumerate(frames, 1):
        if before is None:
            first = frame.copy()
            first.putpalette(colours(look))
            parts += GifImagePlugin.getheader(first, info={"loop": 0, "optimize": False})[0]
        changed = (before and ImageChops.difference(before, frame).getbbox()) or (0, 0, *frame.size)
        pause = _LAST_MS if number == count else _FIRST_MS if number == 1 else _FRAME_MS
        parts += GifImagePlugin.getdata(frame.crop(changed), changed[:2], duration=pause, disposal=1)
        before = frame
    return b"".join((*parts, b";"))
