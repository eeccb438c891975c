"""Pixels as a PNG."""

from __future__ import annotations

import struct
import zlib

from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import palette
from jeuvie.render.writers.pixels import picture_of

_INDEXED = 3
_WITH_ALPHA = 6


def png_of(drawing: Drawing, comment: bytes = b"") -> bytes:
    extra = _chunk(b"PLTE", palette(drawing.theme))
    if comment:
        extra += _chunk(b"tEXt", b"Comment\0" + comment)
    if drawing.dots_per_inch:
        per_metre = round(drawing.dots_per_inch / 0.0254)
        extra += _chunk(b"pHYs", struct.pack(">2IB", per_metre, per_metre, 1))
    return _png(picture_of(drawing).rows, drawing.width, _INDEXED, extra)


def translucent_png(rows: list[bytes]) -> bytes:
    """A PNG of rows that hold red, green, blue and alpha for each pixel."""
    return _png(rows, len(rows[0]) // 4, _WITH_ALPHA, b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _png(rows: list[bytes], width: int, kind: int, extra: bytes) -> bytes:
    header = _chunk(b"IHDR", struct.pack(">2I5B", width, len(rows), 8, kind, 0, 0, 0))
    # Filter 2 is the difference from the row above: all zeros for most rows of a board.
    repeated = b"\2" + bytes(len(rows[0]))
    lines = [repeated if row == above else b"\0" + row for above, row in zip([b"", *rows], rows)]
    pixels = _chunk(b"IDAT", zlib.compress(b"".join(lines)))
    return b"\x89PNG\r\n\x1a\n" + header + extra + pixels + _chunk(b"IEND", b"")
