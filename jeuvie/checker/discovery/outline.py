"""What can be read in a pupil's source without running it."""

from __future__ import annotations

import ast
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Collection, Iterable, Mapping

from jeuvie.checker.process.source import parsed

_COUNTS = {2, 3, 4}
_CHANCE = {"random", "randint", "randrange", "choice", "choices", "sample", "shuffle"}


def _name_of(node: ast.AST) -> str:
    return str(getattr(node, "id", getattr(node, "attr", "")))


def _comparisons(code: ast.AST, counts: set[int]) -> list[ast.Compare]:
    compared = [node for node in ast.walk(code) if isinstance(node, ast.Compare)]
    return [
        n
        for n in compared
        if any(isinstance(c, ast.Constant) and c.value in counts for c in ast.walk(n))
    ]


class Outline:
    """Names are not told apart by file or class: this only guides the search."""

    def __init__(self, sources: Mapping[Path, str]) -> None:
        self.trees = {path: tree for path, text in sources.items() if (tree := parsed(text))}
        self._nodes = [node for tree in self.trees.values() for node in ast.walk(tree)]
        self.functions: dict[ast.FunctionDef, Path] = {}
        self._uses: dict[str, set[str]] = defaultdict(set)
        self._constants: dict[str, set[object]] = defaultdict(set)
        self._acting: set[str] = set()
        for path, tree in self.trees.items():
            self._read(path, tree)

    def _read(self, path: Path, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                self.functions[node] = path
                self._define(node.name, node)
            elif isinstance(node, ast.Assign):
                is_setting = not any(isinstance(n, ast.Compare) for n in ast.walk(node.value))
                for target in node.targets:
                    # A local variable is no definition: every function has its own `n`.
                    if node in tree.body or isinstance(target, ast.Attribute) and is_setting:
                        for part in getattr(target, "elts", [target]):
                            self._define(_name_of(part), node.value, follow=False)

    def _define(self, name: str, definition: ast.AST, follow: bool = True) -> None:
        for node in ast.walk(definition) if name else ():
            if isinstance(node, ast.Constant):
                self._constants[name].add(node.value)
            elif follow and isinstance(node, (ast.Name, ast.Attribute)):
                self._uses[name].add(_name_of(node))
            elif follow and isinstance(node, (ast.Assign, ast.AugAssign, ast.For, ast.While)):
                self._acting.add(name)

    def reach(self, names: Iterable[str]) -> set[str]:
        """These names, and all that they use, however indirectly."""
        found = list(names)
        for name in found:
            found += self._uses.get(name, set()).difference(found)
        return set(found)

    def constants(self, names: Iterable[str]) -> Counter[object]:
        return Counter(c for name in sorted(self.reach(names)) for c in self._constants[name])

    def holds_a_rule(self, name: str) -> bool:
        """Any Life-like rule names a small count of neighbours."""
        return bool({*_COUNTS, "3", "B3/S23"} & set(self.constants([name])))

    def rule_in(self, names: Collection[str]) -> tuple[Path, int] | None:
        """Where these functions, or those that they use, decide of a birth; or else start."""
        reached = self.reach(names)
        for function, path in self.functions.items():
            if function.name in reached and (compared := _comparisons(function, {3})):
                return path, compared[0].lineno
        starts = ((path, f.lineno) for f, path in self.functions.items() if f.name in names)
        anywhere = (
            (path, c.lineno) for path, tree in self.trees.items() for c in _comparisons(tree, {3})
        )
        return next(starts, None) or next(anywhere, None)

    def decides(self, node: ast.AST) -> bool:
        """Whether this code, or any that it uses, may hold a rule."""
        used = {_name_of(part) for part in ast.walk(node)} & set(self._uses)
        return bool(_comparisons(node, _COUNTS)) or any(map(self.holds_a_rule, used))

    def share_of_the_rule(self, names: Iterable[str]) -> float:
        """Of the program's comparisons with 3, how many these functions reach."""
        reached = self.reach(names)
        every = {found for tree in self.trees.values() for found in _comparisons(tree, {3})}
        functions = [function for function in self.functions if function.name in reached]
        within = {found for function in functions for found in _comparisons(function, {3})}
        return len(within) / len(every) if every else 0

    def compared(self) -> list[object]:
        """The constants that anything is compared with, texts first."""
        tests = [node for node in self._nodes if isinstance(node, ast.Compare)]
        found = [n.value for test in tests for n in ast.walk(test) if isinstance(n, ast.Constant)]
        return sorted(dict.fromkeys(found), key=lambda value: not isinstance(value, str))

    def words(self) -> list[object]:
        """What may stand for a state, anywhere: first what is stored in a cell or tested for."""
        assigned = [node for node in self._nodes if isinstance(node, ast.Assign)]
        used = [node.value for node in assigned if isinstance(node.targets[0], ast.Subscript)]
        for node in self._nodes:
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Eq, ast.NotEq)):
                used += node.comparators
        names = {_name_of(node) for node in used}
        for node in assigned:
            if names.intersection(map(_name_of, ast.walk(node.targets[0]))) - {""}:
                used += getattr(node.value, "elts", [node.value])
        found = []
        for node in used:
            with suppress(ValueError, TypeError):
                found.append(ast.literal_eval(node))
        texts = [node.value for node in self._nodes if isinstance(node, ast.Constant)]
        return [*found, *(text for text in texts if isinstance(text, str))]

    def binds(self, name: str) -> bool:
        """Whether anything in the program may give this name a value."""
        for node in self._nodes:
            is_stored = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            given = (
                _name_of(node)
                if is_stored
                else getattr(node, "asname", None) or getattr(node, "name", "")
            )
            if given in (name, "*"):
                return True
        return False

    def acts(self, name: str) -> bool:
        return bool(self.reach([name]) & self._acting)

    def draws_lots(self, name: str) -> bool:
        return bool(self.reach([name]) & _CHANCE)
