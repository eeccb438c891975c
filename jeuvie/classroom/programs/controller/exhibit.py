"""A program's mistake, made ready to be shown on the board."""

from __future__ import annotations

from jeuvie.classroom.programs.checker.report import Example
from jeuvie.controller.activities.inspect import Exhibit
from jeuvie.i18n import tr
from jeuvie.model.lesson.verdict import compared
from jeuvie.model.life.boards.surface import new_board


def exhibit_of(example: Example, heading: str) -> Exhibit:
    """What a pupil's program computed, judged as if the pupil had drawn it."""
    size = len(example.start[0]), len(example.start)
    empty = new_board(*size, "torus" if example.torus else "dead", example.rule or "Life")
    start, expected, obtained = (
        empty.with_cells(
            (x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "X"
        )
        for rows in (example.start, example.expected, example.obtained)
    )
    text = tr("The dots are the program's result.")
    text = text if obtained.population else tr("The program leaves no live cell.")
    return Exhibit(heading, text, start, compared(obtained, expected), obtained, bool(example.rule))
