"""What a board looks like, on screen and in every export: a code for each cell, and its sprite."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.note import Mark, Note
from jeuvie.model.lesson.tasks.task import BoardTask
from jeuvie.model.life.analysis.neighbours import neighbour_counts, next_values
from jeuvie.model.life.bits import to_values
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.digits import start_of
from jeuvie.model.life.patch import Patch, Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import MAX_NAMED_STATES
from jeuvie.model.life.rules.states import look_of, state_of
from jeuvie.render.board import state_sprites
from jeuvie.render.board.diagram import with_next_row
from jeuvie.render.board.digit_sprites import LOOKS, SIGNS, digit_sprites, looks_in, looks_of
from jeuvie.render.drawing import theme
from jeuvie.render.drawing.glyphs import digit_width, digits, sign
from jeuvie.render.drawing.shapes import Box, Cells, Lines, Sprite, Sprites

SMALLEST_GRID, SMALLEST_SIGN, SMALLEST_DIGIT = 6, 8, 13  # Cell sizes, in pixels.
_SMALLEST_PRINTED_GRID = 12  # In a printer's dots.
_SMALLEST_PRINTED_SIGN = 38
_MOST_SMALL_SIGNS = 30  # In a row.
THICK_LINE = 2
_STATES = 20  # A code is alive + 2 * neighbours + _STATES * highlight.
_UNCOUNTED = 9  # In place of the neighbours.


class Highlight(IntEnum):
    """Why a cell is made to stand out."""

    NONE = 0
    SELECTED = 1
    GHOST = 2
    GUESS = 3
    MISSED = 4
    EXTRA = 5


MISTAKES = Highlight.MISSED, Highlight.EXTRA  # In the order of `Differences`.
_CHANGES = _STATES * len(Highlight)  # Added to the code of a cell that will change.
# With several states a code is look + _LOOKS * variant. Variants 1 to 8 are neighbour counts;
# that of a proposal is _PROPOSED + the look proposed.
_LOOKS = MAX_NAMED_STATES
_SELECTED, _RINGED, _CROSSED, _CHANGING, _PROPOSED = range(9, 14)
_VARIANTS = {Highlight.SELECTED: _SELECTED, Highlight.MISSED: _RINGED, Highlight.EXTRA: _CROSSED}
_DIGIT_SIGNS = {
    Highlight.SELECTED: SIGNS.index("square"),
    Highlight.GHOST: SIGNS.index("dot"),
    Highlight.GUESS: SIGNS.index("dot"),
    Highlight.MISSED: SIGNS.index("ring"),
    Highlight.EXTRA: SIGNS.index("x"),
}
_ANY = bytes([0, *[1] * 255])


class Scene(NamedTuple):
    """A board, with all that is drawn over it."""

    board: Board
    overlays: frozenset[Overlay] = frozenset()
    grid: bool = True
    highlights: tuple[tuple[Highlight, Patch], ...] = ()  # Later ones cover earlier ones.
    marks: tuple[Mark, ...] = ()
    printed: bool = False
    projected: bool = False
    decided: Patch | None = None  # The only cells whose fates are shown, if not all.
    counted: Patch | None = None  # Cells whose count is shown even without that overlay.

    def over(self, overlays: frozenset[Overlay], note: Note | None = None) -> Scene:
        """With a chapter's overlays and a note's marks."""
        marks = self.marks + (note.marks if note else ())
        return self._replace(overlays=self.overlays | overlays, marks=marks)

    def is_in_flat_tones(self, cell: int) -> bool:
        """Whether states are printed with no sign and no grid, which would turn them into noise."""
        if not self.printed or not self.board.rule.has_states or self.board.rule.has_digits:
            return False
        return cell < _SMALLEST_PRINTED_SIGN and self.board.extent.width > _MOST_SMALL_SIGNS

    def line(self, cell: int) -> int:
        """The thickness of the grid between cells of that size."""
        if self.is_in_flat_tones(cell):
            return 0
        if not self.grid or cell < (_SMALLEST_PRINTED_GRID if self.printed else SMALLEST_GRID):
            return 0
        return THICK_LINE if self.printed or (self.projected and cell >= 32) else 1


class Meaning(NamedTuple):
    """What the code of a cell says, for those who cannot see its sprite."""

    look: int
    neighbours: int = 0  # If they are shown.
    changes: bool = False
    highlight: Highlight = Highlight.NONE


def meaning_of(code: int, rule: Rule) -> Meaning:
    if rule.has_digits:
        signs = {number: kind for kind, number in _DIGIT_SIGNS.items()}
        return Meaning(code % LOOKS, highlight=signs.get(code // LOOKS, Highlight.NONE))
    if rule.has_states:
        variant, look = divmod(code, _LOOKS)
        if variant < _SELECTED:
            return Meaning(look, neighbours=variant)
        if variant == _SELECTED:
            return Meaning(look, highlight=Highlight.SELECTED)
        return Meaning(look, changes=variant in (_CROSSED, _CHANGING))
    highlight, state = divmod(code % _CHANGES, _STATES)
    count, look = divmod(state, 2)
    return Meaning(look, count % _UNCOUNTED, code >= _CHANGES, Highlight(highlight))


def asked_scene(board: Board, note: Note, overlays: frozenset[Overlay]) -> Scene:
    """With the note's marks, and nothing that would give its answer away."""
    is_predicted = isinstance(note.task, BoardTask) and note.task.is_over_the_board
    hidden = {Overlay.FATES} if is_predicted else set()
    start = start_of(board) if board.rule.grows_selection else None
    return Scene(board, marks=(Mark((start,)),) if start else ()).over(overlays - hidden, note)


