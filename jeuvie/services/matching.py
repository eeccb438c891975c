"""Which of the teacher's questions a hand-in answers. It holds the lesson as the pupil saw it.

Here and in the rest of marking, "ours" are the teacher's questions and "theirs" the hand-in's.
"""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from typing import Iterable, Mapping, NamedTuple, Sequence

from jeuvie.i18n import LANGUAGES
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.tasks.task import Value
from jeuvie.model.lesson.work import Work
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.services.questions import Aspect, Question, questions_of, without_spacing

_ID_BY_POSITION = re.compile(r"\d+\.\d+")  # As older files gave them: any lesson may have one.


class Match(NamedTuple):
    """One of their questions, and ours that it is or was."""

    theirs: Question
    ours: Question
    changes: Sequence[Aspect]  # Empty if it is the same question.
    options: Sequence[int]  # For each of their options, the index of ours.

    @property
    def is_comparable(self) -> bool:
        """Whether an answer to theirs could be judged by our key."""
        return Aspect.KIND not in self.changes and Aspect.OPTIONS not in self.changes

    def in_our_terms(self, value: Value | None) -> Value | None:
        """With the options in our order. Those that we do not have stay as words."""
        if not isinstance(value, tuple):
            return value
        if not self.is_comparable:
            return self.theirs.task.value_text(value)
        known = range(len(self.options))
        return tuple(sorted(self.options[index] if index in known else -1 for index in value))


class Matches(NamedTuple):
    """All the questions of a hand-in, against the teacher's lesson."""

    by_our_id: Mapping[str, Match]
    unmatched: Sequence[Question]  # Theirs that we do not have.

    @property
    def is_another_lesson(self) -> bool:
        """It shares no fingerprint with ours, and no id that means anything."""
        return all(
            match.changes and _ID_BY_POSITION.fullmatch(match.ours.id)
            for match in self.by_our_id.values()
        )


class Matcher:
    """Knows the teacher's questions again in a hand-in: by fingerprint, or failing that by id."""

    def __init__(self, questions: Sequence[Question], progress: Progress) -> None:
        self._ours = {question.id: question for question in questions}
        self._progress = progress

    def matches(self, questions: Sequence[Question]) -> Matches:
        found = {ours.id: _match(theirs, ours) for theirs, ours in self._identical(questions)}
        matched = {match.theirs for match in found.values()}
        unmatched = []
        for theirs in questions:
            if theirs in matched:
                continue
            if theirs.id in self._ours and theirs.id not in found:
                found[theirs.id] = self._changed_or_translated(theirs, self._ours[theirs.id])
            else:
                unmatched.append(theirs)
        return Matches(found, unmatched)

    def _identical(self, questions: Sequence[Question]) -> Iterable[tuple[Question, Question]]:
        """The pairs with one fingerprint. Only the id tells two such questions apart."""
        ours_by_fingerprint = _by_fingerprint(self._ours.values())
        for fingerprint, their_twins in _by_fingerprint(questions).items():
            our_twins = ours_by_fingerprint.get(fingerprint, {})
            for task_id in their_twins.keys() & our_twins.keys():
                yield their_twins.pop(task_id), our_twins.pop(task_id)
            if len(their_twins) == len(our_twins) == 1:
                yield their_twins.popitem()[1], our_twins.popitem()[1]

    def _changed_or_translated(self, theirs: Question, ours: Question) -> Match:
        """A built-in question has a fingerprint in each language, with its options in one order."""
        versions = self._built_in_versions.get(ours.id, {})
        their_version = versions.get(theirs.fingerprint)
        our_version = versions.get(ours.fingerprint)
        if their_version is None or our_version is None:
            return _match(theirs, ours)
        to_built_in = _match(theirs, their_version).options
        to_ours = _match(our_version, ours).options
        return Match(theirs, ours, (), [to_ours[index] for index in to_built_in])

    @cached_property
    def _built_in_versions(self) -> dict[str, dict[str, Question]]:
        """By id, then by fingerprint. Late, as making the built-in lessons takes a moment."""
        from jeuvie.content.lessons import LESSONS

        versions: dict[str, dict[str, Question]] = defaultdict(dict)
        for built_in in LESSONS:
            if self._ours.keys() & built_in.lesson.tasks.keys():
                for code in LANGUAGES:
                    lesson = built_in.in_language(code)
                    for question in questions_of(lesson, self._progress, trusted=True):
                        versions[question.id][question.fingerprint] = question
        return versions


def _by_fingerprint(questions: Iterable[Question]) -> dict[str, dict[str, Question]]:
    found: dict[str, dict[str, Question]] = defaultdict(dict)
    for question in questions:
        found[question.fingerprint][question.id] = question
    return found


def _match(theirs: Question, ours: Question) -> Match:
    changes = theirs.differences(ours)
    if Aspect.OPTIONS in changes:
        return Match(theirs, ours, changes, ())
    # Both have the same options, so each one has the same rank on both sides once they are sorted.
    our_index = dict(zip(_sorted_options(theirs), _sorted_options(ours)))
    return Match(theirs, ours, changes, [our_index[index] for index in sorted(our_index)])


def _sorted_options(question: Question) -> list[int]:
    choices = question.task.plain_choices
    return sorted(range(len(choices)), key=lambda at: (without_spacing(choices[at]), choices[at]))


def carried_over(work: Work, old: Lesson, new: Lesson, progress: Progress) -> Work | None:
    """A pupil's answers, for a later version of their lesson. None if it is another lesson.

    A question that has changed is asked afresh.
    """
    matcher = Matcher(questions_of(new, progress, trusted=True), progress)
    found = matcher.matches(questions_of(old, progress))
    if found.is_another_lesson:
        return None
    answers = {}
    for task_id, match in found.by_our_id.items():
        answer = work.answers.get(match.theirs.id)
        if answer and not match.changes:
            answers[task_id] = answer._replace(
                value=match.in_our_terms(answer.value), first=match.in_our_terms(answer.first)
            )
    return replace(work, answers=answers)
