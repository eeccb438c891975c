"""Classic mistakes that show in the source. They explain a failure; alone, they prove none."""

from __future__ import annotations

import ast
import builtins
from functools import lru_cache
from pathlib import Path
from typing import Iterable, Iterator, NamedTuple

from jeuvie.checker.discovery.outline import Outline
from jeuvie.i18n import Message

SHALLOW_COPY = "shallow-copy"


class SourceMistake(NamedTuple):
    cause: str
    function: str
    line: int
    what: Message


def mistakes_under(outline: Outline, names: Iterable[str]) -> list[tuple[Path, SourceMistake]]:
    """In these functions, and in all that they use."""
    reached = outline.reach(names)
    return [
        (path, mistake) for path, mistake in _every_mistake(outline) if mistake.function in reached
    ]


@lru_cache(maxsize=1)
def _every_mistake(outline: Outline) -> list[tuple[Path, SourceMistake]]:
    methods = _plain_methods(list(outline.trees.values()))
    return [
        (p, mistake) for p, tree in outline.trees.items() for mistake in _mistakes_in(tree, methods)
    ]


def _mistakes_in(tree: ast.Module, methods: set[str]) -> Iterator[SourceMistake]:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            yield from _or_constant(node)
            yield from _not_called(node, methods)
            yield from _shallow_copies(node)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            yield from _missing_self(node, tree)


def _plain_methods(trees: list[ast.Module]) -> set[str]:
    """Not properties, nor names that are also given to an attribute."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    members = [m for node in nodes if isinstance(node, ast.ClassDef) for m in node.body]
    names = {m.name for m in members if isinstance(m, ast.FunctionDef) and not m.decorator_list}
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    return names - {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}


def _or_constant(function: ast.FunctionDef) -> Iterator[SourceMistake]:
    for node in ast.walk(function):
        if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or):
            for left, right in zip(node.values, node.values[1:]):
                right = right.values[0] if isinstance(right, ast.BoolOp) else right
                compares = any(isinstance(part, ast.Compare) for part in ast.walk(left))
                if compares and isinstance(right, ast.Constant) and right.value in range(2, 9):
                    what = Message(
                        "“… or {n}” is always true. Repeat the comparison: “n == 2 or n == 3”.",
                        n=right.value,
                    )
                    yield SourceMistake("or-constant", function.name, right.lineno, what)


def _tested(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, (ast.If, ast.While, ast.IfExp)):
        return [node.test]
    if isinstance(node, ast.Compare):
        return [node.left, *node.comparators]
    if isinstance(node, ast.BoolOp):
        return node.values
    if isinstance(node, ast.UnaryOp):
        return [node.operand]
    if isinstance(node, ast.Expr):
        return [node.value]
    return node.ifs if isinstance(node, ast.comprehension) else []


def _not_called(function: ast.FunctionDef, methods: set[str]) -> Iterator[SourceMistake]:
    for node in ast.walk(function):
        for value in _tested(node):
            if isinstance(value, ast.Attribute) and value.attr in methods:
                what = Message(
                    "without its parentheses, the method “{name}” is not called, "
                    "and counts as true. Write “{name}()”.",
                    name=value.attr,
                )
                yield SourceMistake("not-called", function.name, value.lineno, what)


def _missing_self(owner: ast.ClassDef, tree: ast.Module) -> Iterator[SourceMistake]:
    members = {
        node.attr
        for node in ast.walk(owner)
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"
    }
    methods = [node for node in owner.body if isinstance(node, ast.FunctionDef)]
    outside = set(vars(builtins))
    for statement in tree.body:
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            outside.add(statement.name)
        else:
            outside |= {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    members = (members | {method.name for method in methods}) - outside
    for method in methods:
        nodes = list(ast.walk(method))
        names = [node for node in nodes if isinstance(node, ast.Name) and node.id in members]
        read = {node.id for node in names if isinstance(node.ctx, ast.Load)}
        bound = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        bound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        assigned = [t for node in nodes if isinstance(node, ast.Assign) for t in node.targets]
        for name in names:
            if name.id not in bound or (name in assigned and name.id not in read):
                what = Message("“self.” is missing before “{name}”.", name=name.id)
                yield SourceMistake("missing-self", method.name, name.lineno, what)


def _is_shallow(value: ast.expr) -> bool:
    if isinstance(value, ast.Call):
        return getattr(value.func, "id", getattr(value.func, "attr", "")) in ("list", "copy")
    return isinstance(value, ast.Subscript) and isinstance(value.slice, ast.Slice)


def _shallow_copies(function: ast.FunctionDef) -> Iterator[SourceMistake]:
    for node in ast.walk(function):
        if isinstance(node, ast.Assign) and _is_shallow(node.value):
            what = Message(
                "this copy is shallow: it shares its rows with the original. Copy each row."
            )
            yield SourceMistake(SHALLOW_COPY, function.name, node.lineno, what)
