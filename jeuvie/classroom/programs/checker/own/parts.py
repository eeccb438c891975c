"""The parts of a solution's text: its questions, its constants, and what pupils start from."""

from __future__ import annotations

import ast
import re
from typing import Iterator, NamedTuple

from jeuvie.classroom.programs.checker.process.source import nodes_in

_IMPORTS = (ast.Import, ast.ImportFrom)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def is_test(name: str) -> bool:
    return name.startswith("test_")


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__")


def _is_asked(name: str) -> bool:
    return not (_is_private(name) or is_test(name) or name == "main")


def _is_a_setter(method: ast.FunctionDef) -> bool:
    """It bears the name of its property, which is already a question."""
    return any(getattr(each, "attr", "") in ("setter", "deleter") for each in method.decorator_list)


def _names_in(node: ast.AST) -> set[str]:
    names = {name.id for name in nodes_in(ast.Name, node)}
    return names | {attribute.attr for attribute in nodes_in(ast.Attribute, node)}


def _is_text(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


class SolutionFile(NamedTuple):
    """One Python file of a solution."""

    text: str
    tree: ast.Module

    def text_of(self, statement: ast.stmt) -> str:
        """With its decorators, and its indentation."""
        decorators = getattr(statement, "decorator_list", [])
        lines = self.text.split("\n")
        above = lines[decorators[0].lineno - 1 : statement.lineno - 1] if decorators else []
        own = ast.get_source_segment(self.text, statement) or ""
        return "\n".join([*above, self._margin(statement) + own])

    def _margin(self, statement: ast.stmt) -> str:
        if statement in self.tree.body:
            return ""
        return re.split(r"\S", self.text.split("\n")[statement.lineno - 1])[0]

    def _last_definitions(self) -> list[ast.stmt]:
        """Its functions and classes. A notebook may define a name twice: the last one counts."""
        by_name = {node.name: node for node in self.tree.body if isinstance(node, _DEFINITIONS)}
        return [node for node in self.tree.body if node in by_name.values()]

    def classes(self) -> list[ast.ClassDef]:
        """Those that pupils get."""
        classes = [node for node in self._last_definitions() if isinstance(node, ast.ClassDef)]
        return [made for made in classes if _is_asked(made.name)]

    def questions(self) -> Iterator[tuple[str, ast.FunctionDef]]:
        for node in self._last_definitions():
            if isinstance(node, ast.FunctionDef) and _is_asked(node.name):
                yield node.name, node
            elif isinstance(node, ast.ClassDef) and _is_asked(node.name):
                methods = [each for each in node.body if isinstance(each, ast.FunctionDef)]
                for method in methods:
                    if _is_asked(method.name) and not _is_a_setter(method):
                        yield f"{node.name}.{method.name}", method

    def tests(self) -> list[ast.FunctionDef]:
        functions = [node for node in self._last_definitions() if isinstance(node, ast.FunctionDef)]
        return [function for function in functions if is_test(function.name)]

    def constants(self) -> list[ast.stmt]:
        """What pupils get: its imports, and the public values that need no code of its own."""
        hidden = {node.name for node in self.tree.body if isinstance(node, _DEFINITIONS)}
        hidden.update(filter(_is_private, _stored_by(*self._assignments())))
        found: list[ast.stmt] = []
        for statement in self.tree.body:
            if isinstance(statement, _IMPORTS):
                found.append(statement)
            elif isinstance(statement, _ASSIGNMENTS):
                if nodes_in(ast.Lambda, statement) or _names_in(statement) & hidden:
                    hidden |= _stored_by(statement)
                else:
                    found.append(statement)
            elif not isinstance(statement, _DEFINITIONS):
                hidden |= _stored_by(statement)
        return self._needed_among(found)

    def _assignments(self) -> list[ast.stmt]:
        return [node for node in self.tree.body if isinstance(node, _ASSIGNMENTS)]

    def _needed_among(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        """Without the variables that only the main program uses."""
        used = {name for node in self._last_definitions() for name in _globals_in(node)}
        needed = []
        for statement in reversed(statements):
            stored = _stored_by(statement)
            if not stored or stored & used or any(name[0].isupper() for name in stored):
                needed.append(statement)
                used |= _names_in(statement)
        return needed[::-1]

    def definitions(self) -> list[ast.stmt]:
        """All but its main program. It includes the private helpers that pupils do not get."""
        kept = self.constants()
        used = {name for node in self._last_definitions() for name in _globals_in(node)}
        for statement in reversed(self._assignments()):
            stored = _stored_by(statement)
            is_constant = all(name.isupper() or _is_private(name) for name in stored)
            if stored & used and (is_constant or nodes_in(ast.Lambda, statement)):
                kept.append(statement)
                used |= _names_in(statement)
        return [node for node in self.tree.body if node in kept or isinstance(node, _DEFINITIONS)]

    def header(self, definition: ast.FunctionDef | ast.ClassDef) -> str:
        """Its decorators and its first line, as far as the colon."""
        first = min(node.lineno for node in [definition, *definition.decorator_list])
        body = definition.body[0]
        body_line = min(node.lineno for node in [body, *getattr(body, "decorator_list", [])])
        *lines, last = self.text.split("\n")[first - 1 : body_line]
        lines.append(last.encode()[: body.col_offset].decode())  # The body may be on that line.
        while not lines[-1].strip() or lines[-1].lstrip().startswith(("#", "@")):
            lines.pop()
        return re.sub(r":\s*#[^'\"\n]*$", ":", "\n".join(lines).rstrip())

    def starter(self, to_do: str) -> str:
        """Its docstrings, constants and signatures. A comment may give an answer, so none stays."""
        constants = self.constants()
        definitions = self._last_definitions()
        lines = self.text.split("\n")
        text = ""
        for statement in self.tree.body:
            if statement is self.tree.body[0] and _is_text(statement):
                text += self.text_of(statement) + "\n\n"
            elif statement in constants:
                follows_a_gap = not lines[statement.lineno - 2].strip()
                if follows_a_gap and not text.endswith("\n\n"):
                    text += "\n"
                text += self.text_of(statement) + "\n"
            elif isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                if statement in definitions and _is_asked(statement.name):
                    text = f"{text.rstrip()}\n\n\n{self._emptied(statement, to_do)}\n\n\n"
        return text.strip() + "\n"

    def _emptied(self, definition: ast.FunctionDef | ast.ClassDef, to_do: str) -> str:
        first = definition.body[0]
        margin = self._margin(first)
        if margin == self._margin(definition):  # It is written on one line.
            margin += "    "
        lines = [self.header(definition)]
        if _is_text(first):
            lines.append(margin + self.text_of(first).lstrip())
        members = self._members(definition, to_do) if isinstance(definition, ast.ClassDef) else []
        return "\n".join(lines + (members or [f"{margin}pass  # {to_do}"]))

    def _members(self, made: ast.ClassDef, to_do: str) -> list[str]:
        members = []
        for member in made.body:
            if isinstance(member, ast.FunctionDef) and _is_asked(member.name):
                members.append("\n" + self._emptied(member, to_do))
            elif isinstance(member, _ASSIGNMENTS) and not nodes_in(ast.Lambda, member):
                if not any(map(_is_private, _stored_by(member))):
                    members.append(self.text_of(member))
        return members


def fields_of(made: ast.ClassDef) -> set[str]:
    """The attributes that the class declares, as a dataclass does."""
    return _stored_by(*(member for member in made.body if isinstance(member, ast.AnnAssign)))


def _stored_by(*statements: ast.stmt) -> set[str]:
    names = nodes_in(ast.Name, *statements)
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _globals_in(definition: ast.stmt) -> set[str]:
    own = _stored_by(definition) | {each.arg for each in nodes_in(ast.arg, definition)}
    declared = {name for each in nodes_in(ast.Global, definition) for name in each.names}
    return (_names_in(definition) - own) | declared
