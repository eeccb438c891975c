"""Still lifes, oscillators and spaceships."""

from __future__ import annotations

from jeuvie.content.lessons.writing import (
    BuiltIn,
    Either,
    arrow,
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
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.life.boards.surface import new_board

_COUNTS = Staging(None, 1, frozenset({Overlay.COUNTS}))


def _lesson(t: Either) -> Lesson:
    still = drawn("2$7b2o4b2o$2b2o2bo2bo3bobo$2b2o3b2o5bo", "Life:P18,7")
    return lesson(
        chapter(
            t("Still lifes", "Structures stables"),
            still,
            _COUNTS,
            (
                0,
                say(
                    t(
                        "The block, the beehive and the boat: 15 cells in all. Look for a dead "
                        "cell with exactly 3 live neighbours.",
                        "Le bloc, la ruche et le bateau : 15 cellules en tout. Cherchez une "
                        "cellule morte qui ait exactement 3 voisines vivantes.",
                    ),
                    ring(2, 3, t("Block", "Bloc"), 2, 2),
                    ring(6, 2, t("Beehive", "Ruche"), 4, 3),
                    ring(13, 2, t("Boat", "Bateau"), 3, 3),
                ),
            ),
            (
                1,
                say(
                    t(
                        "There is none, and every live cell has 2 or 3. A pattern that never "
                        "changes is a still life.",
                        "Il n’y en a pas, et chaque cellule vivante en a 2 ou 3. Un motif qui "
                        "ne change jamais est une structure stable.",
                    )
                ),
            ),
        ),
        chapter(
            t("Toad", "Crapaud"),
            centred("Toad", 10, 8),
            Staging(None, 1),
            (
                0,
                ask(
                    "families-toad",
                    t(
                        "These 6 cells will not keep still. Predict the next generation.",
                        "Ces 6 cellules ne vont pas rester en place. Prédisez la génération "
                        "suivante.",
                    ),
                    Predict(),
                ),
            ),
            (
                2,
                say(
                    t(
                        "It is back after 2 generations: an oscillator of period 2.",
                        "Le revoilà après 2 générations : c’est un oscillateur de période 2.",
                    )
                ),
            ),
        ),
        chapter(
            t("Pulsar", "Pulsar"),
            centred("Pulsar", 21, 17),
            Staging(None, 1),
            (
                0,
                say(
                    t(
                        "The pulsar starts with 48 cells. Count the generations until it is back.",
                        "Le pulsar commence avec 48 cellules. Comptez les générations jusqu’à "
                        "son retour.",
                    )
                ),
            ),
            (
                6,
                ask(
                    "families-pulsar",
                    t(
                        "Six generations have gone by. What is its period?",
                        "Six générations ont passé. Quelle est sa période ?",
                    ),
                    GiveNumber(3),
                ),
            ),
            (
                6,
                say(
                    t(
                        "48, 56, 72, then 48 cells again: its period is 3.",
                        "48, 56, 72, puis de nouveau 48 cellules : sa période est 3.",
                    )
                ),
            ),
        ),
        chapter(
            t("Glider", "Planeur"),
            drawn("$2bo$3bo$b3o", "Life:P14,10"),
            Staging(None, 2, frozenset({Overlay.AXES_XY})),
            (
                0,
                say(
                    t(
                        "Watch these 5 cells closely, and note where they are.",
                        "Observez bien ces 5 cellules, et notez leur position.",
                    )
                ),
            ),
            (
                4,
                ask(
                    "families-glider",
                    t(
                        "The same shape, one square to the right and one down: a spaceship of "
                        "period 4. At generation 20, how many squares will it have gone down?",
                        "La même forme, une case à droite et une case plus bas : c’est un "
                        "vaisseau de période 4. À la génération 20, de combien de cases "
                        "sera-t-il descendu ?",
                    ),
                    GiveNumber(5),
                    ring(1, 1, t("Start", "Départ"), 3, 3),
                ),
            ),
            (
                20,
                say(
                    t(
                        "5 squares to the right and 5 down. No cell moves: they only die and "
                        "are born.",
                        "5 cases plus à droite et 5 plus bas. Aucune cellule ne se déplace : "
                        "elles ne font que mourir et naître.",
                    ),
                    ring(1, 1, t("Start", "Départ"), 3, 3),
                    arrow((2, 2), (7, 7)),
                ),
            ),
        ),
        chapter(
            t("Your turn", "À vous de jouer"),
            new_board(12, 9),
            Staging(None, 2),
            (
                0,
                ask(
                    "families-still",
                    t(
                        "Find a still life of 7 or 8 cells.",
                        "Trouvez une structure stable de 7 ou 8 cellules.",
                    ),
                    Build("still", cells=(7, 8)),
                ),
            ),
        ),
    )


LESSON = BuiltIn(
    ("families", "familles"),
    ("Still lifes, oscillators and spaceships", "Structures stables, oscillateurs et vaisseaux"),
    _lesson,
)
