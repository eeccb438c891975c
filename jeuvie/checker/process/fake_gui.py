"""Drawing libraries that accept every call, and open nothing."""

from __future__ import annotations

import ast
import builtins
from types import ModuleType
from typing import Any, Iterator

from jeuvie.checker.process.guard import Guard

WINDOW_LIBRARIES = ("tkinter", "turtle", "pygame", "matplotlib", "pylab", "pyxel", "ipycanvas")
_WAITS = ("mainloop", "done", "exitonclick", "show", "flip", "tick", "pause", "run")


class Fake:
    """Stands for any widget, event, function or constant."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return _member(name)

    def _absorb(self, *_: object, **__: object) -> Fake:
        return FAKE

    __call__ = __getitem__ = __setitem__ = __enter__ = __neg__ = __or__ = __deepcopy__ = _absorb
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _absorb
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = _absorb

    def __exit__(self, *_: object) -> None:
        pass

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __index__(self) -> int:
        return 1

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (Fake,)


FAKE = Fake()


def _member(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    return Guard.pause if name in _WAITS else FAKE


class FakeLibrary(ModuleType):
    def __getattr__(self, name: str) -> Any:
        return _member(name)


def starred_names(library: str, tree: ast.Module) -> dict[str, object]:
    """What `from library import *` must have given, judging by the names that the file uses."""
    nodes = list(ast.walk(tree))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    wanted = {node.id for node in names if node.id[0].isupper() or node.id in _WAITS}
    if library != "tkinter":
        called = [node.func for node in nodes if isinstance(node, ast.Call)]
        wanted |= {node.id for node in called if isinstance(node, ast.Name)}
    own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return {name: _member(name) for name in wanted - own - set(vars(builtins))}
