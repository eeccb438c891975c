"""A TrueType font of the system: its letters' widths and outlines, and a part of it for a PDF."""

from __future__ import annotations

import os
import struct
import sys
import unicodedata
from bisect import bisect_left
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Iterable, Iterator, List, Tuple

Contour = List[Tuple[float, float, bool]]  # x, y, and whether the point is on the curve.

# File name -> family, the best first.
FAMILIES = {
    "arial.ttf": "Arial",
    "liberationsans-regular.ttf": "Liberation Sans",
    "dejavusans.ttf": "DejaVu Sans",
    "segoeui.ttf": "Segoe UI",
    "notosans-regular.ttf": "Noto Sans",
    "helvetica.ttc": "Helvetica",
    "freesans.ttf": "FreeSans",
    "tahoma.ttf": "Tahoma",
}
_KEPT_WHOLE = (b"hhea", b"maxp", b"cvt ", b"fpgm", b"prep")
_WINDOWS_UNICODE = (3, 1)


class Font:
    """Lengths are in the font's own `units` to the em, with y up. Glyph 0 is the box."""

    def __init__(self, path: Path, family: str) -> None:
        self.path, self.family, self._tables = path, family, {}
        data = path.read_bytes()
        start = struct.unpack_from(">I", data, 12)[0] if data[:4] == b"ttcf" else 0
        for index in range(struct.unpack_from(">H", data, start + 4)[0]):
            tag, _, at, length = struct.unpack_from(">4s3I", data, start + 12 + 16 * index)
            self._tables[tag] = data[at : at + length]
        self.units = self._read(b"head", 18, "H")[0]
        self.box = self._read(b"head", 36, "4h")
        self.ascent, self.descent = self._read(b"hhea", 4, "2h")
        self._widths = self._read(b"hmtx", 0, f"{2 * self._read(b'hhea', 34, 'H')[0]}H")[::2]
        count = self._read(b"maxp", 4, "H")[0] + 1
        if self._read(b"head", 50, "h")[0]:
            self._starts = self._read(b"loca", 0, f"{count}I")
        else:
            self._starts = tuple(2 * half for half in self._read(b"loca", 0, f"{count}H"))
        self._read_character_map()

    def _read(self, table: bytes, at: int, form: str) -> tuple[int, ...]:
        return struct.unpack_from(">" + form, self._tables[table], at)

    def _read_character_map(self) -> None:
        maps = [
            self._read(b"cmap", 4 + 8 * i, "2HI") for i in range(self._read(b"cmap", 2, "H")[0])
        ]
        unicode = [at for *kind, at in maps if not kind[0] or tuple(kind) == _WINDOWS_UNICODE]
        start = [at for at in unicode if self._read(b"cmap", at, "H") == (4,)][0]
        self._map_step = self._read(b"cmap", start + 6, "H")[0]
        self._map_ends = self._read(b"cmap", start + 14, f"{self._map_step // 2}H")
        self._map_start = start + 16

    def glyph(self, character: str) -> int:
        code = ord(character)
        segment, glyph = bisect_left(self._map_ends, code), 0
        if segment < len(self._map_ends):
            places = [self._map_start + 2 * segment + n * self._map_step for n in (1, 2, 3)]
            first, delta, offset = (self._read(b"cmap", at, "H")[0] for at in places)
            if first <= code:
                at = places[2] + offset + 2 * (code - first)
                glyph = self._read(b"cmap", at, "H")[0] if offset else code
                glyph = glyph and (glyph + delta) & 0xFFFF
        if not glyph and character != " " and unicodedata.category(character) == "Zs":
            return self.glyph(" ")  # Older fonts lack the thin spaces of French.
        return glyph

    def width(self, glyph: int) -> int:
        return self._widths[min(glyph, len(self._widths) - 1)]

    def _data(self, glyph: int) -> bytes:
        data: bytes = self._tables[b"glyf"][self._starts[glyph] : self._starts[glyph + 1]]
        return data

    def outline(self, glyph: int) -> list[Contour]:
        data = self._data(glyph)
        contours = int.from_bytes(data[:2], "big", signed=True)
        if contours > 0:
            return _contours(data, contours)
        return [
            [(a * x + c * y + dx, b * x + d * y + dy, on) for x, y, on in contour]
            for part, (a, b, c, d, dx, dy) in _parts(data)
            for contour in self.outline(part)
        ]

    def subset(self, glyphs: Iterable[int]) -> bytes:
        """A font file in which every other glyph is empty, so that none changes its number."""
        kept, pending = set(), [0, *glyphs]
        while pending:
            kept.add(pending[-1])
            pending += [part for part, _ in _parts(self._data(pending.pop()))]
        outlines, starts = bytearray(), [0]
        whole = self._tables[b"hmtx"]
        metrics = bytearray(len(whole))
        for glyph in range(len(self._starts) - 1):
            if glyph in kept:
                outlines += _padded(self._data(glyph))
                at = min(4 * glyph, 2 * (glyph + len(self._widths)))
                metrics[at : at + 4] = whole[at : at + 4]
            starts.append(len(outlines))
        head = self._tables[b"head"]
        tables = {tag: self._tables[tag] for tag in _KEPT_WHOLE if tag in self._tables}
        tables[b"head"] = head[:50] + b"\0\1" + head[52:]  # Starts are written in four bytes.
        tables[b"loca"] = struct.pack(f">{len(starts)}I", *starts)
        tables[b"glyf"], tables[b"hmtx"] = bytes(outlines), bytes(metrics)
        return _font_file(tables)


