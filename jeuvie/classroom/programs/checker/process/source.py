"""A pupil's file as Python text, whether it is a script or a notebook."""

from __future__ import annotations

import ast
import json
import re
from contextlib import suppress
from typing import Iterator, TypeVar

from jeuvie.errors import JeuvieError
from jeuvie.formats.decoding import decode

_CODE = re.compile(r"(?i)\.(py|pyw|py\.txt|ipynb)$")
_COPY_MARK = re.compile(r"(?i)\s*(\(\d+\)|- cop(ie|y))$")
_MAGIC = re.compile(r"(?m)^([ \t]*)(?:%%?[a-zA-Z]|!(?!=)).*$")
_IMPORT = re.compile(r"(?m)^\s*(?:from\s+([\w.]+)\s+)?import\s+([\w., \t]*)")
_DEFINED = re.compile(r"(?m)^\s*(?:def|class)\s+(\w+)")
_WRITES_A_FILE = re.compile(
    r"\s*%%(?:write)?file +(?P<appends>-a +)?['\"]?(?P<name>\w[\w./-]*).*\n"
)
_FUTURE = re.compile(r"(?m)^from __future__ .*")
CELL_MARK = "# %% cell "
_BROKEN_MARK = "# %% broken cell "
AWAIT_ANYWHERE = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT  # As in a notebook.
_Node = TypeVar("_Node", bound=ast.AST)


def is_code(name: str) -> bool:
    return bool(_CODE.search(name))


def stem_of(name: str) -> str:
    return _CODE.sub("", name)


def module_name(name: str) -> str:
    """`Grille (1).py.txt` is a copy of the module `grille`."""
    return _COPY_MARK.sub("", stem_of(name)).lower()


def python_text(name: str, data: bytes) -> str:
    """Empty for what is not text at all."""
    try:
        text = re.sub(r"\r\n?", "\n", decode(data))
    except JeuvieError:
        return ""
    return _notebook_code(text) if name.lower().endswith(".ipynb") else text


def _cells(text: str) -> Iterator[tuple[int, str]]:
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        for number, cell in enumerate(json.loads(text)["cells"], 1):
            if cell.get("cell_type") == "code":
                yield number, "".join(cell.get("source", ""))


def files_written_by(notebook: bytes) -> dict[str, str]:
    files: dict[str, str] = {}
    for _, code in _cells(python_text("", notebook)):
        if match := _WRITES_A_FILE.match(code):
            before = files.get(match["name"], "") if match["appends"] else ""
            files[match["name"]] = f"{before}{code[match.end() :]}\n"
    return files


def _notebook_code(text: str) -> str:
    whole = sound = ""
    for number, code in _cells(text):
        if not _WRITES_A_FILE.match(code):
            code = _FUTURE.sub(r"pass  # \g<0>", code)  # It would have to come first.
            code = code if parsed(code) else _MAGIC.sub(r"\1pass", code)
            cell = f"{CELL_MARK}{number}\n{code}\n"
            whole += cell
            sound += cell if parsed(code) else f"{_BROKEN_MARK}{number}\n"
    # When no definition is left, the broken cells are the work: their errors must be shown.
    return sound if defined_names(sound) or not defined_names(whole) else whole


def broken_cells(text: str) -> list[str]:
    return re.findall(rf"(?m)^{_BROKEN_MARK}(\d+)$", text)


def tree_of(text: str, name: str) -> ast.Module:
    compile(text, name, "exec", AWAIT_ANYWHERE, dont_inherit=True)  # It finds more errors.
    return ast.parse(text, name)


def parsed(text: str) -> ast.Module | None:
    try:
        return tree_of(text, "")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def nodes_in(kind: type[_Node], *codes: ast.AST) -> list[_Node]:
    return [node for code in codes for node in ast.walk(code) if isinstance(node, kind)]


def defined_names(text: str) -> list[str]:
    """By pattern, like `imported_names`, so that a syntax error hides nothing."""
    return _DEFINED.findall(text)


def imported_names(text: str) -> set[str]:
    names: set[str] = set()
    for origin, listed in _IMPORT.findall(text.lower()):
        names.update(re.findall(r"\w+", origin.strip(".") or re.sub(r"\sas\s+\w+", "", listed)))
    return names


def written_functions(text: str) -> int:
    """How many hold more than a docstring or `pass`: none do in an untouched starter."""
    tree = parsed(text)
    if tree is None:
        return len(defined_names(text))
    return sum(not all(map(_does_nothing, f.body)) for f in nodes_in(ast.FunctionDef, tree))


def _does_nothing(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, ast.Pass)
