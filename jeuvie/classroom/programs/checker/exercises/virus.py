"""The questions on the virus, through the functions of the starter folder."""

from __future__ import annotations

from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Any, Callable, Iterator

from jeuvie.classroom.programs.checker import numbering
from jeuvie.classroom.programs.checker.boards import (
    NEGATIVE_INDEX,
    CellStates,
    Size,
    every_cell,
    samples,
)
from jeuvie.classroom.programs.checker.exercises.names import closest
from jeuvie.classroom.programs.checker.exercises.question import (
    ExerciseQuestion,
    Wrong,
    around,
    expect,
    expect_rule,
    shows,
    wrong_neighbours,
)
from jeuvie.classroom.programs.checker.process.guard import printed_by
from jeuvie.i18n import Message
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import VIRUS

FUNCTIONS = list(numbering.VIRUS)
_SIDE = 6
_SIZE = (_SIDE, _SIDE)
_PAIRS = [(1, 2), (1, 6), (4, 3)]
_PAIRS_FROM_0 = [(i - 1, j - 1) for i, j in _PAIRS]
_CELLS = CellStates.alive(_SIZE, _PAIRS_FROM_0).transposed()


def _cells(table: Any, size: Size = _SIZE) -> CellStates:
    try:
        return CellStates.made(size, lambda cell: bool(table[cell[1]][cell[0]]))
    except (TypeError, LookupError):
        raise Wrong(Message("The result must be a table of n rows of n cells.")) from None


def _not_from_0(is_right_from_0: Callable[[], bool]) -> None:
    is_shifted = False
    with suppress(Exception):
        is_shifted = is_right_from_0()
    if is_shifted:
        raise Wrong(Message("Everything is one row and one column away."), "numbered-from-0")


class _Questions:
    def __init__(self, module: Any) -> None:
        self.module = module

    def construire_tableau(self) -> None:
        _not_from_0(
            lambda: _cells(self.module.construire_tableau(_SIDE, list(_PAIRS_FROM_0))) == _CELLS
        )
        table = self.module.construire_tableau(_SIDE, list(_PAIRS))
        cells = _cells(table)
        cause = "swapped-axes" if cells == _CELLS.transposed() else ""
        cause = "shared-rows" if len(set(map(id, table))) < _SIDE else cause
        pairs = sorted((y + 1, x + 1) for x, y in cells)
        expect(f"construire_tableau(6, {_PAIRS})", pairs, _PAIRS, cause)

    def compter_voisins(self) -> None:
        def count(cells: CellStates, cell: Cell, first: int = 1) -> Any:
            return self.module.compter_voisins(cells.table(), cell[1] + first, cell[0] + first)

        def counts(near: Callable[[Cell], list[Cell]], first: int = 1) -> bool:
            cases = product(samples(_SIZE, 6), every_cell(_SIZE))
            return all(
                count(cells, at, first) == sum(n in cells for n in near(at)) for cells, at in cases
            )

        _not_from_0(lambda: counts(lambda cell: around(cell, _SIZE), first=0))
        if counts(lambda cell: around(cell, _SIZE)):
            return
        cause = "counts-itself" if counts(lambda cell: [cell, *around(cell, _SIZE)]) else ""
        cause = NEGATIVE_INDEX if counts(lambda c: around(c, _SIZE, NEGATIVE_INDEX)) else cause
        wrong_neighbours(count, VIRUS, _SIZE, "dead", cause)

    def _evolved(self, cells: CellStates) -> CellStates:
        table = cells.table()
        return _cells(self.module.evolution(table) or table, cells.size)

    def evolution(self) -> None:
        try:
            expect_rule(self._evolved, VIRUS, _SIZE)
        except Wrong as wrong:
            # Conway's survival is also what a cell that counts itself gives.
            if wrong.cause == "other-rule":
                wrong.cause = "survival-count" if self._uses_the_count() else "counts-itself"
            raise

    def _uses_the_count(self) -> bool:
        name = closest("compter_voisins", vars(self.module), FUNCTIONS) or ""
        setattr(self.module, name, lambda *_: 0)  # No later question needs it.
        return not self._evolved(samples(_SIZE)[1])

    def generation(self) -> None:
        for start in samples(_SIZE, 6):
            cells = start.following(VIRUS)
            for steps in (2, 3, 4):
                cells = cells.following(VIRUS)
                table = start.table()
                if _cells(self.module.generation(table, steps) or table) != cells:
                    raise Wrong(Message("generation must apply evolution exactly m times."))

    def afficher_tableau(self) -> None:
        output = printed_by(lambda: self.module.afficher_tableau(_CELLS.table()))
        rows = [row.replace("X", "*").replace("-", ".") for row in _CELLS.drawing()]
        if not shows(output, rows, "*."):
            expect("afficher_tableau(…)", output, "\n".join(map(" ".join, rows)))

    def lire_fichier(self) -> None:
        Path("jeuvie-in.txt").write_text("6\n3\n" + "".join(f"{i} {j}\n" for i, j in _PAIRS))
        obtained = self.module.lire_fichier("jeuvie-in.txt")
        with suppress(TypeError, LookupError):
            obtained = (obtained[0], obtained[1], [tuple(pair) for pair in obtained[2]])
        _not_from_0(lambda: obtained == (6, 3, _PAIRS_FROM_0))
        expect("lire_fichier(…)", obtained, (6, 3, _PAIRS))

    def ecrire_resultat(self) -> None:
        path = Path("jeuvie-out.txt")
        path.write_text("")
        self.module.ecrire_resultat(str(path), _CELLS.table(), 3)
        lines = [" ".join(line.split()) for line in path.read_text("utf-8-sig").strip().split("\n")]
        _not_from_0(lambda: lines[1:] == [f"{i} {j}" for i, j in _PAIRS_FROM_0])
        expect("ecrire_resultat(…)", lines, ["3", *(f"{i} {j}" for i, j in _PAIRS)])


def questions(module: Any) -> Iterator[ExerciseQuestion]:
    asks = _Questions(module)
    return (ExerciseQuestion(name, module, name, getattr(asks, name)) for name in FUNCTIONS)
