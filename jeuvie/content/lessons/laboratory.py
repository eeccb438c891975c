"""In the laboratory."""

from __future__ import annotations

from jeuvie.content.lessons.writing import (
    BuiltIn,
    Either,
    ask,
    centred,
    chapter,
    lesson,
    one_of,
    ring,
    say,
)
from jeuvie.model.lesson.chapter import Lesson, Staging
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.board import Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Patch


def _lesson(t: Either) -> Lesson:
    torus = new_board(edges=Edges.TORUS)
    crowded = torus.painted(Patch.random(torus.extent, 85, "1").strips())
    return lesson(
        chapter(
            t("More cells, more life?", "Plus de cellules, plus de vie ?"),
            crowded,
            Staging(None, 1),
            (
                0,
                say(
                    t(
                        "This board is 85 % full. Will much be left of it?",
                        "Cette grille est remplie à 85 %. Va-t-il en rester beaucoup ?",
                    )
                ),
            ),
            (
                2,
                say(
                    t(
                        "Nothing is. But one board proves little: a scientist tries many.",
                        "Il n’en reste rien. Mais une seule grille ne prouve pas grand-chose : "
                        "en sciences, on en essaie beaucoup.",
                    )
                ),
            ),
            (
                2,
                ask(
                    "lab-density",
                    t(
                        "Open Simulation > Laboratory, and run its first experiment. Which of "
                        "these starting densities leaves the most cells?",
                        "Ouvrez Simulation > Laboratoire et lancez la première expérience. "
                        "Laquelle de ces densités de départ laisse le plus de cellules ?",
                    ),
                    one_of(1, "5 %", "35 %", "80 %"),
                ),
            ),
            (
                2,
                ask(
                    "lab-why",
                    t(
                        "Why do very full boards die out?",
                        "Pourquoi les grilles très remplies s’éteignent-elles ?",
                    ),
                    Write(),
                ),
            ),
        ),
        chapter(
            t("The twelve pentominoes", "Les douze pentominos"),
            centred("R-pentomino", 11, 9),
            Staging(None, 2),
            (
                0,
                say(
                    t(
                        "A pentomino is 5 cells joined by their sides. There are 12 of them.",
                        "Un pentomino est formé de 5 cellules qui se touchent par un côté. Il y"
                        " en a 12.",
                    ),
                    ring(4, 3, "", 3, 3),
                ),
            ),
            (
                0,
                ask(
                    "lab-vanish",
                    t(
                        "In the laboratory, ask what becomes of every shape of 5 cells. How "
                        "many leave nothing?",
                        "Dans le laboratoire, demandez ce que deviennent toutes les formes de 5"
                        " cellules. Combien ne laissent rien ?",
                    ),
                    GiveNumber(5),
                ),
            ),
            (
                0,
                ask(
                    "lab-longest",
                    t(
                        "How many generations does the longest-lived one take to settle?",
                        "Combien de générations faut-il à celle qui vit le plus longtemps pour "
                        "se stabiliser ?",
                    ),
                    GiveNumber(1103),
                ),
            ),
            (
                0,
                say(
                    t(
                        "It is this one. The eleven others have all settled by generation 10.",
                        "C’est celle-ci. Les onze autres sont toutes stabilisées à la "
                        "génération 10.",
                    )
                ),
            ),
        ),
    )


LESSON = BuiltIn(("laboratory", "laboratoire"), ("In the laboratory", "Au laboratoire"), _lesson)
