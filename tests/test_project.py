"""Rules that hold across the source: its layers, its translations, its stable names."""

import ast
import inspect
import re
import string

from messages import PACKAGE, templates

import jeuvie
import jeuvie.exercices
from jeuvie.i18n import french

# A module may import from its own package and from lower layers.
LAYERS = (
    "i18n",
    "errors",
    "text",
    "files",
    "model",
    "formats exercices handouts",
    "store render patterns checker",
    "lessons",
    "controller",
    "view",
    "cli",
    "__init__ __main__",
)
ONLY_IMPORTER = {"tkinter": "view", "sqlite3": "store", "PIL": "render"}


def imports():
    for path in PACKAGE.rglob("*.py"):
        owner = path.relative_to(PACKAGE).with_suffix("").parts[0]
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((owner, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from ((owner, [*node.module.split("."), alias.name]) for alias in node.names)


def test_imports_go_one_way():
    level = {name: index for index, names in enumerate(LAYERS) for name in names.split()}
    for owner, (top, *rest) in imports():
        assert ONLY_IMPORTER.get(top, owner) == owner, (owner, top)
        if top == "jeuvie" and rest[0] in level and rest[0] != owner:
            assert level[rest[0]] < level[owner], (owner, rest)
        assert owner != "model" or top not in ("os", "io", "pathlib") and rest[:1] != ["files"]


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
