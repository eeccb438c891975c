"""The commands `virus` and `propagation`, which run our solutions of those exercises."""

from __future__ import annotations

import random
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Callable, List

from jeuvie.cli import console
from jeuvie.cli.options import (
    DENSITY,
    FILE,
    SEED,
    SIZE,
    flag,
    output,
    takes,
    value,
)
from jeuvie.errors import JeuvieError
from jeuvie.exercices import propagation as wand
from jeuvie.exercices import virus as colony
from jeuvie.files import write_text, wrong_extension
from jeuvie.formats.grids import gen_init
from jeuvie.formats.lines import lines_of
from jeuvie.formats.shape import Shape
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.bit_layers import StatePatch
from jeuvie.model.life.boards.board import Edges
from jeuvie.model.life.boards.digits import started_at, steps_left
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import SELECTED, Rule, Spread
from jeuvie.render.writers.files import PICTURES, write_drawing
from jeuvie.services.exports.animation import ANIMATION
from jeuvie.services.exports.picture import still
from jeuvie.services.exports.request import Request
from jeuvie.services.option import number
from jeuvie.services.sources import find_source, text_of
from jeuvie.text import whole_number

Table = List[List[int]]
_ORDERS = dict.fromkeys(spread.value for spread in (Spread.WAVE, Spread.BREADTH, Spread.DEPTH))


@takes(
    value("input", "IN", Message("GEN_INIT.TXT; without it, you are asked"), times="?"),
    value("output", "OUT", Message("the file to write"), times="?", file="written"),
    value("-m", "M", Message("how many generations"), gen_init.read_steps),
    flag("--in-place", Message("update row by row, as the exercise's C program does")),
)
def virus(options: Namespace) -> None:
    if options.input is None:
        side, cells = _ask_population()
        steps = options.m
    else:
        if options.output and Path(options.output).resolve() == Path(options.input).resolve():
            raise JeuvieError(
                "The result would replace “{path}”: choose another name.", path=options.input
            )
        run = gen_init.read(lines_of(text_of(options.input)))
        side = run.start.extent.width
        cells = list(run.start.cells())
        steps = options.m or run.length
    steps = steps or console.ask(tr("Generation m (2 or more):"), gen_init.read_steps)
    table = colony.construire_tableau(side, [(y + 1, x + 1) for x, y in cells])
    table = _after(
        table, colony.evolution_sur_place if options.in_place else colony.evolution, steps
    )
    if options.output:
        write_text(Path(options.output), colony.texte_resultat(table, steps))
    colony.afficher_tableau(table)


def _ask_population() -> tuple[int, list[Cell]]:
    side = console.ask(tr("Side n (6 to 19):"), gen_init.read_side)

    def ask_pair() -> Cell | None:
        question = tr("A virus, as “row column” (an empty line to finish):")
        return console.ask(question, lambda text: gen_init.read_pair(text, side) if text else None)

    return side, [cell for cell in iter(ask_pair, None) if cell]


def _after(table: Table, evolve: Callable[[Table], Table], steps: int) -> Table:
    """A colony soon repeats itself, so a large m costs no more than a small one."""
    seen: list[Table] = []
    while len(seen) < steps:
        if table in seen:
            start = seen.index(table)
            return seen[start + (steps - start) % (len(seen) - start)]
        seen.append(table)
        table = evolve(table)
    return table


@takes(
    value(
        "table",
        FILE,
        Message("a table of digits; without it, a random one"),
        times="?",
        file="read",
    ),
    replace(SIZE, default=(24, 12)),
    replace(DENSITY, default=38),
    SEED,
    value("--row", "N", Message("the start cell, from 0"), number(0)),
    value("--column", "N", Message("the start cell, from 0"), number(0)),
    value(
        "--order",
        "",
        Message("how the selection spreads in the GIF"),
        default="wave",
        choices=_ORDERS,
    ),
    output("-o --output", Message("the wave as .gif; its end as .png, .svg or .pdf")),
)
def propagation(options: Namespace) -> None:
    grid = _table(options)
    width, height = grid.w, grid.h
    # The usual start is the empty cell that is nearest to the middle.
    empty = [(y, x) for y in range(height) for x in range(width) if not grid.tableau[y][x]]
    row, column = min(
        empty or [(0, 0)], key=lambda at: abs(at[0] - height // 2) + abs(at[1] - width // 2)
    )
    if options.row is not None:
        row = whole_number(str(options.row), Message("The row"), 0, height - 1)
    if options.column is not None:
        column = whole_number(str(options.column), Message("The column"), 0, width - 1)
    if options.output:
        _illustrate(grid.tableau, (column, row), Spread(options.order), Path(options.output))
    dashes = "-" * (2 * width - 1)
    console.say(dashes)
    grid.afficher_grille()
    cells = grid.propager((row, column))
    grid.marquer(cells)
    console.say(dashes)
    console.say(
        tr(
            "From row {row}, column {column} (counted from 0): {n:,} {n:cell|cells} selected.",
            row=row,
            column=column,
            n=len(cells),
        )
    )
    console.say(dashes)
    grid.afficher_grille()
    console.say(dashes)


def _table(options: Namespace) -> wand.Grille:
    if options.table:
        source = find_source(options.table, options.library, Shape(Rule.of_digits()))
        board = source.lesson.chapters[0].run.start
        grid = wand.Grille(*board.extent[2:])
        states = board.values(board.extent)
        rows = (states[at : at + grid.w] for at in range(0, len(states), grid.w))
        # Each digit, without the flags of the selection.
        grid.tableau = [[state % SELECTED for state in row] for row in rows]
        return grid
    random.seed(options.seed)
    grid = wand.Grille(*options.size)
    grid.peupler_grille(1, round(grid.w * grid.h * options.density / 100))
    return grid


def _illustrate(table: Table, start: Cell, spread: Spread, path: Path) -> None:
    if path.suffix.lower() not in (".gif", *PICTURES):
        raise wrong_extension(path, (".gif", *PICTURES))
    empty = new_board(len(table[0]), len(table), Edges.DEAD, Rule.of_digits(spread))
    cells = StatePatch.of_values(empty.extent, list(map(bytes, table)))
    board = started_at(empty.stamped(cells), start)
    lesson = Lesson.of(Run.of(board, steps_left(board)))
    shown = frozenset({"title", "notes"})
    request = Request(lesson).having(overlays=frozenset({"xy"}), captions=shown)
    with console.progress_bar() as progress:
        if path.suffix.lower() == ".gif":
            warnings = ANIMATION.write(request, path, progress).warnings
        else:
            warnings = write_drawing(path, still(request, progress).drawing, "")
    for warning in warnings:
        console.warn(warning)
