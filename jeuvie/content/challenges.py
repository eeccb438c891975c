"""Graded challenges for one class of 55 minutes. Few pupils will reach the last ones."""

from __future__ import annotations

from jeuvie.content.writing import ask, centred, chapter, drawn, one_of, ring, say
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Chapter, Overlay, Staging
from jeuvie.model.lesson.task import NO_LIMIT, Build, Predict, Write
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect

_COUNTS = Staging(None, 2, frozenset({Overlay.COUNTS}))
_ON_THE_PLANE = Staging(Rect(-15, -10, 30, 20), 8)


# fmt: off
def chapters() -> list[Chapter]:
    small, plane = new_board(12, 9), new_board(edges="infinite")
    block, beehive = centred("Block", 8, 6), centred("Beehive", 10, 7)
    return [
        chapter(
            tr("Warm-up (easy, 5 min)"), drawn("2$3b3o$3bo", "Life:P9,7"), _COUNTS,
            (0, say(tr("A cell survives with 2 or 3 live neighbours, and is born with exactly 3. "
                       "You may try each challenge as often as you like, or skip it."))),
            (0, ask("challenge-cell", tr("What will become of the ringed cell?"),
                    one_of(1, tr("It is born"), tr("It stays dead")), ring(4, 3))),
            (0, ask("challenge-predict", tr("Predict the next generation."), Predict()))),
        chapter(
            tr("Nothing moves (easy, 15 min)"), small, _COUNTS,
            (0, ask("challenge-dies", tr("Draw at least 4 cells that all end up dying."),
                    Build("extinct", cells=(4, NO_LIMIT)))),
            (0, ask("challenge-still-4", tr("Find a still life of {n} cells.", n=4),
                    Build("still", cells=(4, 4)))),
            (0, ask("challenge-still-6", tr("Find a still life of {n} cells.", n=6),
                    Build("still", cells=(6, 6)))),
            (0, ask("challenge-still-5", tr("Find a still life of {n} cells.", n=5),
                    Build("still", cells=(5, 5)))),
            (0, ask("challenge-why", tr("Why is there no still life of 2 cells?"), Write()))),
        chapter(
            tr("It comes back (harder, 10 min)"), small, Staging(None, 2),
            (0, ask("challenge-blink", tr("Find a pattern that comes back every other generation."),
                    Build("oscillator", 2))),
            (0, ask("challenge-blink-8", tr("Now find one that has 8 cells when you draw it."),
                    Build("oscillator", 2, (8, 8))))),
        chapter(
            tr("Back in time (harder, 10 min)"), block, Staging(None, 1),
            (0, ask("challenge-parent", tr("Find a parent of the block that has only 3 cells."),
                    Build(cells=(3, 3), becomes=block)))),
        chapter(
            tr("Further back (harder, 5 min)"), beehive, Staging(None, 1),
            (0, ask("challenge-grandparent",
                    tr("Find 4 cells that become this beehive in 2 generations."),
                    Build(cells=(4, 4), becomes=beehive, steps=2)))),
        chapter(
            tr("With no edges (hard, 10 min)"), plane, _ON_THE_PLANE,
            (0, ask("challenge-ship", tr("Find a pattern that travels."), Build("spaceship"))),
            (0, ask("challenge-slow-death",
                    tr("Find a pattern that holds out for 10 generations or more, then vanishes."),
                    Build("extinct", lifetime=(10, NO_LIMIT)))),
            (0, ask("challenge-100", tr("Find 5 cells that live 100 generations before settling."),
                    Build(cells=(5, 5), lifetime=(100, NO_LIMIT)))),
            (0, say(tr("That is all. Click “Hand in my work” in the Lesson tab.")))),
    ]
# fmt: on
