"""The three modes, and their documents."""

from __future__ import annotations

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.app import App
from jeuvie.controller.commands.command import Command, CommandTable, Runner
from jeuvie.controller.session import Mode
from jeuvie.i18n import tr
from jeuvie.services.source import Source


def commands(app: App, run_command: Runner) -> CommandTable:
    session = app.session

    def mode_button(label: str, mode: Mode, key: str) -> Command:
        return Command(
            label, lambda: app.documents.go_to(mode), key, checked=lambda: session.mode is mode
        )

    def has_document() -> bool:
        return session.mode is not Mode.LESSONS

    def has_work() -> bool:
        attempt = app.activities.attempt
        return bool(attempt and attempt.counts and attempt.lesson.tasks)

    return {
        "explore": mode_button(tr("Explore"), Mode.EXPLORE, "F6"),
        "gallery": mode_button(tr("Lessons"), Mode.LESSONS, "F7"),
        "prepare": mode_button(tr("Prepare"), Mode.PREPARE, "F8"),
        "new": Command(
            tr("New"), lambda: app.documents.new(), "Ctrl+n", enabled=has_document, menu="file 10"
        ),
        "save": Command(
            tr("Save"),
            lambda: app.documents.save(),
            "Ctrl+s",
            menu="file 20",
            enabled=lambda: has_document() or has_work(),
        ),
        "save_as": Command(
            tr("Save as…"),
            lambda: app.documents.save_as(),
            "Ctrl+Shift+s",
            enabled=has_document,
            menu="file 21",
        ),
        "open_file": Command("", lambda path: app.documents.open_file(path)),
        "open_pattern": Command("", lambda *named: app.documents.open_source(Source.of(*named))),
        "present": Command(
            tr("Present"),
            lambda: app.lessons.present(),
            scope=Scope.LESSON,
            enabled=lambda: session.lesson.notes,
        ),
        "edit_lesson": Command(
            tr("Edit or print"),
            lambda: app.documents.edit_lesson(),
            enabled=lambda: app.activities.attempt and app.lessons.original,
        ),
    }
