"""Writing a lesson: its chapters, notes and marks."""

from __future__ import annotations

from functools import partial
from typing import Callable

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.app import App
from jeuvie.controller.commands.command import Command, CommandTable, Runner
from jeuvie.controller.lesson.author import Author
from jeuvie.i18n import tr


def commands(app: App, run_command: Runner) -> CommandTable:
    session = app.session
    author = Author(app.workspace)

    def writing(
        label: str,
        action: Callable[..., object],
        enabled: Callable[[], object] = lambda: True,
        key: str = "",
    ) -> Command:
        def paused(*arguments: object) -> None:
            app.player.pause()
            action(*arguments)

        return Command(label, paused, key, Scope.LESSON, enabled)

    def rename() -> None:
        title = session.lesson.title_of(session.state.chapter)
        app.prompts.ask_text(tr("Rename"), tr("Title:"), title, author.rename_chapter)

    def add_chapter() -> None:
        app.prompts.ask_text(tr("New chapter…"), tr("Title:"), "", author.add_chapter)

    def has_note() -> object:
        return session.state.note

    def may_have_a_role() -> bool:
        note = session.state.note
        return note is None or note.task is None

    return {
        "add_note": writing("", author.add_note),
        "add_solution": writing(tr("+ Solution"), author.add_solution),
        "set_role": writing("", author.set_role, may_have_a_role),
        "confirm_answer": writing(
            tr("Yes, it is still right"),
            author.confirm_answer,
            lambda: session.state.note and session.state.note.review,
        ),
        "revise": writing("", author.revise),
        "write_note": writing("", author.write),
        "set_note": writing("", author.set_note),
        "set_about": writing("", author.set_about),
        "label_mark": writing(
            "", author.label_last_mark, lambda: session.state.note and session.state.note.marks
        ),
        "move_note": writing("", author.move_note_to, has_note),
        "duplicate_note": writing(tr("Duplicate the note"), author.duplicate_note, has_note),
        "send_note": writing("", author.send_note, has_note),
        "bring_chapter": writing("", author.bring),
        "set_minutes": writing("", author.set_minutes),
        "note_up": writing(
            tr("Move up"), partial(author.shift_note, -1), partial(author.can_shift_note, -1)
        ),
        "note_down": writing(
            tr("Move down"), partial(author.shift_note, 1), partial(author.can_shift_note, 1)
        ),
        "delete_note": writing(tr("Delete"), author.delete_note, has_note),
        "add_chapter": writing(tr("New chapter…"), add_chapter),
        "rename_chapter": writing(tr("Rename the chapter…"), rename, key="F2"),
        "duplicate_chapter": writing(tr("Duplicate the chapter"), author.duplicate_chapter),
        "delete_chapter": writing(
            tr("Delete"), author.delete_chapter, lambda: len(session.lesson.chapters) > 1
        ),
        "chapter_up": writing(
            tr("Move up"), partial(author.shift_chapter, -1), lambda: session.state.chapter
        ),
        "chapter_down": writing(
            tr("Move down"),
            partial(author.shift_chapter, 1),
            lambda: session.lesson.chapters[session.state.chapter + 1 :],
        ),
        "start_here": writing(
            tr("Split the chapter here"),
            author.start_chapter_here,
            lambda: session.frame or session.state.rank,
        ),
        "end_here": writing(
            tr("End the chapter here"),
            author.end_chapter_here,
            lambda: session.frame != session.run.length,
        ),
        "keep_view": writing(tr("Remember this view and speed"), author.remember_staging),
    }
