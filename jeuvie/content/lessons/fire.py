"""The forest fire."""

from __future__ import annotations

from jeuvie.content.lessons.writing import (
    BuiltIn,
    Either,
    arrow,
    ask,
    chapter,
    drawn,
    lesson,
    one_of,
    ring,
    say,
)
from jeuvie.model.lesson.chapter import Lesson, Staging
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.random_fill import filled
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import FIRE

_SLOW, _BRISK, _FAST = Staging(None, 1), Staging(None, 8), Staging(None, 30)


def _forest(width: int, height: int, density: int) -> Board:
    empty = new_board(width, height, Edges.DEAD, Rule.of(FIRE))
    return filled(empty, empty.extent, density, "pine")


def _lesson(t: Either) -> Lesson:
    copse = drawn("$.B3A$3.A.2A$2.2A2.A!", "Fire:P8,5")
    return lesson(
        chapter(
            t("How fire spreads", "Comment le feu se propage"),
            copse,
            _SLOW,
            (
                0,
                say(
                    t(
                        "A tree catches fire when a tree beside it burns: above, below, to the "
                        "left or to the right, never by a corner. A burning tree turns to ash.",
                        "Un arbre prend feu quand un arbre voisin brûle : au-dessus, "
                        "au-dessous, à gauche ou à droite, jamais par un coin. Un arbre en feu "
                        "devient de la cendre.",
                    ),
                    ring(1, 1, t("burning", "en feu")),
                ),
            ),
            (
                0,
                ask(
                    "fire-spared",
                    t(
                        "How many trees will the fire spare?",
                        "Combien d’arbres le feu va-t-il épargner ?",
                    ),
                    GiveNumber(3),
                ),
            ),
            (
                6,
                say(
                    t(
                        "These 3 trees touched the others by a corner only. The fire reaches "
                        "exactly what the Wand tool selects.",
                        "Ces 3 arbres ne touchaient les autres que par un coin. Le feu atteint "
                        "exactement ce que sélectionne l’outil Baguette.",
                    ),
                    ring(5, 2, "", 2, 2),
                ),
            ),
        ),
        chapter(
            t("A thin forest", "Une forêt clairsemée"),
            _forest(50, 30, 45),
            _BRISK,
            (
                0,
                say(
                    t(
                        "Trees cover 45% of the ground. The fire starts on the left.",
                        "Les arbres couvrent 45 % du terrain. Le feu part de la gauche.",
                    ),
                    arrow((2, 15), (10, 15)),
                ),
            ),
            (
                10,
                say(
                    t(
                        "The fire has gone out by itself: more than 9 trees in 10 still stand.",
                        "Le feu s’est éteint tout seul : plus de 9 arbres sur 10 sont encore "
                        "debout.",
                    )
                ),
            ),
        ),
        chapter(
            t("A thick forest", "Une forêt dense"),
            _forest(50, 30, 75),
            _BRISK,
            (
                0,
                ask(
                    "fire-thick",
                    t(
                        "Now trees cover 75% of the ground. What will the fire do?",
                        "Cette fois, les arbres couvrent 75 % du terrain. Que va faire le feu ?",
                    ),
                    one_of(
                        2,
                        t("Go out near the edge", "S’éteindre près du bord"),
                        t("Burn about 3 trees in 4", "Brûler environ 3 arbres sur 4"),
                        t("Burn nearly every tree", "Brûler presque tous les arbres"),
                    ),
                ),
            ),
            (
                65,
                say(
                    t(
                        "It has crossed the forest, and burnt more than 9 trees in 10. "
                        "Somewhere between 45% and 75%, everything changes.",
                        "Il a traversé la forêt et brûlé plus de 9 arbres sur 10. Quelque part "
                        "entre 45 % et 75 %, tout bascule.",
                    )
                ),
            ),
        ),
        chapter(
            t("Just under the threshold", "Juste sous le seuil"),
            _forest(180, 110, 55),
            _FAST,
            (
                0,
                say(
                    t(
                        "A larger forest, with 55% of trees.",
                        "Une forêt plus grande, avec 55 % d’arbres.",
                    )
                ),
            ),
            (
                111,
                say(
                    t(
                        "The fire has not even reached the middle.",
                        "Le feu n’a même pas atteint le milieu.",
                    )
                ),
            ),
        ),
        chapter(
            t("Just over the threshold", "Juste au-dessus du seuil"),
            _forest(180, 110, 63),
            _FAST,
            (
                0,
                say(
                    t(
                        "A forest of the same size, with a few more trees: 63%.",
                        "Une forêt de même taille, à peine plus dense : 63 %.",
                    )
                ),
            ),
            (
                289,
                say(
                    t(
                        "This time it crosses. In a very large forest the change comes all at "
                        "once, near 59% of trees: the percolation threshold.",
                        "Cette fois, il traverse. Dans une très grande forêt, tout bascule d’un"
                        " coup, vers 59 % d’arbres : c’est le seuil de percolation.",
                    )
                ),
            ),
            (
                289,
                ask(
                    "fire-foresters",
                    t(
                        "What would you advise those who plant a forest?",
                        "Que conseilleriez-vous à ceux qui plantent une forêt ?",
                    ),
                    Write(),
                ),
            ),
        ),
    )


LESSON = BuiltIn(("fire", "feu"), ("The forest fire", "Le feu de forêt"), _lesson)
