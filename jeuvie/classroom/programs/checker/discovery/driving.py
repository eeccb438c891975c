"""Entry points through the whole program: wait, write a board, resume or press, read it back."""

from __future__ import annotations

import re
import sys
import time
from contextlib import contextmanager, suppress
from functools import partial, reduce
from itertools import islice
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Iterator, NamedTuple, Tuple

from jeuvie.classroom.programs.checker.boards import CellStates, Size, samples
from jeuvie.classroom.programs.checker.discovery.entry_point import EntryPoint, Unreadable
from jeuvie.classroom.programs.checker.discovery.forms import NUMBERS
from jeuvie.classroom.programs.checker.discovery.stored_board import StoredBoard, boards_in
from jeuvie.classroom.programs.checker.process.fake_gui import FakeLibrary
from jeuvie.classroom.programs.checker.process.guard import FAILURES, TooSlow, Waiting
from jeuvie.classroom.programs.checker.process.loading import Files
from jeuvie.classroom.programs.checker.process.running import Running
from jeuvie.classroom.programs.checker.process.source import imported_names, module_name
from jeuvie.model.life.rules.rule import Rule

Route = Tuple[str, ...]  # From a frame or a callback, by attributes, to what keeps the board.
_MOST_WAITS = 400  # To get going.
# Between two generations: for the likeliest boards, and for the others.
_MANY_FRAMES = 70
_FEW_FRAMES = 12
_LIKELIEST = 2
_MOST_PROGRAMS = 3
_MOST_PRESSES = 12
_MOST_BOARDS = 40
_DEPTH = 3
_SECONDS_PER_TRY = 2
_SECONDS_IN_ALL = 8
_SIZE_OF_A_SET = (9, 9)
_OUR_DOING = (OSError, ImportError, MemoryError, TooSlow, Waiting)
_NEVER_GIVEN = re.compile(r"\b(argv|stdin)\b")  # What a program may read, and we leave empty.
_OUR_FAKES_DOING = (TypeError, AttributeError, ValueError, KeyError, NameError)
_KEY = re.compile(r"(?:\.key\s*==\s*(?=\d)|\b(?=K_|KEY_))(\w+)")  # By its number or its name.


class Press(NamedTuple):
    """What the user does to get generations: perhaps nothing."""

    key: str = ""
    reply: str | None = None
    button: int | None = None  # Its rank among what the program has bound.

    def make(self, running: Running) -> None:
        running.reply = self.reply
        running.keys = [self.key] if self.key else []
        if self.button is not None:
            running.clicked = list(running.bound.values())[self.button : self.button + 1]


def _roots(running: Running) -> dict[str, object]:
    """The variables that the waiting program can still reach."""
    roots: dict[str, dict[str, Any]] = {}
    for function, given in [*running.bound.values(), *running.repeated, *running.timers]:
        held = [getattr(function, "__self__", None), *given]
        with suppress(ValueError):  # A variable that it shares may have no value yet.
            held += [cell.cell_contents for cell in getattr(function, "__closure__", None) or ()]
        roots[f"{getattr(function, '__qualname__', '')}()"] = {
            f"_{n}": v for n, v in enumerate(held)
        }
        namespace = getattr(function, "__globals__", {"__name__": ""})
        roots[namespace["__name__"]] = namespace
    for frame in running.frames:
        roots[frame.f_globals["__name__"]] = frame.f_globals
        if frame.f_code.co_name != "<module>":
            roots[frame.f_code.co_name] = dict(frame.f_locals)
    return {label: SimpleNamespace(**names) for label, names in reversed(roots.items())}


