"""`virus`, `propagation` and `exercise`."""

from __future__ import annotations

import random
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Callable, List

from jeuvie.cli import console
from jeuvie.cli.options import (
    DENSITY,
    FOLDER,
    SEED,
    SIZE,
    flag,
    takes,
    value,
)
from jeuvie.errors import JeuvieError
from jeuvie.exercices import propagation as wand
from jeuvie.exercices import virus as colony
from jeuvie.files import write_text
from jeuvie.formats.grids import gen_init
from jeuvie.formats.lines import lines_of
from jeuvie.i18n import Message, tr
from jeuvie.model.life.patch import Cell
from jeuvie.services.option import number
from jeuvie.services.programs.starters import EXERCISES, write_exercise
from jeuvie.services.sources import text_of
from jeuvie.text import whole_number

Table = List[List[int]]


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
        side, cells, steps = (
            run.start.extent.width,
            list(run.start.cells()),
            options.m or run.length,
        )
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
    replace(SIZE, default=(24, 12)),
    replace(DENSITY, default=38),
    SEED,
    value("--row", "N", Message("the start cell, from 0"), number(0)),
    value("--column", "N", Message("the start cell, from 0"), number(0)),
)
def propagation(options: Namespace) -> None:
    width, height = options.size
    random.seed(options.seed)
    grid = wand.Grille(width, height)
    grid.peupler_grille(1, round(width * height * options.density / 100))
    empty = [(y, x) for y in range(height) for x in range(width) if not grid.tableau[y][x]]
    row, column = min(
        empty or [(0, 0)], key=lambda at: abs(at[0] - height // 2) + abs(at[1] - width // 2)
    )
    if options.row is not None:
        row = whole_number(str(options.row), Message("The row"), 0, height - 1)
    if options.column is not None:
        column = whole_number(str(options.column), Message("The column"), 0, width - 1)
    rule = "-" * (2 * width - 1)
    console.say(rule)
    grid.afficher_grille()
    cells = grid.propager((row, column))
    grid.marquer(cells)
    console.say(rule)
    console.say(
        tr(
            "From row {row}, column {column} (counted from 0): {n:,} {n:cell|cells} selected.",
            row=row,
            column=column,
            n=len(cells),
        )
    )
    console.say(rule)
    grid.afficher_grille()
    console.say(rule)


@takes(
    value("exercise", "", Message("which exercise"), choices=EXERCISES),
    FOLDER,
    flag("--solution", Message("the working code, in place of empty functions")),
)
def hand_out(options: Namespace) -> None:
    folder = Path(options.folder)
    for name in write_exercise(options.exercise, folder, options.solution):
        console.say(folder / name)
