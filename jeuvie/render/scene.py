"""The one renderer. Each cell gets a code and each code a sprite, put together by `translate`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.life.bits import to_values
from jeuvie.model.life.board import Board
from jeuvie.model.life.neighbours import neighbour_counts
from jeuvie.model.life.patch import Patch, Rect
from jeuvie.model.life.rule import Rule
from jeuvie.render import theme
from jeuvie.render.glyphs import digit, glyph
from jeuvie.render.picture import Picture

SMALLEST_GRID, SMALLEST_MARK, SMALLEST_DIGIT = 6, 8, 13  # Cell sizes, in pixels.
_STATES = 18  # A code is alive + 2 * neighbours + _STATES * mark.


class Mark(IntEnum):
    NONE = 0
    SELECTED = 1
    GHOST = 2
    GUESS = 3
    MISSED = 4
    EXTRA = 5


@dataclass(frozen=True)
class Scene:
    board: Board
    overlays: frozenset[Overlay] = frozenset()
    grid: bool = True
    marks: tuple[tuple[Mark, Patch], ...] = ()  # Later ones cover earlier ones.


def paint(scene: Scene, rect: Rect, cell: int, shrink: int = 0) -> Picture:
    """`rect`, which lies within the board, at `cell` pixels per 2**shrink cells."""
    board, size = scene.board, rect.width * rect.height
    counts = Overlay.COUNTS in scene.overlays and cell >= SMALLEST_DIGIT
    fates = board.rule if Overlay.FATES in scene.overlays and not shrink else None
    marks = () if shrink else scene.marks
    codes = to_values(board.rows(rect, shrink), rect.width)
    if counts or fates or marks:
        number = int.from_bytes(codes, "little")
        if counts or fates:
            number += 2 * int.from_bytes(neighbour_counts(board, rect), "little")
        codes = (number + _STATES * _mark_numbers(marks, rect)).to_bytes(size, "little")
    kinds = frozenset([Mark.NONE, *(mark for mark, _ in marks)])
    grid = scene.grid and cell >= SMALLEST_GRID
    scanlines, order = _tables(cell, grid, counts, fates, kinds)
    length, bands = rect.width * cell, []
    for tables in scanlines:
        band = bytearray(size * cell)
        columns = {table: codes.translate(table) for table in set(tables)}
        for offset, table in enumerate(tables):
            band[offset::cell] = columns[table]
        pixels = bytes(band)
        bands.append([pixels[start : start + length] for start in range(0, size * cell, length)])
    return Picture(length, [lines[index] for lines in zip(*bands) for index in order])


def closed(picture: Picture, scene: Scene, cell: int) -> Picture:
    """With the grid's last lines: a sprite only has those of its top and left."""
    if not scene.grid or cell < SMALLEST_GRID:
        return picture
    return picture.placed(0, 0, picture.width + 1, picture.height + 1, theme.GRID)


def _mark_numbers(marks: tuple[tuple[Mark, Patch], ...], rect: Rect) -> int:
    numbers = 0
    for mark, patch in marks:
        cells = int.from_bytes(to_values(patch.within(rect).rows, rect.width), "little")
        numbers = numbers & ~(cells * 255) | cells * mark
    return numbers


@lru_cache(maxsize=32)
def _tables(
    cell: int, grid: bool, counts: bool, fates: Rule | None, kinds: frozenset[Mark]
) -> tuple[list[tuple[bytes, ...]], list[int]]:
    """The distinct lines of a sprite, each a table from code to colour per pixel; their order."""
    by_pixel = bytearray(256 * cell * cell)
    for mark in kinds:
        for state in range(_STATES if counts or fates else 2):
            count, alive = state // 2, bool(state % 2)
            changes = fates is not None and fates.lives(alive, count) != alive
            # Dead with no neighbour is state 0: a board full of zeros would hide the rest.
            sprite = _sprite(cell, grid, alive, count if counts and state else None, changes, mark)
            by_pixel[state + _STATES * mark :: 256] = sprite
    tables = [bytes(by_pixel[start : start + 256]) for start in range(0, len(by_pixel), 256)]
    lines = [tuple(tables[y * cell : (y + 1) * cell]) for y in range(cell)]
    distinct = list(dict.fromkeys(lines))
    return distinct, [distinct.index(line) for line in lines]


def _sprite(
    cell: int, grid: bool, alive: bool, count: int | None, changes: bool, mark: Mark
) -> bytes:
    side = cell - grid
    ground = theme.ALIVE if alive else theme.DEAD
    if mark in (Mark.SELECTED, Mark.GHOST):
        ground = theme.MARKED_ALIVE if alive else theme.MARKED_DEAD
    warning = theme.DYING_ON_ALIVE if alive else theme.DYING
    # Each: (glyph, its share of the side, the pen's share, colour).
    shape = {
        Mark.GHOST: ("dot", 0.9, 0.8, theme.DEAD if alive else theme.ACCENT),
        Mark.GUESS: ("dot", 0.6, 0.5, theme.DEAD if alive else theme.ACCENT),
        Mark.MISSED: ("ring", 0.8, 0.13, warning),
        Mark.EXTRA: ("x", 0.75, 0.14, warning),
    }.get(mark)
    if changes and not shape:
        share = 0.62 if count is None else 0.36
        shape = ("x" if alive else "+", share, share / 5, warning if alive else theme.BORN)
    elif shape:
        count = None
    rows = [bytearray([ground]) * side for _ in range(side)]
    if shape and cell < SMALLEST_MARK:
        rows = [bytearray([theme.ACCENT if shape[0] == "dot" else shape[3]]) * side] * side
    elif shape:
        extent = side - round(side * (1 - shape[1]) / 2) * 2
        ink = glyph(shape[0], extent, extent, max(1.2, side * shape[2]))
        corner = None if count is None else (side - extent - side // 24, side // 24)
        _draw(rows, ink, theme.shades(shape[3], ground), corner)
    if count is not None:
        pen = theme.DEAD if alive else theme.INK
        _draw(rows, digit(str(count), max(9, side // 2)), theme.shades(pen, ground), None)
    line = bytes([theme.GRID]) * grid
    return line * cell + b"".join(line + row for row in rows)


def _draw(
    rows: list[bytearray], ink: list[bytes], shades: bytes, at: tuple[int, int] | None
) -> None:
    left, top = at or ((len(rows) - len(ink[0])) // 2, (len(rows) - len(ink)) // 2)
    for y, line in enumerate(ink, top):
        for x, shade in enumerate(line, left):
            if shade:
                rows[y][x] = shades[shade]
