"""The folders given to pupils, derived from the modules of `exercices` so they cannot drift."""

from __future__ import annotations

import ast
import pkgutil
import re
from pathlib import Path
from typing import NamedTuple

from jeuvie.exercices import enonces
from jeuvie.files import write_new_folder
from jeuvie.i18n import Message
from jeuvie.services.archive import pupils_archive


class Exercise(NamedTuple):
    """One of our three exercises, and what goes into its folder."""

    title: Message
    folder: str
    modules: tuple[str, ...]
    statement: str
    is_a_game: bool = True


EXERCISES = {
    "life": Exercise(Message("Game of Life"), "jeu_de_la_vie", ("cellule", "grille"), enonces.VIE),
    "propagation": Exercise(
        Message("Propagation"), "propagation", ("propagation",), enonces.PROPAGATION, False
    ),
    "virus": Exercise(Message("Virus"), "virus", ("virus",), enonces.VIRUS),
}
_LAUNCHER = '''\
"""{purpose}"""

import os
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 8):
        sys.exit("Il faut Python 3.8 ou plus récent (Thonny 4).")
    dossier = os.path.dirname(os.path.abspath(__file__))
    # Un de vos fichiers pourrait porter le nom d’un module dont jeuvie a besoin.
    sys.path[:] = [chemin for chemin in sys.path if os.path.abspath(chemin) != dossier]
    sys.path.insert(0, os.path.join(dossier, "jeuvie.pyz"))
    from jeuvie.cli import main

    main([{arguments}, dossier, "--lang", "{language}"])
'''
_KEEP = "Gardez jeuvie.pyz dans le même dossier."
_VIRUS_SAMPLE = b"8\n4\n4 3\n4 4\n4 5\n5 5\n5 6\n"
_NOT_ASKED = re.compile(r"_(?!_)|evolution_sur_place|texte_resultat")


def write_exercise(exercise: str, folder: Path, solution: bool) -> list[str]:
    _, _, modules, statement, is_a_game = EXERCISES[exercise]
    statement += enonces.CONSEILS + (enonces.OBSERVER if is_a_game else "")
    contents = {
        "main.py": _standalone(f"main_{exercise}").encode(),
        "ENONCE.txt": statement.encode("utf-8-sig"),
        "jeuvie.pyz": pupils_archive(),
        "verifier.py": launcher(f"Vérifie votre travail. {_KEEP}", '"check", "--one"'),
    }
    if is_a_game:
        contents["observer.py"] = launcher(f"Montre votre programme en marche. {_KEEP}", '"watch"')
    for module in modules:
        source = _standalone(module)
        contents[f"{module}.py"] = (source if solution else _emptied(source)).encode()
    if exercise == "virus":
        contents["GEN_INIT.TXT"] = _VIRUS_SAMPLE
    write_new_folder(folder, contents)
    return sorted(contents)


def launcher(purpose: str, arguments: str, language: str = "fr") -> bytes:
    """A script that runs a command of the `jeuvie.pyz` beside it, on its own folder."""
    return _LAUNCHER.format(purpose=purpose, arguments=arguments, language=language).encode()


def _standalone(module: str) -> str:
    source = (pkgutil.get_data("jeuvie.exercices", f"{module}.py") or b"").decode()
    return re.sub(r"(?m)^from \.", "from ", source.replace("\r\n", "\n"))


def _emptied(source: str) -> str:
    """Signatures and docstrings stay; bodies and private helpers go."""
    lines = source.splitlines()
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    for function in sorted(functions, key=lambda node: -node.lineno):
        docstring = function.body[0]
        if _NOT_ASKED.match(function.name):
            blank_lines = 1 if function.col_offset else 2
            del lines[function.lineno - 1 - blank_lines : function.end_lineno]
        else:
            placeholder = " " * docstring.col_offset + "pass  # À compléter"
            lines[docstring.end_lineno : function.end_lineno] = [placeholder]
    return "\n".join(lines) + "\n"
