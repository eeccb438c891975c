"""The system's TrueType fonts: their letters' widths and outlines, and a part of one for a PDF."""

from __future__ import annotations

import os
import re
import struct
import sys
import unicodedata
from bisect import bisect_left
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Iterable, Iterator, List, Tuple

from jeuvie.model.lesson.markup import Typeface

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
_BOLD_FAMILIES = {
    "arialbd.ttf": "Arial Bold",
    "arial bold.ttf": "Arial Bold",
    "liberationsans-bold.ttf": "Liberation Sans Bold",
    "dejavusans-bold.ttf": "DejaVu Sans Bold",
    "segoeuib.ttf": "Segoe UI Bold",
    "notosans-bold.ttf": "Noto Sans Bold",
    "freesansbold.ttf": "FreeSans Bold",
}
_FIXED_FAMILIES = {
    "consola.ttf": "Consolas",
    "menlo.ttc": "Menlo",
    "dejavusansmono.ttf": "DejaVu Sans Mono",
    "liberationmono-regular.ttf": "Liberation Mono",
    "notosansmono-regular.ttf": "Noto Sans Mono",
    "cour.ttf": "Courier New",
    "courier new.ttf": "Courier New",
    "freemono.ttf": "FreeMono",
}
_KNOWN = {**FAMILIES, **_BOLD_FAMILIES, **_FIXED_FAMILIES}
_KEPT_WHOLE = (b"hhea", b"maxp", b"cvt ", b"fpgm", b"prep")
_WINDOWS_UNICODE = ((3, 1), (3, 10))
_STYLED = re.compile("bold|italic|oblique|light|condensed|serif|mono")  # In a file's name.
_UNUSABLE = (OSError, LookupError, struct.error, StopIteration, RuntimeError)


# The flags of a glyph that is made of others.
_WIDE_OFFSETS = 0x01
_MORE_PARTS = 0x20
_ONE_SCALE = 0x08
_TWO_SCALES = 0x40
_FOUR_SCALES = 0x80


