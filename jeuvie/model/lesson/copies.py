"""What a pupil is given. The file, the page, the paper and the hand-in all start from here."""

from __future__ import annotations

from dataclasses import replace

from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Lesson
from jeuvie.model.lesson.fields import without_secrets
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run

COPY_NAMES = {PRACTICE: Message("practice copy"), TEST: Message("test copy")}


def pupils_copy(lesson: Lesson, kind: str) -> Lesson:
    """PRACTICE or TEST. A test copy stays one: what it lacks cannot be put back."""
    kind = TEST if lesson.copy == TEST else kind
    chapters = (replace(c, run=_run_for_pupils(c.run, kind == TEST)) for c in lesson.chapters)
    return Lesson(tuple(chapters), replace(lesson.about, preparation=""), kind)


def _run_for_pupils(run: Run, is_test: bool) -> Run:
    """In a chapter, all that follows a question may answer it."""
    notes: dict[int, tuple[Note, ...]] = {}
    last_question = None
    for frame, _, note in run.placed_notes():
        note = replace(note, teacher="")
        if is_test:
            task = note.task and note.task.withheld()
            note = replace(note, task=task, **without_secrets(note))
        if note.task or last_question is None:
            notes[frame] = (*notes.get(frame, ()), note)
        if note.task and is_test:
            last_question = frame
    run = replace(run, notes=notes)
    return run if last_question is None else run.until(last_question)
