"""The tool in hand and where it points, which stay the same from one activity to the next."""

from __future__ import annotations

from enum import Enum
from typing import Callable, NamedTuple

from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.random_fill import DEFAULT_DENSITY
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import Rule


class Tool(Enum):
    """What a click on the board is for."""

    PENCIL = "pencil"
    ERASER = "eraser"
    SELECT = "select"
    WAND = "wand"
    WHY = "why"
    RING = "ring"
    ARROW = "arrow"


class Drag(NamedTuple):
    """What to do as the pointer moves with its button down, and when that is released."""

    move: Callable[[Cell, Cell], None]  # From one cell to the next.
    release: Callable[[], None] | None = None  # With this, the keyboard takes two presses.


class Toolbox:
    """Remembers the user's drawing choices: the tool, the cell pointed at, the density."""

    tool: Tool = Tool.PENCIL
    cell: Cell | None = None
    by_keyboard: bool = False
    density: str = str(DEFAULT_DENSITY)  # As typed, like the seed.
    seed: str = ""
    has_filled: bool = False  # At random. Until then, the seed means nothing to the user.
    last_size: tuple[int, int] | None = None  # For the way back from the plane.
    given_start: Board | None = None  # The last that came with a rule: nobody drew it.
    state: int = 1  # What the pencil draws, under a rule with several states.

    def state_for(self, rule: Rule) -> int:
        return self.state if rule.has_states and self.state < rule.states else 1

    def take_pencil(self, state: int) -> None:
        self.tool = Tool.PENCIL
        self.state = state
