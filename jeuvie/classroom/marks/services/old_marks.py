"""Reading the marks that jeuvie 2.0 stored.

Their keys say which answer to which question they were for, but mostly not whose. So they hold
for what was handed in before the library was upgraded, and for nothing later.
"""

from __future__ import annotations

from typing import Iterator, Sequence

from jeuvie.classroom.marks.services.hand_ins import HandIn
from jeuvie.classroom.marks.services.judging import Reply
from jeuvie.classroom.marks.store import Given, Settled
from jeuvie.formats.lesson.note_json import write_value
from jeuvie.model.lesson.markup import plain
from jeuvie.model.lesson.tasks.task import Value
from jeuvie.model.life.boards.board import Board
from jeuvie.services.questions import Question
from jeuvie.store.schema import OLD_MARKS_UNTIL
from jeuvie.text import digest, name_key

_LAST_OLD_VERSION = 3  # Of the lesson file. A later one is later, whatever its PC's clock said.


class OldMarks:
    """The marks that were stored for one pupil."""

    def __init__(self, files: Sequence[HandIn], settled: Settled) -> None:
        until = settled.decisions.get(OLD_MARKS_UNTIL)
        self._marks = settled.marks
        self._files = [
            file
            for file in files
            if until and file.version <= _LAST_OLD_VERSION and file.work.saved_at <= until
        ]

    def for_no_question(self, question: Question) -> Given:
        """What they were given for a question that was not in their copy."""
        keys = (digest([question.id, _pupil_key(file), None, None]) for file in self._files)
        return self._first_found(keys)

    def for_answer(
        self, file: HandIn, reply: Reply, value: Value | None, is_unjudged: bool
    ) -> Given:
        """An overruling of this pupil's verdict; or else the mark of all who answered that."""
        if file not in self._files:
            return Given()
        own = self._first_found(self._own_keys(reply.match.ours.id))
        if not is_unjudged:
            return own
        asked = _question_key(reply.match.theirs)
        as_words = reply.match.ours.task.value_text(value) if isinstance(value, tuple) else value
        shared = self._first_found(digest([asked, _spelling(form)]) for form in (value, as_words))
        share = shared.share if own.share is None else own.share
        return Given(share, own.comment or shared.comment)

    def _own_keys(self, task_id: str) -> Iterator[str]:
        """They held the first and the last answer, with options by their place at the time."""
        replies = [file.replies[task_id] for file in self._files if task_id in file.replies]
        given = [reply for reply in replies if reply.answer.value is not None]
        begun = [reply for reply in replies if reply.answer.tries or reply.answer.revealed]
        earliest = (begun or given or replies)[0]
        latest = given[-1] if given else replies[0]
        first, last = earliest.answer.first_value, latest.answer.value
        as_handed_out = (first, last)
        as_today = (earliest.first.value, latest.last.value)
        as_words = (_words(earliest, first), _words(latest, last))
        for file in self._files:
            for values in (as_today, as_handed_out, as_words):
                asked = _question_key(latest.match.theirs)
                yield digest([asked, _pupil_key(file), *map(_spelling, values)])

    def _first_found(self, keys: Iterator[str]) -> Given:
        return next((self._marks[key] for key in keys if key in self._marks), Given())


def _question_key(question: Question) -> str:
    board = question.board
    cells = board and [board.extent, board.population]
    words = " ".join(plain(question.note.text).split())
    return digest([question.id, words, question.task.kind, cells])


def _pupil_key(file: HandIn) -> str:
    return file.moodle or f"{name_key(file.pupil)} {file.work.id}"


def _words(reply: Reply, value: Value | None) -> Value | None:
    return reply.match.theirs.task.value_text(value) if isinstance(value, tuple) else value


def _spelling(value: Value | None) -> object:
    if isinstance(value, str):
        return name_key(value).rstrip(". ")
    return write_value(value) if isinstance(value, Board) else value
