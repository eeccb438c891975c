"""Writing a note's task: a kind, then a sentence with blanks; and on demand, all the rest."""

from __future__ import annotations

from dataclasses import replace
from typing import Iterator

from jeuvie.controller.dialogs.form import Field, Row
from jeuvie.controller.dialogs.typed_form import TypedForm
from jeuvie.formats.lesson.typed_json import write_fields
from jeuvie.i18n import tr
from jeuvie.model.lesson import fields
from jeuvie.model.lesson.note import Note, tidy_text
from jeuvie.model.lesson.tasks.kinds import KINDS
from jeuvie.model.lesson.wording import typed_answer_text
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Rect

_OF_A_TASK = ("Note hint", "Note explanation", "Note points")


class TaskForm(TypedForm):
    """Asks for what a pupil must do, and builds the note that says it."""

    def __init__(self, note: Note | None, board: Board, area: Rect | None) -> None:
        self._note = note or Note("")
        self._board = board
        super().__init__({fields.Pattern: board, fields.Area: area})

    def _rows(self) -> Iterator[Row]:
        note = self._note
        has_more = bool(write_fields(self._note))
        usual: object = KINDS[0]
        if note.task:
            usual = type(note.task)
        elif has_more:  # It was opened for that, and not to ask something.
            usual = None
        kinds: dict[object, object] = {each: each.title for each in KINDS}
        kinds[None] = tr("Only read this note")
        yield Row(tr("The pupil must"), [Field("kind", usual, choices=kinds)])
        yield Row(tr("Text"), [Field("text", note.text, lines=5)])
        if kind := self.values["kind"]:
            yield from self._rows_of(kind, note.task if type(note.task) is kind else None)
        if note.review and typed_answer_text(note) and kind is type(note.task):
            still_right = tr("The board has changed, and this answer is still right")
            yield Row("", [Field("confirmed", False, still_right)])
        yield Row("", [Field("more", has_more, tr("More: hint, explanation, points…"))])
        unused = [] if kind else list(_OF_A_TASK)
        if not (self._board.rule.has_chance or note.luck):
            unused.append("Note luck")
        for row in self._rows_of(Note, note):
            yield row._replace(shown=self.values["more"] and row.fields[0].name not in unused)

    def set(self, name: str, value: object) -> None:
        """Several lines pasted in a choice fill the next ones."""
        stem, _, number = name.rpartition(" ")
        lines = str(value).strip().splitlines()
        if number.isdigit() and len(lines) > 1:
            for n, line in enumerate(filter(str.strip, lines), int(number)):
                super().set(f"{stem} {n}", line.strip())
        else:
            super().set(name, value)

    def note(self) -> Note:
        kind = self.values["kind"]
        task = kind(**self._entered(kind)) if kind else None
        if task:
            task.check(self._board)
        text = tidy_text(self.values["text"]).strip()
        role = None if task else self._note.role
        note = replace(self._note, text=text, task=task, role=role, **self._entered(Note))
        is_retyped = typed_answer_text(note) != typed_answer_text(self._note)
        is_checked = not typed_answer_text(note)  # An example has just been judged, above.
        if is_retyped or is_checked or self.values.get("confirmed"):
            return replace(note, review=False)
        return note
