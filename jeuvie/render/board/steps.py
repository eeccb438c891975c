"""A frame of a run, unfolded into scenes with a sentence each. Every medium shows these."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache
from typing import Iterator, NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay, Pace
from jeuvie.model.lesson.differences import differences_of
from jeuvie.model.lesson.note import Mark
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.analysis.neighbours import live_neighbours, neighbours
from jeuvie.model.life.boards import digits
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Cell, Patch, Rect, cells_of
from jeuvie.model.life.rules.rule import Spread
from jeuvie.model.life.wording import cell_text
from jeuvie.render.board.scene import MISTAKES, Highlight, Scene

_LARGEST_SIDE = 20  # The virus exercise stops at 19.
_MOST_SWEEPS = 50
_LISTED = 6
_FATES = frozenset({Overlay.FATES})


class Weight(IntEnum):
    """How long a step deserves to stay, and how much it would be missed."""

    QUIET = 0
    PLAIN = 1
    NOTABLE = 2
    KEY = 3


class PacedStep(NamedTuple):
    """One picture of a generation, with the sentence that explains it."""

    scene: Scene  # With only the overlays that the step needs.
    text: str = ""
    weight: Weight = Weight.QUIET


def unfolded(run: Run, frame: int, board: Board, pace: Pace) -> list[PacedStep]:
    """The frame's own picture, then those that lead to the next generation.

    `board` is that of the frame. A board that the pace does not suit is refused.
    """
    origin = run.origin(frame)
    age = frame - origin
    if board.rule.grows_selection:
        steps = [_wave(board, age)]
    elif pace is Pace.GENERATION:
        steps = [PacedStep(Scene(board))]
    elif pace is Pace.IN_PLACE:
        steps = list(_in_place(run.boards[origin], age, board))
    else:
        steps = list(_two_phases(board, age, pace))
    return steps[:1] if frame + 1 in run.boards else steps


def edit_text(run: Run, frame: int, since: int) -> str:
    """What is announced at a frame, when the last one seen was `since`."""
    if run.origin(frame) <= max(0, since):
        return ""
    old, new = (run.boards[run.origin(at)].rule for at in (since, frame))
    if old != new:
        return tr("From here on, the rule is {rule}.", rule=new.name)
    return tr("Here the board was changed by hand, and not by the rule.")


def _two_phases(board: Board, age: int, pace: Pace) -> Iterator[PacedStep]:
    updated = tr("actualise(): all the cells take their future state at once.")
    yield PacedStep(Scene(board), updated if age else "", Weight.KEY if age == 1 else Weight.PLAIN)
    if pace is Pace.CELL:
        later = board.step()
        area = _visited_area(board)
        for cell in cells_of(Patch.solid(area).strips()):
            yield _visit(board, cell, later, _up_to(area, cell))
    worked_out = tr("jeu(): each cell works out its future. None changes yet.")
    yield PacedStep(Scene(board, _FATES), worked_out, Weight.PLAIN if age else Weight.KEY)


def _visited_area(board: Board) -> Rect:
    area = board.bounds or board.extent.grown(1)
    if area.width * area.height > _LARGEST_SIDE**2:
        raise JeuvieError(
            "This board of {width:,} × {height:,} is too large to go cell by cell. "
            "A board of {side} × {side} would do, or any size up to {most} cells.",
            width=area.width,
            height=area.height,
            side=_LARGEST_SIDE,
            most=_LARGEST_SIDE**2,
        )
    return area


def _up_to(area: Rect, cell: Cell) -> Patch:
    """In reading order, that cell included."""
    x, y = cell[0] - area.x, cell[1] - area.y
    return Patch(area._replace(height=y + 1), (*Patch.solid(area).rows[:y], (2 << x) - 1))


def _visit(board: Board, cell: Cell, later: Board, decided: Patch) -> PacedStep:
    around = neighbours(board, *cell)
    count = live_neighbours(board, *cell)
    marks = Mark((*around, cell)), Mark((cell,))
    tinted = ((Highlight.SELECTED, Patch.of_cells(around)),) if around else ()
    scene = Scene(
        board,
        _FATES,
        highlights=tinted,
        marks=marks,
        decided=decided,
        counted=Patch.of_cells([cell]),
    )
    weight = Weight.PLAIN if count or board.alive(*cell) else Weight.QUIET
    changes = later.state(*cell) != board.state(*cell)
    return PacedStep(scene, cell_text(board, *cell), Weight.NOTABLE if changes else weight)


def _sweep(board: Board) -> Iterator[tuple[Cell, Board, Board]]:
    """Each cell in turn, with the board before and after it has changed in place."""
    later = board.step()
    for cell in cells_of(Patch.solid(_visited_area(board)).strips()):
        before = board
        if later.alive(*cell) != board.alive(*cell):
            board = board.with_cells([cell], later.alive(*cell))
            later = board.step()
        yield cell, before, board


@lru_cache(maxsize=2 * _MOST_SWEEPS)
def _swept(start: Board, sweeps: int) -> Board:
    return list(_sweep(_swept(start, sweeps - 1)))[-1][2] if sweeps else start


def _in_place(start: Board, age: int, right: Board) -> Iterator[PacedStep]:
    """The board goes its own wrong way from `start`, and is held against the `right` one."""
    if start.rule.has_states or age > _MOST_SWEEPS:
        raise JeuvieError(
            "Changing cells in place is shown for a rule of two states, "
            "over at most {most} generations.",
            most=_MOST_SWEEPS,
        )
    board = _swept(start, age)
    expected = right.step()
    yield _compared(board, right) if age else PacedStep(Scene(board))
    is_still_right = board == right
    for cell, before, after in _sweep(board):
        step = _visit(before, cell, after, Patch.of_cells([cell]))
        if is_still_right and after.alive(*cell) != expected.alive(*cell):
            is_still_right = False
            text = tr(
                "First mistake! {seen} But some of its neighbours have changed already. "
                "It should have been: {right}",
                seen=step.text,
                right=cell_text(board, *cell),
            )
            step = PacedStep(step.scene, text, Weight.KEY)
        yield step


def _compared(board: Board, right: Board) -> PacedStep:
    mistakes = differences_of(board, right)
    area = board.extent.union(right.extent)
    signs = zip(MISTAKES, (part.patch(area) for part in mistakes))
    text = tr("This time, changing the cells in place gives the right generation.")
    if mistakes.cells:
        text = tr(
            "Changed in place, {n:,} {n:cell differs|cells differ} from the right generation.",
            n=mistakes.cells,
        )
    return PacedStep(Scene(board, highlights=tuple(signs)), text, Weight.KEY)


def _wave(board: Board, age: int) -> PacedStep:
    start = digits.start_of(board)
    count = digits.selection(board).population
    if not count:
        return PacedStep(Scene(board))
    walked = digits.visited_and_waiting(board)
    visited = walked[:1]
    waiting = walked[1:]
    is_over = not digits.steps_left(board, 1)
    text = _wave_text(board, count, is_over)
    if waiting and not is_over:
        listed = " ".join(f"({y},\xa0{x})" for x, y in waiting[:_LISTED])
        if len(waiting) > _LISTED:
            listed += " …"
        if board.rule.spread is Spread.BREADTH:
            held = tr("Queue ({n:,}), from its head: {cells}", n=len(waiting), cells=listed)
        else:
            held = tr("Stack ({n:,}), from its top: {cells}", n=len(waiting), cells=listed)
        x, y = visited[0]
        text = tr("Row {row}, column {column} is selected.", row=y, column=x) + f"\n{held}"
    cells = board.cleared().with_cells([] if is_over else waiting).patch(board.extent)
    if visited and not is_over:
        ringed = visited
    else:
        ringed = [start] if start else []
    marks = (Mark(tuple(ringed)),) if ringed else ()
    scene = Scene(board, highlights=((Highlight.SELECTED, cells),), marks=marks)
    return PacedStep(scene, text, Weight.KEY if is_over or not age else Weight.PLAIN)


def _wave_text(board: Board, count: int, is_over: bool) -> str:
    if not board.rule.has_mines:
        if is_over:
            return tr("The selection is complete: {n:,} {n:cell|cells}.", n=count)
        return tr(
            "The selection spreads to the cells of the same value, by the sides only: "
            "{n:,} {n:cell|cells}.",
            n=count,
        )
    mines = digits.nonzero(board)
    if mines.painted(digits.selection(board).strips(), alive=False) != mines:
        return tr("It was a mine!")
    if is_over:
        return tr("The opening stops at the numbers: {n:,} {n:cell is|cells are} open.", n=count)
    return tr("A cell with no mine around it opens its eight neighbours.")
