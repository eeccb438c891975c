"""What is in view, and leaving what covers it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.app import App
from jeuvie.controller.commands.command import Command, CommandTable, Runner, switch
from jeuvie.controller.pointer import ARROWS
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay

if TYPE_CHECKING:
    from jeuvie.controller.activities.inspect import Exhibit


def commands(app: App, run_command: Runner) -> CommandTable:
    display = app.display
    camera = app.display.camera
    activities = app.activities

    def overlay(label: str, overlay: Overlay, menu: str, key: str = "") -> Command:
        scope = Scope.OUTCOME if overlay is Overlay.FATES else Scope.NOTHING
        toggle = partial(display.toggle, overlay)
        return Command(
            label, toggle, key, scope, checked=lambda: overlay in display.overlays, menu=menu
        )

    def pan(dx: int, dy: int) -> None:
        camera.pan(-dx * camera.view.width // 8, -dy * camera.view.height // 8)

    def project() -> None:
        """Turn the projector on or off. From Prepare, the class sees the lesson, not its editor."""
        attempt = activities.attempt
        if display.projecting:
            display.projecting = False
        elif attempt and attempt.counts:
            app.lessons.project(attempt)
        else:
            display.projecting = True
            run_command("present")

    def can_project() -> bool:
        return not (activities.attempt and activities.attempt.is_test)

    def close() -> None:
        closed = activities.current
        activities.pop()
        closed.closed()

    def inspect(exhibit: Exhibit, dialog: str) -> None:
        from jeuvie.controller.activities.inspect import Inspect

        activities.push(Inspect(app.workspace, exhibit, partial(run_command, dialog)))

    def escape() -> None:
        """Leaves the innermost thing first; a question of the lesson is not left that way."""
        current = activities.current
        if current.editor.ghost or current.editor.selection or current.drag:
            current.dismiss()
        elif current.is_aside:
            close()
        elif display.projecting:
            display.projecting = False
        else:
            app.pointer.move(None)
        app.session.say(None)

    return {
        # On AZERTY, + and - are reached as "equal" and "minus" without Shift.
        "zoom_in": Command(
            tr("Zoom in"),
            lambda: camera.zoom_in_on(app.session.board),
            "plus equal KP_Add",
            menu="view 10",
        ),
        "zoom_out": Command(
            tr("Zoom out"), lambda: camera.zoom(False), "minus KP_Subtract", menu="view 11"
        ),
        "fit": Command(
            tr("Show everything"), lambda: camera.fit(app.session.board), "f", menu="view 12"
        ),
        "follow": switch(tr("Follow the pattern"), camera, "follows", "view 13"),
        "grid": switch(tr("Grid lines"), display, "grid", "view 20"),
        "counts": overlay(tr("Neighbour counts"), Overlay.COUNTS, "view 21", "n"),
        "fates": overlay(tr("Births and deaths to come"), Overlay.FATES, "view 22", "d"),
        "axes_xy": overlay(tr("Axes (x, y), from 0"), Overlay.AXES_XY, "view 23"),
        "axes_rows": overlay(tr("Axes (row, column), from 1"), Overlay.AXES_ROWS, "view 24"),
        "project": Command(
            tr("Projector"),
            project,
            "F11 F5 Shift+F5",
            enabled=can_project,
            checked=lambda: display.projecting,
            menu="view 30",
        ),
        **{
            f"pan_{key}": Command("", partial(pan, *way), f"Ctrl+{key}")
            for key, way in ARROWS.items()
        },
        "cancel": Command(tr("Done"), escape, "Escape"),
        "close": Command(tr("Close"), close, enabled=lambda: activities.current.is_aside),
        "inspect": Command("", inspect),
    }
