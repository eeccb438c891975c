"""The five lessons that present the game."""

from __future__ import annotations

from jeuvie.content.writing import arrow, ask, centred, chapter, classic, drawn, one_of, ring, say
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Chapter, Overlay, Staging
from jeuvie.model.lesson.task import Build, GiveNumber, Predict, Write
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect

_COUNTS = Staging(None, 1, frozenset({Overlay.COUNTS}))
_EXPLAINED = Staging(None, 1, frozenset({Overlay.COUNTS, Overlay.FATES}))
_VIRUS = Staging(None, 1, frozenset({Overlay.COUNTS, Overlay.AXES_ROWS}))


# fmt: off
def rules() -> list[Chapter]:
    return [
        chapter(
            tr("Loneliness"), drawn("2$2b2o2bo", "Life:P9,5"), _COUNTS,
            (0, say(tr("Each square is a cell, alive or dead, with 8 neighbours around it. "
                       "The digits count the live ones."),
                    ring(5, 1, tr("8 neighbours"), 3, 3))),
            (1, say(tr("All gone. A live cell with 0 or 1 live neighbour dies of loneliness.")))),
        chapter(
            tr("Survival"), drawn("$6bo$b2o2bobo$b2o3bo", "Life:P9,5"), _COUNTS,
            (0, say(tr("Here every live cell has 2 or 3 live neighbours."))),
            (1, say(tr("Nothing has changed: with 2 or 3 live neighbours, a cell survives.")))),
        chapter(
            tr("Birth"), drawn("2$3b2o$3bo", "Life:P8,6"), _EXPLAINED,
            (0, say(tr("Find the dead cell that has exactly 3 live neighbours: it is marked +."))),
            (1, say(tr("It is born. A dead cell comes to life with exactly 3 live neighbours."),
                    ring(4, 3)))),
        chapter(
            tr("Overcrowding"), drawn("2$4bo$3b3o$4bo", "Life:P9,7"), _EXPLAINED,
            (0, say(tr("The middle cell has 4 live neighbours. From 4 on, a cell dies of "
                       "overcrowding: it is marked ×."), ring(4, 3))),
            (1, say(tr("The middle died and the 4 corners were born. All the cells change at the "
                       "same time: we count first, and change afterwards.")))),
        chapter(
            tr("Your turn"), centred("Blinker", 9, 7), Staging(None, 1),
            (0, ask("rules-end", tr("What will become of the ringed cell?"),
                    one_of(1, tr("It survives"), tr("It dies of loneliness"),
                           tr("It dies of overcrowding")), ring(3, 3))),
            (0, ask("rules-blinker", tr("Draw the next generation of these 3 cells."), Predict())),
            (2, say(tr("After 2 generations the row is back: this is the blinker. "
                       "You now know all the rules."))),
            (2, ask("rules-middle", tr("Why does the middle cell never die?"), Write(),
                    ring(4, 3)))),
    ]


def families() -> list[Chapter]:
    still = drawn("2$7b2o4b2o$2b2o2bo2bo3bobo$2b2o3b2o5bo", "Life:P18,7")
    return [
        chapter(
            tr("Still lifes"), still, _COUNTS,
            (0, say(tr("The block, the beehive and the boat: 15 cells in all. Look for a dead cell "
                       "with exactly 3 live neighbours."),
                    ring(2, 3, tr("Block"), 2, 2), ring(6, 2, tr("Beehive"), 4, 3),
                    ring(13, 2, tr("Boat"), 3, 3))),
            (1, say(tr("There is none, and every live cell has 2 or 3. A pattern that never "
                       "changes is a still life.")))),
        chapter(
            tr("Toad"), centred("Toad", 10, 8), Staging(None, 1),
            (0, ask("families-toad",
                    tr("These 6 cells will not keep still. Predict the next generation."),
                    Predict())),
            (2, say(tr("It is back after 2 generations: an oscillator of period 2.")))),
        chapter(
            tr("Pulsar"), centred("Pulsar", 21, 17), Staging(None, 1),
            (0, say(tr("The pulsar starts with 48 cells. Count the generations until it is "
                       "back."))),
            (6, ask("families-pulsar", tr("Six generations have gone by. What is its period?"),
                    GiveNumber(3))),
            (6, say(tr("48, 56, 72, then 48 cells again: its period is 3.")))),
        chapter(
            tr("Glider"), drawn("$2bo$3bo$b3o", "Life:P14,10"),
            Staging(None, 2, frozenset({Overlay.AXES_XY})),
            (0, say(tr("Watch these 5 cells closely, and note where they are."))),
            (4, ask("families-glider",
                    tr("The same shape, one square to the right and one down: a spaceship of "
                       "period 4. At generation 20, how many squares will it have gone down?"),
                    GiveNumber(5), ring(1, 1, tr("Start"), 3, 3))),
            (20, say(tr("5 squares to the right and 5 down. No cell moves: they only die and are "
                        "born."), ring(1, 1, tr("Start"), 3, 3), arrow((2, 2), (7, 7))))),
        chapter(
            tr("Your turn"), new_board(12, 9), Staging(None, 2),
            (0, ask("families-still", tr("Find a still life of 7 or 8 cells."),
                    Build("still", cells=(7, 8))))),
    ]


