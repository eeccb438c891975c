"""A whole program, run in a thread of its own, which only ever goes from one wait to the next."""

from __future__ import annotations

import ast
import builtins
import re
import sys
import threading
import traceback
from collections import Counter
from pathlib import Path
from types import FrameType

from jeuvie.classroom.programs.checker.process.guard import TooSlow
from jeuvie.classroom.programs.checker.process.loading import Files
from jeuvie.classroom.programs.checker.process.source import nodes_in
from jeuvie.classroom.programs.checker.process.user import SECONDS_PER_WAIT, Callback, User, user

_ASKS_A_NUMBER = re.compile(r"\b(int|float|eval)\(")
_USUAL_REPLIES = ["12", "1", "", "o", "y", "0.5"]  # In turn, while it asks again.
_LOOPS = (ast.For, ast.While, ast.ListComp, ast.GeneratorExp)


def _names(code: ast.AST, context: type = ast.expr_context) -> set[str]:
    return {name.id for name in nodes_in(ast.Name, code) if isinstance(name.ctx, context)}


def _visits_cells(loop: ast.While | ast.For) -> bool:
    """Its own variable is an index, or is handed to a function by an inner loop."""
    if isinstance(loop, ast.While):
        own = _names(loop.test) & _names(loop, ast.Store)
    elif "range" in _names(loop.iter):
        own = _names(loop.target)
    else:
        return True
    inner = [node for node in nodes_in(ast.AST, *loop.body) if isinstance(node, _LOOPS)]
    indices = [node.slice for node in nodes_in(ast.Subscript, loop)]
    return any(own & _names(use) for use in [*indices, *nodes_in(ast.Call, *inner)])


class Running(User):
    """A program under way, with the user who answers it and presses its buttons."""

    def __init__(self, files: Files, path: Path) -> None:
        super().__init__()
        self._files = files
        self.answers = list(files.answers)
        self.clock = 0
        self.reply: str | None = None  # What is typed from now on.
        self.clicked: list[Callback] = []
        self.ended = self.is_idle = self.has_a_loop = False
        self.error: BaseException | None = None
        self._asked: Counter[object] = Counter()
        self._its_turn = threading.Semaphore(0)
        self._our_turn = threading.Semaphore(0)
        self._thread = threading.Thread(target=self._run, args=[path], daemon=True)
        vars(self._thread)["user"] = self
        self._thread.start()

    @property
    def site(self) -> object:
        """Where it is waiting."""
        return [(frame.f_code, frame.f_lineno) for frame in self.frames[-1:]]

    def resume(self) -> None:
        """Until it waits again, or ends."""
        if self.ended:
            return
        self._its_turn.release()
        try:
            while not self._our_turn.acquire(timeout=0.05):
                pass  # Between two tries, the guard can interrupt us.
        except TooSlow:
            import ctypes

            self.ended = True
            thread = ctypes.c_ulong(self._thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(TooSlow))
            self._our_turn.acquire(timeout=1)
            raise

    # What follows runs in the program's thread.

    def _run(self, path: Path) -> None:
        self._its_turn.acquire()
        try:
            self._files.run_as_main(path)
        except SystemExit:
            pass
        except BaseException as error:
            self.error = error
        self.ended = True
        self._our_turn.release()

    def _hand_over(self) -> None:
        stack = [frame for frame, _ in traceback.walk_stack(sys._getframe())]
        self.frames = [frame for frame in reversed(stack) if self._files.owns(frame.f_code)]
        self.clock += SECONDS_PER_WAIT
        self._our_turn.release()
        self._its_turn.acquire()

    def prepare(self, code: ast.AST) -> None:
        """Makes each loop over generations wait as it starts a turn, even one that never sleeps."""
        vars(builtins)["__turn__"] = lambda: user().turn()
        for node in ast.iter_child_nodes(code):
            if not (isinstance(node, (ast.While, ast.For)) and self._files.outline.decides(node)):
                self.prepare(node)
            elif not _visits_cells(node):
                turn = ast.parse("__turn__()").body[0]
                for part in ast.walk(turn):
                    ast.copy_location(part, node)
                node.body.insert(0, turn)

    def turn(self) -> None:
        """From now on, its other waits are passed over: they may be halfway through a step."""
        self.has_a_loop = True
        self._hand_over()

    def wait(self) -> None:
        if self.has_a_loop:
            self.clock += SECONDS_PER_WAIT
        else:
            self._hand_over()

    def main_loop(self) -> None:
        self.has_a_loop = True
        while True:
            self.is_idle = not (self.timers or self.repeated)
            self._hand_over()
            self.is_idle = False
            due = [*self.clicked, *self.timers, *self.repeated]
            self.clicked = []
            self.timers = []
            for function, arguments in due:
                function(*arguments)
            self.keys.clear()

    def type(self, asking: FrameType) -> str:
        self.wait()
        self.gave_numbers = True
        line = self._files.line_of(Path(asking.f_code.co_filename), asking.f_lineno)
        wants_number = bool(_ASKS_A_NUMBER.search(line))
        if self.reply is not None and (self.reply.isdigit() or not wants_number):
            return self.reply
        again = self._asked[asking.f_code, asking.f_lineno]
        self._asked[asking.f_code, asking.f_lineno] += 1
        if not again and self.answers:
            return self.answers.pop(0)
        return _USUAL_REPLIES[again % (2 if wants_number else len(_USUAL_REPLIES))]