class Driver:
    """One program and one way of pressing. It is started again whenever it ends."""

    def __init__(self, files: Files, path: Path, rule: Rule, press: Press) -> None:
        self._files = files
        self._path = path
        self._rule = rule
        self._press = press
        self._site: object = None  # The wait at which boards are written and read.
        self._presses_again = False  # Whenever the board stands still.
        self._patience = _MANY_FRAMES
        # Before the first generation. A board that a step has cut down is not the one to try.
        self.first_shapes: dict[tuple[Route, str], Size | None] = {}

    def boards(self) -> Iterator[tuple[Route, StoredBoard]]:
        routes: list[tuple[Route, Any]] = [
            ((at,), root) for at, root in _roots(self.running).items()
        ]
        owners: dict[int, Route] = {}
        for route, keeper in routes:
            for stored in boards_in(keeper, self._files.outline.words, self._rule):
                place = (*route, stored.names[0])
                if owners.setdefault(id(getattr(keeper, stored.names[0])), place) == place:
                    yield route, stored
            for name, value in vars(keeper).items():
                if len(route) < _DEPTH and self._files.defines(value) and id(value) not in owners:
                    owners[id(value)] = route
                    routes.append(((*route, name), value))

    def get_going(self) -> bool:
        """To a wait that comes round again, once there is a board and the press is made."""
        running = self.running = Running(self._files, self._path)
        sites = []
        pressed = False
        for _ in range(_MOST_WAITS):
            running.resume()
            if running.ended:
                break
            if pressed and (running.site == self._site or running.site in sites):
                self._site = running.site
                return True
            if running.has_a_loop and not self.first_shapes:
                for route, stored in self.boards():
                    self.first_shapes[route, stored.names[0]] = stored.shape(self.keeper(route))
            if pressed:
                sites.append(running.site)
            elif running.is_idle or any(self.boards()):
                self._press.make(running)
                pressed = True
        return False

    def keeper(self, route: Route) -> Any:
        try:
            return reduce(getattr, route[1:], _roots(self.running)[route[0]])
        except (KeyError, AttributeError):
            raise Unreadable from None

    def generations(
        self, route: Route, stored: StoredBoard, cells: CellStates
    ) -> Iterator[CellStates]:
        written = False
        while True:
            after = cells
            for _ in range(2):  # A program that ends may not have made its step.
                if self.running.ended:
                    written = False
                    if not self.get_going():
                        raise Unreadable
                if not written:
                    stored.write(self.keeper(route), cells)
                    written = True
                after, _ = self._next(route, stored, cells)
                if after != cells or not self.running.ended:
                    break
            cells = after
            yield cells

    def _next(self, route: Route, stored: StoredBoard, cells: CellStates) -> tuple[CellStates, int]:
        """The first other board that comes, and after how many frames."""
        after, frames = self._awaited(route, stored, cells)
        if after == cells and self._presses_again and not self.running.ended:
            self._press.make(self.running)
            return self._awaited(route, stored, cells)
        return after, frames

    def _awaited(
        self, route: Route, stored: StoredBoard, cells: CellStates
    ) -> tuple[CellStates, int]:
        running = self.running
        frames = 0
        after = cells
        while after == cells and frames < self._patience and not running.ended:
            running.resume()
            if running.error:
                raise running.error
            if running.site == self._site or running.ended or running.is_idle:
                frames += 1
                after = stored.held_by(self.keeper(route), cells.size)
                if running.is_idle:
                    break
        return after, frames

    def stirs(self, route: Route, stored: StoredBoard, size: Size, frames: int) -> bool:
        """Whether a board that is written there changes.

        If not, what was there is put back: it may be the blank from which each board is copied.
        """
        before = {}
        for alone in (stored._replace(names=(name,)) for name in stored.names):
            with suppress(Unreadable):
                before[alone] = alone.held_by(self.keeper(route), size)
        changes = False
        try:
            changes = self._changes(route, stored, size, frames)
        finally:
            if not changes:
                for alone, cells in before.items():
                    with suppress(Unreadable):
                        alone.write(self.keeper(route), cells)
        return changes

    def _changes(self, route: Route, stored: StoredBoard, size: Size, frames: int) -> bool:
        """Whether a board written there changes. It also learns how that comes about."""
        cells = samples(size, 2, len(stored.states or NUMBERS))[1]
        has_a_press = self._press != Press()
        choices = [False, True] if has_a_press else [False]
        for again in choices:
            self._presses_again = again
            self._patience = frames
            after = next(self.generations(route, stored, cells))
            if after != cells:
                if not self.running.ended:
                    self._patience = 2 + self._next(route, stored, after)[1]
                return True
        return False


