"""Reading the files that a class handed in."""

from __future__ import annotations

import json
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Iterator, Mapping, Sequence

from jeuvie.classroom.marks.services.class_files import HandedFile, MoodleFolder, moodle_folder
from jeuvie.classroom.marks.services.judging import Judge, Reply
from jeuvie.errors import JeuvieError
from jeuvie.formats.decoding import decode
from jeuvie.formats.json_fields import Json
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.lesson.pasted import holds_pasted_work, pasted_works
from jeuvie.i18n import Message
from jeuvie.model.lesson.work import Answer, Work
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.services.matching import Matcher, Matches
from jeuvie.services.questions import Question, questions_of
from jeuvie.text import digest, well_formed

_CUT = Message("The copied work is damaged or incomplete: it must be pasted again, whole.")


@dataclass(frozen=True, eq=False)
class HandIn:
    """One piece of work as it was handed in, or a file that was refused as one."""

    file: str
    checksum: int
    folder: MoodleFolder | None = None
    work: Work = Work()  # Of a refused file, as much as says whose it is.
    work_id: str = ""  # An older file, which has none, gets one from its answers.
    version: int = 0  # Of the file's format.
    copy: str = ""
    replies: Mapping[str, Reply] = field(default_factory=dict)  # By the teacher's ids.
    unmatched: Sequence[tuple[Question, Answer]] = ()  # Answers to what the lesson does not ask.
    error: Message | None = None
    is_damaged: bool = False  # Refused, though it may well hold answers to this lesson.

    @property
    def participant(self) -> int | None:
        """Moodle's number. The folder of its default group has none, and says nobody's name."""
        return self.folder.participant if self.folder else None

    @property
    def moodle(self) -> str:
        """The name of its folder, if that says whose it is."""
        return self.folder.prefix if self.folder and self.participant is not None else ""

    @property
    def pupil(self) -> str:
        if self.folder and self.moodle:
            return self.folder.pupil
        return " ".join(self.work.pupil.split()) or self.file

    @cached_property
    def owner(self) -> str:
        """Whose answers these are: the same for each file of one work, and for no other."""
        return digest([self.moodle, self.work_id or self.file])

    @property
    def lateness(self) -> tuple[str, int, int]:
        """For sorting. Files with no date are ordered by their answers, then by their tries."""
        answers = self.work.answers.values()
        return self.work.saved_at, len(answers), sum(answer.tries for answer in answers)


class HandInReader:
    """Reads files against the teacher's questions.

    A class's files mostly hold the same lesson, which is then read and matched once.
    """

    def __init__(self, questions: Sequence[Question], progress: Progress) -> None:
        self._progress = progress
        self._matcher = Matcher(questions, progress)
        self._judge = Judge(progress)
        self._matches: dict[str, Matches] = {}

    def read(self, file: HandedFile) -> Iterator[HandIn]:
        """A text may hold several pasted works."""
        folders = filter(None, (moodle_folder(Path(part).name) for part in file.parts))
        folder = min(folders, key=lambda each: each.participant is None, default=None)
        found = HandIn(file.label, zlib.crc32(file.data), folder)
        try:
            text = decode(file.data)
        except JeuvieError as error:
            yield _damaged(found, error.message)
            return
        if file.problem:
            yield _damaged(found, file.problem)
        elif lesson_file.matches(text):
            yield self._from_text(found, text)
        elif holds_pasted_work(text):
            yield from self._pasted(found, text)
        elif file.label.lower().endswith(".jeuvie"):
            yield _damaged(found, Message("This is not a jeuvie lesson."), text)
        else:
            yield replace(found, error=Message("This is not a jeuvie lesson."))

    def _pasted(self, found: HandIn, text: str) -> Iterator[HandIn]:
        works = pasted_works(text)
        for number, work in enumerate(works, 1):
            label = f"{found.file} ({number})" if len(works) > 1 else found.file
            one = replace(found, file=label, checksum=zlib.crc32(well_formed(work.text).encode()))
            yield (
                self._from_text(one, work.text) if work.is_whole else _damaged(one, _CUT, work.text)
            )

    def _from_text(self, found: HandIn, text: str) -> HandIn:
        try:
            return self._from_json(found, lesson_file.parse(text))
        except JeuvieError as error:
            return _damaged(found, error.message, text)

    def _from_json(self, found: HandIn, content: Json) -> HandIn:
        work = lesson_file.work_in(content)
        if work is None:
            error = Message("This is a lesson with no answers: it was not handed in.")
            return replace(found, error=error)
        # Without an id or a name, equal answers do not make two files one pupil's.
        work_id = lesson_file.work_id(work) if work.id or work.pupil.strip() else ""
        found = replace(found, work=work, work_id=work_id, version=content["version"])
        matches = self._matched(content)
        if matches.is_another_lesson:
            return replace(found, error=Message("These are answers to another lesson."))

        def answer_to(question: Question) -> Answer:
            return work.answers.get(question.id, Answer(None))

        replies = {
            task_id: self._judge.reply(match, answer_to(match.theirs))
            for task_id, match in matches.by_our_id.items()
        }
        unmatched = [(question, answer_to(question)) for question in matches.unmatched]
        answered = [
            (question, answer) for question, answer in unmatched if answer.value is not None
        ]
        return replace(found, copy=content.get("copy", ""), replies=replies, unmatched=answered)

    def _matched(self, content: Json) -> Matches:
        key = digest([content.get("copy"), content.get("chapters")])
        if key not in self._matches:
            theirs = questions_of(lesson_file.lesson_in(content), self._progress)
            self._matches[key] = self._matcher.matches(theirs)
        return self._matches[key]


def _damaged(found: HandIn, error: Message, text: str = "") -> HandIn:
    """What is left of its text may still say whose it is."""
    work = Work(_salvaged(text, "pupil"), id=_salvaged(text, "work"))
    return replace(found, work=work, work_id=work.id, error=error, is_damaged=True)


def _salvaged(text: str, key: str) -> str:
    written = re.search(rf'"{key}":\s*("[^"\n]{{0,200}}")', text)
    with suppress(ValueError):
        return str(json.loads(written[1])) if written else ""
    return ""
