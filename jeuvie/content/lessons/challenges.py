"""Challenges."""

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
from jeuvie.model.lesson.fields import NO_LIMIT
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect

_COUNTS = Staging(None, 2, frozenset({Overlay.COUNTS}))

_ON_THE_PLANE = Staging(Rect(-15, -10, 30, 20), 8)


def _lesson(t: Either) -> Lesson:
    small, plane = new_board(12, 9), new_board(edges="infinite")
    block, beehive = centred("Block", 8, 6), centred("Beehive", 10, 7)
    return lesson(
        chapter(
            t("Warm-up (easy, 5 min)", "Échauffement (facile, 5 min)"),
            drawn("2$3b3o$3bo", "Life:P9,7"),
            _COUNTS,
            (
                0,
                say(
                    t(
                        "A cell survives with 2 or 3 live neighbours, and is born with exactly "
                        "3. You may try each challenge as often as you like, or skip it.",
                        "Une cellule survit avec 2 ou 3 voisines vivantes, et naît avec "
                        "exactement 3. Vous pouvez essayer chaque défi autant de fois que vous "
                        "voulez, ou le passer.",
                    )
                ),
            ),
            (
                0,
                ask(
                    "challenge-cell",
                    t(
                        "What will become of the ringed cell?",
                        "Que va devenir la cellule entourée ?",
                    ),
                    one_of(1, t("It is born", "Elle naît"), t("It stays dead", "Elle reste morte")),
                    ring(4, 3),
                ),
            ),
            (
                0,
                ask(
                    "challenge-predict",
                    t("Predict the next generation.", "Prédisez la génération suivante."),
                    Predict(),
                ),
            ),
        ),
        chapter(
            t("Nothing moves (easy, 15 min)", "Rien ne bouge (facile, 15 min)"),
            small,
            _COUNTS,
            (
                0,
                ask(
                    "challenge-dies",
                    t(
                        "Draw at least 4 cells that all end up dying.",
                        "Dessinez au moins 4 cellules qui finissent toutes par mourir.",
                    ),
                    Build("extinct", cells=(4, NO_LIMIT)),
                ),
            ),
            (
                0,
                ask(
                    "challenge-still-4",
                    t(
                        "Find a still life of 4 cells.",
                        "Trouvez une structure stable de 4 cellules.",
                    ),
                    Build("still", cells=(4, 4)),
                ),
            ),
            (
                0,
                ask(
                    "challenge-still-6",
                    t(
                        "Find a still life of 6 cells.",
                        "Trouvez une structure stable de 6 cellules.",
                    ),
                    Build("still", cells=(6, 6)),
                ),
            ),
            (
                0,
                ask(
                    "challenge-still-5",
                    t(
                        "Find a still life of 5 cells.",
                        "Trouvez une structure stable de 5 cellules.",
                    ),
                    Build("still", cells=(5, 5)),
                ),
            ),
            (
                0,
                ask(
                    "challenge-why",
                    t(
                        "Why is there no still life of 2 cells?",
                        "Pourquoi n’existe-t-il pas de structure stable de 2 cellules ?",
                    ),
                    Write(),
                ),
            ),
        ),
        chapter(
            t("It comes back (harder, 10 min)", "Ça revient (moyen, 10 min)"),
            small,
            Staging(None, 2),
            (
                0,
                ask(
                    "challenge-blink",
                    t(
                        "Find a pattern that comes back every other generation.",
                        "Trouvez un motif qui revient une génération sur deux.",
                    ),
                    Build("oscillator", 2),
                ),
            ),
            (
                0,
                ask(
                    "challenge-blink-8",
                    t(
                        "Now find one that has 8 cells when you draw it.",
                        "Trouvez-en maintenant un qui a 8 cellules quand vous le dessinez.",
                    ),
                    Build("oscillator", 2, (8, 8)),
                ),
            ),
        ),
        chapter(
            t("Back in time (harder, 10 min)", "Remonter le temps (moyen, 10 min)"),
            block,
            Staging(None, 1),
            (
                0,
                ask(
                    "challenge-parent",
                    t(
                        "Find a parent of the block that has only 3 cells.",
                        "Trouvez un parent du bloc qui n’a que 3 cellules.",
                    ),
                    Build(cells=(3, 3), becomes=block),
                ),
            ),
        ),
        chapter(
            t("Further back (harder, 5 min)", "Encore plus loin (moyen, 5 min)"),
            beehive,
            Staging(None, 1),
            (
                0,
                ask(
                    "challenge-grandparent",
                    t(
                        "Find 4 cells that become this beehive in 2 generations.",
                        "Trouvez 4 cellules qui deviennent cette ruche en 2 générations.",
                    ),
                    Build(cells=(4, 4), becomes=beehive, steps=2),
                ),
            ),
        ),
        chapter(
            t("With no edges (hard, 10 min)", "Sans bords (difficile, 10 min)"),
            plane,
            _ON_THE_PLANE,
            (
                0,
                ask(
                    "challenge-ship",
                    t("Find a pattern that travels.", "Trouvez un motif qui voyage."),
                    Build("spaceship"),
                ),
            ),
            (
                0,
                ask(
                    "challenge-slow-death",
                    t(
                        "Find a pattern that holds out for 10 generations or more, then vanishes.",
                        "Trouvez un motif qui résiste au moins 10 générations, puis disparaît.",
                    ),
                    Build("extinct", lifetime=(10, NO_LIMIT)),
                ),
            ),
            (
                0,
                ask(
                    "challenge-100",
                    t(
                        "Find 5 cells that live 100 generations before settling.",
                        "Trouvez 5 cellules qui vivent 100 générations avant de se stabiliser.",
                    ),
                    Build(cells=(5, 5), lifetime=(100, NO_LIMIT)),
                ),
            ),
            (
                0,
                say(
                    t(
                        "That is all. Click “Hand in my work” in the Lesson tab.",
                        "C’est fini. Cliquez sur « Rendre mon travail », dans l’onglet Leçon.",
                    )
                ),
            ),
        ),
    )


LESSON = BuiltIn(("challenges", "défis"), ("Challenges", "Défis"), _lesson)