def edges() -> list[Chapter]:
    return [
        chapter(
            tr("Neighbours at the edge"), drawn("7o$7o$7o$7o$7o", "Life:P7,5"), _COUNTS,
            (0, say(tr("With dead edges, a cell has 8 neighbours inside, 5 along a side, "
                       "and only 3 in a corner."), ring(3, 2), ring(3, 0), ring(0, 0))),
            (0, ask("edges-survivors", tr("How many of these cells will survive?"), GiveNumber(4))),
            (1, say(tr("So only the 4 corners survive.")))),
        chapter(
            tr("Into the wall"), drawn("bo$2bo$3o", "Life:P8,8"), Staging(None, 4),
            (0, say(tr("This glider is heading for the corner. What will happen to it?"),
                    arrow((3, 3), (6, 6)))),
            (23, say(tr("It lacked room for its births: from generation 23 on, it is a block of "
                        "4 cells.")))),
        chapter(
            tr("Round the torus"), drawn("bo$2bo$3o", "Life:T8,6"), Staging(None, 8),
            (0, say(tr("On a torus, the right edge touches the left, and the bottom touches the "
                       "top. Every cell has 8 neighbours."))),
            (24, ask("edges-torus",
                     tr("The glider has gone down 6 rows and come back in at the top. "
                        "At which generation will it be exactly where it started?"),
                     GiveNumber(96), ring(0, 0, tr("Start"), 3, 3))),
            (96, say(tr("At generation 96. It has moved 24 squares, the smallest multiple of both "
                        "8 and 6.")))),
    ]


def virus() -> list[Chapter]:
    return [
        chapter(
            tr("Another rule"), drawn("$b3o", "Virus:P6,6"), _VIRUS,
            (0, say(tr("A virus survives with 3 or 4 neighbours, and is born with exactly 3. "
                       "Here are (2, 2), (2, 3) and (2, 4)."))),
            (1, say(tr("All three died of loneliness, while (1, 3) and (3, 3) were born. A program "
                       "that finds 4 viruses here has changed the grid while still counting."),
                    ring(1, 1, "", 3))),
            (2, say(tr("The last 2 had no neighbour: the colony is extinct.")))),
        chapter(
            tr("Suffocation"), drawn("2$2b3o$2b3o$2b3o", "Virus:P7,7"), _VIRUS,
            (0, ask("virus-square", tr("With 5 neighbours or more, a virus suffocates. Predict "
                                       "what these 9 will become."), Predict())),
            (1, say(tr("The 4 corners survived, and 4 viruses were born."))),
            (3, say(tr("By generation 3 there is nothing left.")))),
        chapter(
            tr("A colony that lasts"), centred("Virus wheel", 10, 10), Staging(None, 2),
            (0, say(tr("Few colonies last under this rule. Follow these 5 viruses."))),
            (16, say(tr("They are back in place: an oscillator of period 16.")))),
        chapter(
            tr("Your turn"), new_board(8, 8, rule="Virus"), _VIRUS,
            (0, ask("virus-still", tr("Find a colony of viruses that never changes."),
                    Build("still")))),
    ]


def chaos() -> list[Chapter]:
    return [
        chapter(
            tr("Five cells"), classic("R-pentomino"), Staging(Rect(-55, -35, 130, 80), 30),
            (0, say(tr("The R-pentomino: 5 cells on the infinite plane. How long do you think it "
                       "will take to settle?"), ring(-2, -2, "", 7, 7))),
            (69, say(tr("Generation 69: a first glider has formed, among 52 cells."),
                     ring(-21, 0, tr("Glider"), 5, 5))),
            (821, say(tr("Generation 821: the population peaks at 319 cells."))),
            (1103, say(tr("It settles at generation 1,103, with 116 cells. Zoom out to find the "
                          "6 gliders that escaped."))),
            (1103, ask("chaos-chance", tr("Start again from the same 5 cells. What do you get?"),
                       one_of(0, tr("Exactly the same"), tr("Nearly the same"),
                              tr("It depends on chance"))))),
        chapter(
            tr("Glider gun"), classic("Glider gun"), Staging(Rect(-6, -4, 70, 48), 15),
            (0, say(tr("Can a pattern grow for ever? In 1970 Bill Gosper answered with these "
                       "36 cells."))),
            (30, say(tr("After 30 generations the gun is back, with a glider as well: 41 cells."),
                     ring(22, 9, tr("Glider"), 5, 4))),
            (150, ask("chaos-gun",
                      tr("5 gliders, 61 cells. How many cells will there be at generation 3,000?"),
                      GiveNumber(536))),
            (3000, say(tr("36 + 100 × 5 = 536 cells. It never stops.")))),
    ]
# fmt: on
