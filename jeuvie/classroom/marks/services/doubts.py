"""What only the teacher can settle. Until they have, the marks that depend on it wait."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, Iterator, Mapping, NamedTuple, Sequence

from jeuvie.classroom.marks.services.hand_ins import HandIn
from jeuvie.classroom.marks.services.pupils import Pupil
from jeuvie.errors import excerpt
from jeuvie.i18n import Message, tr
from jeuvie.services.matching import Match
from jeuvie.services.questions import Aspect, Question
from jeuvie.text import digest


class Ruling(str, Enum):
    """How the teacher settles a doubt. The library keeps these values."""

    SAME = "same"
    BY_HAND = "by-hand"
    LEAVE_OUT = "leave-out"
    ZERO = "zero"


class Policy(NamedTuple):
    """Rulings that are given in advance, for whichever doubts the teacher has not settled."""

    reworded_is_same: bool = False
    common_only: bool = False  # Each pupil is marked on what their copy and the lesson share.


class Doubt(ABC):
    """One thing in a hand-in that the program will not guess."""

    # If so, a ruling also holds for a classmate who hands in later.
    is_for_the_class: ClassVar[bool] = True
    advice: ClassVar[Message | str] = ""

    @property
    @abstractmethod
    def key(self) -> str:
        """The same for everyone who is in this very doubt."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def choices(self) -> dict[Ruling, Message]:
        """The rulings that make sense, each in the words that offer it."""

    @abstractmethod
    def shown(self) -> list[tuple[str, Question]]:
        """The questions that the teacher needs to see, each under a label."""

    def answers_of(self, pupil: Pupil) -> list[str]:
        """Those that no other table shows."""
        return []

    def ruling_by(self, policy: Policy) -> Ruling | None:
        return Ruling.LEAVE_OUT if policy.common_only else None


@dataclass(frozen=True)
class ChangedQuestion(Doubt):
    """Their question has the id of one of ours, and another fingerprint."""

    match: Match

    @property
    def key(self) -> str:
        return f"changed {self.match.theirs.fingerprint} {self.match.ours.fingerprint}"

    @property
    def title(self) -> str:
        return tr(
            "Question {n} has changed since it was handed out: {changes}.",
            n=self.match.ours.number,
            changes=", ".join(str(aspect.value) for aspect in self.match.changes),
        )

    @property
    def choices(self) -> dict[Ruling, Message]:
        choices = {
            Ruling.SAME: Message("It is the same question"),
            Ruling.BY_HAND: Message("Mark it by hand"),
            Ruling.LEAVE_OUT: Message("Leave it out"),
        }
        if not self.match.is_comparable:
            del choices[Ruling.SAME]
        return choices

    def shown(self) -> list[tuple[str, Question]]:
        return [(tr("In their copy"), self.match.theirs), (tr("In the lesson"), self.match.ours)]

    def ruling_by(self, policy: Policy) -> Ruling | None:
        if policy.reworded_is_same and list(self.match.changes) == [Aspect.WORDS]:
            return Ruling.SAME
        return super().ruling_by(policy)


@dataclass(frozen=True)
class UnknownQuestion(Doubt):
    """They answered a question that the lesson does not have."""

    advice = Message("These answers cannot be marked. Is it the right lesson?")

    question: Question

    @property
    def key(self) -> str:
        return f"unknown {self.question.fingerprint}"

    @property
    def title(self) -> str:
        words = excerpt(self.question.note.words, 60)
        return tr("The lesson does not have the question “{words}”.", words=words)

    @property
    def choices(self) -> dict[Ruling, Message]:
        return {Ruling.LEAVE_OUT: Message("Leave it out")}

    def shown(self) -> list[tuple[str, Question]]:
        return [(tr("In their copy"), self.question)]

    def answers_of(self, pupil: Pupil) -> list[str]:
        texts = (
            question.task.value_text(answer.value) or tr("a drawing")
            for file in pupil.files
            for question, answer in file.unmatched
            if question.fingerprint == self.question.fingerprint
        )
        return list(dict.fromkeys(texts))


