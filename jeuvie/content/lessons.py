"""The built-in lessons, made in the user's language. The tests check every number they state."""

from __future__ import annotations

from typing import Callable, NamedTuple

from jeuvie.content.patterns import CATALOGUE, is_called
from jeuvie.formats import rle
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Chapter, Lesson, Overlay, Staging
from jeuvie.model.lesson.run import Note, Run
from jeuvie.model.life.board import Board, Edges
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.surface import new_board, transferred

_COUNTS = Staging(None, 1, frozenset({Overlay.COUNTS}))
_EXPLAINED = Staging(None, 1, frozenset({Overlay.COUNTS, Overlay.FATES}))
_VIRUS = Staging(None, 1, frozenset({Overlay.COUNTS, Overlay.AXES_ROWS}))


def _classic(name: str) -> Board:
    return next(entry.board for entry in CATALOGUE if entry.name.template == name)


def _centred(name: str, width: int, height: int, edges: Edges = Edges.DEAD) -> Board:
    pattern = _classic(name)
    return transferred(pattern, new_board(width, height, edges, pattern.rule), centred=True)


def _drawn(cells: str, grid: str) -> Board:
    return rle.read([f"x = 0, y = 0, rule = {grid}", cells]).start


def _chapter(title: str, board: Board, staging: Staging, notes: dict[int, str | Note]) -> Chapter:
    """It ends on its last note."""
    placed = {at: Note(note) if isinstance(note, str) else note for at, note in notes.items()}
    return Chapter(Run({0: board}, max(notes), placed), title, staging)


# fmt: off
def _rules() -> list[Chapter]:
    return [
        _chapter(tr("Loneliness"), _drawn("2$2b2o2bo", "Life:P9,5"), _COUNTS, {
            0: tr("Each square is a cell, alive or dead, with 8 neighbours around it. "
                  "The digits count the live ones. What will become of these 3 cells?"),
            1: tr("All gone. A live cell with 0 or 1 live neighbour dies of loneliness."),
        }),
        _chapter(tr("Survival"), _drawn("$6bo$b2o2bobo$b2o3bo", "Life:P9,5"), _COUNTS, {
            0: tr("Here every live cell has 2 or 3 live neighbours."),
            1: tr("Nothing has changed: with 2 or 3 live neighbours, a cell survives."),
        }),
        _chapter(tr("Birth"), _drawn("2$3b2o$3bo", "Life:P8,6"), _EXPLAINED, {
            0: tr("Find the dead cell that has exactly 3 live neighbours: it is marked +."),
            1: tr("It is born. A dead cell comes to life with exactly 3 live neighbours."),
        }),
        _chapter(tr("Overcrowding"), _drawn("2$4bo$3b3o$4bo", "Life:P9,7"), _EXPLAINED, {
            0: tr("The middle cell has 4 live neighbours. From 4 on, a cell dies of "
                  "overcrowding: it is marked ×."),
            1: tr("The middle died and the 4 corners were born. All the cells change at the "
                  "same time: we count first, and change afterwards."),
        }),
        _chapter(tr("Your turn"), _centred("Blinker", 9, 7), Staging(None, 1), {
            0: Note(tr("Draw the next generation of these 3 cells, then ask for the verdict."),
                    asks_prediction=True),
            2: tr("After 2 generations the row is back: this is the blinker. "
                  "You now know all the rules."),
        }),
    ]


def _families() -> list[Chapter]:
    still = _drawn("2$7b2o4b2o$2b2o2bo2bo3bobo$2b2o3b2o5bo", "Life:P18,7")
    return [
        _chapter(tr("Still lifes"), still, _COUNTS, {
            0: tr("The block, the beehive and the boat: 15 cells in all. Look for a dead cell "
                  "with exactly 3 live neighbours."),
            1: tr("There is none, and every live cell has 2 or 3. A pattern that never changes "
                  "is a still life."),
        }),
        _chapter(tr("Toad"), _centred("Toad", 10, 8), Staging(None, 1), {
            0: Note(tr("These 6 cells will not keep still. Predict the next generation."),
                    asks_prediction=True),
            2: tr("It is back after 2 generations: an oscillator of period 2."),
        }),
        _chapter(tr("Pulsar"), _centred("Pulsar", 21, 17), Staging(None, 1), {
            0: tr("The pulsar starts with 48 cells. Count the generations until it is back."),
            3: tr("48, 56, 72, then 48 cells again: its period is 3."),
        }),
        _chapter(tr("Glider"), _drawn("$2bo$3bo$b3o", "Life:P14,10"),
                 Staging(None, 2, frozenset({Overlay.AXES_XY})), {
            0: tr("Watch these 5 cells closely, and note where they are."),
            4: tr("The same shape, one square to the right and one down: a spaceship of "
                  "period 4. Where will it be at generation 20?"),
            20: tr("5 squares to the right and 5 down. No cell moves: they only die and are born."),
        }),
    ]