def predicted_on(scene: Scene) -> Scene:
    """Where a prediction is drawn: over the board; or for a single row, on the next one."""
    if not scene.board.is_one_row:
        return scene
    marks = tuple(mark.moved(0, -1) for mark in scene.marks)
    overlays = scene.overlays - {Overlay.COUNTS, Overlay.FATES}
    return scene._replace(board=with_next_row(scene.board), overlays=overlays, marks=marks)


def cells_in(scene: Scene, rect: Rect, cell: int, shrink: int, x: int, y: int) -> Cells:
    """`rect`, which lies within the board, at `cell` pixels per 2**shrink cells, from (x, y)."""
    board = scene.board
    size = rect.width * rect.height
    counted = -1 if Overlay.COUNTS in scene.overlays else _mask(scene.counted, rect)
    counts = bool(counted) and cell >= SMALLEST_DIGIT and not shrink
    fates = Overlay.FATES in scene.overlays and not shrink
    highlights = () if shrink else scene.highlights
    if board.rule.has_digits:
        codes = _digit_codes(board, rect, shrink, highlights).to_bytes(size, "little")
        signs = frozenset(_DIGIT_SIGNS[kind] for kind, _ in highlights)
        is_minefield = board.rule.has_mines
        sprites = digit_sprites(cell, scene.line(cell), is_minefield, signs)
        return Cells(x, y, rect.width, codes, sprites)
    decided = _mask(scene.decided, rect) if scene.decided else -1
    if board.rule.has_states:
        codes = _state_codes(
            board, rect, shrink, counted if counts else 0, decided if fates else 0, highlights
        )
        plain = not (counts or fates or highlights)
        is_flat = scene.is_in_flat_tones(cell)
        sprites = _state_sprites(board.rule, cell, scene.line(cell), scene.printed, is_flat, plain)
        return Cells(x, y, rect.width, codes, sprites)
    if counts or fates or highlights:
        number, changes, neighbours = _life(board, rect, fates, counts)
        number += _CHANGES * (changes & decided)
        if counts:
            number += 2 * (neighbours & counted | _number(bytes([_UNCOUNTED]) * size) & ~counted)
        codes = (number + _STATES * _numbers(highlights, rect)).to_bytes(size, "little")
    else:
        codes = board.values(rect, shrink)
    kinds = frozenset([Highlight.NONE, *(kind for kind, _ in highlights)])
    sprites = _sprites(cell, scene.line(cell), scene.printed, counts, fates, kinds)
    return Cells(x, y, rect.width, codes, sprites)