class Font:
    """Reads one TrueType file: which glyph draws a character, how wide it is, and its outline.

    Lengths are in the font's own `units` to the em, with y up. Glyph 0 is the empty box that stands
    for a missing letter.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.family = _KNOWN.get(path.name.lower(), path.stem)
        self._places: dict[bytes, tuple[int, int]] = {}
        self._tables: dict[bytes, bytes] = {}
        start = struct.unpack(">I", self._bytes(12, 4))[0] if self._bytes(0, 4) == b"ttcf" else 0
        index = self._bytes(start + 12, 16 * struct.unpack(">H", self._bytes(start + 4, 2))[0])
        for tag, _, at, length in struct.iter_unpack(">4s3I", index):
            self._places[tag] = at, length
        self.units = self._read(b"head", 18, "H")[0]
        self.box = self._read(b"head", 36, "4h")
        self.ascent, self.descent = self._read(b"hhea", 4, "2h")
        maps = (
            self._read(b"cmap", 4 + 8 * n, "2HI") for n in range(self._read(b"cmap", 2, "H")[0])
        )
        unicode = (at for *kind, at in maps if not kind[0] or tuple(kind) in _WINDOWS_UNICODE)
        self._maps = {self._read(b"cmap", at, "H")[0]: at for at in unicode}  # By format.

    def _bytes(self, at: int, length: int) -> bytes:
        with self.path.open("rb") as stream:
            stream.seek(at)
            return stream.read(length)

    def _table(self, tag: bytes) -> bytes:
        """One table of the file, read when it is first needed.

        Looking for a rare letter opens every font of the system, so none is read whole.
        """
        if tag not in self._tables:
            self._tables[tag] = self._bytes(*self._places[tag])
        return self._tables[tag]

    def _read(self, table: bytes, at: int, form: str) -> tuple[int, ...]:
        return struct.unpack_from(">" + form, self._table(table), at)

    @cached_property
    def _widths(self) -> tuple[int, ...]:
        return self._read(b"hmtx", 0, f"{2 * self._read(b'hhea', 34, 'H')[0]}H")[::2]

    @cached_property
    def _starts(self) -> tuple[int, ...]:
        count = self._read(b"maxp", 4, "H")[0] + 1
        if self._read(b"head", 50, "h")[0]:
            return self._read(b"loca", 0, f"{count}I")
        return tuple(2 * half for half in self._read(b"loca", 0, f"{count}H"))

    def glyph(self, character: str) -> int:
        code = ord(character)
        glyph = self._in_groups(code) if 12 in self._maps else self._in_segments(code)
        if not glyph and character != " " and unicodedata.category(character) == "Zs":
            return self.glyph(" ")  # Older fonts lack the thin spaces of French.
        return glyph

    def _in_groups(self, code: int) -> int:
        """The glyph of a code in a character map of format 12, which goes beyond 16 bits."""
        start = self._maps[12] + 12
        groups = self._read(b"cmap", start + 4, f"{3 * self._read(b'cmap', start, 'I')[0]}I")
        at = 3 * bisect_left(groups[1::3], code)
        return groups[at + 2] + code - groups[at] if at < len(groups) and groups[at] <= code else 0

    def _in_segments(self, code: int) -> int:
        """The glyph of a code in a character map of format 4."""
        start = self._maps[4]
        step = self._read(b"cmap", start + 6, "H")[0]
        segment = bisect_left(self._read(b"cmap", start + 14, f"{step // 2}H"), code)
        if segment == step // 2:
            return 0
        places = [start + 16 + 2 * segment + n * step for n in (1, 2, 3)]
        first, delta, offset = (self._read(b"cmap", at, "H")[0] for at in places)
        if code < first:
            return 0
        glyph = (
            self._read(b"cmap", places[2] + offset + 2 * (code - first), "H")[0] if offset else code
        )
        return (glyph + delta) & 0xFFFF if glyph else 0

    def width(self, glyph: int) -> int:
        return self._widths[min(glyph, len(self._widths) - 1)]

    def _data(self, glyph: int) -> bytes:
        return self._table(b"glyf")[self._starts[glyph] : self._starts[glyph + 1]]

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
        kept = set()
        pending = [0, *glyphs]
        while pending:
            kept.add(pending[-1])
            pending += [part for part, _ in _parts(self._data(pending.pop()))]
        outlines = bytearray()
        starts = [0]
        whole = self._table(b"hmtx")
        metrics = bytearray(len(whole))
        for glyph in range(len(self._starts) - 1):
            if glyph in kept:
                outlines += _padded(self._data(glyph))
                at = min(4 * glyph, 2 * (glyph + len(self._widths)))
                metrics[at : at + 4] = whole[at : at + 4]
            starts.append(len(outlines))
        head = self._table(b"head")
        tables = {tag: self._table(tag) for tag in _KEPT_WHOLE if tag in self._places}
        # With no adjustment of the checksum yet; and starts are written in four bytes.
        tables[b"head"] = head[:8] + bytes(4) + head[12:50] + b"\0\1" + head[52:]
        tables[b"loca"] = struct.pack(f">{len(starts)}I", *starts)
        tables[b"glyf"] = bytes(outlines)
        tables[b"hmtx"] = bytes(metrics)
        return _font_file(tables)


def _contours(data: bytes, count: int) -> list[Contour]:
    *ends, hints = struct.unpack_from(f">{count + 1}H", data, 10)
    stream = iter(data[12 + 2 * count + hints :])
    flags = bytearray()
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
    at = 10
    more = data[:1] == b"\xff"
    while more:
        flags, glyph = struct.unpack_from(">2H", data, at)
        scales = _scale_count(flags)
        offsets = "2h" if flags & _WIDE_OFFSETS else "2b"
        form = f">{offsets}{scales}h"
        dx, dy, *numbers = struct.unpack_from(form, data, at + 4)
        scale = [number / 16384 for number in numbers] or [1]
        matrix = scale if scales == 4 else [scale[0], 0, 0, scale[-1]]
        yield glyph, (*matrix, dx, dy)
        at += 4 + struct.calcsize(form)
        more = bool(flags & _MORE_PARTS)


def _scale_count(flags: int) -> int:
    if flags & _ONE_SCALE:
        return 1
    if flags & _TWO_SCALES:
        return 2
    if flags & _FOUR_SCALES:
        return 4
    return 0


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _font_file(tables: dict[bytes, bytes]) -> bytes:
    count = len(tables)
    power = len(tables).bit_length() - 1
    index = struct.pack(">I4H", 0x10000, count, 16 << power, power, 16 * count - (16 << power))
    body = b""
    places = {}
    for tag, table in sorted(tables.items()):
        places[tag] = 12 + 16 * count + len(body)
        index += struct.pack(">4s3I", tag, _checksum(table), places[tag], len(table))
        body += _padded(table)
    whole = bytearray(index + body)
    adjustment = (0xB1B0AFBA - _checksum(index + body)) % 2**32  # What every font file sums to.
    struct.pack_into(">I", whole, places[b"head"] + 8, adjustment)
    return bytes(whole)


def _checksum(data: bytes) -> int:
    return int(sum(word for (word,) in struct.iter_unpack(">I", _padded(data))) % 2**32)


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
def _font_files() -> list[Path]:
    """The system's font files: the known families first, then the plainest of the others."""
    found = {
        name.lower(): Path(folder, name)
        for top in _folders()
        for folder, _, names in sorted(os.walk(top))
        for name in names
        if name.lower().endswith((".ttf", ".ttc"))
    }
    others = sorted(set(found) - set(FAMILIES), key=lambda name: (len(_STYLED.findall(name)), name))
    return [found[name] for name in (*FAMILIES, *others) if name in found]


_opened = lru_cache(maxsize=None)(Font)


def _first_with(character: str, paths: Iterable[Path]) -> Font | None:
    for path in paths:
        with suppress(*_UNUSABLE):  # Damaged or of another kind: the next may do.
            font = _opened(path)
            glyph = font.glyph(character)
            if glyph and (font.outline(glyph) or character.isspace()):
                return font
    return None


@lru_cache(maxsize=None)
def system_font(face: Typeface = Typeface.PLAIN) -> Font | None:
    """The best font of that kind on this computer, if it has one."""
    if face is Typeface.PLAIN:
        return _first_with("é", _font_files())
    names = _BOLD_FAMILIES if face is Typeface.BOLD else _FIXED_FAMILIES
    files = {path.name.lower(): path for path in _font_files()}
    return _first_with("é", (files[name] for name in names if name in files))


@lru_cache(maxsize=4096)
def letter_of(character: str, face: Typeface = Typeface.PLAIN) -> tuple[Font, int] | None:
    """The font and the glyph that draw a character. None on a PC with no font.

    It is the font of that face, or else the first other one that has the character.
    """
    usual = system_font(face) or system_font()
    if usual is None:
        return None
    if usual.glyph(character):
        font = usual
    else:
        font = _first_with(character, _font_files()) or usual
    return font, font.glyph(character)
