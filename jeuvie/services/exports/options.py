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


# fmt: off
TITLE = Option("--title", Message("the title"), "", shown=Message("TEXT"), row=Message("Title"),
               lines=1)
FIRST = Option("--first", Message("the first frame"), 0, number(0), "N")
EVERY: Option[int | None] = Option("--every", Message("keep one frame in K"), None, number(1), "K")
AREA: Option[str | Rect | None] = Option(
    "--area", Message("the part shown"), None, _area, "board|fit|view|X,Y,WxH", AREAS,
    row=Message("Area"))
CELL: Option[int | None] = Option(
    "--cell", Message("pixels a cell"), None, number(1, MAX_CELL), "PX", row=Message("One cell"),
    after=Message("pixels a side"))
WIDTH: Option[int | None] = Option(
    "--width", Message("the total width, in pixels"), None, number(MIN_WIDTH, MAX_WIDTH), "PX",
    row=Message("Or the whole picture"), after=Message("pixels wide"))
THEME = Option("--theme", Message("the colours"), "light", row=Message("Theme"),
               choices={**THEME_NAMES, PRINT: Message("For print: black on white")})
NO_GRID = Option("--no-grid", Message("no grid lines"), False, row=Message("Theme"))
OVERLAYS: Option[frozenset[str] | None] = Option(
    "--overlays", Message("what is drawn over the cells, or none"), None, several=True,
    row=Message("On the board"),
    choices={"counts": Message("Neighbours"), "fates": Message("Births, deaths"), "xy": "(x, y)",
             "rows": Message("(row, column)")})
CAPTIONS: Option[frozenset[str] | None] = Option(
    "--captions", Message("what is written around the board, or none"), None, several=True,
    row=Message("Captions"),
    choices={"title": Message("Title"), "generation": Message("Generation"),
             "population": Message("Cells"), "notes": Message("Notes")})
PACE: Option[str | None] = Option(
    "--pace", Message("how a generation is shown"), None, row=Message("Pace"),
    choices={Pace.GENERATION.value: Message("A generation at a time"),
             Pace.PHASE.value: Message("In two phases: jeu(), actualise()"),
             Pace.CELL.value: Message("Cell by cell"),
             Pace.IN_PLACE.value: Message("Cell by cell, in place (the mistake)")})
IN_PLACE = Option("--in-place", Message("each cell changes as it is visited"), False)
PERIOD = Option("--period", Message("exactly one period, for a seamless loop"), False)
ONCE = Option("--once", Message("do not loop"), False, row=Message("Playing"))
DELAY: Option[int | None] = Option(
    "--delay", Message("milliseconds a frame"), None, number(0, MAX_DELAY), "MS",
    row=Message("Timing"), after=Message("ms a frame"))
PAUSE = Option("--pause", Message("extra time on the last frame"), 0, number(0, MAX_DELAY), "MS",
               row=Message("Timing"), after=Message("ms at the end"))
COPIES = {
    PRACTICE: Message("Practice copy: hints, verdicts and solutions"),
    TEST: Message("Test copy: no answer in it, no verdict")}
# fmt: on

PICTURED: tuple[Option[Any], ...] = (AREA, THEME, NO_GRID, OVERLAYS, TITLE, CAPTIONS)
