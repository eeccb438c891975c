"""From five cells to chaos."""

from __future__ import annotations

from jeuvie.content.lessons.writing import (
    BuiltIn,
    Either,
    ask,
    chapter,
    classic,
    lesson,
    one_of,
    ring,
    say,
)
from jeuvie.model.lesson.chapter import Lesson, Staging
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.life.patch import Rect


def _lesson(t: Either) -> Lesson:
    return lesson(
        chapter(
            t("Five cells", "Cinq cellules"),
            classic("R-pentomino"),
            Staging(Rect(-55, -35, 130, 80), 30),
            (
                0,
                say(
                    t(
                        "The R-pentomino: 5 cells on the infinite plane. How long do you think "
                        "it will take to settle?",
                        "Le pentomino R : 5 cellules sur le plan infini. À votre avis, combien "
                        "de temps va-t-il mettre à se stabiliser ?",
                    ),
                    ring(-2, -2, "", 7, 7),
                ),
            ),
            (
                69,
                say(
                    t(
                        "Generation 69: a first glider has formed, among 52 cells.",
                        "Génération 69 : un premier planeur s’est formé, parmi 52 cellules.",
                    ),
                    ring(-21, 0, t("Glider", "Planeur"), 5, 5),
                ),
            ),
            (
                821,
                say(
                    t(
                        "Generation 821: the population peaks at 319 cells.",
                        "Génération 821 : la population culmine à 319 cellules.",
                    )
                ),
            ),
            (
                1103,
                say(
                    t(
                        "It settles at generation 1,103, with 116 cells. Zoom out to find the 6"
                        " gliders that escaped.",
                        "Il se stabilise à la génération 1 103, avec 116 cellules. Dézoomez "
                        "pour retrouver les 6 planeurs qui se sont échappés.",
                    )
                ),
            ),
            (
                1103,
                ask(
                    "chaos-chance",
                    t(
                        "Start again from the same 5 cells. What do you get?",
                        "On recommence avec les 5 mêmes cellules. Qu’obtient-on ?",
                    ),
                    one_of(
                        0,
                        t("Exactly the same", "Exactement la même chose"),
                        t("Nearly the same", "Presque la même chose"),
                        t("It depends on chance", "Cela dépend du hasard"),
                    ),
                ),
            ),
        ),
        chapter(
            t("Glider gun", "Canon à planeurs"),
            classic("Glider gun"),
            Staging(Rect(-6, -4, 70, 48), 15),
            (
                0,
                say(
                    t(
                        "Can a pattern grow for ever? In 1970 Bill Gosper answered with these "
                        "36 cells.",
                        "Un motif peut-il grandir sans fin ? En 1970, Bill Gosper a répondu "
                        "avec ces 36 cellules.",
                    )
                ),
            ),
            (
                30,
                say(
                    t(
                        "After 30 generations the gun is back, with a glider as well: 41 cells.",
                        "Après 30 générations, le canon est de retour, avec un planeur en "
                        "plus : 41 cellules.",
                    ),
                    ring(22, 9, t("Glider", "Planeur"), 5, 4),
                ),
            ),
            (
                150,
                ask(
                    "chaos-gun",
                    t(
                        "5 gliders, 61 cells. How many cells will there be at generation 3,000?",
                        "5 planeurs, 61 cellules. Combien y aura-t-il de cellules à la "
                        "génération 3 000 ?",
                    ),
                    GiveNumber(536),
                ),
            ),
            (
                3000,
                say(
                    t(
                        "36 + 100 × 5 = 536 cells. It never stops.",
                        "36 + 100 × 5 = 536 cellules. Il ne s’arrête jamais.",
                    )
                ),
            ),
        ),
    )


LESSON = BuiltIn(
    ("chaos", "chaos"), ("From five cells to chaos", "De cinq cellules au chaos"), _lesson
)
