"""Two lessons beyond Conway: a forest fire's threshold, and immunity in an epidemic."""

from __future__ import annotations

from dataclasses import replace

from jeuvie.content.writing import arrow, ask, chapter, drawn, one_of, ring, say
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Chapter, Staging
from jeuvie.model.lesson.task import GiveNumber, Write
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.random_fill import filled
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.luck import Luck
from jeuvie.model.life.patch import Patch, Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import EPIDEMIC, FIRE

_HEALTHY, _ILL, _IMMUNE = 1, 2, 3
_TOWN = Rect(0, 0, 50, 30)
_SLOW, _BRISK, _FAST = Staging(None, 1), Staging(None, 8), Staging(None, 30)


def _forest(width: int, height: int, density: int) -> Board:
    empty = new_board(width, height, Edges.DEAD, Rule.of(FIRE))
    return filled(empty, empty.extent, density, "pine")


def _town(recovers_as: int = _IMMUNE, vaccinated: int = 0) -> Board:
    catching, recovering = EPIDEMIC.sentences
    rule = replace(EPIDEMIC, sentences=(catching, recovering._replace(becomes=recovers_as)))
    people = Patch.random(_TOWN, 80, "town")
    protected = people & Patch.random(_TOWN, vaccinated, "vaccine")
    board = new_board(*_TOWN[2:], Edges.DEAD, Rule.of(rule)).with_luck(Luck("town"))
    board = board.painted(people.strips(), _HEALTHY).painted(protected.strips(), _IMMUNE)
    return board.with_cells([(24, 14), (25, 15), (26, 14)], _ILL)


# fmt: off
def fire() -> list[Chapter]:
    copse = drawn("$.B3A$3.A.2A$2.2A2.A!", "Fire:P8,5")
    return [
        chapter(
            tr("How fire spreads"), copse, _SLOW,
            (0, say(tr("A tree catches fire when a tree beside it burns: above, below, to the left "
                       "or to the right, never by a corner. A burning tree turns to ash."),
                    ring(1, 1, tr("burning")))),
            (0, ask("fire-spared", tr("How many trees will the fire spare?"), GiveNumber(3))),
            (6, say(tr("These 3 trees touched the others by a corner only. The fire reaches "
                       "exactly what the Wand tool selects."), ring(5, 2, "", 2, 2)))),
        chapter(
            tr("A thin forest"), _forest(50, 30, 45), _BRISK,
            (0, say(tr("Trees cover {n}% of the ground. The fire starts on the left.", n=45),
                    arrow((2, 15), (10, 15)))),
            (10, say(tr("The fire has gone out by itself: more than 9 trees in 10 still stand.")))),
        chapter(
            tr("A thick forest"), _forest(50, 30, 75), _BRISK,
            (0, ask("fire-thick", tr("Now trees cover 75% of the ground. What will the fire do?"),
                    one_of(2, tr("Go out near the edge"), tr("Burn about 3 trees in 4"),
                           tr("Burn nearly every tree")))),
            (65, say(tr("It has crossed the forest, and burnt more than 9 trees in 10. "
                        "Somewhere between 45% and 75%, everything changes.")))),
        chapter(
            tr("Just under the threshold"), _forest(180, 110, 55), _FAST,
            (0, say(tr("A larger forest, with {n}% of trees.", n=55))),
            (111, say(tr("The fire has not even reached the middle.")))),
        chapter(
            tr("Just over the threshold"), _forest(180, 110, 63), _FAST,
            (0, say(tr("A forest of the same size, with a few more trees: {n}%.", n=63))),
            (289, say(tr("This time it crosses. In a very large forest the change comes all at "
                         "once, near 59% of trees: the percolation threshold."))),
            (289, ask("fire-foresters", tr("What would you advise those who plant a forest?"),
                      Write()))),
    ]


def epidemic() -> list[Chapter]:
    first_ill = ring(24, 14, tr("ill"), 3, 2)
    return [
        chapter(
            tr("With no immunity"), _town(recovers_as=_HEALTHY), _BRISK,
            (0, say(tr("Each day, a healthy person beside an ill one has a 30% chance of falling "
                       "ill, and an ill one a 20% chance of recovering. Here, whoever recovers "
                       "can catch it again."), first_ill)),
            (150, say(tr("The disease has settled in: more than half of the people are ill, "
                         "though not always the same ones.")))),
        chapter(
            tr("With immunity"), _town(), _BRISK,
            (0, ask("epidemic-immunity",
                    tr("The same town, but whoever recovers is now immune. How will it end?"),
                    one_of(1, tr("The disease stays for ever"), tr("A wave passes, then it ends"),
                           tr("Hardly anyone falls ill")), first_ill)),
            (18, say(tr("The ill form a ring: behind it, the immune cannot catch it again. "
                        "Watch the curves under the board."))),
            (75, say(tr("Nobody is ill any more, but more than 8 people in 10 have been.")))),
        chapter(
            tr("With a vaccine"), _town(vaccinated=50), _BRISK,
            (0, ask("epidemic-vaccine",
                    tr("Now about half of the people are immune from the start. "
                       "What will become of the others?"),
                    one_of(1, tr("Nearly all will fall ill"), tr("Most will escape it")),
                    first_ill)),
            (59, say(tr("The disease found no way through: more than 8 in 10 of those with no "
                        "vaccine escaped it. This is herd immunity. Click “New luck” to see "
                        "whether it was only luck."))),
            (59, ask("epidemic-forest", tr("How is this like a forest with too few trees to burn?"),
                     Write()))),
    ]
# fmt: on
