"""The command table. Menus, buttons, fields, shortcuts and the help sheet all go through it."""

from __future__ import annotations

from functools import partial
from typing import Any, Callable, Dict, NamedTuple

from jeuvie.controller.actions import Actions
from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.activities.answer import Answering
from jeuvie.controller.activities.inspect import Inspect
from jeuvie.controller.activities.present import Try
from jeuvie.controller.app import App
from jeuvie.controller.drawing.toolbox import Tool
from jeuvie.controller.lesson.author import Author
from jeuvie.controller.pointer import ARROWS
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.wording import title_of
from jeuvie.model.life.patch import Patch

TIME, LATER, CELLS, SURFACE = Scope.TIME, Scope.LATER, Scope.CELLS, Scope.SURFACE
PLACE, LESSON = Scope.PLACE, Scope.LESSON


class Command(NamedTuple):
    """One with no label takes arguments, or is only a key."""

    label: str
    action: Callable[..., object]
    keys: str = ""  # Separated by spaces, such as "Ctrl+y Ctrl+Shift+z".
    scope: Scope = Scope.NOTHING
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], object] | None = None


Table = Dict[str, Command]


class Commands:
    def __init__(self, app: App, of_the_window: Table) -> None:
        """The window adds the commands that only open or arrange its own parts."""
        self._app, self._session, self._activities = app, app.session, app.activities
        self._do = Actions(app, self.run)
        parts = self._files(), self._drawing(), self._time(), self._display(), self._lessons()
        self.table = {
            name: command for part in (*parts, of_the_window) for name, command in part.items()
        }

    def enabled(self, name: str) -> bool:
        command = self.table[name]
        return self._activities.allows(command.scope) and bool(command.enabled())

    def run(self, name: str, *arguments: Any) -> None:
        if self.enabled(name) and not self._app.jobs.awaited:
            self._activities.prepare(self.table[name].scope)
            try:
                self.table[name].action(*arguments)
            finally:
                self._session.changed()

    # fmt: off
    def _files(self) -> Table:
        documents = self._app.documents
        return {
            "new": Command(tr("New"), documents.new, "Ctrl+n"),
            "save": Command(tr("Save"), documents.save, "Ctrl+s"),
            "save_as": Command(tr("Save as…"), documents.save_as, "Ctrl+Shift+s"),
            "first_lesson": Command(tr("First lesson"), partial(documents.open_built_in, 0)),
            "open_lesson": Command("", documents.open_built_in),
            "open_pattern": Command("", documents.open_pattern),
        }

    def _drawing(self) -> Table:
        app, toolbox, session = self._app, self._app.workspace.toolbox, self._session
        do = self._do

        def tool(label: str, tool: Tool, key: str = "") -> Command:
            return Command(label, partial(do.choose_tool, tool), key,
                           enabled=lambda: tool not in (Tool.RING, Tool.ARROW)
                           or self._activities.allows(LESSON),
                           checked=lambda: toolbox.tool is tool)

        def on_cells(label: str, change: Callable[[Patch], Patch], key: str) -> Command:
            return Command(label, lambda: do.editor.transform(change), key, CELLS,
                           lambda: do.editor.ghost or do.editor.selection)

        def on_selection(label: str, action: Callable[[], object], key: str = "") -> Command:
            return Command(label, action, key, CELLS, lambda: do.editor.selection)

        return {
            "undo": Command(tr("Undo"), partial(do.undo, False), "Ctrl+z", Scope.HISTORY,
                            lambda: session.track.history.can_undo),
            "redo": Command(tr("Redo"), partial(do.undo, True), "Ctrl+y Ctrl+Shift+z",
                            Scope.HISTORY, lambda: session.track.history.can_redo),
            "pencil": tool(tr("Pencil"), Tool.PENCIL, "c"),
            "eraser": tool(tr("Eraser"), Tool.ERASER, "g"),
            "select": tool(tr("Select"), Tool.SELECT, "s"),
            "wand": tool(tr("Wand"), Tool.WAND, "w"),
            "why": tool(tr("Why?"), Tool.WHY, "p"),
            "ring": tool(tr("Ring"), Tool.RING),
            "arrow": tool(tr("Arrow"), Tool.ARROW),
            "cut": on_selection(tr("Cut"), do.cut, "Ctrl+x"),
            "copy": Command(tr("Copy"), do.copy, "Ctrl+c"),
            "paste": Command(tr("Paste"), lambda: app.documents.read_clipboard(do.paste),
                             "Ctrl+v", enabled=lambda: self._activities.allows(CELLS)),
            "pick_up": Command("", do.pick_up, scope=CELLS),
            "select_all": Command(tr("Select all"), lambda: do.editor.select_all(), "Ctrl+a",
                                  CELLS),
            "fill": on_selection(tr("Fill"), lambda: do.editor.fill_selection(True)),
            "erase": on_selection(tr("Erase"), lambda: do.editor.fill_selection(False),
                                  "Delete BackSpace"),
            "turn": on_cells(tr("Turn"), Patch.turned, "r"),
            "mirror": on_cells(tr("Mirror"), Patch.mirrored, "m"),
            "flip": on_cells(tr("Flip"), Patch.flipped, "Shift+m"),
            "random": Command(tr("Fill at random"), lambda: do.editor.fill_at_random(
                app.display.camera.view.visible), "Ctrl+r", CELLS),
            "clear": Command(tr("Clear the board"), lambda: do.editor.clear(), "Ctrl+Delete",
                             CELLS),
            "set_rule": Command("", lambda rule: do.editor.set_rule(rule), scope=SURFACE),
            "choose_rule": Command("", lambda rule: do.editor.choose_rule(rule), scope=SURFACE),
            "run_rule": Command("", do.run_rule, scope=SURFACE),
            "set_state": Command("", toolbox.take_pencil),
            "new_luck": Command(tr("New luck"), do.new_luck, enabled=lambda:
                                session.board.rule.has_chance and self._activities.allows(SURFACE)),
            "set_edges": Command("", lambda edges: do.editor.set_edges(edges), scope=SURFACE),
            "resize": Command("", lambda *size: do.editor.resize(*size), scope=SURFACE),
            "cancel": Command(tr("Done"), do.escape, "Escape"),
            "strike": Command(tr("Click at the cursor"), app.pointer.strike, "Return"),
            **{f"cursor_{key}": Command("", partial(app.pointer.nudge, *way), f"Shift+{key}")
               for key, way in ARROWS.items()},
        }

    def _time(self) -> Table:
        player, session, activities = self._app.player, self._session, self._activities

        def has_past() -> bool:
            return session.frame > 0 or player.phase == "jeu"

        def can_predict() -> bool:
            question = activities.question
            if session.board.rule.has_chance:
                return False
            return not question.is_in_lesson if question else activities.allows(CELLS)

        go_to = tr("Go to generation…"), tr("Generation (for example 1000, or 10^9):")
        return {
            # A presenter's remote sends "b" or "." from its third button: "colon" on AZERTY.
            "play": Command(tr("Play or pause"), player.toggle, "space b period colon", LATER),
            "step": Command(tr("Next generation"), player.step, "Right", LATER),
            "step_back": Command(tr("Previous generation"), player.step_back, "Left", TIME,
                                 has_past),
            "to_start": Command(tr("To the start"), lambda: player.seek(0), "Home", TIME, has_past),
            "to_end": Command(tr("To the end"), lambda: player.seek(session.run.length), "End",
                              TIME, lambda: session.frame < session.run.length),
            "seek": Command("", player.seek, scope=TIME),
            "go_to": Command(go_to[0], partial(self._do.ask, *go_to, player.go_to_generation),
                             "Ctrl+g", TIME),
            "faster": Command(tr("Faster"), lambda: player.shift_speed(1), "Up"),
            "slower": Command(tr("Slower"), lambda: player.shift_speed(-1), "Down"),
            "two_phases": _switch(tr("Step in two phases: jeu(), actualise()"), player,
                                  "two_phases"),
            "pause_settled": _switch(tr("Pause when the board dies or repeats"), player,
                                     "pauses_when_settled"),
            "predict": Command(tr("Predict the next generation"),
                               partial(activities.predict, False), "Ctrl+d", enabled=can_predict),
            "census": Command(tr("What will be left?"), activities.take_census, scope=TIME),
            "practise": Command(tr("Practise on a new board"), partial(activities.predict, True),
                                enabled=can_predict),
        }

    def _display(self) -> Table:
        display, camera = self._app.display, self._app.display.camera

        def overlay(label: str, overlay: Overlay, key: str = "") -> Command:
            return Command(label, partial(display.toggle, overlay), key,
                           checked=lambda: overlay in display.overlays)

        return {
            # On AZERTY, + and - are reached as "equal" and "minus" without Shift.
            "zoom_in": Command(tr("Zoom in"), lambda: camera.zoom(True), "plus equal KP_Add"),
            "zoom_out": Command(tr("Zoom out"), lambda: camera.zoom(False), "minus KP_Subtract"),
            "fit": Command(tr("Show everything"), lambda: camera.fit(self._session.board), "f"),
            "follow": _switch(tr("Follow the pattern"), camera, "follows"),
            "grid": _switch(tr("Grid lines"), display, "grid"),
            "counts": overlay(tr("Neighbour counts"), Overlay.COUNTS, "n"),
            "fates": overlay(tr("Births and deaths to come"), Overlay.FATES, "d"),
            "axes_xy": overlay(tr("Axes (x, y), from 0"), Overlay.AXES_XY),
            "axes_rows": overlay(tr("Axes (row, column), from 1"), Overlay.AXES_ROWS),
            "project": _switch(tr("Projector"), display, "projecting", "F11 F5 Shift+F5"),
            **{f"pan_{key}": Command("", partial(self._do.pan, *way), f"Ctrl+{key}")
               for key, way in ARROWS.items()},
        }

    def _lessons(self) -> Table:
        app, session, activities = self._app, self._session, self._activities
        author = Author(app.workspace)

        def writing(label: str, action: Callable[..., object],
                    enabled: Callable[[], object] = lambda: True, key: str = "") -> Command:
            def paused(*arguments: object) -> None:
                app.player.pause()
                action(*arguments)

            return Command(label, paused, key, LESSON, enabled)

        def can_go(later: bool) -> bool:
            in_lesson = len(activities.stack) == 1 and session.lesson.kind == "lesson"
            return not in_lesson or app.player.neighbouring_stop(later) is not None

        def rename() -> None:
            title = title_of(session.lesson, session.state.chapter)
            self._do.ask(tr("Rename"), tr("Title:"), author.rename_chapter, title)

        def has_note() -> object:
            return session.state.note

        def question() -> Answering:
            assert activities.question
            return activities.question

        def can_check() -> bool:
            asked = activities.question
            return bool(asked and not asked.verdict and asked.value not in ("", ()))

        def in_try() -> bool:
            return isinstance(activities.current, Try)

        return {
            "next": Command(tr("Next"), partial(activities.go, True), "Next",
                            enabled=partial(can_go, True)),
            "back": Command(tr("Back"), partial(activities.go, False), "Prior",
                            enabled=partial(can_go, False)),
            "skip": Command(tr("Skip"), partial(activities.go, True, skipping=True),
                            enabled=lambda: activities.question),
            "go_to_place": Command("", app.player.go_to, scope=PLACE),
            "check": Command(tr("Check"), lambda: question().check(), "v", enabled=can_check),
            "enter": Command("", lambda value: question().enter(value),
                             enabled=lambda: activities.question),
            "hand_in": Command(tr("Hand in my work…"), app.answers.hand_in,
                               enabled=lambda: activities.presenting and session.lesson.tasks),
            "inspect": Command("", lambda exhibit, dialog: activities.push(
                Inspect(app.workspace, exhibit, dialog))),
            "close": Command(tr("Close"), self._do.close,
                             enabled=lambda: activities.current.is_aside),
            "return": Command(tr("Return to the lesson"), activities.pop, enabled=in_try),
            "keep_try": Command(tr("Keep as a chapter"), activities.keep_try, enabled=in_try),
            "edit_lesson": Command(tr("Edit the lesson"), partial(activities.begin, False),
                                   enabled=lambda: activities.presenting),
            "present": writing(tr("Present"), partial(activities.begin, True),
                               lambda: session.lesson.kind == "lesson")._replace(
                                   checked=lambda: activities.presenting),
            "add_note": writing("", author.add_note),
            "write_note": writing("", author.write),
            "label_mark": writing("", author.label_last_mark,
                                  lambda: session.state.note and session.state.note.marks),
            "set_task": writing("", author.set_task),
            "try_task": writing(tr("Try it as a pupil"), activities.try_as_pupil,
                                lambda: session.state.note and session.state.note.task),
            "move_note": writing("", author.move_note_to, has_note),
            "note_up": writing(tr("Move up"), partial(author.shift_note, -1),
                               lambda: has_note() and (session.frame or session.state.rank)),
            "note_down": writing(tr("Move down"), partial(author.shift_note, 1), has_note),
            "delete_note": writing(tr("Delete"), author.delete_note, has_note),
            "add_chapter": writing(tr("New chapter…"), partial(
                self._do.ask, tr("New chapter…"), tr("Title:"), author.add_chapter)),
            "rename_chapter": writing(tr("Rename…"), rename, key="F2"),
            "duplicate_chapter": writing(tr("Duplicate"), author.duplicate_chapter),
            "delete_chapter": writing(tr("Delete"), author.delete_chapter,
                                      lambda: len(session.lesson.chapters) > 1),
            "chapter_up": writing(tr("Move up"), partial(author.shift_chapter, -1),
                                  lambda: session.state.chapter),
            "chapter_down": writing(tr("Move down"), partial(author.shift_chapter, 1),
                                    lambda: session.lesson.chapters[session.state.chapter + 1 :]),
            "trim_start": writing(tr("Start the chapter here"), partial(author.trim, True),
                                  lambda: session.frame),
            "trim_end": writing(tr("End the chapter here"), partial(author.trim, False),
                                lambda: session.frame < session.run.length),
            "keep_view": writing(tr("Remember this view and speed"), author.remember_staging),
        }
    # fmt: on


def _switch(label: str, owner: object, attribute: str, keys: str = "") -> Command:
    def toggle() -> None:
        setattr(owner, attribute, not getattr(owner, attribute))

    return Command(label, toggle, keys, checked=lambda: getattr(owner, attribute))
