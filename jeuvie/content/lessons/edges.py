"""Edges and the torus."""

from __future__ import annotations

from jeuvie.content.lessons.writing import (
    BuiltIn,
    Either,
    arrow,
    ask,
    chapter,
    drawn,
    lesson,
    ring,
    say,
)
from jeuvie.model.lesson.chapter import Lesson, Overlay, Staging
from jeuvie.model.lesson.tasks.give_number import GiveNumber

_COUNTS = Staging(None, 1, frozenset({Overlay.COUNTS}))


def _lesson(t: Either) -> Lesson:
    return lesson(
        chapter(
            t("Neighbours at the edge", "Les voisines au bord"),
            drawn("7o$7o$7o$7o$7o", "Life:P7,5"),
            _COUNTS,
            (
                0,
                say(
                    t(
                        "With dead edges, a cell has 8 neighbours inside, 5 along a side, and "
                        "only 3 in a corner.",
                        "Avec des bords morts, une cellule a 8 voisines à l’intérieur, 5 le "
                        "long d’un côté, et seulement 3 dans un coin.",
                    ),
                    ring(3, 2),
                    ring(3, 0),
                    ring(0, 0),
                ),
            ),
            (
                0,
                ask(
                    "edges-survivors",
                    t(
                        "How many of these cells will survive?",
                        "Combien de ces cellules vont survivre ?",
                    ),
                    GiveNumber(4),
                ),
            ),
            (1, say(t("So only the 4 corners survive.", "Seuls les 4 coins survivent donc."))),
        ),
        chapter(
            t("Into the wall", "Droit dans le mur"),
            drawn("bo$2bo$3o", "Life:P8,8"),
            Staging(None, 4),
            (
                0,
                say(
                    t(
                        "This glider is heading for the corner. What will happen to it?",
                        "Ce planeur se dirige vers le coin. Que va-t-il lui arriver ?",
                    ),
                    arrow((3, 3), (6, 6)),
                ),
            ),
            (
                23,
                say(
                    t(
                        "It lacked room for its births: from generation 23 on, it is a block of"
                        " 4 cells.",
                        "La place a manqué pour les naissances : à partir de la génération 23, "
                        "c’est un bloc de 4 cellules.",
                    )
                ),
            ),
        ),
        chapter(
            t("Round the torus", "Le tour du tore"),
            drawn("bo$2bo$3o", "Life:T8,6"),
            Staging(None, 8),
            (
                0,
                say(
                    t(
                        "On a torus, the right edge touches the left, and the bottom touches "
                        "the top. Every cell has 8 neighbours.",
                        "Sur un tore, le bord droit touche le bord gauche, et le bas touche le "
                        "haut. Chaque cellule a 8 voisines.",
                    )
                ),
            ),
            (
                24,
                ask(
                    "edges-torus",
                    t(
                        "The glider has gone down 6 rows and come back in at the top. At which "
                        "generation will it be exactly where it started?",
                        "Le planeur est descendu de 6 lignes et il est rentré par le haut. À "
                        "quelle génération sera-t-il exactement à son point de départ ?",
                    ),
                    GiveNumber(96),
                    ring(0, 0, t("Start", "Départ"), 3, 3),
                ),
            ),
            (
                96,
                say(
                    t(
                        "At generation 96. It has moved 24 squares, the smallest multiple of "
                        "both 8 and 6.",
                        "À la génération 96. Il a avancé de 24 cases, le plus petit multiple "
                        "commun à 8 et à 6.",
                    )
                ),
            ),
        ),
    )


LESSON = BuiltIn(("edges", "bords"), ("Edges and the torus", "Les bords et le tore"), _lesson)