def _edges() -> list[Chapter]:
    return [
        _chapter(tr("Neighbours at the edge"), _drawn("7o$7o$7o$7o$7o", "Life:P7,5"), _COUNTS, {
            0: tr("With dead edges, a cell has 8 neighbours inside, 5 along a side, "
                  "and only 3 in a corner."),
            1: tr("So only the 4 corners survive."),
        }),
        _chapter(tr("Into the wall"), _drawn("bo$2bo$3o", "Life:P8,8"), Staging(None, 4), {
            0: tr("This glider is heading for the corner. What will happen to it?"),
            23: tr("It lacked room for its births: from generation 23 on, it is a block of "
                   "4 cells."),
        }),
        _chapter(tr("Round the torus"), _drawn("bo$2bo$3o", "Life:T8,6"), Staging(None, 8), {
            0: tr("On a torus, the right edge touches the left, and the bottom touches the top. "
                  "Every cell has 8 neighbours."),
            24: tr("The glider has gone down 6 rows and come back in at the top. "
                   "When will it be exactly where it started?"),
            96: tr("At generation 96. It has moved 24 squares, the smallest multiple of both "
                   "8 and 6."),
        }),
    ]


def _virus() -> list[Chapter]:
    return [
        _chapter(tr("Another rule"), _drawn("$b3o", "Virus:P6,6"), _VIRUS, {
            0: tr("A virus survives with 3 or 4 neighbours, and is born with exactly 3. "
                  "Here are (2, 2), (2, 3) and (2, 4)."),
            1: tr("All three died of loneliness, while (1, 3) and (3, 3) were born. A program "
                  "that finds 4 viruses here has changed the grid while still counting."),
            2: tr("The last 2 had no neighbour: the colony is extinct."),
        }),
        _chapter(tr("Suffocation"), _drawn("2$2b3o$2b3o$2b3o", "Virus:P7,7"), _VIRUS, {
            0: Note(tr("With 5 neighbours or more, a virus suffocates. Predict what these 9 "
                       "will become."), asks_prediction=True),
            1: tr("The 4 corners survived, and 4 viruses were born."),
            3: tr("By generation 3 there is nothing left."),
        }),
        _chapter(tr("A colony that lasts"), _centred("Virus wheel", 10, 10), Staging(None, 2), {
            0: tr("Few colonies last under this rule. Follow these 5 viruses."),
            16: tr("They are back in place: an oscillator of period 16."),
        }),
    ]


def _chaos() -> list[Chapter]:
    return [
        _chapter(tr("Five cells"), _classic("R-pentomino"), Staging(Rect(-55, -35, 130, 80), 30), {
            0: tr("The R-pentomino: 5 cells on the infinite plane. How long do you think it "
                  "will take to settle?"),
            69: tr("Generation 69: a first glider has formed, among 52 cells."),
            821: tr("Generation 821: the population peaks at 319 cells."),
            1103: tr("It settles at generation 1,103, with 116 cells. Zoom out to find the "
                     "6 gliders that escaped."),
        }),
        _chapter(tr("Glider gun"), _classic("Glider gun"), Staging(Rect(-6, -4, 70, 48), 15), {
            0: tr("Can a pattern grow for ever? In 1970 Bill Gosper answered with these "
                  "36 cells."),
            30: tr("After 30 generations the gun is back, with a glider as well: 41 cells."),
            150: tr("5 gliders, 61 cells. How many cells will there be at generation 3,000?"),
            3000: tr("36 + 100 × 5 = 536 cells. It never stops."),
        }),
    ]
# fmt: on


class BuiltIn(NamedTuple):
    name: Message
    short_name: Message
    chapters: Callable[[], list[Chapter]]

    @property
    def lesson(self) -> Lesson:
        return Lesson(tuple(self.chapters()))


LESSONS = (
    BuiltIn(Message("The rules of the game"), Message("rules"), _rules),
    BuiltIn(Message("Still lifes, oscillators and spaceships"), Message("families"), _families),
    BuiltIn(Message("Edges and the torus"), Message("edges"), _edges),
    BuiltIn(Message("The virus"), Message("viruses"), _virus),
    BuiltIn(Message("From five cells to chaos"), Message("chaos"), _chaos),
)


def find(text: str) -> BuiltIn | None:
    return next(
        (b for b in LESSONS if is_called(b.name, text) or is_called(b.short_name, text)), None
    )
