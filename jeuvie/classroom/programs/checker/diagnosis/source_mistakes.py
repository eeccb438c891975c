"""Classic mistakes that show in the source. They explain a failure; alone, they prove none."""

from __future__ import annotations

import ast
import builtins
from functools import lru_cache
from typing import Collection, Iterator, Tuple

from jeuvie.classroom.programs.checker.process.loading import Files
from jeuvie.classroom.programs.checker.process.outline import name_of
from jeuvie.classroom.programs.checker.process.source import nodes_in
from jeuvie.classroom.programs.checker.report import Fault
from jeuvie.i18n import Message

SHALLOW_COPY = "shallow-copy"
MISSING_SELF = "missing-self"
_Found = Iterator[Tuple[str, int, Message]]  # The cause, the line, and what to tell the pupil.


def mistakes_under(files: Files, names: Collection[str]) -> list[Fault]:
    """In these functions, then in all that they use."""
    functions = sorted(files.outline.functions_under(names), key=lambda f: f.name not in names)
    return [mistake for function in functions for mistake in _every_mistake(files)[function]]


@lru_cache(maxsize=1)
def _every_mistake(files: Files) -> dict[ast.FunctionDef, list[Fault]]:
    outline = files.outline
    every = {}
    owners = {member: c for c in nodes_in(ast.ClassDef, *outline.whole) for member in c.body}
    # Not properties, nor names that are also given to an attribute.
    methods = {f.name for f in outline.functions if f in owners and not f.decorator_list}
    attributes = nodes_in(ast.Attribute, *outline.whole)
    methods -= {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
    for function, path in outline.functions.items():
        found = [*_or_constant(function), *_not_called(function, methods), *_copies(function)]
        if function in owners:
            found += _missing_self(function, _members(owners[function], outline.trees[path]))
        every[function] = [files.fault(cause, path, line, what) for cause, line, what in found]
    return every


def _or_constant(function: ast.FunctionDef) -> _Found:
    for node in nodes_in(ast.BoolOp, function):
        for left, right in zip(node.values, node.values[1:]):
            right = right.values[0] if isinstance(right, ast.BoolOp) else right
            follows_a_test = isinstance(node.op, ast.Or) and nodes_in(ast.Compare, left)
            if follows_a_test and isinstance(right, ast.Constant) and right.value in range(2, 9):
                what = Message(
                    "“… or {n}” is always true. Repeat the comparison: “n == 2 or n == 3”.",
                    n=right.value,
                )
                yield "or-constant", right.lineno, what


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


def _not_called(function: ast.FunctionDef, methods: set[str]) -> _Found:
    for node in ast.walk(function):
        for value in _tested(node):
            if isinstance(value, ast.Attribute) and value.attr in methods:
                what = Message(
                    "without its parentheses, the method “{name}” is not called, "
                    "and counts as true. Write “{name}()”.",
                    name=value.attr,
                )
                yield "not-called", value.lineno, what


@lru_cache(maxsize=None)
def _members(owner: ast.ClassDef, tree: ast.Module) -> set[str]:
    """The names that mean nothing without “self.”."""
    members = {
        node.attr for node in nodes_in(ast.Attribute, owner) if name_of(node.value) == "self"
    }
    members |= {node.name for node in owner.body if isinstance(node, ast.FunctionDef)}
    members -= set(vars(builtins))
    for statement in tree.body:
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            members.discard(statement.name)
        else:
            members -= {node.id for node in nodes_in(ast.Name, statement)}
    return members


def _missing_self(method: ast.FunctionDef, members: set[str]) -> _Found:
    names = [node for node in nodes_in(ast.Name, method) if node.id in members]
    read = {node.id for node in names if isinstance(node.ctx, ast.Load)}
    bound = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    bound |= {node.arg for node in nodes_in(ast.arg, method)}
    assigned = [target for node in nodes_in(ast.Assign, method) for target in node.targets]
    for name in names:
        if name.id not in bound or (name in assigned and name.id not in read):
            what = Message("“self.” is missing before “{name}”.", name=name.id)
            yield MISSING_SELF, name.lineno, what


def _copies(function: ast.FunctionDef) -> _Found:
    what = Message("this copy is shallow: it shares its rows with the original. Copy each row.")
    for node in nodes_in(ast.Assign, function):
        is_copy = isinstance(node.value, ast.Call) and name_of(node.value.func) in ("list", "copy")
        if is_copy or isinstance(getattr(node.value, "slice", None), ast.Slice):
            yield SHALLOW_COPY, node.lineno, what