class Driving:
    """Finds entry points by running the whole program, as its user would."""

    def __init__(self, files: Files, rule: Rule) -> None:
        self._files = files
        self._outline = files.outline
        self._rule = rule
        self.ended_by: BaseException | None = None  # Of a program that was left to itself.
        self.crash: BaseException | None = None  # The same, unless we may have caused it.
        self.oblong_crash: IndexError | None = None  # Likewise, once it had an oblong board.

    def entries(self) -> Iterator[EntryPoint]:
        files = self._files
        self._deadline = time.process_time() + _SECONDS_IN_ALL
        imported = {name for text in files.sources.values() for name in imported_names(text)}
        mains = [path for path in self._outline.trees if module_name(path.name) not in imported]
        for path in sorted(mains, key=files.preference, reverse=True)[:_MOST_PROGRAMS]:
            presses = [Press()]
            for press in presses:
                driver = Driver(files, path, self._rule, press)
                with self._trying():
                    driver.get_going()
                if press == Press():
                    presses += self._presses(driver.running)
                    self._note_crash(driver)
                yield from self._entries_of(driver, path)

    @contextmanager
    def _trying(self) -> Iterator[None]:
        if time.process_time() > self._deadline:
            raise TooSlow
        with suppress(*FAILURES), self._files.guard.limited(_SECONDS_PER_TRY):
            yield

    def _note_crash(self, driver: Driver) -> None:
        running = driver.running
        if isinstance(running.error, IndexError) and running.has_a_loop:
            shapes = [stored.shape(driver.keeper(route)) for route, stored in driver.boards()]
            if any(shape and shape[0] != shape[1] > 1 for shape in shapes):
                self.oblong_crash = running.error
        is_faked = any(isinstance(module, FakeLibrary) for module in sys.modules.values())
        ours = _OUR_DOING + _OUR_FAKES_DOING * is_faked
        self.ended_by = self.ended_by or running.error
        lacks_input = any(map(_NEVER_GIVEN.search, self._files.sources.values()))
        if not (running.gave_numbers or lacks_input or isinstance(running.error, ours)):
            self.crash = self.crash or running.error

    def _presses(self, running: Running) -> list[Press]:
        text = "\n".join(self._files.sources.values())
        keys = sorted(dict.fromkeys(_KEY.findall(text)), key=lambda key: "SPACE" not in key)
        names = [getattr(function, "__name__", "") for function, _ in running.bound.values()]
        buttons = sorted(range(len(names)), key=lambda n: not self._outline.holds_a_rule(names[n]))
        words = [str(word) for word in self._outline.compared() if len(str(word)) < 8]
        replies = dict.fromkeys(["", *words]) if running.gave_numbers and "input" in text else ()
        return [
            *(Press(button=rank) for rank in buttons),
            *(Press(key=key) for key in keys),
            *(Press(reply=reply) for reply in replies),
        ][:_MOST_PRESSES]

    def _entries_of(self, driver: Driver, path: Path) -> Iterator[EntryPoint]:
        shown = (self._files.name_of(path),)
        boards = [] if driver.running.ended else list(islice(driver.boards(), _MOST_BOARDS))
        for rank, (route, stored) in enumerate(boards):
            stirs = False
            frames = _MANY_FRAMES if rank < _LIKELIEST else _FEW_FRAMES
            with self._trying():
                if not driver.running.ended or driver.get_going():
                    size = stored.shape(driver.keeper(route))
                    stirs = driver.stirs(route, stored, size or _SIZE_OF_A_SET, frames)
            if stirs and driver.first_shapes.get((route, stored.names[0]), size) == size:
                run = partial(driver.generations, route, stored)
                yield EntryPoint(shown, (), run, size, guessed=not size, driven=True, file=path)
