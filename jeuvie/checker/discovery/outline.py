"""What can be read in a pupil's source without running it."""

from __future__ import annotations

import ast
from collections import Counter, defaultdict
from pathlib import Path
from typing import Iterable, Mapping

from jeuvie.checker.process.source import parsed

_CHANCE = {"random", "randint", "randrange", "choice", "choices", "sample", "shuffle"}


def _name_of(node: ast.AST) -> str:
    return str(getattr(node, "id", getattr(node, "attr", "")))


class Outline:
    """Names are not told apart by file or class: this only guides the search."""

    def __init__(self, sources: Mapping[Path, str]) -> None:
        self.trees = {path: tree for path, text in sources.items() if (tree := parsed(text))}
        self._uses: dict[str, set[str]] = defaultdict(set)
        self._constants: dict[str, set[object]] = defaultdict(set)
        self._acting: set[str] = set()
        for tree in self.trees.values():
            self._read(tree)

    def _read(self, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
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
        return bool({2, 3, 4, "3", "B3/S23"} & set(self.constants([name])))

    def acts(self, name: str) -> bool:
        return bool(self.reach([name]) & self._acting)

    def draws_lots(self, name: str) -> bool:
        return bool(self.reach([name]) & _CHANCE)
