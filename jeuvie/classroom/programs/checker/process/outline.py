"""What can be read in a pupil's source without running it."""

from __future__ import annotations

import ast
from collections import defaultdict
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Collection, Iterable, Mapping

from jeuvie.classroom.programs.checker.process.source import nodes_in, parsed

_COUNTS = {2, 3, 4}
CHANCE = {"random", "randint", "randrange", "choice", "choices", "sample", "shuffle"}


def name_of(node: ast.AST) -> str:
    return str(getattr(node, "id", getattr(node, "attr", "")))


def _constants(*codes: ast.AST) -> list[object]:
    return [node.value for node in nodes_in(ast.Constant, *codes)]


def _comparisons(counts: set[int], *codes: ast.AST) -> list[ast.Compare]:
    return [test for test in nodes_in(ast.Compare, *codes) if counts.intersection(_constants(test))]


class Outline:
    """Which names a program defines and uses, in whatever file. It only guides the search."""

    def __init__(self, sources: Mapping[Path, str]) -> None:
        self.trees = {path: tree for path, text in sources.items() if (tree := parsed(text))}
        self.whole = list(self.trees.values())
        self.functions: dict[ast.FunctionDef, Path] = {}
        self._uses: dict[str, set[str]] = defaultdict(set)
        self._constants: dict[str, list[object]] = defaultdict(list)
        self._acting: set[str] = set()
        for path, tree in self.trees.items():
            self._read(path, tree)

    def _read(self, path: Path, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                self.functions[node] = path
                self._define(node.name, node)
            elif isinstance(node, ast.Assign):
                is_setting = not nodes_in(ast.Compare, node.value)
                for target in node.targets:
                    # A local variable is no definition: every function has its own `n`.
                    if node in tree.body or isinstance(target, ast.Attribute) and is_setting:
                        for part in getattr(target, "elts", [target]):
                            self._define(name_of(part), node.value, follow=False)

    def _define(self, name: str, definition: ast.AST, follow: bool = True) -> None:
        if not name:
            return
        for node in ast.walk(definition):
            if isinstance(node, ast.Constant):
                self._constants[name].append(node.value)
            elif follow and isinstance(node, (ast.Name, ast.Attribute)):
                self._uses[name].add(name_of(node))
            elif follow and isinstance(node, (ast.Assign, ast.AugAssign, ast.For, ast.While)):
                self._acting.add(name)

    def reach(self, names: Iterable[str]) -> set[str]:
        """These names, and all that they use, however indirectly."""
        found = list(names)
        for name in found:
            found += self._uses.get(name, set()).difference(found)
        return set(found)

    def constants(self, names: Iterable[str]) -> list[object]:
        found = (value for name in sorted(self.reach(names)) for value in self._constants[name])
        return list(dict.fromkeys(found))

    def functions_under(self, names: Iterable[str]) -> list[ast.FunctionDef]:
        reached = self.reach(names)
        return [function for function in self.functions if function.name in reached]

    def holds_a_rule(self, name: str) -> bool:
        """Any Life-like rule names a small count of neighbours."""
        return bool({*_COUNTS, "3", "B3/S23"} & set(self.constants([name])))

    def rule_in(self, names: Collection[str]) -> tuple[Path, int] | None:
        """Where these functions, or those that they use, decide of a birth; or else start."""
        functions = self.functions
        places: list[tuple[Path, ast.stmt | ast.expr]] = [
            *((functions[f], c) for f in self.functions_under(names) for c in _comparisons({3}, f)),
            *((path, function) for function, path in functions.items() if function.name in names),
            *((path, c) for path, tree in self.trees.items() for c in _comparisons({3}, tree)),
        ]
        return next(((path, node.lineno) for path, node in places), None)

    def decides(self, node: ast.AST) -> bool:
        """Whether this code, or any that it uses, may hold a rule."""
        used = {name_of(part) for part in ast.walk(node)} & set(self._uses)
        return bool(_comparisons(_COUNTS, node)) or any(map(self.holds_a_rule, used))

    def share_of_the_rule(self, names: Iterable[str]) -> float:
        """Of the program's comparisons with 3, how many these functions reach."""
        every = _comparisons({3}, *self.whole)
        within = set(_comparisons({3}, *self.functions_under(names)))
        return len(within) / len(every) if every else 0

    def has_a_rule_in(self, path: Path) -> bool:
        """Whether this very file compares something with 3."""
        return path in self.trees and bool(_comparisons({3}, self.trees[path]))

    def cell_values(self, names: Iterable[str]) -> set[object]:
        """The constants that these functions store in an item of a table, or test one for."""
        functions = self.functions_under(names)
        sides = [[test.left, *test.comparators] for test in nodes_in(ast.Compare, *functions)]
        sides += [[*node.targets, node.value] for node in nodes_in(ast.Assign, *functions)]
        found: set[object] = set()
        for parts in sides:
            if any(isinstance(part, ast.Subscript) for part in parts):
                found.update(part.value for part in parts if isinstance(part, ast.Constant))
                found.update(self.constants(p.id for p in parts if isinstance(p, ast.Name)))
        return found

    def global_tables(self, names: Iterable[str]) -> set[str]:
        """The variables that these functions index, and that are not their own."""
        found: set[str] = set()
        for function in self.functions_under(names):
            own = {argument.arg for argument in nodes_in(ast.arg, function)}
            own |= {n.id for n in nodes_in(ast.Name, function) if isinstance(n.ctx, ast.Store)}
            indexed = [node.value for node in nodes_in(ast.Subscript, *function.body)]
            found |= {node.id for node in indexed if isinstance(node, ast.Name)} - own
        return found

    def only_orders(self, name: str, argument: str) -> bool:
        """Whether this function only calls methods of its argument, and ignores their results."""
        functions = [function for function in self.functions if function.name == name]
        uses = [node for node in nodes_in(ast.Name, *functions) if node.id == argument]
        calls = [statement.value for statement in nodes_in(ast.Expr, *functions)]
        ordered = [getattr(c.func, "value", None) for c in calls if isinstance(c, ast.Call)]
        return bool(uses) and all(use in ordered for use in uses)

    def compared(self) -> list[object]:
        """The constants that anything is compared with, texts first."""
        found = _constants(*nodes_in(ast.Compare, *self.whole))
        return sorted(dict.fromkeys(found), key=lambda value: not isinstance(value, str))

    @cached_property
    def words(self) -> list[object]:
        """What may stand for a state, anywhere: first what is stored in a cell or tested for."""
        assigned = nodes_in(ast.Assign, *self.whole)
        used = [node.value for node in assigned if isinstance(node.targets[0], ast.Subscript)]
        for test in nodes_in(ast.Compare, *self.whole):
            used += test.comparators if isinstance(test.ops[0], (ast.Eq, ast.NotEq)) else []
        names = {name_of(node) for node in used}
        for node in assigned:
            if names.intersection(map(name_of, ast.walk(node.targets[0]))) - {""}:
                used += getattr(node.value, "elts", [node.value])
        found = []
        for value in used:
            with suppress(ValueError, TypeError):
                found.append(ast.literal_eval(value))
        return [*found, *(text for text in _constants(*self.whole) if isinstance(text, str))]

    @cached_property
    def bound(self) -> set[str]:
        """The names that the program may give a value to; with “*”, any."""
        stored = {n.id for n in nodes_in(ast.Name, *self.whole) if isinstance(n.ctx, ast.Store)}
        nodes = nodes_in(ast.AST, *self.whole)
        defined = {str(getattr(n, "asname", None) or getattr(n, "name", "")) for n in nodes}
        return stored | defined

    def acts(self, name: str) -> bool:
        return bool(self.reach([name]) & self._acting)

    def draws_lots(self, name: str) -> bool:
        return bool(self.reach([name]) & CHANCE)
