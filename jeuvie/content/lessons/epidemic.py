"""An epidemic."""

from __future__ import annotations

from dataclasses import replace

from jeuvie.content.lessons.writing import BuiltIn, Either, ask, chapter, lesson, one_of, ring, say
from jeuvie.model.lesson.chapter import Lesson, Staging
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.luck import Luck
from jeuvie.model.life.patch import Patch, Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import EPIDEMIC

_HEALTHY, _ILL, _IMMUNE = 1, 2, 3

_TOWN = Rect(0, 0, 50, 30)

_SLOW, _BRISK, _FAST = Staging(None, 1), Staging(None, 8), Staging(None, 30)


def _town(recovers_as: int = _IMMUNE, vaccinated: int = 0) -> Board:
    catching, recovering = EPIDEMIC.sentences
    rule = replace(EPIDEMIC, sentences=(catching, recovering._replace(becomes=recovers_as)))
    people = Patch.random(_TOWN, 80, "town")
    protected = people & Patch.random(_TOWN, vaccinated, "vaccine")
    board = new_board(*_TOWN[2:], Edges.DEAD, Rule.of(rule)).with_luck(Luck("town"))
    board = board.painted(people.strips(), _HEALTHY).painted(protected.strips(), _IMMUNE)
    return board.with_cells([(24, 14), (25, 15), (26, 14)], _ILL)


def _lesson(t: Either) -> Lesson:
    first_ill = ring(24, 14, t("ill", "malade"), 3, 2)
    return lesson(
        chapter(
            t("With no immunity", "Sans immunité"),
            _town(recovers_as=_HEALTHY),
            _BRISK,
            (
                0,
                say(
                    t(
                        "Each day, a healthy person beside an ill one has a 30% chance of "
                        "falling ill, and an ill one a 20% chance of recovering. Here, whoever "
                        "recovers can catch it again.",
                        "Chaque jour, une personne saine voisine d’un malade a 30 % de risque "
                        "de tomber malade, et un malade a 20 % de chances de guérir. Ici, une "
                        "fois guéri, on peut retomber malade.",
                    ),
                    first_ill,
                ),
            ),
            (
                150,
                say(
                    t(
                        "The disease has settled in: more than half of the people are ill, "
                        "though not always the same ones.",
                        "La maladie s’est installée : plus de la moitié des gens sont malades, "
                        "même si ce ne sont pas toujours les mêmes.",
                    )
                ),
            ),
        ),
        chapter(
            t("With immunity", "Avec l’immunité"),
            _town(),
            _BRISK,
            (
                0,
                ask(
                    "epidemic-immunity",
                    t(
                        "The same town, but whoever recovers is now immune. How will it end?",
                        "La même ville, mais une fois guéri, on est désormais immunisé. Comment"
                        " cela va-t-il finir ?",
                    ),
                    one_of(
                        1,
                        t("The disease stays for ever", "La maladie reste pour toujours"),
                        t("A wave passes, then it ends", "Une vague passe, puis c’est fini"),
                        t("Hardly anyone falls ill", "Presque personne ne tombe malade"),
                    ),
                    first_ill,
                ),
            ),
            (
                18,
                say(
                    t(
                        "The ill form a ring: behind it, the immune cannot catch it again. "
                        "Watch the curves under the board.",
                        "Les malades forment un anneau : derrière lui, les personnes immunisées"
                        " ne risquent plus rien. Observez les courbes sous la grille.",
                    )
                ),
            ),
            (
                75,
                say(
                    t(
                        "Nobody is ill any more, but more than 8 people in 10 have been.",
                        "Plus personne n’est malade, mais plus de 8 personnes sur 10 l’ont été.",
                    )
                ),
            ),
        ),
        chapter(
            t("With a vaccine", "Avec un vaccin"),
            _town(vaccinated=50),
            _BRISK,
            (
                0,
                ask(
                    "epidemic-vaccine",
                    t(
                        "Now about half of the people are immune from the start. What will "
                        "become of the others?",
                        "Cette fois, environ la moitié des gens sont immunisés dès le départ. "
                        "Que va-t-il arriver aux autres ?",
                    ),
                    one_of(
                        1,
                        t("Nearly all will fall ill", "Presque tous vont tomber malades"),
                        t("Most will escape it", "La plupart vont y échapper"),
                    ),
                    first_ill,
                ),
            ),
            (
                59,
                say(
                    t(
                        "The disease found no way through: more than 8 in 10 of those with no "
                        "vaccine escaped it. This is herd immunity. Click “New luck” to see "
                        "whether it was only luck.",
                        "La maladie n’a pas trouvé de passage : plus de 8 personnes non "
                        "vaccinées sur 10 y ont échappé. C’est l’immunité collective. Cliquez "
                        "sur « Relancer les dés » pour voir si ce n’était que de la chance.",
                    )
                ),
            ),
            (
                59,
                ask(
                    "epidemic-forest",
                    t(
                        "How is this like a forest with too few trees to burn?",
                        "En quoi cela ressemble-t-il à une forêt trop clairsemée pour brûler ?",
                    ),
                    Write(),
                ),
            ),
        ),
    )


LESSON = BuiltIn(("epidemic", "épidémie"), ("An epidemic", "Une épidémie"), _lesson)