@dataclass(frozen=True)
class AbsentQuestions(Doubt):
    """Questions of the lesson that were in none of a pupil's files."""

    # The next such pupil may simply have more to hand in.
    is_for_the_class = False
    advice = Message("If they have another file to hand in, wait for it.")

    questions: Sequence[Question]

    @property
    def key(self) -> str:
        return f"absent {digest(sorted(question.fingerprint for question in self.questions))}"

    @property
    def title(self) -> str:
        return tr(
            "{n:Question|Questions} {numbers} {n:was|were} not in their copy.",
            n=len(self.questions),
            numbers=", ".join(str(question.number) for question in self.questions),
        )

    @property
    def choices(self) -> dict[Ruling, Message]:
        return {
            Ruling.LEAVE_OUT: Message("Mark them on the rest"),
            Ruling.ZERO: Message("Count as not answered"),
        }

    def shown(self) -> list[tuple[str, Question]]:
        return [(tr("Question {n}", n=question.number), question) for question in self.questions]


@dataclass(frozen=True)
class DamagedFile(Doubt):
    """One of a pupil's files cannot be read, and may be their latest."""

    is_for_the_class = False
    advice = Message("It may be their latest work. Ask them for it again, or go on without it.")

    file: HandIn

    @property
    def key(self) -> str:
        return f"damaged {self.file.file.rpartition('/')[2]} {self.file.checksum}"

    @property
    def title(self) -> str:
        return tr("“{file}” cannot be read. {why}", file=self.file.file, why=self.file.error)

    @property
    def choices(self) -> dict[Ruling, Message]:
        return {Ruling.LEAVE_OUT: Message("Mark their other files")}

    def shown(self) -> list[tuple[str, Question]]:
        return []

    def ruling_by(self, policy: Policy) -> Ruling | None:
        return None


class Case(NamedTuple):
    """A doubt as it is put to the teacher: once, for all the pupils who are in it."""

    doubt: Doubt
    pupils: Sequence[Pupil]
    ruling: Ruling | None

    def deciding(self, ruling: Ruling | None) -> dict[str, str]:
        """The decisions to keep in the library. None takes a ruling back."""
        keys = (key for pupil in self.pupils for key in _keys(self.doubt, pupil))
        return dict.fromkeys(keys, ruling.value if ruling else "")


def doubts_of(pupil: Pupil, questions: Sequence[Question]) -> Iterator[Doubt]:
    for file in pupil.files:
        for reply in file.replies.values():
            if reply.match.changes:
                yield ChangedQuestion(reply.match)
        for question, _ in file.unmatched:
            yield UnknownQuestion(question)
    asked = {task_id for file in pupil.files for task_id in file.replies}
    absent = [question for question in questions if question.id not in asked]
    if absent:
        yield AbsentQuestions(absent)
    for file in pupil.refused:
        if file.is_damaged:
            yield DamagedFile(file)


def cases_of(
    pupils: Sequence[Pupil],
    questions: Sequence[Question],
    decisions: Mapping[str, str],
    policy: Policy,
) -> list[Case]:
    """Every doubt about those pupils, settled or not."""
    doubts: dict[str, Doubt] = {}
    stored: dict[str, dict[Pupil, Ruling | None]] = defaultdict(dict)
    for pupil in pupils:
        for doubt in doubts_of(pupil, questions):
            doubts.setdefault(doubt.key, doubt)
            stored[doubt.key][pupil] = _stored_ruling(doubt, pupil, decisions)
    return [case for key, doubt in doubts.items() for case in _cases(doubt, stored[key], policy)]


def _cases(doubt: Doubt, stored: Mapping[Pupil, Ruling | None], policy: Policy) -> list[Case]:
    given = set(filter(None, stored.values()))
    is_settled_for_all = doubt.is_for_the_class and len(given) == 1
    otherwise = given.pop() if is_settled_for_all else doubt.ruling_by(policy)
    by_ruling = defaultdict(list)
    for pupil, ruling in stored.items():
        by_ruling[ruling or otherwise].append(pupil)
    return [Case(doubt, pupils, ruling) for ruling, pupils in by_ruling.items()]


def _stored_ruling(doubt: Doubt, pupil: Pupil, decisions: Mapping[str, str]) -> Ruling | None:
    values = {decisions.get(key) for key in _keys(doubt, pupil)}
    return next((ruling for ruling in doubt.choices if ruling.value in values), None)


def _keys(doubt: Doubt, pupil: Pupil) -> list[str]:
    about = digest(doubt.key)
    return [f"doubt {about} {owner}" for owner in pupil.owners]
