"""The files that a class handed in, and whose each one is."""

from __future__ import annotations

import base64
import html
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Iterable, Iterator, Mapping, NamedTuple, Sequence

from jeuvie.errors import JeuvieError
from jeuvie.formats.decoding import decode
from jeuvie.formats.json_fields import Json
from jeuvie.formats.lesson import lesson_file
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.work import Answer, Work
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.services.class_files import HandedFile, moodle_folder
from jeuvie.services.marking.matching import Match, digest, matches, questions_of
from jeuvie.text import name_key


class Reply(NamedTuple):
    """What one file says to one of the teacher's questions."""

    answer: Answer  # In the order of the teacher's options.
    match: Match


@dataclass(frozen=True)
class Submission:
    """One file."""

    pupil: str
    file: str
    participant: int | None = None  # Moodle's number.
    moodle: str = ""  # Its folder.
    work: Work = Work()
    copy: str = ""
    replies: Mapping[str, Reply] = field(default_factory=dict)
    error: Message | None = None

    @property
    def lateness(self) -> tuple[str, int, int]:
        answers = self.work.answers.values()
        return self.work.saved_at, len(answers), sum(answer.tries for answer in answers)


def _handed_text(file: HandedFile) -> str:
    """The web page's work may come as pasted text, among the tags of Moodle's online text."""
    text = decode(file.data)
    _, begin, copied = text.rpartition("JEUVIE-BEGIN")
    if not begin or lesson_file.matches(text):
        return text
    letters, end, _ = html.unescape(re.sub(r"<[^<>]*>", "", copied)).partition("JEUVIE-END")
    with suppress(ValueError):
        if end:
            return decode(base64.b64decode("".join(letters.split()), validate=True))
    raise JeuvieError("The copied work is damaged or incomplete: it must be pasted again, whole.")


class Reader:
    """A class's files mostly hold the same lesson, which is then read and matched once."""

    def __init__(self, name: str, versions: Sequence[Lesson], progress: Progress) -> None:
        """`versions` are the teacher's lesson in each language that it has."""
        self._name, self._progress = name, progress
        self.questions = [questions_of(lesson, progress, trusted=True) for lesson in versions]
        self._matches: dict[str, dict[str, Match]] = {}

    def read(self, file: HandedFile) -> Submission:
        found = Submission(file.label, file.label, error=file.problem)
        folders = (moodle_folder(Path(part).name) for part in file.parts)
        if own := next((each for each in folders if each and each.participant is not None), None):
            found = replace(found, pupil=own.pupil, participant=own.participant, moodle=own.prefix)
        try:
            return found if file.problem else self._with_answers(found, _handed_text(file))
        except JeuvieError as error:
            return replace(found, error=error.message)

    def _with_answers(self, found: Submission, text: str) -> Submission:
        if not lesson_file.matches(text):
            raise JeuvieError("This is not a jeuvie lesson.")
        content = lesson_file.parse(text)
        work = lesson_file.work_in(content)
        if work is None:
            raise JeuvieError("This is a lesson with no answers: it was not handed in.")
        if not found.moodle:
            found = replace(found, pupil=" ".join(work.pupil.split()) or found.pupil)
        matched = self._matched(content)
        if not matched:
            return replace(found, error=Message("These are answers to another lesson."))
        replies = {
            name: Reply(match.translated(work.answers.get(match.theirs.id, Answer(None))), match)
            for name, match in matched.items()
        }
        return replace(found, work=work, copy=content.get("copy", ""), replies=replies)

    def _matched(self, content: Json) -> dict[str, Match]:
        key = digest([content.get(part) for part in ("name", "copy", "chapters")])
        if key not in self._matches:
            theirs = questions_of(lesson_file.lesson_in(content), self._progress)
            their_name = name_key(str(content.get("name")))
            same_name = bool(self._name) and their_name == name_key(self._name)
            self._matches[key] = max(
                (matches(theirs, ours, same_name) for ours in self.questions),
                key=lambda found: sum(1 + (not match.change) for match in found.values()),
            )
        return self._matches[key]


def by_pupil(submissions: Iterable[Submission]) -> Iterator[list[Submission]]:
    """Each one's files, the earliest first. The platform's folder says whose a file is.

    Otherwise the typed name does, and two pieces of work under one name are two pupils.
    """
    by_name: dict[object, dict[str, list[Submission]]] = defaultdict(lambda: defaultdict(list))
    for each in sorted(submissions, key=lambda each: each.lateness):
        work = "" if each.moodle else each.work.id
        by_name[each.participant if each.moodle else name_key(each.pupil)][work].append(each)
    for works in by_name.values():
        if len(works) == 2 and "" in works:  # Begun before files had ids.
            yield [each for files in works.values() for each in files]
        else:
            yield from works.values()
