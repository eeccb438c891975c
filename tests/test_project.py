"""Rules that hold across the source: its translations and its stable names."""

import inspect
import re
import string

from messages import templates

import jeuvie
import jeuvie.exercices
from jeuvie.i18n import french


def fields(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def test_no_translation_is_missing_or_unused():
    assert set(templates()) ^ set(french()) == set()


def test_every_field_of_a_text_gets_a_value():
    for template, calls in templates().items():
        assert fields(french()[template]) == fields(template), template
        assert all(given == fields(template) for given in calls), template


def test_french_typography():
    for text in french().values():
        assert not re.search(r"['“”]| [:;?!»]|« ", text), text


def test_the_stable_api():
    assert jeuvie.__all__ == "Board JeuvieError Rule new_board read_board show write_board".split()
    assert (
        jeuvie.exercices.__all__ == "Cellule Grille ouvrir_fenetre vers_grille vers_plateau".split()
    )
    functions = jeuvie.new_board, jeuvie.read_board, jeuvie.write_board, jeuvie.show
    assert [" ".join(inspect.signature(f).parameters) for f in functions] == [
        "width height edges rule",
        "path",
        "board path",
        "board",
    ]
