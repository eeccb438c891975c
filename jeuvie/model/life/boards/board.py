"""What every board offers, bounded or infinite. Coordinates are (x, y), with y down."""

from __future__ import annotations

from abc import ABC, abstractmethod
from enum import Enum
from itertools import count
from typing import Iterable, Iterator, Tuple

from jeuvie.model.life.bits import to_values
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.luck import Luck
from jeuvie.model.life.patch import Cell, Patch, Rect, Strip, cells_of, check_area
from jeuvie.model.life.rules.rule import Rule

MAX_GENERATIONS = 10**18
Counts = Tuple[int, ...]  # Of the cells in each state.


class Edges(str, Enum):
    """What lies beyond the sides of a board: dead cells, the opposite side, or more board."""

    DEAD = "dead"
    TORUS = "torus"
    INFINITE = "infinite"


class Board(ABC):
    """A grid of cells under a rule. It is immutable: a step or an edit returns a new board.

    With several states, every cell that is not in state 0 counts as alive.
    """

    rule: Rule
    edges: Edges
    bounds: Rect | None  # None on the infinite plane.
    luck = Luck()  # What decides its next step, under a rule with chance.
    # For a single row: the rows that it was stepped from, the oldest first.
    past: tuple[Board, ...] = ()

    @property
    @abstractmethod
    def population(self) -> int: ...

    @property
    @abstractmethod
    def box(self) -> Rect | None:
        """The smallest rectangle around the live cells; None when there are none."""

    @property
    @abstractmethod
    def weight(self) -> int:
        """Roughly the bytes it holds, which is also a measure of what a step costs."""

    @abstractmethod
    def step(self, generations: int = 1, progress: Progress = None) -> Board: ...

    @abstractmethod
    def rows(self, rect: Rect, shrink: int = 0) -> list[int]:
        """The live cells of `rect`: an integer for each row, whose bit i is column `rect.x + i`.

        `rect` is measured in squares of 2**shrink cells a side.
        """

    @abstractmethod
    def strips(self) -> list[Strip]:
        """Every live cell in reading order, as (x, y, bits). Bit i is the cell (x + i, y)."""

    @abstractmethod
    def painted(self, strips: Iterable[Strip], alive: int = True) -> Board:
        """The board with those cells alive, dead, or in that state.

        Cells beyond the edges are left out.
        """

    @abstractmethod
    def cleared(self) -> Board: ...

    @abstractmethod
    def with_rule(self, rule: Rule) -> Board: ...

    @property
    def extent(self) -> Rect:
        """What shows the whole board: its bounds, or else its live cells."""
        return self.bounds or self.box or Rect(0, 0, 1, 1)

    @property
    def is_one_row(self) -> bool:
        """Whether it is a single row, whose run is shown as a diagram with its past above it."""
        return self.bounds is not None and self.bounds.height == 1 and self.rule.follows_neighbours

    def contains(self, x: int, y: int) -> bool:
        return self.bounds is None or self.bounds.contains(x, y)

    def alive(self, x: int, y: int) -> bool:
        return bool(self.rows(Rect(x, y, 1, 1))[0])

    def state(self, x: int, y: int) -> int:
        return int(self.alive(x, y))

    def values(self, rect: Rect, shrink: int = 0) -> bytes:
        """The state of each cell of `rect`, in a byte. `shrink` is as in `rows`."""
        return to_values(self.rows(rect, shrink), rect.width)

    @property
    def state_counts(self) -> tuple[int, ...]:
        """The number of cells in each state, from state 0. On the plane that one is given as 0."""
        empty = self.bounds.width * self.bounds.height - self.population if self.bounds else 0
        return empty, self.population

    def with_peaks(
        self, generations: int, progress: Progress = None, counts_only: bool = False
    ) -> tuple[Board, Counts]:
        """The board after that many steps, and the most cells that each state had on the way.

        With `counts_only` it may stop once no count can change. The board that it gives then has
        the last generation's counts, but its cells may stand elsewhere.
        """
        board = self
        peaks = self.state_counts
        for done in range(generations):
            if progress:
                progress(done, generations)
            board = board.step()
            peaks = tuple(map(max, peaks, board.state_counts))
        return board, peaks

    def with_luck(self, luck: Luck) -> Board:
        return self

    def stamped(self, patch: Patch) -> Board:
        """The board with the patch's cells added, in their own states where the rule has them."""
        return self.painted(patch.strips())

    def cells(self) -> Iterator[Cell]:
        return cells_of(self.strips())

    def with_cells(self, cells: Iterable[Cell], alive: int = True) -> Board:
        """The board with those cells set. `alive` is True, False, or the number of a state."""
        return self.painted(((x, y, 1) for x, y in cells), alive)

    def patch(self, rect: Rect) -> Patch:
        return Patch(rect, tuple(self.rows(check_area(rect))))

    def miniature(self, side: int) -> Patch:
        """The live cells, shrunk until they fit in a square of that side."""
        area = self.box or self.extent
        shrink = next(k for k in count() if max(area.shrunk(k).size) <= side)
        rect = area.shrunk(shrink)
        return Patch(Rect(0, 0, rect.width, rect.height), tuple(self.rows(rect, shrink)))

    def __repr__(self) -> str:
        return f"<Board {self.rule} {self.edges.value} {self.extent} {self.population} alive>"
