"""Marks against plain arithmetic, over random edits of a lesson and random files of a class.

The oracle knows what was done, and never looks at a file, a fingerprint or a key.
"""

import random
from dataclasses import dataclass, replace
from fractions import Fraction

import pytest
from a_class import decide, folder, handed_in, lesson_of, pasted, results, write

from jeuvie.classroom.marks.services.doubts import AbsentQuestions, ChangedQuestion, Ruling
from jeuvie.classroom.marks.store import Given, Settled, write_settled
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.lesson.work import Answer

WORDS = ("ant", "bee", "cat")
SHARE_BY_HAND = {"ant": 1, "bee": Fraction(1, 2), "cat": 0}


@dataclass(frozen=True)
class Asked:
    """A question. Whatever its kind, its answers are told here as one of WORDS."""

    name: str
    id: str
    kind: str
    right: str
    points: int
    options: tuple = WORDS
    is_reworded: bool = False

    @property
    def note(self):
        tasks = {
            "choice": Choose(self.options, frozenset({self.options.index(self.right)})),
            "number": GiveNumber(WORDS.index(self.right)),
            "text": Write(),
        }
        text = f"{self.name} again?" if self.is_reworded else f"{self.name}?"
        return Note(text, tasks[self.kind], id=self.id, points=self.points)

    def value(self, word):
        values = {"choice": (self.options.index(word),), "number": WORDS.index(word), "text": word}
        return values[self.kind]


def random_question(name, chance):
    kind = chance.choice(["choice", "number", "text"])
    return Asked(name, name, kind, chance.choice(WORDS), chance.randint(1, 4))


def edited(questions, chance):
    """The first question is left alone, so that it stays the same lesson."""
    found = [questions[0]]
    for question in questions[1:]:
        edits = [
            {},
            {"right": chance.choice(WORDS), "points": chance.randint(1, 4)},
            {"options": tuple(chance.sample(WORDS, 3)), "id": f"new {question.id}"},
            {"options": tuple(chance.sample(WORDS, 3)), "is_reworded": True},
        ]
        if chance.random() < 0.9:
            found.append(replace(question, **chance.choice(edits)))
    if chance.random() < 0.2:
        found.append(random_question("added", chance))
    return chance.sample(found, len(found))


def random_file(questions, chance):
    """For each question of the copy, the words tried, and whether the solution was seen."""
    copy = questions if chance.random() < 0.8 else questions[:3]
    return {q: (chance.choices(WORDS, k=chance.randint(0, 2)), chance.random() < 0.2) for q in copy}


def write_file(pupil, rank, file, chance):
    answers = {}
    for question, (words, has_seen) in file.items():
        values = [question.value(word) for word in words] or [None]
        if words or has_seen:
            answers[question.id] = Answer(values[-1], len(words), values[0], has_seen)
    copy = lesson_of(*(question.note for question in file))
    at = f"2026-01-0{rank + 1}T08:00:00+00:00"
    if pupil % 2:  # In Moodle, under any name, and starting again each time.
        place, name, work = folder(f"P{pupil}", pupil), "?", f"{pupil} {rank}"
    else:
        place, name, work = "class", f"P{pupil}", f"work {pupil}"
    text = handed_in(name, work, at, given=copy, **answers)
    write(f"{place}/{chance.random()}.txt", chance.choice([text, pasted(text)]))


def share_earned(question, files, is_by_hand):
    best = 0
    for file in files:
        words, has_seen = next((v for q, v in file.items() if q.name == question.name), ([], False))
        if has_seen:
            break
        if words and question.kind == "text":
            best = max(best, SHARE_BY_HAND[words[-1]])
        elif words:
            return SHARE_BY_HAND[words[0]] if is_by_hand else int(words[0] == question.right)
    return best


def expected_share(questions, files, rulings, on_absent):
    points = total = 0
    for question in questions:
        was_asked = any(q.name == question.name for file in files for q in file)
        ruling = rulings.get(question.name) if was_asked else on_absent
        if ruling is not Ruling.LEAVE_OUT:
            points += question.points * share_earned(question, files, ruling is Ruling.BY_HAND)
            total += question.points
    return Fraction(points, total)


def is_in_doubt(questions, files):
    asked = {q.name for file in files for q in file}
    answered = {q.name for file in files for q, (words, _) in file.items() if words}
    is_any_gone = not answered <= {question.name for question in questions}
    return is_any_gone or any(q.is_reworded or q.name not in asked for q in questions)


@pytest.mark.parametrize("seed", range(30))
def test_marks_are_plain_arithmetic(library, seed):
    chance = random.Random(seed)
    handed_out = [random_question(f"q{number}", chance) for number in range(5)]
    today = edited(handed_out, chance)
    teachers = lesson_of(*(question.note for question in today))
    pupils = [
        [random_file(handed_out, chance) for _ in range(chance.randint(1, 3))] for _ in range(6)
    ]
    for pupil, files in enumerate(pupils):
        for rank, file in enumerate(files):
            write_file(pupil, rank, file, chance)
    found = results(library, teachers)
    assert [row.is_in_doubt for row in found.rows] == [is_in_doubt(today, each) for each in pupils]
    assert [row.graded.share for row in found.rows if row.is_in_doubt and row.graded.share] == []

    offered = [Ruling.SAME, Ruling.BY_HAND, Ruling.LEAVE_OUT]
    rulings = {question.name: chance.choice(offered) for question in today if question.is_reworded}
    on_absent = chance.choice([Ruling.LEAVE_OUT, Ruling.ZERO])
    decisions = {}
    for case in found.cases:
        ruling = on_absent if isinstance(case.doubt, AbsentQuestions) else Ruling.LEAVE_OUT
        if isinstance(case.doubt, ChangedQuestion):
            ruling = rulings[case.doubt.match.ours.id]
        decisions.update(case.deciding(ruling))
    decide(library, decisions)
    marks = {}
    for row in results(library, teachers).rows:
        for question in today:
            for claim in row.outcomes[question.id].claims:
                if claim.is_to_be_read:
                    word = next(w for w in WORDS if question.value(w) == claim.judged.value)
                    marks[claim.key] = Given(float(SHARE_BY_HAND[word]))
    write_settled(library, Settled(marks))

    expected = [float(expected_share(today, files, rulings, on_absent)) for files in pupils]
    assert [graded.share for graded in results(library, teachers).graded] == pytest.approx(expected)
