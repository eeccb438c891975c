"""The virus."""

from __future__ import annotations

from jeuvie.content.lessons.writing import (
    BuiltIn,
    Either,
    ask,
    centred,
    chapter,
    drawn,
    lesson,
    ring,
    say,
)
from jeuvie.model.lesson.chapter import Lesson, Overlay, Staging
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.life.boards.surface import new_board

_VIRUS = Staging(None, 1, frozenset({Overlay.COUNTS, Overlay.AXES_ROWS}))


def _lesson(t: Either) -> Lesson:
    return lesson(
        chapter(
            t("Another rule", "Une autre règle"),
            drawn("$b3o", "Virus:P6,6"),
            _VIRUS,
            (
                0,
                say(
                    t(
                        "A virus survives with 3 or 4 neighbours, and is born with exactly 3. "
                        "Here are (2, 2), (2, 3) and (2, 4).",
                        "Un virus survit avec 3 ou 4 voisins, et naît avec exactement 3. Voici "
                        "(2, 2), (2, 3) et (2, 4).",
                    )
                ),
            ),
            (
                1,
                say(
                    t(
                        "All three died of loneliness, while (1, 3) and (3, 3) were born. A "
                        "program that finds 4 viruses here has changed the grid while still "
                        "counting.",
                        "Tous trois sont morts de solitude, tandis que (1, 3) et (3, 3) sont "
                        "nés. Un programme qui trouve ici 4 virus a modifié la grille avant "
                        "d’avoir fini de compter.",
                    ),
                    ring(1, 1, "", 3),
                ),
            ),
            (
                2,
                say(
                    t(
                        "The last 2 had no neighbour: the colony is extinct.",
                        "Les 2 derniers n’avaient aucun voisin : la colonie est éteinte.",
                    )
                ),
            ),
        ),
        chapter(
            t("Suffocation", "L’asphyxie"),
            drawn("2$2b3o$2b3o$2b3o", "Virus:P7,7"),
            _VIRUS,
            (
                0,
                ask(
                    "virus-square",
                    t(
                        "With 5 neighbours or more, a virus suffocates. Predict what these 9 "
                        "will become.",
                        "Avec 5 voisins ou plus, un virus meurt asphyxié. Prédisez ce que vont "
                        "devenir ces 9 virus.",
                    ),
                    Predict(),
                ),
            ),
            (
                1,
                say(
                    t(
                        "The 4 corners survived, and 4 viruses were born.",
                        "Les 4 coins ont survécu, et 4 virus sont nés.",
                    )
                ),
            ),
            (
                3,
                say(
                    t(
                        "By generation 3 there is nothing left.",
                        "À la génération 3, il ne reste plus rien.",
                    )
                ),
            ),
        ),
        chapter(
            t("A colony that lasts", "Une colonie qui dure"),
            centred("Virus wheel", 10, 10),
            Staging(None, 2),
            (
                0,
                say(
                    t(
                        "Few colonies last under this rule. Follow these 5 viruses.",
                        "Peu de colonies durent avec cette règle. Suivez ces 5 virus.",
                    )
                ),
            ),
            (
                16,
                say(
                    t(
                        "They are back in place: an oscillator of period 16.",
                        "Ils ont repris leur place : c’est un oscillateur de période 16.",
                    )
                ),
            ),
        ),
        chapter(
            t("Your turn", "À vous de jouer"),
            new_board(8, 8, rule="Virus"),
            _VIRUS,
            (
                0,
                ask(
                    "virus-still",
                    t(
                        "Find a colony of viruses that never changes.",
                        "Trouvez une colonie de virus qui ne change jamais.",
                    ),
                    Build("still"),
                ),
            ),
        ),
    )


LESSON = BuiltIn(("viruses", "virus"), ("The virus", "Le virus"), _lesson)
