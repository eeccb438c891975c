"""The command table. Menus, buttons, shortcuts and the help sheet are all made from it."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Callable, Dict, NamedTuple

from jeuvie.controller.pointer import Tool
from jeuvie.i18n import LANGUAGES, Message, language, tr
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.life.patch import Patch
from jeuvie.render.theme import THEME_NAMES
from jeuvie.view import actions

if TYPE_CHECKING:
    from jeuvie.view.window import Window

TEXT_SIZES = ("100", "125", "150")


class Command(NamedTuple):
    label: str
    action: Callable[[], object]
    keys: str = ""  # Separated by spaces, such as "Ctrl+y Ctrl+Shift+z".
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], object] | None = None


Table = Dict[str, Command]


def command_table(window: Window) -> Table:
    parts = (_file, _edit, _simulation, _prediction, _display, _preferences, _lesson)
    return {name: command for part in parts for name, command in part(window).items()}


def _opener(window: Window, module: str, name: str) -> Callable[[], object]:
    """Dialogs are imported when first opened, so that the window appears sooner."""

    def open_dialog() -> None:
        window.app.player.pause()
        getattr(import_module(f"jeuvie.view.{module}"), name)(window)

    return open_dialog


# fmt: off
def _file(window: Window) -> Table:
    documents, opener = window.app.documents, partial(_opener, window)
    return {
        "new": Command(tr("New"), documents.new, "Ctrl+n"),
        "open": Command(tr("Open…"), opener("library_dialog", "LibraryDialog"), "Ctrl+o"),
        "open_file": Command(tr("Open a file…"), partial(actions.open_file, window)),
        "open_clipboard": Command(tr("Open from the clipboard"),
                                  lambda: documents.open_text(window.prompts.clipboard())),
        "save": Command(tr("Save"), documents.save, "Ctrl+s"),
        "save_as": Command(tr("Save as…"), documents.save_as, "Ctrl+Shift+s"),
        "save_board": Command(tr("Save this board alone…"), documents.save_board),
        "save_file": Command(tr("Save as a file…"), documents.save_file),
        "export": Command(tr("Export…"), partial(actions.export, window), "Ctrl+e Ctrl+p"),
        "check": Command(tr("Check pupils' code…"), opener("check_dialog", "CheckDialog")),
        "help": Command(tr("Rules and shortcuts"), opener("help_dialog", "show_help"), "F1"),
        "about": Command(tr("About jeuvie"), opener("help_dialog", "show_about")),
        "quit": Command(tr("Quit"), window.quit, "Ctrl+q"),
    }


def _edit(window: Window) -> Table:
    app = window.app
    editor, pointer, session = app.editor, app.pointer, app.session

    def tool(label: str, tool: Tool, key: str) -> Command:
        return Command(label, lambda: pointer.choose(tool), key,
                       checked=lambda: pointer.tool is tool)

    def on_cells(label: str, change: Callable[[Patch], Patch], key: str) -> Command:
        return Command(label, lambda: editor.transform(change), key,
                       lambda: editor.ghost or editor.selection)

    def on_selection(label: str, action: Callable[[], object], key: str = "") -> Command:
        return Command(label, action, key, lambda: editor.selection)

    def on_board(label: str, action: Callable[[], object], key: str = "") -> Command:
        return Command(label, action, key, lambda: not app.prediction)

    return {
        "undo": Command(tr("Undo"), app.undo, "Ctrl+z", lambda: app.can_undo),
        "redo": Command(tr("Redo"), app.redo, "Ctrl+y Ctrl+Shift+z",
                        lambda: session.history.can_redo),
        "pencil": tool(tr("Pencil"), Tool.PENCIL, "c"),
        "eraser": tool(tr("Eraser"), Tool.ERASER, "g"),
        "select": tool(tr("Select"), Tool.SELECT, "s"),
        "wand": tool(tr("Wand"), Tool.WAND, "w"),
        "why": tool(tr("Why?"), Tool.WHY, "p"),
        "cut": on_selection(tr("Cut"), partial(actions.cut, window), "Ctrl+x"),
        "copy": on_board(tr("Copy"), partial(actions.copy, window), "Ctrl+c"),
        "paste": on_board(tr("Paste"), partial(actions.paste, window), "Ctrl+v"),
        "select_all": on_board(tr("Select all"), editor.select_all, "Ctrl+a"),
        "fill": on_selection(tr("Fill"), lambda: editor.fill_selection(True)),
        "erase": on_selection(tr("Erase"), lambda: editor.fill_selection(False),
                              "Delete BackSpace"),
        "turn": on_cells(tr("Turn"), Patch.turned, "r"),
        "mirror": on_cells(tr("Mirror"), Patch.mirrored, "m"),
        "flip": on_cells(tr("Flip"), Patch.flipped, "Shift+m"),
        "random": on_board(tr("Fill at random"),
                           lambda: editor.fill_at_random(app.camera.view.visible), "Ctrl+r"),
        "clear": on_board(tr("Clear the board"), editor.clear, "Ctrl+Delete"),
        "cancel": Command(tr("Done"), window.escape, "Escape"),
        "strike": Command(tr("Click at the cursor"), pointer.strike, "Return KP_Enter"),
        **{f"cursor_{key}": Command("", partial(pointer.nudge, *way), f"Shift+{key}")
           for key, way in actions.ARROWS.items()},
        **{f"pan_{key}": Command("", partial(actions.pan, window, *way), f"Ctrl+{key}")
           for key, way in actions.ARROWS.items()},
    }


def _simulation(window: Window) -> Table:
    player, session = window.app.player, window.app.session

    def has_past() -> bool:
        return session.frame > 0 or player.phase == "jeu"

    return {
        # A presenter's remote sends "b" or "." from its third button.
        "play": Command(tr("Play or pause"), player.toggle, "space b period"),
        "step": Command(tr("Next generation"), player.step, "Right"),
        "step_back": Command(tr("Previous generation"), player.step_back, "Left", has_past),
        "to_start": Command(tr("To the start"), player.to_start, "Home", has_past),
        "to_end": Command(tr("To the end"), player.to_end, "End",
                          lambda: session.frame < session.run.length),
        "forward": Command(tr("Forward, across chapters"), window.app.forward, "Next"),
        "backward": Command(tr("Back, across chapters"), player.backward, "Prior"),
        "go_to": Command(tr("Go to generation…"), partial(actions.go_to, window), "Ctrl+g"),
        "faster": Command(tr("Faster"), lambda: player.shift_speed(1), "Up"),
        "slower": Command(tr("Slower"), lambda: player.shift_speed(-1), "Down"),
        "two_phases": _switch(tr("Step in two phases: jeu(), actualise()"), player, "two_phases"),
        "pause_settled": _switch(tr("Pause when the board dies or repeats"), player,
                                 "pauses_when_settled"),
    }


def _switch(label: str, owner: object, attribute: str) -> Command:
    return Command(label, lambda: setattr(owner, attribute, not getattr(owner, attribute)),
                   checked=lambda: getattr(owner, attribute))


def _prediction(window: Window) -> Table:
    app = window.app
    return {
        "predict": Command(tr("Predict the next generation"), app.predict, "Ctrl+d"),
        "practise": Command(tr("Practise on a new board"), app.practise),
        "judge": Command(tr("Verdict"), app.judge, "v", lambda: app.prediction),
        "retry": Command(tr("Try again"),
                         lambda: app.prediction.retry() if app.prediction else None),
        "next_mistake": Command(tr("Next mistake"),
                                lambda: app.prediction.next_mistake() if app.prediction else None),
        "reveal": Command(tr("Continue"), app.reveal),
        "end_prediction": Command(tr("Close"), app.end_prediction),
    }


def _display(window: Window) -> Table:
    app, camera = window.app, window.app.camera

    def overlay(label: str, overlay: Overlay, key: str = "") -> Command:
        return Command(label, lambda: app.toggle_overlay(overlay), key,
                       checked=lambda: overlay in app.overlays)

    return {
        # On AZERTY, + and - are reached as "equal" and "minus" without Shift.
        "zoom_in": Command(tr("Zoom in"), lambda: camera.zoom(True), "plus equal KP_Add"),
        "zoom_out": Command(tr("Zoom out"), lambda: camera.zoom(False), "minus KP_Subtract"),
        "fit": Command(tr("Show everything"), lambda: camera.fit(app.board), "f"),
        "follow": _switch(tr("Follow the pattern"), camera, "follows"),
        "grid": _switch(tr("Grid lines"), app, "grid"),
        "counts": overlay(tr("Neighbour counts"), Overlay.COUNTS, "n"),
        "fates": overlay(tr("Births and deaths to come"), Overlay.FATES, "d"),
        "axes_xy": overlay(tr("Axes (x, y), from 0"), Overlay.AXES_XY),
        "axes_rows": overlay(tr("Axes (row, column), from 1"), Overlay.AXES_ROWS),
        "project": Command(tr("Projector"), window.toggle_projector, "F11 F5",
                           checked=lambda: window.projecting),
    }


def _preferences(window: Window) -> Table:
    def choice(label: object, setting: str, value: str, now: Callable[[], str]) -> Command:
        return Command(str(label), lambda: window.prefer(setting, value),
                       checked=lambda: now() == value)

    return {
        **{f"theme_{name}": choice(label, "theme", name, lambda: window.theme_name)
           for name, label in THEME_NAMES.items()},
        **{f"text_{size}": choice(Message("{n}%", n=size), "text", size, lambda: window.text_size)
           for size in TEXT_SIZES},
        **{f"language_{code}": choice(label, "language", code, language)
           for code, label in LANGUAGES.items()},
    }


def _lesson(window: Window) -> Table:
    app = window.app
    chapters, session, player = app.chapters, app.session, app.player

    def later_chapters() -> int:
        return len(session.lesson.chapters) - session.state.chapter - 1

    return {
        "first_lesson": Command(tr("First lesson"), lambda: actions.open_lesson(window, 0)),
        "note": Command(tr("Write a note here…"), partial(actions.write_note, window), "Ctrl+t"),
        "add_chapter": Command(tr("New chapter…"), partial(actions.add_chapter, window)),
        "rename_chapter": Command(tr("Rename…"), partial(actions.rename_chapter, window), "F2"),
        "duplicate_chapter": Command(tr("Duplicate"), chapters.duplicate),
        "delete_chapter": Command(tr("Delete"), chapters.delete,
                                  enabled=lambda: len(session.lesson.chapters) > 1),
        "chapter_up": Command(tr("Move up"), lambda: chapters.shift(-1),
                              enabled=lambda: session.state.chapter),
        "chapter_down": Command(tr("Move down"), lambda: chapters.shift(1), enabled=later_chapters),
        "trim_start": Command(tr("Start the chapter here"), chapters.trim_start,
                              enabled=lambda: session.frame),
        "trim_end": Command(tr("End the chapter here"), chapters.trim_end,
                            enabled=lambda: session.frame < session.run.length),
        "keep_view": Command(tr("Remember this view and speed"), chapters.remember_staging),
        "resume": Command(tr("Continue"), player.resume,
                          enabled=lambda: player.ends_chapter
                          or session.frame < session.run.length),
        "previous_note": Command(tr("Back"), player.previous_note,
                                 enabled=lambda: session.frame or session.state.chapter),
        "return": Command(tr("Return to the lesson"), app.return_to_saved,
                          enabled=lambda: session.can_return),
    }
# fmt: on
