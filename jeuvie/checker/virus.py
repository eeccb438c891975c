"""In the child: the questions on the virus, through the functions of the starter folder."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Iterator

from jeuvie.checker.evolving import around, compare, stepper
from jeuvie.checker.guard import captured
from jeuvie.checker.trial import (
    Cells,
    Question,
    Wrong,
    as_table,
    closest,
    drawing,
    every_cell,
    expect,
    samples,
    shows,
)
from jeuvie.i18n import Message
from jeuvie.model.life.rules.rule import VIRUS

FUNCTIONS = (
    "construire_tableau compter_voisins evolution generation afficher_tableau lire_fichier "
    "ecrire_resultat"
).split()
_SIDE = 6
_SIZE = (_SIDE, _SIDE)
_PAIRS = [(1, 2), (1, 6), (4, 3)]
_CELLS = frozenset((j - 1, i - 1) for i, j in _PAIRS)


def _table(cells: Cells) -> list[list[int]]:
    return as_table(cells, _SIZE)


def _cells(table: Any) -> Cells:
    try:
        return frozenset((x, y) for x, y in every_cell(_SIZE) if table[y][x])
    except (TypeError, LookupError):
        raise Wrong(Message("The result must be a table of n rows of n cells.")) from None


class _Questions:
    def __init__(self, module: Any) -> None:
        self.module = module
        self._counts_right = False

    def construire_tableau(self) -> None:
        table = self.module.construire_tableau(_SIDE, list(_PAIRS))
        cells = _cells(table)
        cause = "swapped-axes" if cells == {cell[::-1] for cell in _CELLS} else ""
        cause = "shared-rows" if len(set(map(id, table))) < _SIDE else cause
        pairs = sorted((y + 1, x + 1) for x, y in cells)
        expect(f"construire_tableau(6, {_PAIRS})", pairs, _PAIRS, cause)

    def compter_voisins(self) -> None:
        cases = [(cells, cell) for cells in samples(_SIZE, 6) for cell in every_cell(_SIZE)]
        count = self.module.compter_voisins
        found = [count(_table(cells), y + 1, x + 1) for cells, (x, y) in cases]

        def counts(way: str) -> list[int]:
            return [sum(n in cells for n in around(cell, _SIZE, way)) for cells, cell in cases]

        if found == counts("dead"):
            self._counts_right = True
            return
        cause = next(
            (way for way in ("counts-itself", "negative-index") if found == counts(way)), ""
        )

        def step(cells: Cells) -> Cells:
            counted = {(x, y): count(_table(cells), y + 1, x + 1) for x, y in every_cell(_SIZE)}
            return frozenset(cell for cell, n in counted.items() if VIRUS.lives(cell in cells, n))

        compare(step, VIRUS, _SIZE, cause=cause or "neighbours")
        raise Wrong(Message("Some cells do not get the right neighbours."), cause)

    def evolution(self) -> None:
        def step(cells: Cells) -> Cells:
            table = _table(cells)
            return _cells(self.module.evolution(table) or table)

        try:
            compare(step, VIRUS, _SIZE)
        except Wrong as wrong:
            # Counting the cell itself gives exactly Conway's survival, the other classic slip.
            if wrong.cause == "counts-itself" and self._counts_right and self._uses_the_count():
                wrong.cause = "survival-count"
            raise

    def _uses_the_count(self) -> bool:
        calls: list[object] = []
        name = closest("compter_voisins", vars(self.module), FUNCTIONS) or ""
        count = getattr(self.module, name)

        def spy(*arguments: object) -> Any:
            calls.append(arguments)
            return count(*arguments)

        setattr(self.module, name, spy)
        self.module.evolution(_table(_CELLS))
        return bool(calls)

    def generation(self) -> None:
        step = stepper(VIRUS, _SIZE, lambda cell: around(cell, _SIZE))
        for start in samples(_SIZE, 6):
            cells = step(start)
            for steps in (2, 3, 4):
                cells, table = step(cells), _table(start)
                if _cells(self.module.generation(table, steps) or table) != cells:
                    raise Wrong(Message("generation must apply evolution exactly m times."))

    def afficher_tableau(self) -> None:
        with captured() as output:
            self.module.afficher_tableau(_table(_CELLS))
        rows = [row.replace("X", "*").replace("-", ".") for row in drawing(_CELLS, _SIZE)]
        if not shows(output.getvalue(), rows, "*."):
            expect("afficher_tableau(…)", output.getvalue(), "\n".join(map(" ".join, rows)))

    def lire_fichier(self) -> None:
        Path("jeuvie-in.txt").write_text("6\n3\n" + "".join(f"{i} {j}\n" for i, j in _PAIRS))
        obtained = self.module.lire_fichier("jeuvie-in.txt")
        try:
            obtained = (obtained[0], obtained[1], [tuple(pair) for pair in obtained[2]])
        except (TypeError, LookupError):
            pass
        expect("lire_fichier(…)", obtained, (6, 3, _PAIRS))

    def ecrire_resultat(self) -> None:
        path = Path("jeuvie-out.txt")
        path.write_text("")
        self.module.ecrire_resultat(str(path), _table(_CELLS), 3)
        lines = [" ".join(line.split()) for line in path.read_text("utf-8-sig").strip().split("\n")]
        expect("ecrire_resultat(…)", lines, ["3", *(f"{i} {j}" for i, j in _PAIRS)])


def questions(module: Any) -> Iterator[Question]:
    asks = _Questions(module)
    return (Question(name, module, name, getattr(asks, name)) for name in FUNCTIONS)
