"""Drawing libraries that open nothing. They remember options, and what is bound or scheduled."""

from __future__ import annotations

import ast
import builtins
import dis
import random
import sys
from functools import lru_cache, partial
from itertools import count
from types import FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any, Iterator

from jeuvie.classroom.programs.checker.process.functions import required
from jeuvie.classroom.programs.checker.process.source import nodes_in
from jeuvie.classroom.programs.checker.process.user import SECONDS_PER_WAIT, pause, user

WINDOW_LIBRARIES = (
    "tkinter turtle pygame matplotlib pylab pyxel ipycanvas ipywidgets IPython colorama".split()
)
_WAITS = "flip tick pause wait delay update sleep".split()
_MAIN_LOOPS = "mainloop done exitonclick run to_jshtml to_html5_video".split()
_TIMERS = "after after_idle ontimer".split()
_QUESTIONS = "peek collidepoint".split()  # To which the answer is no.
_KEY_TESTS = "btn btnp".split()
_ITEM_SETTERS = "itemconfig itemconfigure".split()
_FUNCTIONS = (FunctionType, MethodType, partial)
_UNPACKING = dis.opmap["UNPACK_SEQUENCE"]


class Fake:
    """Stands for any widget, event, function or constant."""

    def __init__(self, *arguments: object, **options: object) -> None:
        self.configure(*arguments, **options)

    def __getattr__(self, name: str) -> Any:
        return vars(self).setdefault(name, {}) if name == "fake_options" else _member(name)

    def __call__(self, *arguments: object, **options: object) -> Fake:
        return Fake(*arguments, **options)

    def configure(self, *arguments: object, **options: object) -> None:
        if "background" in options:
            options["bg"] = options.pop("background")
        self.fake_options.update(options)
        for given in (*arguments, *options.values()):
            if isinstance(given, _FUNCTIONS):
                events = (FAKE,) * len(required(given))
                user().bound.setdefault(getattr(given, "__code__", given), (given, events))

    def __getitem__(self, option: object) -> Any:
        name = "bg" if option == "background" else option
        return self.fake_options.get(name, FAKE) if isinstance(name, str) else FAKE

    def __setitem__(self, option: object, value: object) -> None:
        self.configure(**{str(option): value})

    config = configure
    cget = __getitem__

    def set(self, value: object = None, **_: object) -> None:
        self["value"] = value

    def get(self, *_: object) -> Any:
        """The value of a field, a slider or a variable."""
        if "value" not in self.fake_options:
            user().gave_numbers = True
        return self.fake_options.get("value", 12)

    def _absorb(self, *_: object, **__: object) -> Fake:
        return FAKE

    __enter__ = __neg__ = __or__ = __deepcopy__ = __mod__ = _absorb
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _absorb
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = _absorb

    def _deny(self, *_: object) -> bool:
        return False

    __exit__ = __lt__ = __le__ = __gt__ = __ge__ = _deny

    def __iter__(self) -> Iterator[Any]:
        """Empty to a loop. To `figure, axes = …`, as long as the caller's instruction expects."""
        caller = sys._getframe(1)
        instruction, length = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
        return iter([Fake() for _ in range(length if instruction == _UNPACKING else 0)])

    def __index__(self) -> int:
        return 1

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (Fake,)


FAKE = Fake()


class _Item(int):
    """A shape on a canvas, which is known by its number."""

    numbers = count(1)
    fake_options: dict[str, object]


def _create(*_: object, **options: object) -> _Item:
    item = _Item(next(_Item.numbers))
    item.fake_options = options
    return item


def _item_options(item: object) -> dict[str, object]:
    return getattr(item, "fake_options", {})


def _schedule(*arguments: Any, **_: object) -> int:
    for at, function in enumerate(arguments):
        if callable(function):
            user().timers.append((function, () if at == 0 else arguments[at + 1 :]))
            return len(user().timers)
    return pause()


def _animate(fig: object, func: Any, *_: object, fargs: Any = (), **__: object) -> Fake:
    user().repeated.append((func, (1, *(fargs or ()))))
    return Fake()


def _show(*_: object, **__: object) -> None:
    """A figure with no animation is looked at, then closed."""
    if user().repeated:
        user().main_loop()
    user().wait()


def _main_loop(*callbacks: object, **_: object) -> None:
    user().repeated += [(each, ()) for each in callbacks if isinstance(each, _FUNCTIONS)]
    user().main_loop()


class _KeyEvent:
    """A program may act as a key goes down, or as it comes up."""

    def __eq__(self, other: object) -> bool:
        return other in (_member("KEYDOWN"), _member("KEYUP"))


def _key(name: str) -> object:
    return int(name) if name.isdecimal() else _member(name)


def _events(*_: object) -> list[SimpleNamespace]:
    keys = user().keys
    user().keys = []
    return [SimpleNamespace(type=_KeyEvent(), key=_key(k), unicode="") for k in keys]


_EVENT_QUEUE = Fake()
vars(_EVENT_QUEUE)["get"] = _events


class _Pressed:
    def __getitem__(self, key: object) -> bool:
        return any(_member(name) is key for name in user().keys)

    def __iter__(self) -> Iterator[bool]:
        return iter([False] * 3)


_SPECIAL: dict[str, object] = {
    **dict.fromkeys(_WAITS, pause),
    **dict.fromkeys(_MAIN_LOOPS, _main_loop),
    **dict.fromkeys(_TIMERS, _schedule),
    **dict.fromkeys(_QUESTIONS, lambda *_: False),
    **dict.fromkeys(_KEY_TESTS, lambda key, *_: _Pressed()[key]),
    **dict.fromkeys(_ITEM_SETTERS, lambda item, **new: _item_options(item).update(new)),
    "itemcget": lambda item, option: _item_options(item).get(option, ""),
    "show": _show,
    "FuncAnimation": _animate,
    "event": _EVENT_QUEUE,
    "get_pressed": lambda *_: _Pressed(),
    "rndi": random.randint,
    "get_ticks": lambda: round(1000 * user().now()),
}


@lru_cache(maxsize=None)  # So that a constant is equal to itself.
def _member(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    return _create if name.startswith("create_") else _SPECIAL.get(name, Fake())


class FakeLibrary(ModuleType):
    """Stands for tkinter, pygame or another library that would open a window."""

    def __getattr__(self, name: str) -> Any:
        return round(user().clock / SECONDS_PER_WAIT) if name == "frame_count" else _member(name)


def starred_names(library: str, tree: ast.Module) -> dict[str, object]:
    """What `from library import *` must have given, judging by the names that the file uses."""
    names = nodes_in(ast.Name, tree)
    wanted = {node.id for node in names if node.id[0].isupper() or node.id in _MAIN_LOOPS}
    if library != "tkinter":
        called = [node.func for node in nodes_in(ast.Call, tree)]
        wanted |= {node.id for node in called if isinstance(node, ast.Name)}
    own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return {name: _member(name) for name in wanted - own - set(vars(builtins))}