@lru_cache(maxsize=1)  # Cell by cell, one board is drawn hundreds of times.
def _life(board: Board, rect: Rect, fates: bool, counts: bool) -> tuple[int, int, int]:
    """The live cells, those that will change, and the counts of neighbours."""
    alive = _number(board.values(rect))
    changes = alive ^ _number(next_values(board, rect)) if fates else 0
    return alive, changes, _number(neighbour_counts(board, rect)) if counts else 0


def _number(values: bytes) -> int:
    """With a byte for each cell, so that one operation reaches them all."""
    return int.from_bytes(values, "little")


def _mask(cells: Patch | None, rect: Rect) -> int:
    return _number(cells.within(rect).values()) * 255 if cells else 0


def _digit_codes(
    board: Board, rect: Rect, shrink: int, highlights: tuple[tuple[Highlight, Patch], ...]
) -> int:
    looks = looks_in(board, rect, shrink)
    signs = 0
    for kind, patch in highlights:
        states = patch.within(rect).values()
        cells = _number(states.translate(_ANY))
        signs = signs & ~(cells * 255) | cells * _DIGIT_SIGNS[kind]
        if kind is Highlight.GHOST:
            looks = looks & ~(cells * 255) | looks_of(states)
    return looks + LOOKS * signs


def _state_codes(
    board: Board,
    rect: Rect,
    shrink: int,
    counts: int,  # A mask of the cells that show theirs, as is the next.
    fates: int,
    highlights: tuple[tuple[Highlight, Patch], ...],
) -> bytes:
    looks = _looks(board.rule)
    values = board.values(rect, shrink)
    if not (counts or fates or highlights):
        return values.translate(looks)
    variants = _number(neighbour_counts(board, rect)) & counts if counts else 0

    def cover(cells: bytes, variant: int, proposals: bytes = b"") -> int:
        where = _number(cells.translate(_ANY))
        return variants & ~(where * 255) | where * variant + _number(proposals.translate(looks))

    if fates:
        later = next_values(board, rect)
        changes = (_number(values) ^ _number(later)) & fates
        emptied = changes & ~(_number(later.translate(_ANY)) * 255)
        variants = cover(changes.to_bytes(len(values), "little"), _CHANGING)
        variants = cover(emptied.to_bytes(len(values), "little"), _CROSSED)
    for kind, patch in highlights:
        cells = patch.within(rect).values()
        variants = (
            cover(cells, _VARIANTS[kind]) if kind in _VARIANTS else cover(cells, _PROPOSED, cells)
        )
    return (_number(values.translate(looks)) + _LOOKS * variants).to_bytes(len(values), "little")


@lru_cache(maxsize=8)
def _looks(rule: Rule) -> bytes:
    """From a state to its look. One that the rule lacks will become state 1."""
    return bytes(look_of(rule, state) for state in range(rule.states)).ljust(256, b"\1")


@lru_cache(maxsize=32)
def _state_sprites(
    rule: Rule, cell: int, line: int, printed: bool, is_flat: bool, plain: bool
) -> Sprites:
    states = {}
    for number in range(rule.states):
        state = state_of(rule, number)
        if printed:
            state = state_sprites.printed_state(rule, number, has_sign=not is_flat)
        states[look_of(rule, number)] = state
    by_code = {}
    for look, state in states.items():
        sprites = {0: state_sprites.state_sprite(state, cell, line)}
        if not plain:
            sprites[_SELECTED] = state_sprites.selected(state, cell, line)
            for count in range(1, 9):
                sprites[count] = state_sprites.counted(state, cell, line, count)
            for variant, mark in ((_RINGED, "ring"), (_CROSSED, "x"), (_CHANGING, "+")):
                sprites[variant] = state_sprites.marked(state, cell, line, mark)
            for other, proposal in states.items():
                sprites[_PROPOSED + other] = state_sprites.proposed(state, proposal, cell, line)
        for variant, sprite in sprites.items():
            by_code[look + _LOOKS * variant] = _inset(sprite, cell, line) if printed else sprite
    return Sprites(cell, line, by_code)


