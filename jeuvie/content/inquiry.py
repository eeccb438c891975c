"""A lesson whose questions are answered in the laboratory."""

from __future__ import annotations

from jeuvie.content.writing import ask, centred, chapter, one_of, ring, say
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Chapter, Staging
from jeuvie.model.lesson.task import GiveNumber, Write
from jeuvie.model.life.boards.board import Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Patch


# fmt: off
def chapters() -> list[Chapter]:
    torus = new_board(edges=Edges.TORUS)
    crowded = torus.painted(Patch.random(torus.extent, 85, "1").strips())
    return [
        chapter(
            tr("More cells, more life?"), crowded, Staging(None, 1),
            (0, say(tr("This board is 85 % full. Will much be left of it?"))),
            (2, say(tr("Nothing is. But one board proves little: a scientist tries many."))),
            (2, ask("lab-density",
                    tr("Open Simulation > Laboratory, and run its first experiment. Which of "
                       "these starting densities leaves the most cells?"),
                    one_of(1, "5 %", "35 %", "80 %"))),
            (2, ask("lab-why", tr("Why do very full boards die out?"), Write()))),
        chapter(
            tr("The twelve pentominoes"), centred("R-pentomino", 11, 9), Staging(None, 2),
            (0, say(tr("A pentomino is 5 cells joined by their sides. There are 12 of them."),
                    ring(4, 3, "", 3, 3))),
            (0, ask("lab-vanish",
                    tr("In the laboratory, ask what becomes of every shape of 5 cells. How many "
                       "leave nothing?"), GiveNumber(5))),
            (0, ask("lab-longest",
                    tr("How many generations does the longest-lived one take to settle?"),
                    GiveNumber(1103))),
            (0, say(tr("It is this one. The eleven others have all settled by generation 10.")))),
    ]
# fmt: on
