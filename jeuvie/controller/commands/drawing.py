"""The tools, the selection, the clipboard and the board's own settings."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Callable

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.app import App
from jeuvie.controller.commands.command import Command, CommandTable, Runner
from jeuvie.controller.drawing.editor import Editor
from jeuvie.controller.drawing.toolbox import Tool
from jeuvie.controller.pointer import ARROWS
from jeuvie.controller.session import Mode
from jeuvie.controller.shell import PromptChoice
from jeuvie.i18n import Message, tr
from jeuvie.model.life.boards.board import Edges
from jeuvie.model.life.patch import Patch
from jeuvie.model.life.rules.rule import Rule
from jeuvie.services.source import Source

if TYPE_CHECKING:
    from jeuvie.content.patterns import Classic

CELLS = Scope.CELLS
BOARD_SETTINGS = Scope.BOARD_SETTINGS
STAMP = Scope.STAMP


def commands(app: App, run_command: Runner) -> CommandTable:
    """The table of these commands, by name. `run_command` lets one of them start another."""
    session = app.session
    activities = app.activities
    toolbox = app.workspace.toolbox

    def editor() -> Editor:
        return activities.current.editor

    def tool(label: str, chosen: Tool, needs: Scope, key: str = "") -> Command:
        def take() -> None:
            activities.current.dismiss()
            toolbox.tool = chosen

        usable = partial(activities.allows, needs)
        return Command(label, take, key, enabled=usable, checked=lambda: toolbox.tool is chosen)

    def on_cells(label: str, change: Callable[[Patch], Patch], key: str) -> Command:
        return Command(
            label,
            lambda: editor().transform(change),
            key,
            CELLS,
            lambda: editor().ghost or editor().selection,
        )

    def on_selection(
        label: str, action: Callable[[], object], key: str = "", menu: str = ""
    ) -> Command:
        return Command(label, action, key, CELLS, lambda: editor().selection, menu=menu)

    def undo(forwards: bool) -> None:
        app.player.pause()
        activities.current.dismiss()
        session.move(
            session.workbench.history.redo() if forwards else session.workbench.history.undo()
        )

    def copy() -> None:
        app.prompts.set_clipboard(editor().copy())
        session.say(Message("Copied to the clipboard."))

    def cut() -> None:
        copy()
        editor().fill_selection(False)

    def paste(source: Source) -> None:
        board = source.lesson.chapters[0].run.start
        if board.rule.has_digits and activities.allows(BOARD_SETTINGS):
            run_command("paste_digits", board)  # Its zeros and its size are part of it.
        else:
            run_command("pick_up", board)
        for remark in source.remarks:
            session.say(remark)

    def type_digit(digit: int) -> None:
        """Write a digit at the cursor, which then moves on as it does in a text."""
        x, y = app.pointer.cell
        board = session.board
        toolbox.take_pencil(digit)
        if toolbox.cell and board.contains(x, y):
            session.edit(board.with_cells([(x, y)], digit))
            if board.contains(x + 1, y):
                app.pointer.nudge(1, 0)
            else:
                app.pointer.nudge(-x, 1)  # To the start of the next row.

    def pick_classic(classic: Classic) -> None:
        def on_the_plane() -> None:
            run_command("set_edges", Edges.INFINITE)
            here()

        here = partial(run_command, "pick_up", classic.board)
        board = session.board
        if (
            classic.needs_room
            and board.bounds
            and board.rule.is_life_like
            and activities.allows(BOARD_SETTINGS)
        ):
            options = [
                PromptChoice(tr("Use the infinite plane"), on_the_plane),
                PromptChoice(tr("Stay on this board"), here),
            ]
            text = tr(
                "“{name}” needs room. On a board with edges, it runs into them or into its own "
                "gliders, and does not do what its caption says.",
                name=classic.name,
            )
            app.prompts.choose(text, options)
        else:
            here()

    def click_at_cursor() -> None:
        """Click at the cursor. In a lesson with nothing to draw, press the highlighted button."""
        current = activities.current
        is_drawing = CELLS in current.allowed_scopes or (
            toolbox.by_keyboard and activities.allows(CELLS)
        )
        if current.pane == "lesson" and not is_drawing:
            run_command(current.banner().commands[-1])
        else:
            app.pointer.click_at_cursor()

    def run_rule(rule: Rule) -> None:
        """Play the run again from its start, under another rule."""
        editor().rerun_with(rule)
        if session.mode is not Mode.PREPARE:
            notice = session.notice
            app.player.play()
            session.say(notice)

    def new_luck() -> None:
        """Go back to the start with another seed. A lesson's own board is left as it is."""
        if BOARD_SETTINGS not in activities.current.allowed_scopes:
            run_command("other_luck")
            return
        app.player.pause()
        editor().draw_new_luck()
        session.say(Message("The same start, with new luck: press Play."))

    return {
        "undo": Command(
            tr("Undo"),
            partial(undo, False),
            "Ctrl+z",
            Scope.HISTORY,
            lambda: session.workbench.history.can_undo,
            menu="edit 10",
        ),
        "redo": Command(
            tr("Redo"),
            partial(undo, True),
            "Ctrl+y Ctrl+Shift+z",
            Scope.HISTORY,
            lambda: session.workbench.history.can_redo,
            menu="edit 11",
        ),
        "pencil": tool(tr("Pencil"), Tool.PENCIL, CELLS, "c"),
        "eraser": tool(tr("Eraser"), Tool.ERASER, CELLS, "g"),
        "select": tool(tr("Select"), Tool.SELECT, CELLS, "s"),
        "wand": tool(tr("Wand"), Tool.WAND, CELLS, "w"),
        "why": tool(tr("Why?"), Tool.WHY, Scope.OUTCOME, "p"),
        "ring": tool(tr("Ring"), Tool.RING, Scope.LESSON),
        "arrow": tool(tr("Arrow"), Tool.ARROW, Scope.LESSON),
        "cut": on_selection(tr("Cut"), cut, "Ctrl+x", "edit 20"),
        "copy": Command(tr("Copy"), copy, "Ctrl+c", Scope.OUTCOME, menu="edit 21"),
        "paste": Command(
            tr("Paste"),
            lambda: app.documents.read_clipboard(paste),
            "Ctrl+v",
            enabled=partial(activities.allows, STAMP),
            menu="edit 22",
        ),
        "pick_up": Command(
            "", lambda board: editor().pick_up(board, app.pointer.cell), scope=STAMP
        ),
        "pick_classic": Command("", pick_classic, enabled=partial(activities.allows, STAMP)),
        "select_all": Command(
            tr("Select all"), lambda: editor().select_all(), "Ctrl+a", CELLS, menu="edit 23"
        ),
        "fill": on_selection(tr("Fill"), lambda: editor().fill_selection(True)),
        "erase": on_selection(
            tr("Erase"), lambda: editor().fill_selection(False), "Delete BackSpace"
        ),
        "turn": on_cells(tr("Turn"), Patch.turned, "r"),
        "mirror": on_cells(tr("Mirror"), Patch.mirrored, "m"),
        "flip": on_cells(tr("Flip"), Patch.flipped, "Shift+m"),
        "random": Command(
            tr("Fill at random"),
            lambda: editor().fill_at_random(app.display.camera.view.visible),
            "Ctrl+r",
            CELLS,
            menu="edit 30",
        ),
        "clear": Command(
            tr("Clear the board"), lambda: editor().clear(), "Ctrl+Delete", CELLS, menu="edit 31"
        ),
        "set_rule": Command("", lambda rule: editor().set_rule(rule), scope=BOARD_SETTINGS),
        "choose_rule": Command("", lambda rule: editor().choose_rule(rule), scope=BOARD_SETTINGS),
        "run_rule": Command("", run_rule, scope=BOARD_SETTINGS),
        "paste_digits": Command("", session.restart, scope=BOARD_SETTINGS),
        # On AZERTY, digits take Shift.
        **{
            f"digit_{n}": Command(
                "",
                partial(type_digit, n),
                f"{n} Shift+{n} KP_{n}",
                CELLS,
                lambda: session.board.rule.has_digits,
            )
            for n in range(10)
        },
        "set_state": Command("", toolbox.take_pencil),
        "new_luck": Command(
            tr("New luck"),
            new_luck,
            enabled=lambda: session.board.rule.has_chance and activities.allows(BOARD_SETTINGS),
        ),
        "set_edges": Command("", lambda edges: editor().set_edges(edges), scope=BOARD_SETTINGS),
        "resize": Command("", lambda *size: editor().resize(*size), scope=BOARD_SETTINGS),
        "click_at_cursor": Command(tr("Click at the cursor"), click_at_cursor, "Return"),
        **{
            f"cursor_{key}": Command("", partial(app.pointer.nudge, *way), f"Shift+{key}")
            for key, way in ARROWS.items()
        },
    }
