"""The folders given to pupils, derived from the modules of `exercices` so they cannot drift."""

from __future__ import annotations

import ast
import pkgutil
import re
from pathlib import Path

from jeuvie.files import write_new_folder

MODULES = {"life": ("cellule", "grille"), "propagation": ("propagation",), "virus": ("virus",)}
_VIRUS_SAMPLE = b"8\n4\n4 3\n4 4\n4 5\n5 5\n5 6\n"
_NOT_ASKED = re.compile(r"_(?!_)|evolution_sur_place|texte_resultat")


def write_exercise(exercise: str, folder: Path, solution: bool) -> list[str]:
    contents = {"main.py": _standalone(f"main_{exercise}").encode()}
    for module in MODULES[exercise]:
        source = _standalone(module)
        contents[f"{module}.py"] = (source if solution else _emptied(source)).encode()
    if exercise == "virus":
        contents["GEN_INIT.TXT"] = _VIRUS_SAMPLE
    write_new_folder(folder, contents)
    return sorted(contents)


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
