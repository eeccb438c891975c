"""What a pupil is given. The file, the page, the paper and the hand-in all start from here."""

from __future__ import annotations

from dataclasses import replace

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Chapter, Lesson, Overlay
from jeuvie.model.lesson.fields import without_secrets
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run

COPY_NAMES = {PRACTICE: Message("practice copy"), TEST: Message("test copy")}


def pupils_copy(lesson: Lesson, kind: str) -> Lesson:
    """The lesson as a PRACTICE or a TEST copy holds it.

    A test copy stays one: what it lacks cannot be put back. A copy that leaves the teacher's
    computer comes from `faults.copy_to_hand_out`, which checks the lesson first.
    """
    if lesson.copy == TEST:
        kind = TEST
    chapters = [_without_teachers_notes(chapter) for chapter in lesson.chapters]
    if kind == TEST:
        chapters = [_for_a_test(chapter) for chapter in chapters if is_in_a_test(chapter)]
    if not chapters:
        raise JeuvieError("Every note is a solution or a summary: a test would be empty.")
    return Lesson(tuple(chapters), replace(lesson.about, preparation=""), kind)


def is_in_a_test(chapter: Chapter) -> bool:
    """A chapter of solutions and summaries alone is left out, since its board belongs to them."""
    roles = [note.role for _, _, note in chapter.run.placed_notes()]
    return not roles or None in roles


def last_played_frame(run: Run) -> int:
    """The frame of the first marked prediction, or else the last one.

    In a test nothing plays after it: each later note is a still, and no frame between is shown.
    """
    predictions = (frame for frame, _, note in run.placed_notes() if note.is_marked_prediction)
    return next(predictions, run.length)


def may_run_a_drawing(run: Run, frame: int) -> bool:
    """Whether, in a test, a pupil may play what they build at that frame.

    They start from its board. After a marked prediction, or on the way to one, it would show the
    solution.
    """
    predictions = (at for at, _, note in run.placed_notes() if note.is_marked_prediction)
    return not any(run.origin(at) <= run.origin(frame) for at in predictions)


def _without_teachers_notes(chapter: Chapter) -> Chapter:
    notes = {
        frame: tuple(replace(note, teacher="", review=False) for note in row)
        for frame, row in chapter.run.notes.items()
    }
    return replace(chapter, run=replace(chapter.run, notes=notes))


def _for_a_test(chapter: Chapter) -> Chapter:
    run = _without_drawn_solutions(chapter.run)
    has_answers = any(note.task or note.role for _, _, note in chapter.run.placed_notes())
    for frame, row in run.notes.items():
        run = run.with_notes(frame, [_withheld(note) for note in row if not note.role])
    if has_answers:  # What plays after the last note would answer it.
        run = run.until(max(run.notes))
    staging = chapter.staging
    if _has_a_note_beside_a_prediction(run):  # With births and deaths, it would be the solution.
        staging = staging._replace(overlays=staging.overlays - {Overlay.FATES})
    return replace(chapter, run=run, staging=staging)


def _withheld(note: Note) -> Note:
    task = note.task.withheld() if note.task else None
    return replace(note, task=task, **without_secrets(note))


def _without_drawn_solutions(run: Run) -> Run:
    """The run without each edit that only solutions and summaries are about."""
    for edit in reversed(run.stored_frames[1:]):
        roles = [note.role for frame, _, note in run.placed_notes() if run.origin(frame) == edit]
        if roles and None not in roles:
            run = run.without_edit(edit)
    return run


def _has_a_note_beside_a_prediction(run: Run) -> bool:
    return any(
        len(row) > 1 and any(note.is_marked_prediction for note in row)
        for row in run.notes.values()
    )
