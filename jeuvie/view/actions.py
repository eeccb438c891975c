"""Commands that need a question or the clipboard before the controller can act."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jeuvie.controller.chapters import title_of
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.run import Note
from jeuvie.services.sources import Source

if TYPE_CHECKING:
    from jeuvie.view.window import Window

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def open_file(window: Window) -> None:
    window.app.player.pause()
    path = window.prompts.ask_file()
    if path:
        window.app.documents.open_file(str(path))


def open_lesson(window: Window, index: int) -> None:
    from jeuvie.content.lessons import LESSONS

    window.app.documents.open_source(Source(str(LESSONS[index].name), LESSONS[index].lesson))


def copy(window: Window) -> None:
    text = window.app.editor.copy()
    window.root.clipboard_clear()
    window.root.clipboard_append(text)
    window.app.session.say(Message("Copied to the clipboard."))


def cut(window: Window) -> None:
    copy(window)
    window.app.editor.fill_selection(False)


def paste(window: Window) -> None:
    window.app.editor.paste(window.prompts.clipboard())
    window.app.pointer.carry_ghost()


def pan(window: Window, dx: int, dy: int) -> None:
    view = window.app.camera.view
    window.app.camera.pan(-dx * view.width // 8, -dy * view.height // 8)


def go_to(window: Window) -> None:
    player = window.app.player
    player.pause()
    label = tr("Generation (for example 1000, or 10^9):")
    window.prompts.ask_text(tr("Go to generation…"), label, "", player.go_to_generation)


def write_note(window: Window) -> None:
    window.app.player.pause()
    note = window.app.session.note or Note("")
    window.prompts.ask_note(note.text, note.asks_prediction, window.app.chapters.write_note)


def add_chapter(window: Window) -> None:
    window.app.player.pause()
    window.prompts.ask_text(tr("New chapter…"), tr("Title:"), "", window.app.chapters.add)


def rename_chapter(window: Window) -> None:
    window.app.player.pause()
    lesson, index, _ = window.app.session.state
    title = title_of(lesson, index)
    window.prompts.ask_text(tr("Rename"), tr("Title:"), title, window.app.chapters.rename)


def export(window: Window) -> None:
    from jeuvie.controller.export_form import ExportForm, OnScreen
    from jeuvie.view.export_dialog import ExportDialog

    app = window.app
    app.player.pause()
    visible, selection = app.camera.view.visible, app.editor.selection
    shown = visible.overlap(app.session.board.bounds or visible)
    screen = OnScreen(
        window.theme_name, app.grid, app.overlays, shown, selection.rect if selection else None
    )
    form = ExportForm(app.session.name, app.session.state, screen)
    ExportDialog(window.prompts, app.jobs, form, app.session.say)
