"""The options that several exports have."""

from __future__ import annotations

import re
from typing import Any

from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Pace
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.theme import PRINT, THEME_NAMES
from jeuvie.render.layouts.animation import MAX_DELAY
from jeuvie.render.layouts.layout import MAX_CELL, MAX_WIDTH, MIN_WIDTH
from jeuvie.services.option import Option, number
from jeuvie.text import one_of

AREAS = {
    "view": Message("As the lesson shows it"),
    "board": Message("The whole board"),
    "fit": Message("Fitted to the pattern"),
}


def _area(text: str) -> str | Rect:
    match = re.fullmatch(r"(-?\d{1,18}),(-?\d{1,18}),([1-9]\d{0,17})[x,]([1-9]\d{0,17})", text)
    return Rect(*map(int, match.groups())) if match else one_of(text, [*AREAS, "X,Y,WxH"])


TITLE = Option(
    "--title", Message("the title"), "", shown=Message("TEXT"), row=Message("Title"), lines=1
)
FIRST = Option("--first", Message("the first frame"), 0, read=number(0), shown="N")
EVERY: Option[int | None] = Option(
    "--every", Message("keep one frame in K"), None, read=number(1), shown="K"
)
AREA: Option[str | Rect | None] = Option(
    "--area",
    Message("the part shown"),
    None,
    read=_area,
    shown="board|fit|view|X,Y,WxH",
    choices=AREAS,
    row=Message("Area"),
)
CELL: Option[int | None] = Option(
    "--cell",
    Message("pixels a cell"),
    None,
    read=number(1, MAX_CELL),
    shown="PX",
    row=Message("One cell"),
    after=Message("pixels a side"),
)
WIDTH: Option[int | None] = Option(
    "--width",
    Message("the total width, in pixels"),
    None,
    read=number(MIN_WIDTH, MAX_WIDTH),
    shown="PX",
    row=Message("Or the whole picture"),
    after=Message("pixels wide"),
)
THEME = Option(
    "--theme",
    Message("the colours"),
    "light",
    choices={**THEME_NAMES, PRINT: Message("For print: black on white")},
    row=Message("Theme"),
)
NO_GRID = Option("--no-grid", Message("no grid lines"), False, row=Message("Theme"))
OVERLAYS: Option[frozenset[str] | None] = Option(
    "--overlays",
    Message("what is drawn over the cells, or none"),
    None,
    choices={
        "counts": Message("Neighbours"),
        "fates": Message("Births, deaths"),
        "xy": "(x, y)",
        "rows": Message("(row, column)"),
    },
    several=True,
    row=Message("On the board"),
)
CAPTIONS: Option[frozenset[str] | None] = Option(
    "--captions",
    Message("what is written around the board, or none"),
    None,
    choices={
        "title": Message("Title"),
        "generation": Message("Generation"),
        "population": Message("Cells"),
        "rule": Message("Rule"),
        "notes": Message("Notes"),
    },
    several=True,
    row=Message("Captions"),
)
PACE: Option[str | None] = Option(
    "--pace",
    Message("how a generation is shown"),
    None,
    choices={
        Pace.GENERATION.value: Message("A generation at a time"),
        Pace.PHASE.value: Message("In two phases: jeu(), actualise()"),
        Pace.CELL.value: Message("Cell by cell"),
        Pace.IN_PLACE.value: Message("Cell by cell, in place (the mistake)"),
    },
    row=Message("Pace"),
)
IN_PLACE = Option("--in-place", Message("each cell changes as it is visited"), False)
PERIOD = Option("--period", Message("exactly one period, for a seamless loop"), False)
ONCE = Option("--once", Message("do not loop"), False, row=Message("Playing"))
DELAY: Option[int | None] = Option(
    "--delay",
    Message("milliseconds a frame"),
    None,
    read=number(0, MAX_DELAY),
    shown="MS",
    row=Message("Timing"),
    after=Message("ms a frame"),
)
PAUSE = Option(
    "--pause",
    Message("extra time on the last frame"),
    0,
    read=number(0, MAX_DELAY),
    shown="MS",
    row=Message("Timing"),
    after=Message("ms at the end"),
)
COPIES = {
    PRACTICE: Message("Practice copy: hints, verdicts and solutions"),
    TEST: Message("Test copy: no answer in it, no verdict"),
}

PICTURED: tuple[Option[Any], ...] = (AREA, THEME, NO_GRID, OVERLAYS, TITLE, CAPTIONS)
