"""Palette indices to image files."""

import struct
from collections.abc import Sequence
from io import BytesIO

from PIL import Image
from zlib_ng import zlib_ng

from renderer.palette import colours
from renderer.scene import Look

_FRAME_MS, _FIRST_MS, _LAST_MS = 700, 1500, 3500


def png(indices: Image.Image, look: Look) -> bytes:
    """An 8-bit palette PNG with unfiltered rows.

    Compression is the largest part of a press, and one call over the whole picture is faster than Pillow's
    row-by-row writer.
    """
    width, height = indices.size
    # Cropping one pixel to the left of the picture puts the filter byte, 0, in front of each row.
    rows = indices.crop((-1, 0, width, height)).tobytes()
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)),
        (b"PLTE", colours(look)),
        (b"IDAT", zlib_ng.compress(rows, 2)),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib_ng.crc32(data, zlib_ng.crc32(kind)))
        for kind, data in chunks
    )


def gif(frames: Sequence[Image.Image], look: Look) -> bytes:
    """A looping GIF that lingers on its first and last frames. The frames are given the palette in place."""
    for frame in frames:
        frame.putpalette(colours(look))
    durations = [_FIRST_MS, *[_FRAME_MS] * (len(frames) - 1)]
    durations[-1] = _LAST_MS
    file = BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, optimize=False)
    return file.getvalue()
