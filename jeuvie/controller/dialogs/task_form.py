"""Writing a note's task: a kind, then a sentence with blanks; and on demand, all the rest."""

from __future__ import annotations

from dataclasses import replace

from jeuvie.controller.dialogs.form import Field
from jeuvie.controller.dialogs.typed_form import TypedForm
from jeuvie.formats.lesson.typed_json import write_fields
from jeuvie.i18n import tr
from jeuvie.model.lesson import fields
from jeuvie.model.lesson.note import Note, tidy_text
from jeuvie.model.lesson.tasks.kinds import KINDS
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Rect

_OF_A_TASK = ("Note hint", "Note explanation", "Note points")


class TaskForm(TypedForm):
    def __init__(self, note: Note | None, board: Board, area: Rect | None) -> None:
        super().__init__({fields.Pattern: board, fields.Area: area})
        self._note, self._board = note or Note(""), board
        task = self._note.task
        self.values["kind"] = type(task) if task else KINDS[0]
        self.values["more"] = bool(write_fields(self._note))
        if self.values["more"] and not task:  # It was opened for those, not to ask something.
            self.values["kind"] = None
        self._arrange()

    def _arrange(self) -> None:
        kind, task = self.values["kind"], self._note.task
        kinds: dict[object, object] = {each: each.title for each in KINDS}
        kinds[None] = tr("Only read this note")
        rows = {
            "kind": (tr("The pupil must"), [Field("kind", kind, choices=kinds)]),
            "text": (tr("Text"), [Field("text", self._note.text, lines=3)]),
            **(self._rows_of(kind, task if type(task) is kind else None) if kind else {}),
            "more": (
                "",
                [Field("more", self.values["more"], tr("More: hint, explanation, points…"))],
            ),
            **self._rows_of(Note, self._note),
        }
        if list(rows) != list(self.rows):
            self._show(rows)

    def set(self, name: str, value: object) -> None:
        """Several lines pasted in a choice fill the next ones."""
        stem, _, number = name.rpartition(" ")
        lines = str(value).strip().splitlines()
        if number.isdigit() and len(lines) > 1:
            for n, line in enumerate(filter(str.strip, lines), int(number)):
                super().set(f"{stem} {n}", line.strip())
        else:
            super().set(name, value)
        self._arrange()

    @property
    def shown_rows(self) -> list[str]:
        hidden = [] if self.values["kind"] else list(_OF_A_TASK)
        hidden += [] if self._board.rule.has_chance or self._note.luck else ["Note luck"]
        hidden += (
            [] if self.values["more"] else [row for row in self.rows if row.startswith("Note")]
        )
        return [row for row in self.rows if row not in hidden]

    def note(self) -> Note:
        kind = self.values["kind"]
        task = kind(**self._entered(kind)) if kind else None
        if task:
            task.check(self._board)
        text = tidy_text(self.values["text"]).strip()
        return replace(self._note, text=text, task=task, **self._entered(Note))
