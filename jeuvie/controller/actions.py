"""What the commands do, when that takes several parts of the controller."""

from __future__ import annotations

from typing import Callable

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.activities.inspect import Inspect
from jeuvie.controller.app import App
from jeuvie.controller.drawing.editor import Editor
from jeuvie.controller.drawing.toolbox import Tool
from jeuvie.i18n import Message
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.rules.rule import Rule
from jeuvie.services.sources import Source


class Actions:
    def __init__(self, app: App, run: Callable[..., None]) -> None:
        """`run(name, *arguments)` runs another command, if it is enabled."""
        self._app, self._session, self._activities = app, app.session, app.activities
        self._run = run

    @property
    def editor(self) -> Editor:
        return self._activities.current.editor

    def ask(self, title: str, label: str, use: Callable[[str], object], initial: str = "") -> None:
        self._app.player.pause()
        self._app.prompts.ask_text(title, label, initial, use)

    def choose_tool(self, tool: Tool) -> None:
        self._activities.current.dismiss()
        self._app.workspace.toolbox.tool = tool

    def undo(self, forwards: bool) -> None:
        history = self._session.track.history
        self._app.player.pause()
        self._activities.current.dismiss()
        self._session.move(history.redo() if forwards else history.undo())

    def copy(self) -> None:
        self._app.prompts.set_clipboard(self.editor.copy())
        self._session.say(Message("Copied to the clipboard."))

    def cut(self) -> None:
        self.copy()
        self.editor.fill_selection(False)

    def pick_up(self, pattern: Board) -> None:
        self.editor.pick_up(pattern, self._app.pointer.cell)

    def paste(self, source: Source) -> None:
        self._run("pick_up", source.lesson.chapters[0].run.start)
        for remark in source.remarks:
            self._session.say(remark)

    def run_rule(self, rule: Rule) -> None:
        self.editor.rerun_with(rule)
        if self._session.state.lesson.kind != "lesson":
            notice = self._session.notice
            self._app.player.play()
            self._session.say(notice)

    def new_luck(self) -> None:
        start, activity = self.editor.last_drawn, self._activities.current
        self._app.player.pause()
        self._activities.prepare(Scope.SURFACE)
        if self._activities.current is not activity:  # A try, which must go back to that start.
            self._session.restart(start)
        self.editor.draw_new_luck()
        self._session.say(Message("The same start, with new luck: press Play."))

    def escape(self) -> None:
        """Leaves the innermost thing first; a question of the lesson is not left that way."""
        current, display = self._activities.current, self._app.display
        if current.editor.ghost or current.editor.selection or current.drag:
            current.dismiss()
        elif current.is_aside:
            self.close()
        elif display.projecting:
            display.projecting = False
        else:
            self._app.pointer.move(None)
        self._session.say(None)

    def close(self) -> None:
        closed = self._activities.current
        self._activities.pop()
        if isinstance(closed, Inspect):
            self._run(closed.dialog)

    def pan(self, dx: int, dy: int) -> None:
        camera = self._app.display.camera
        camera.pan(-dx * camera.view.width // 8, -dy * camera.view.height // 8)
