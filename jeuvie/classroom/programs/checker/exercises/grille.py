"""The questions on Grille."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any, Callable, Iterable, Iterator

from jeuvie.classroom.programs.checker.boards import CellStates, Size, every_cell, samples
from jeuvie.classroom.programs.checker.exercises.cellule import CellQuestions, ClassQuestions
from jeuvie.classroom.programs.checker.exercises.names import Names
from jeuvie.classroom.programs.checker.exercises.question import (
    ExerciseQuestion,
    NotWritten,
    Wrong,
    around,
    expect,
    expect_rule,
    on_each_shape,
    shows,
    wrong_neighbours,
)
from jeuvie.classroom.programs.checker.numbering import CELL_METHODS, GRID_METHODS
from jeuvie.classroom.programs.checker.process.functions import parameters, required
from jeuvie.classroom.programs.checker.process.guard import Waiting
from jeuvie.classroom.programs.checker.process.loading import unreadable
from jeuvie.classroom.programs.checker.report import CODE
from jeuvie.i18n import Message
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import CONWAY

_WIDTH = re.compile(r"(?i)(nb?_?)?(larg|width|col)|w$")
_HEIGHT = re.compile(r"(?i)(nb?_?)?(haut|height|lig|row)|h$")


class GridQuestions(ClassQuestions):
    """Cells are reached through `matrix`, so one faulty method does not spoil the others."""

    def __init__(self, cells: CellQuestions, pupils_class: Any, names: Names) -> None:
        super().__init__(pupils_class, names)
        self.cells = cells
        self.rows_first = False  # matrix[y][x]
        self.calls_rows_first = False  # get_cell_xy(y, x), throughout
        self.edges = "dead"
        self._options: dict[str, bool] = {}

    def _new(self, size: Size) -> Any:
        """The arguments go by their names, when those say which is which."""
        names = required(self.made)
        if len(names) < 2:
            return self.made(*size, **self._options)
        width, height = (next(filter(side.match, names), "") for side in (_WIDTH, _HEIGHT))
        if not width or not height:
            others = [name for name in names if name not in (width, height)]
            width, height = width or others.pop(0), height or others.pop(0)
        if names != [width, height]:
            said = Message(
                "Grille should take (largeur, hauteur), not ({names}).", names=", ".join(names)
            )
            self.names.remark(said)
            self.names.is_built_otherwise = True
        sides = {width: size[0], height: size[1]}
        given = [sides.get(name, 0) for name in names if name not in self._options]
        return self.made(*given, **self._options)

    def playing(self, wanted: str) -> list[str]:
        values = vars(self._new((4, 3)))
        if wanted == "matrix":
            return [name for name, value in values.items() if isinstance(value, list) and value]
        return [name for name in values if values[name] == {"largeur": 4, "hauteur": 3}[wanted]]

    def grid(self, size: Size, alive: Iterable[Cell] = ()) -> Any:
        if self.cells.made in (None, unreadable):
            raise Waiting("Cellule.__init__" if self.cells.made is None else CODE)
        grid = self._new(size)
        for cell in alive:
            self.cells.set(self.at(grid, cell), "actuel", True)
            self.cells.set(self.at(grid, cell), "futur", True)
        return grid

    def _has_cells(self, grid: Any) -> bool:
        try:
            return isinstance(self.get(grid, "matrix")[0][0], self.cells.made)
        except (Wrong, LookupError, TypeError):
            return False

    def at(self, grid: Any, cell: Cell) -> Any:
        first, second = cell[::-1] if self.rows_first else cell
        return self.get(grid, "matrix")[first][second]

    def where(self, grid: Any, size: Size, state: str = "actuel") -> CellStates:
        return CellStates.made(size, lambda cell: bool(self.cells.get(self.at(grid, cell), state)))

    def arguments(self, cell: Cell) -> Cell:
        return cell[::-1] if self.calls_rows_first else cell

    def ask_init(self) -> None:
        grid = self.grid((4, 3))
        sides = self.get(grid, "largeur"), self.get(grid, "hauteur")
        cause = "swapped-axes" if sides == (3, 4) else ""
        expect("Grille(4, 3).largeur", sides[0], 4, cause)
        expect("Grille(4, 3).hauteur", sides[1], 3)
        matrix = self.get(grid, "matrix")
        if not self._has_cells(grid) or [len(row) for row in matrix] not in ([3] * 4, [4] * 3):
            raise Wrong(Message("For Grille(4, 3), “matrix” must be a list of lists of 12 cells."))
        if len({id(cell) for row in matrix for cell in row}) < 12:
            raise Wrong(Message("Changing one cell changes others."), "shared-rows")
        self.rows_first = len(matrix) == 3
        # (i, j) may be (row, column), provided that every method takes it so.
        with suppress(Exception):
            inside = getattr(grid, self.names.find(grid, "dans_grille") or "")
            getter = getattr(grid, self.names.find(grid, "get_cell_xy") or "")
            self.calls_rows_first = (
                self.rows_first and inside(2, 3) and getter(2, 3) is matrix[2][3]
            )

    def ask_get_largeur(self) -> None:
        on_each_shape(lambda size: expect("get_largeur()", self.grid(size).get_largeur(), size[0]))

    def ask_get_hauteur(self) -> None:
        on_each_shape(lambda size: expect("get_hauteur()", self.grid(size).get_hauteur(), size[1]))

    def ask_dans_grille(self) -> None:
        def ask(size: Size) -> None:
            grid = self.grid(size)
            for cell in product(range(-1, 7), range(-1, 7)):
                given = self.arguments(cell)
                inside = cell in every_cell(size)
                cause = "negative-index" if min(cell) < 0 else ""
                expect(f"dans_grille{given}", bool(grid.dans_grille(*given)), inside, cause)

        on_each_shape(ask)

    def _ask_access(self, method: str, touch: Callable[[Any, Cell], object]) -> None:
        """`touch(grid, arguments)` makes the call, and gives the cell that it read or wrote."""

        def reached(size: Size, given: Cell) -> list[Cell]:
            grid = self.grid(size)
            touched = touch(grid, given)
            return [cell for cell in every_cell(size) if self.at(grid, cell) is touched]

        def ask(size: Size) -> None:
            for cell in every_cell(size):
                given = self.arguments(cell)
                if (found := reached(size, given)) != [cell]:
                    what = Message("{call} does not reach the right cell.", call=f"{method}{given}")
                    raise Wrong(what, "swapped-axes" if found == [cell[::-1]] else "")

        def reaches_outside(cell: Cell) -> bool:
            with suppress(Exception):
                return bool(reached((3, 3), cell))
            return False

        on_each_shape(ask)
        for before, after in (((-1, 0), (3, 0)), ((0, -1), (0, 3))):
            if reaches_outside(before) and not reaches_outside(after):
                what = Message("{call} reaches a cell, off the grid.", call=f"{method}{before}")
                raise Wrong(what, "negative-index")

    def ask_get_cell_xy(self) -> None:
        self._ask_access("get_cell_xy", lambda grid, given: grid.get_cell_xy(*given))

    def ask_set_cell_xy(self) -> None:
        def put(grid: Any, given: Cell) -> object:
            new = self.cells.new()
            grid.set_cell_xy(*given, new)
            return new

        self._ask_access("set_cell_xy", put)

    def ask_est_voisin(self) -> None:
        grid = self.grid((7, 7))
        for i, j, x, y in product(range(1, 5), repeat=4):
            touching = (x, y) in around((i, j), (7, 7))
            cause = "counts-itself" if (i, j) == (x, y) else ""
            expect(f"est_voisin{i, j, x, y}", bool(grid.est_voisin(i, j, x, y)), touching, cause)

    def _ask_neighbours(self, size: Size, prepare: bool) -> None:
        grid = self.grid(size)
        if prepare:
            grid.set_voisins()
        places = {id(self.at(grid, cell)): cell for cell in every_cell(size)}
        found = {}
        for cell in every_cell(size):
            if prepare:
                given = self.cells.get(self.at(grid, cell), "voisins")
            else:
                given = grid.get_voisins(*self.arguments(cell))
            if given is None or any(id(other) not in places for other in list(given)):
                raise Wrong(Message("The neighbours of {cell} are not a list of cells.", cell=cell))
            found[cell] = sorted(places[id(other)] for other in given)

        def follows(edges: str) -> bool:
            return all(found[cell] == sorted(around(cell, size, edges)) for cell in found)

        if follows("dead") or follows("torus"):
            self.edges = "torus" if follows("torus") else "dead"
            return
        cause = "negative-index" if follows("negative-index") else ""
        cause = "counts-itself" if any(cell in found[cell] for cell in found) else cause
        edges = "torus" if self._options or len(found[size[0] - 1, size[1] - 1]) >= 8 else "dead"
        wrong_neighbours(
            lambda cells, at: sum(cells[n] for n in found[at]), CONWAY, size, edges, cause
        )

    def ask_get_voisins(self) -> None:
        on_each_shape(partial(self._ask_neighbours, prepare=False))

    def ask_set_voisins(self) -> None:
        on_each_shape(partial(self._ask_neighbours, prepare=True))

    def ask_torus(self) -> None:
        self._options = {"torique": True}
        self.ask_get_voisins()
        if self.edges != "torus":
            raise NotWritten

    def ask_str(self) -> None:
        def ask(size: Size) -> None:
            for cells in samples(size, 3):
                text = str(self.grid(size, cells))
                rows = cells.drawing()
                columns = cells.transposed().drawing()
                if not any(shows(text, form, "X-") for form in (rows, columns, rows[::-1])):
                    expect("str()", text, "\n".join(rows))

        on_each_shape(ask)

    def ask_remplir_alea(self) -> None:
        def share(rate: float, size: Size, state: str = "actuel") -> float:
            grid = self.grid(size)
            grid.remplir_alea(rate)
            return 100 * len(self.where(grid, size, state)) / (size[0] * size[1])

        def ask(small: Size) -> None:
            size = (10 * small[0], 10 * small[1])
            for rate in (55, 20, 90):
                obtained = share(rate, size)
                if not obtained and share(rate, size, "futur"):
                    raise Wrong(
                        Message("The chosen cells are only alive in “futur”: call basculer().")
                    )
                if abs(obtained - rate) > 8:  # Over 4.7 standard deviations of a per-cell fill.
                    what = Message(
                        "remplir_alea({rate}) leaves {n} % of the cells alive.",
                        rate=rate,
                        n=round(obtained),
                    )
                    raise Wrong(what)

        try:
            on_each_shape(ask)
        except (Wrong, ValueError) as error:
            with suppress(ValueError, TypeError):
                if abs(share(0.55, (30, 30)) - 55) < 8:
                    what = Message("remplir_alea(55) must leave 55 % of the cells alive.")
                    raise Wrong(what, "rate-as-fraction") from None
            raise error

    def ask_jeu(self) -> None:
        def step(cells: CellStates) -> CellStates:
            size = cells.size
            grid = self.grid(cells.size, cells)
            grid.set_voisins()
            grid.jeu()
            now = self.where(grid, size)
            early.append(now != cells)
            return now if now != cells else self.where(grid, size, "futur")

        early: list[bool] = []
        on_each_shape(lambda size: expect_rule(step, CONWAY, size, self.edges))
        if any(early):
            raise Wrong(
                Message("jeu() must only set “futur”; changing “actuel” is for actualise().")
            )

    def ask_actualise(self) -> None:
        def ask(size: Size) -> None:
            for now in samples(size, 3):
                grid = self.grid(size, now)
                later = CellStates.alive(size, every_cell(size) - now.keys())
                for cell in every_cell(size):
                    self.cells.set(self.at(grid, cell), "futur", cell in later)
                grid.actualise()
                if self.where(grid, size) != later:
                    raise Wrong(Message("Some cells have not taken their future state."))

        on_each_shape(ask)


def questions(cell_class: Any, grid_class: Any, names: Names) -> Iterator[ExerciseQuestion]:
    cells = CellQuestions(cell_class, names)
    yield from cells.questions("Cellule", CELL_METHODS)
    grids = GridQuestions(cells, grid_class, names)
    takes_a_torus = isinstance(grid_class, type) and "torique" in parameters(grid_class)
    yield from grids.questions("Grille", GRID_METHODS)
    if takes_a_torus:  # Our starter does; the statement that it follows need not.
        yield ExerciseQuestion("torique", grid_class, "get_voisins", grids.ask_torus)
