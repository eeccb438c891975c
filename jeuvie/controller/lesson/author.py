"""Preparing a lesson: its chapters, notes and marks. Each action is one undo."""

from __future__ import annotations

import os
from dataclasses import replace

from jeuvie.controller.drawing.toolbox import Drag
from jeuvie.controller.session import Snapshot
from jeuvie.controller.workspace import Workspace
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson import revising
from jeuvie.model.lesson.chapter import MAX_MINUTES, MAX_TITLE_LENGTH, About, Chapter, Lesson
from jeuvie.model.lesson.history import LessonState
from jeuvie.model.lesson.note import MAX_RINGED_CELLS, Mark, Note, Role, tidy_text
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.board import MAX_GENERATIONS
from jeuvie.model.life.patch import Cell, Patch, Rect, cells_of
from jeuvie.text import whole_number


class Author:
    """Changes the open lesson, at the chapter and the note that are on screen."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._session = workspace.session

    def _staged(self) -> Chapter:
        """The current chapter, as it is being shown."""
        return replace(self._session.state.current, staging=self._workspace.display.staging)

    def _in_place(self, chapter: Chapter, rank: int | None = None, gesture: object = None) -> None:
        session = self._session
        rank = session.state.rank if rank is None else rank
        session.commit_chapter(chapter, session.frame, session.board, rank, gesture)

    def remember_staging(self) -> None:
        self._in_place(self._staged())

    def insert(self, chapter: Chapter, before: Chapter | None = None) -> None:
        """Add a chapter after the current one, which `before` replaces if it is given."""
        state = self._session.state
        lesson = _untimed(state.lesson).spliced(state.chapter, 1, before or state.current, chapter)
        self._session.commit(Snapshot.start_of(lesson, state.chapter + 1))

    def add_chapter(self, title: str) -> None:
        """Add a chapter with an empty board like this one."""
        staging = self._workspace.display.staging._replace(view=None)
        self.insert(
            Chapter(Run.of(self._session.board.cleared()), title.strip(), staging), self._staged()
        )

    def duplicate_chapter(self) -> None:
        state = self._session.state
        staged = self._staged()
        title = tr(
            "{title} (copy)", title=state.lesson.title_of(state.chapter)[: MAX_TITLE_LENGTH - 10]
        )
        self.bring(replace(staged, title=title))

    def bring(self, chapter: Chapter) -> None:
        """Add a copy of a chapter, from any lesson. Its questions are new ones."""
        run = chapter.run
        for frame, notes in chapter.run.notes.items():
            run = run.with_notes(frame, _identified([replace(note, id="") for note in notes]))
        self.insert(replace(chapter, run=run))

    def set_minutes(self, text: str) -> None:
        """Give the chapter its minutes, or none if the text is blank."""
        minutes = None
        if text.strip():
            minutes = whole_number(text, Message("The value"), 1, MAX_MINUTES)
        state = self._session.state
        chapter = replace(state.current, minutes=minutes)
        self.revise(_untimed(state.lesson).spliced(state.chapter, 1, chapter))

    def rename_chapter(self, title: str) -> None:
        self._in_place(replace(self._staged(), title=title.strip()))

    def delete_chapter(self) -> None:
        state = self._session.state
        shorter = _untimed(state.lesson).spliced(state.chapter, 1)
        self._session.commit(
            Snapshot.start_of(shorter, min(state.chapter, len(shorter.chapters) - 1))
        )

    def shift_chapter(self, places: int) -> None:
        state = self._session.state
        index = state.chapter + places
        lesson = state.lesson.spliced(state.chapter, 1).spliced(index, 0, state.current)
        self._session.commit(
            Snapshot(state._replace(lesson=lesson, chapter=index), self._session.board)
        )

    def start_chapter_here(self) -> None:
        """Split the chapter: the note in hand opens the second half."""
        session = self._session
        state = self._session.state
        lesson = revising.split(state.lesson, state.place, session.board)
        session.commit(Snapshot.start_of(lesson, state.chapter + 1))

    def end_chapter_here(self) -> None:
        """Stop the chapter at this frame. Any later notes make the next chapter."""
        session = self._session
        state = self._session.state
        if max(session.run.notes, default=0) <= session.frame:
            self._in_place(replace(state.current, run=session.run.until(session.frame)))
            return
        after_its_notes = state.place._replace(rank=len(self._notes))
        self.revise(revising.split(state.lesson, after_its_notes, session.board))
        session.say(Message("The later notes are now in the next chapter."))

    def revise(self, lesson: Lesson) -> None:
        """Take a revision of the lesson which leaves the board on screen as it is."""
        state = self._session.state._replace(lesson=lesson)
        if state.note is None:
            state = state._replace(rank=0)
        self._session.commit(Snapshot(state, self._session.board))

    @property
    def _notes(self) -> list[Note]:
        return list(self._session.run.notes.get(self._session.frame, ()))

    def _set_notes(self, notes: list[Note], rank: int, gesture: object = None) -> None:
        """Replace this frame's notes. A chapter's first note also fixes its view and speed."""
        session = self._session
        chapter = session.state.current if session.run.notes else self._staged()
        run = session.run.with_notes(session.frame, _identified(notes))
        self._in_place(replace(chapter, run=run), max(0, min(rank, len(notes) - 1)), gesture)

    def add_note(self, note: Note | None = None) -> None:
        notes = self._notes
        rank = self._session.state.rank + 1 if notes else 0
        self._set_notes([*notes[:rank], note or Note(""), *notes[rank:]], rank)

    def _change_note(self, gesture: object = None, **changes: object) -> None:
        """Change the note in hand. Where there is none, make one."""
        notes = self._notes or [Note("")]
        rank = self._session.state.rank
        notes[rank] = replace(notes[rank], **changes)  # type: ignore[arg-type]
        self._set_notes(notes, rank, gesture)

    def write(self, text: str, gesture: object = None) -> None:
        self._change_note(gesture, text=tidy_text(text))

    def set_note(self, note: Note) -> None:
        self._change_note(**vars(note))

    def set_about(self, about: About) -> None:
        self.revise(replace(self._session.state.lesson, about=about))

    def add_solution(self) -> None:
        """Add a solution. That of a prediction goes to the generation that was to be drawn."""
        asked = self._session.state.note
        steps = asked.task.foresees if asked and asked.task else 0
        self.add_note(Note("", role=Role.SOLUTION))
        if steps:
            self.move_note_to(str(self._session.generation + steps))

    def set_role(self, role: Role | None) -> None:
        self._change_note(role=role)

    def confirm_answer(self) -> None:
        state = self._session.state
        self.revise(revising.confirmed(state.lesson, state.place))

    def duplicate_note(self) -> None:
        self.add_note(replace(self._notes[self._session.state.rank], id=""))

    def send_note(self, chapter: int) -> None:
        """Make the note in hand the last of another chapter, and follow it there."""
        state = self._session.state
        lesson = revising.with_note_sent(state.lesson, state.place, chapter)
        self._follow_note(lesson, chapter, max(lesson.chapters[chapter].run.notes))

    def delete_note(self) -> None:
        notes = self._notes
        rank = self._session.state.rank
        self._set_notes(notes[:rank] + notes[rank + 1 :], rank)

    def can_shift_note(self, places: int) -> bool:
        """Whether it has room among the notes of its frame: a note is about its board."""
        return bool(self._notes) and 0 <= self._session.state.rank + places < len(self._notes)

    def shift_note(self, places: int) -> None:
        notes = self._notes
        rank = self._session.state.rank
        notes.insert(rank + places, notes.pop(rank))
        self._set_notes(notes, rank + places)

    def move_note_to(self, generation: str) -> None:
        run = self._session.run
        what = Message("The generation")
        wanted = whole_number(generation, what, run.first_generation, MAX_GENERATIONS)
        if wanted != self._session.generation:
            self._move_note(run.frame_of(wanted + 1) - 1)

    def _move_note(self, frame: int) -> None:
        state = self._session.state
        lesson = revising.with_note_moved(state.lesson, state.place, frame)
        self._follow_note(lesson, state.chapter, frame)

    def _follow_note(self, lesson: Lesson, chapter: int, frame: int) -> None:
        """Take a revision of the lesson, at the last note of that frame."""
        session = self._session
        run = lesson.chapters[chapter].run
        rank = len(run.notes[frame]) - 1
        self._workspace.jobs.run(
            Message("Computing generations…"),
            lambda report: run.board_at(frame, report),
            lambda board: session.commit(
                Snapshot(LessonState(lesson, chapter, frame, rank), board)
            ),
        )

    @property
    def _marks(self) -> tuple[Mark, ...]:
        note = self._session.state.note
        return note.marks if note else ()

    def start_mark(self, start: Cell, is_arrow: bool) -> Drag | None:
        self._workspace.player.pause()
        marks = self._marks
        gesture = object()
        others = tuple(m for m in marks if m.is_arrow != is_arrow or start not in m.cells)
        if len(others) < len(marks):
            self._change_note(marks=others)
        if len(others) < len(marks) or not self._session.board.contains(*start):
            return None

        def extend(_: Cell, cell: Cell) -> None:
            rect = Rect.spanning(start, cell)
            fits = is_arrow or rect.width * rect.height <= MAX_RINGED_CELLS
            if fits and self._session.board.contains(*cell) and self._session.state.place == place:
                cells = (start, cell) if is_arrow else tuple(cells_of(Patch.solid(rect).strips()))
                drawn = () if is_arrow and cell == start else (Mark(cells, is_arrow),)
                self._change_note(gesture, marks=marks + drawn)

        place = self._session.state.place
        if not is_arrow:
            extend(start, start)
        return Drag(extend, self._session.changed)

    def label_last_mark(self, label: str, gesture: object = None) -> None:
        *others, last = self._marks
        self._change_note(gesture, marks=(*others, replace(last, label=label)))


def _untimed(lesson: Lesson) -> Lesson:
    """Without its typed length, if its chapters give one: it would come back, out of date."""
    if all(chapter.minutes for chapter in lesson.chapters):
        return replace(lesson, about=replace(lesson.about, minutes=None))
    return lesson


def _new_id() -> str:
    return os.urandom(4).hex()


def _identified(notes: list[Note]) -> list[Note]:
    return [replace(note, id=(note.id or _new_id()) if note.task else "") for note in notes]