def _numbers(highlights: tuple[tuple[Highlight, Patch], ...], rect: Rect) -> int:
    numbers = 0
    for kind, patch in highlights:
        cells = _number(to_values(patch.within(rect).rows, rect.width))
        numbers = numbers & ~(cells * 255) | cells * kind
    return numbers


@lru_cache(maxsize=32)
def _sprites(
    cell: int,
    line: int,
    printed: bool,
    counts: bool,
    fates: bool,
    kinds: frozenset[Highlight],
) -> Sprites:
    by_code = {}
    for kind in kinds:
        for state in range(_STATES if counts else 2):
            count = state // 2
            alive = bool(state % 2)
            # Dead with no neighbour is state 0: a board full of zeros would hide the rest.
            shown = count if counts and state and count != _UNCOUNTED else None
            for changes in {False, fates}:
                sprite = life_sprite(cell, line, alive, shown, changes, kind)
                code = state + _STATES * kind + _CHANGES * changes
                by_code[code] = _inset(sprite, cell, line) if printed else sprite
    return Sprites(cell, line, by_code)


def _inset(sprite: Sprite, cell: int, line: int) -> Sprite:
    """In print the grid is as black as the cells: white around each lets them be counted."""
    if not line or sprite.ground == theme.DEAD:
        return sprite
    gap = 1 + cell // 12
    side = cell - line - 2 * gap
    return Sprite(
        theme.DEAD, (Box(line + gap, line + gap, side, side, sprite.ground), *sprite.signs)
    )


def life_sprite(
    cell: int, line: int, alive: bool, count: int | None, changes: bool, kind: Highlight
) -> Sprite:
    side = cell - line
    ground = theme.ALIVE if alive else theme.DEAD
    if kind in (Highlight.SELECTED, Highlight.GHOST):
        ground = theme.MARKED_ALIVE if alive else theme.MARKED_DEAD
    warning = theme.DYING_ON_ALIVE if alive else theme.DYING
    # Each: (sign, its share of the side, the pen's share, colour).
    shape = {
        Highlight.GHOST: ("dot", 0.9, 0.8, theme.DEAD if alive else theme.ACCENT),
        Highlight.GUESS: ("dot", 0.6, 0.5, theme.DEAD if alive else theme.ACCENT),
        Highlight.MISSED: ("ring", 0.8, 0.13, warning),
        Highlight.EXTRA: ("x", 0.75, 0.14, warning),
    }.get(kind)
    if changes and not shape:
        share = 0.62 if count is None else 0.36
        shape = ("x" if alive else "+", share, share / 5, warning if alive else theme.BORN)
    elif shape:
        count = None
    if shape and cell < SMALLEST_SIGN:
        return Sprite(theme.ACCENT if shape[0] == "dot" else shape[3])
    signs: list[Lines] = []
    if shape:
        x = y = round(side * (1 - shape[1]) / 2)
        extent = side - 2 * x
        if count is not None:  # The digit has the middle.
            x, y = side - extent - side // 24, side // 24
        signs.append(
            sign(shape[0], line + x, line + y, extent, max(1.2, side * shape[2]), shape[3])
        )
    if count is not None:
        height = max(9, side // 2)
        x, y = line + (side - digit_width(height)) // 2, line + (side - height) // 2
        signs += digits(count, x, y, height, theme.DEAD if alive else theme.INK)
    return Sprite(ground, tuple(signs))
