"""Preparing a lesson: its chapters and notes. Each action is one undo."""

from __future__ import annotations

from dataclasses import replace
from typing import Callable

from jeuvie.controller.session import Moment, Session
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH, Chapter, Lesson, Staging
from jeuvie.model.lesson.run import Note, Run


def title_of(lesson: Lesson, index: int) -> str:
    return lesson.chapters[index].title or tr("Chapter {number}", number=index + 1)


class Chapters:
    def __init__(self, session: Session, staging: Callable[[], Staging]) -> None:
        self._session, self._staging = session, staging

    def _staged(self) -> Chapter:
        """The current chapter, as it is being shown."""
        return replace(self._session.state.current, staging=self._staging())

    def _in_place(self, chapter: Chapter) -> Moment:
        return self._session.with_chapter(chapter, self._session.frame, self._session.board)

    def _insert(self, chapter: Chapter) -> None:
        index = self._session.state.chapter
        lesson = self._session.lesson.spliced(index, 1, self._staged(), chapter)
        self._session.commit(Moment.start_of(lesson, index + 1))

    def add(self, title: str) -> None:
        """An empty board like this one, after this chapter."""
        staging = replace(self._staging(), view=None)
        self._insert(Chapter(Run.of(self._session.board.cleared()), title.strip(), staging))

    def duplicate(self) -> None:
        lesson, index, _ = self._session.state
        title = tr("{title} (copy)", title=title_of(lesson, index)[: MAX_TITLE_LENGTH - 10])
        self._insert(replace(self._staged(), title=title))

    def rename(self, title: str) -> None:
        self._session.commit(self._in_place(replace(self._staged(), title=title.strip())))

    def delete(self) -> None:
        lesson, index, _ = self._session.state
        if len(lesson.chapters) > 1:
            shorter = lesson.spliced(index, 1)
            self._session.commit(Moment.start_of(shorter, min(index, len(shorter.chapters) - 1)))

    def shift(self, places: int) -> None:
        state = self._session.state
        index = state.chapter + places
        if 0 <= index < len(state.lesson.chapters):
            lesson = state.lesson.spliced(state.chapter, 1).spliced(index, 0, state.current)
            moved = state._replace(lesson=lesson, chapter=index)
            self._session.commit(Moment(moved, self._session.board))

    def trim_start(self) -> None:
        session = self._session
        session.commit_run(session.run.since(session.frame, session.board), 0, session.board)

    def trim_end(self) -> None:
        session = self._session
        session.commit_run(session.run.until(session.frame), session.frame, session.board)

    def write_note(self, text: str, asks_prediction: bool) -> None:
        note = Note(text.strip(), asks_prediction) if text.strip() or asks_prediction else None
        run = self._session.run.with_note(self._session.frame, note)
        self._session.commit(self._in_place(replace(self._staged(), run=run)))

    def remember_staging(self) -> None:
        self._session.commit(self._in_place(self._staged()))

    def absorb_staging(self) -> None:
        """Before a save: what is saved looks as it does now. Not worth an undo of its own."""
        self._session.moment = self._in_place(self._staged())
