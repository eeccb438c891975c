"""A rule being written, running on a sample of the board."""

from __future__ import annotations

from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.random_fill import filled, usual_density, usual_edges
from jeuvie.model.life.boards.surface import DEFAULT_SIZE, new_board, transferred
from jeuvie.model.life.rules.rule import Rule

_LONGEST = 150  # Generations before it starts again.
_PAUSE = 6  # Generations that are still shown once nothing moves.


class RulePreview:
    """Plays a rule in a loop on a small board, so that its writer sees what it does."""

    def __init__(self, model: Board) -> None:
        self._model = model
        self.restart(model.rule)

    def restart(self, rule: Rule) -> None:
        """Start that rule on a part of the board; or on a random one, if nothing would happen."""
        edges = Edges.DEAD if self._model.edges is Edges.DEAD else Edges.TORUS
        bounds = self._model.bounds
        size = bounds.size if bounds else DEFAULT_SIZE
        width, height = map(min, size, DEFAULT_SIZE)
        start = transferred(self._model, new_board(width, height, edges, rule))
        if _look_alike(start, start.step()) and _look_alike(start, start.step(_LONGEST)):
            empty = new_board(*DEFAULT_SIZE, usual_edges(rule), rule)
            start = filled(empty, empty.extent, usual_density(rule), "preview")
        self.board = self._start = start
        self._shown = self._still = 0

    def advance(self) -> None:
        before = self.board
        self.board = before.step()
        moved = not _look_alike(before, self.board)
        self._shown += 1
        self._still = 0 if moved else self._still + 1
        if self._shown > _LONGEST or self._still > _PAUSE:
            self.board = self._start
            self._shown = 0
            self._still = 0


def _look_alike(first: Board, second: Board) -> bool:
    return first.values(first.extent) == second.values(first.extent)
