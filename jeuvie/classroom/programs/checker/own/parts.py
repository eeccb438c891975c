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


def _is_asked(name: str) -> bool:
    is_private = name.startswith("_") and not name.endswith("__")
    return not (is_private or is_test(name) or name == "main")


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

    def questions(self) -> Iterator[tuple[str, ast.FunctionDef]]:
        for node in self.tree.body:
            if isinstance(node, ast.FunctionDef) and _is_asked(node.name):
                yield node.name, node
            elif isinstance(node, ast.ClassDef) and _is_asked(node.name):
                for method in node.body:
                    if isinstance(method, ast.FunctionDef) and _is_asked(method.name):
                        yield f"{node.name}.{method.name}", method

    def tests(self) -> list[ast.FunctionDef]:
        functions = [node for node in self.tree.body if isinstance(node, ast.FunctionDef)]
        return [function for function in functions if is_test(function.name)]

    def constants(self) -> list[ast.stmt]:
        """Its imports, and the values that it sets without any code of its own."""
        unknown = {node.name for node in self.tree.body if isinstance(node, _DEFINITIONS)}
        found: list[ast.stmt] = []
        for statement in self.tree.body:
            if isinstance(statement, _IMPORTS):
                found.append(statement)
            elif isinstance(statement, _ASSIGNMENTS):
                if nodes_in(ast.Lambda, statement) or _names_in(statement) & unknown:
                    unknown |= _stored_by(statement)
                else:
                    found.append(statement)
            elif not isinstance(statement, _DEFINITIONS):
                unknown |= _stored_by(statement)
        return self._needed_among(found)

    def _needed_among(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        """Without the variables that only the main program uses."""
        definitions = [node for node in self.tree.body if isinstance(node, _DEFINITIONS)]
        used = {name for node in definitions for name in _globals_in(node)}
        needed = []
        for statement in reversed(statements):
            stored = _stored_by(statement)
            if not stored or stored & used or any(map(str.isupper, stored)):
                needed.append(statement)
                used |= _names_in(statement)
        return needed[::-1]

    def definitions(self) -> list[ast.stmt]:
        """All but its main program."""
        constants = self.constants()
        return [
            statement
            for statement in self.tree.body
            if statement in constants
            or isinstance(statement, _DEFINITIONS)
            or _is_lambda(statement)
        ]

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
        text = ""
        for statement in self.tree.body:
            if statement is self.tree.body[0] and _is_text(statement):
                text += self.text_of(statement) + "\n\n"
            elif statement in constants:
                text += self.text_of(statement) + "\n"
            elif isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                if _is_asked(statement.name):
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
                members.append(self.text_of(member))
        return members


def _stored_by(statement: ast.stmt) -> set[str]:
    return {name.id for name in nodes_in(ast.Name, statement) if isinstance(name.ctx, ast.Store)}


def _globals_in(definition: ast.stmt) -> set[str]:
    own = _stored_by(definition) | {each.arg for each in nodes_in(ast.arg, definition)}
    declared = {name for each in nodes_in(ast.Global, definition) for name in each.names}
    return (_names_in(definition) - own) | declared


def _is_lambda(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Lambda)
