"""The words of the format, in English and in French. Case and accents never matter."""

from __future__ import annotations

import re
from functools import lru_cache

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import alternatives, language
from jeuvie.text import folded

_LONGEST_WORD = 60


@lru_cache(maxsize=500)
def _bare(word: str) -> str:
    return re.sub(r"[\s_*-]", "", folded(word))


class Words:
    """Each English word with its French one, then perhaps others that are understood."""

    def __init__(self, **french: str) -> None:
        self._french = {name: words.split("|") for name, words in french.items()}
        self.usual = tuple(french)  # Offered for a word that is like none.
        self._names = {_bare(word): name for name in french for word in self._spellings(name)}

    def __contains__(self, name: str) -> bool:
        return name in self._french

    def __add__(self, other: Words) -> Words:
        both = {**self._french, **other._french}
        return Words(**{name: "|".join(words) for name, words in both.items()})

    def _spellings(self, name: str) -> list[str]:
        return [*self._french[name], name.replace("_", " ")]

    def spelled(self, name: str, code: str) -> str:
        return self._french[name][0] if code == "fr" else name.replace("_", " ")

    def find(self, word: str) -> str | None:
        return self._names.get(_bare(word[:_LONGEST_WORD]))

    def language_of(self, word: str) -> str:
        """French, for a word that is the same in both."""
        french = self._french[self.name_of(word)]
        return "fr" if _bare(word) in map(_bare, french) else "en"

    def name_of(self, word: str) -> str:
        name = self.find(word)
        if name is None:
            raise self._unknown(word)
        return name

    def one_of(self, word: str, code: str) -> str:
        """As `name_of`, for a few words: the error lists them all."""
        name = self.find(word)
        if name is None:
            choices = alternatives(self.spelled(each, code) for each in self._french)
            raise JeuvieError(
                "Expected {choices}, not “{text}”.", choices=choices, text=excerpt(word)
            )
        return name

    def _unknown(self, word: str) -> JeuvieError:
        from difflib import get_close_matches  # Late: a right file does without.

        known = {_bare(each): each for name in self._french for each in self._spellings(name)}
        alike = get_close_matches(_bare(word[:_LONGEST_WORD]), known, 1, cutoff=0.7)
        if alike:
            return JeuvieError(
                "“{word}” is unknown here. The nearest word is “{nearest}”.",
                word=excerpt(word),
                nearest=known[alike[0]],
            )
        return JeuvieError(
            "“{word}” is unknown here. Did you mean {words}?",
            word=excerpt(word),
            words=alternatives(self.spelled(name, language()) for name in self.usual),
        )


HEADER_KEYS = Words(
    jeuvie="jeuvie",
    level="niveau",
    minutes="minutes|durée",
    goals="objectifs",
    programme="programme",
    preparation="préparation",
    copy="copie",
)
CHAPTER_KEYS = Words(
    minutes="minutes|durée",
    speed="vitesse",
    view="vue",
    overlays="affichage",
    pace="rythme",
    first_generation="première génération",
    length="longueur",
)
NOTE_KEYS = Words(
    generation="génération",
    # The kinds of question.
    number="nombre",
    predict="prédire",
    build="construire",
    select="sélectionner",
    # Their conditions.
    tolerance="tolérance",
    several="plusieurs",
    period="période",
    cells="cellules",
    lifetime="durée de vie",
    becomes="devient",
    steps="étapes",
    example="exemple",
    catalogue="catalogue",
    # Those of any note.
    ring="entourer",
    arrow="flèche",
    hint="indice",
    explanation="explication",
    points="points",
    teacher="professeur",
    board="grille",
    zoom="zoom",
    luck="hasard",
    curve="courbe",
    starter="dossier",
    exercise="exercice",
    experiment="expérience",
    review="à vérifier",
    id="id",
)
KEYS = CHAPTER_KEYS + NOTE_KEYS
KEYS.usual = tuple("number predict build hint explanation teacher points generation".split())

HEADINGS = Words(
    note="note",
    question="question",
    solution="corrigé",
    summary="à retenir",
    edit="modification",
)
BOARD_FENCES = Words(board="grille")
BOARD_NAMES = Words(random="hasard", empty="vide")

YES_NO = Words(yes="oui|true|vrai", no="non|false|faux")
COPIES = Words(practice="entraînement", test="évaluation|contrôle")
OVERLAYS = Words(counts="voisines", fates="destins", xy="xy", rows="lignes")
PACES = Words(generation="génération", phase="phase", cell="cellule", in_place="sur place")
FATES = Words(
    pattern="motif",
    still="stable",
    oscillator="oscillateur",
    spaceship="vaisseau",
    extinct="extinction",
)
STARTERS = Words(life="vie", propagation="propagation", virus="virus")
