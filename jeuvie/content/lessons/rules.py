"""The rules of the game."""

from __future__ import annotations

from jeuvie.content.lessons.writing import (
    BuiltIn,
    Either,
    ask,
    centred,
    chapter,
    drawn,
    lesson,
    one_of,
    ring,
    say,
)
from jeuvie.model.lesson.chapter import Lesson, Overlay, Staging
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write

_COUNTS = Staging(None, 1, frozenset({Overlay.COUNTS}))

_EXPLAINED = Staging(None, 1, frozenset({Overlay.COUNTS, Overlay.FATES}))


def _lesson(t: Either) -> Lesson:
    return lesson(
        chapter(
            t("Loneliness", "Solitude"),
            drawn("2$2b2o2bo", "Life:P9,5"),
            _COUNTS,
            (
                0,
                say(
                    t(
                        "Each square is a cell, alive or dead, with 8 neighbours around it. The"
                        " digits count the live ones.",
                        "Chaque case est une cellule, vivante ou morte, entourée de 8 voisines."
                        " Les chiffres comptent les voisines vivantes.",
                    ),
                    ring(5, 1, t("8 neighbours", "8 voisines"), 3, 3),
                ),
            ),
            (
                1,
                say(
                    t(
                        "All gone. A live cell with 0 or 1 live neighbour dies of loneliness.",
                        "Plus rien. Une cellule vivante qui a 0 ou 1 voisine vivante meurt de "
                        "solitude.",
                    )
                ),
            ),
        ),
        chapter(
            t("Survival", "Survie"),
            drawn("$6bo$b2o2bobo$b2o3bo", "Life:P9,5"),
            _COUNTS,
            (
                0,
                say(
                    t(
                        "Here every live cell has 2 or 3 live neighbours.",
                        "Ici, chaque cellule vivante a 2 ou 3 voisines vivantes.",
                    )
                ),
            ),
            (
                1,
                say(
                    t(
                        "Nothing has changed: with 2 or 3 live neighbours, a cell survives.",
                        "Rien n’a changé : avec 2 ou 3 voisines vivantes, une cellule survit.",
                    )
                ),
            ),
        ),
        chapter(
            t("Birth", "Naissance"),
            drawn("2$3b2o$3bo", "Life:P8,6"),
            _EXPLAINED,
            (
                0,
                say(
                    t(
                        "Find the dead cell that has exactly 3 live neighbours: it is marked +.",
                        "Trouvez la cellule morte qui a exactement 3 voisines vivantes : elle "
                        "porte un +.",
                    )
                ),
            ),
            (
                1,
                say(
                    t(
                        "It is born. A dead cell comes to life with exactly 3 live neighbours.",
                        "Elle est née. Une cellule morte prend vie quand elle a exactement 3 "
                        "voisines vivantes.",
                    ),
                    ring(4, 3),
                ),
            ),
        ),
        chapter(
            t("Overcrowding", "Surpopulation"),
            drawn("2$4bo$3b3o$4bo", "Life:P9,7"),
            _EXPLAINED,
            (
                0,
                say(
                    t(
                        "The middle cell has 4 live neighbours. From 4 on, a cell dies of "
                        "overcrowding: it is marked ×.",
                        "La cellule du milieu a 4 voisines vivantes. À partir de 4, une cellule"
                        " meurt de surpopulation : elle porte un ×.",
                    ),
                    ring(4, 3),
                ),
            ),
            (
                1,
                say(
                    t(
                        "The middle died and the 4 corners were born. All the cells change at "
                        "the same time: we count first, and change afterwards.",
                        "Le milieu est mort et les 4 coins sont nés. Toutes les cellules "
                        "changent en même temps : on compte d’abord, on change ensuite.",
                    )
                ),
            ),
        ),
        chapter(
            t("Your turn", "À vous de jouer"),
            centred("Blinker", 9, 7),
            Staging(None, 1),
            (
                0,
                ask(
                    "rules-end",
                    t(
                        "What will become of the ringed cell?",
                        "Que va devenir la cellule entourée ?",
                    ),
                    one_of(
                        1,
                        t("It survives", "Elle survit"),
                        t("It dies of loneliness", "Elle meurt de solitude"),
                        t("It dies of overcrowding", "Elle meurt de surpopulation"),
                    ),
                    ring(3, 3),
                ),
            ),
            (
                0,
                ask(
                    "rules-blinker",
                    t(
                        "Draw the next generation of these 3 cells.",
                        "Dessinez la génération suivante de ces 3 cellules.",
                    ),
                    Predict(),
                ),
            ),
            (
                2,
                say(
                    t(
                        "After 2 generations the row is back: this is the blinker. You now know"
                        " all the rules.",
                        "Après 2 générations, la ligne est de retour : c’est le clignotant. "
                        "Vous connaissez maintenant toutes les règles.",
                    )
                ),
            ),
            (
                2,
                ask(
                    "rules-middle",
                    t(
                        "Why does the middle cell never die?",
                        "Pourquoi la cellule du milieu ne meurt-elle jamais ?",
                    ),
                    Write(),
                    ring(4, 3),
                ),
            ),
        ),
    )


LESSON = BuiltIn(("rules", "règles"), ("The rules of the game", "Les règles du jeu"), _lesson)