def _contours(data: bytes, count: int) -> list[Contour]:
    *ends, hints = struct.unpack_from(f">{count + 1}H", data, 10)
    stream, flags = iter(data[12 + 2 * count + hints :]), bytearray()
    while len(flags) <= ends[-1]:
        flag = next(stream)
        flags += bytes([flag]) * (1 + next(stream) if flag & 8 else 1)

    def coordinates(short: int, same: int) -> Iterator[int]:
        value = 0
        for flag in flags:
            if flag & short:
                value += next(stream) if flag & same else -next(stream)
            elif not flag & same:
                value += int.from_bytes([next(stream), next(stream)], "big", signed=True)
            yield value

    xs, ys = list(coordinates(2, 16)), list(coordinates(4, 32))
    points: Contour = [(x, y, bool(flag & 1)) for x, y, flag in zip(xs, ys, flags)]
    return [points[before + 1 : end + 1] for before, end in zip([-1, *ends], ends)]


def _parts(data: bytes) -> Iterator[tuple[int, tuple[float, ...]]]:
    """The glyphs that make one such as é, each with its matrix and its offset."""
    at, more = 10, data[:1] == b"\xff"
    while more:
        flags, glyph = struct.unpack_from(">2H", data, at)
        scales = 1 if flags & 8 else 2 if flags & 0x40 else 4 if flags & 0x80 else 0
        form = f">2{'h' if flags & 1 else 'b'}{scales}h"
        dx, dy, *numbers = struct.unpack_from(form, data, at + 4)
        scale = [number / 16384 for number in numbers] or [1]
        yield glyph, (*(scale if scales == 4 else (scale[0], 0, 0, scale[-1])), dx, dy)
        at, more = at + 4 + struct.calcsize(form), bool(flags & 0x20)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _font_file(tables: dict[bytes, bytes]) -> bytes:
    count, power = len(tables), len(tables).bit_length() - 1
    index = struct.pack(">I4H", 0x10000, count, 16 << power, power, 16 * count - (16 << power))
    body = b""
    for tag, table in sorted(tables.items()):
        checksum = sum(word for (word,) in struct.iter_unpack(">I", _padded(table))) % 2**32
        index += struct.pack(">4s3I", tag, checksum, 12 + 16 * count + len(body), len(table))
        body += _padded(table)
    return index + body


def _folders() -> list[str]:
    if sys.platform == "win32":
        folders = [os.environ.get("WINDIR", r"C:\Windows") + r"\Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts"]
    else:
        shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
        own = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")
        folders = [folder + "/fonts" for folder in (*shared.split(":"), own)]
    return folders


@lru_cache(maxsize=None)
def system_font() -> Font | None:
    found = {
        name.lower(): Path(folder, name)
        for top in _folders()
        for folder, _, names in sorted(os.walk(top))
        for name in names
        if name.lower() in FAMILIES
    }
    for name, family in FAMILIES.items():
        # Missing, damaged or of another kind: the next may do.
        with suppress(OSError, LookupError, struct.error, StopIteration, RuntimeError):
            font = Font(found[name], family)
            if font.glyph("é") and font.outline(font.glyph("é")):
                return font
    return None
