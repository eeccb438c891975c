"""One note of the course, in both languages, for the tests that check what it says."""

import re
from itertools import count

import pytest
from oracle import evolve

from jeuvie.classroom.laboratory.services.experiment import Experiment
from jeuvie.content.lessons import find

LANGUAGES = ("en", "fr")


def numbers_in(text, language):
    thousands = "," if language == "en" else "\xa0"
    text = re.sub(rf"(?<=\d){thousands}(?=\d{{3}}\b)", "", text)
    return [float(n.replace(",", ".")) for n in re.findall(r"\d+(?:[.,]\d+)?", text)]


def plainly(text):
    return text.replace("\xa0", " ").replace("’", "'")


def words_of(note):
    choices = note.task.choices if note.task else ()
    return "\n".join((note.text, *choices, note.hint, note.explanation, note.teacher))


class Told:
    """A question, known by its id; or the note that comes so many notes after it."""

    def __init__(self, name, question, later=0):
        lessons = {language: find(name).in_language(language) for language in LANGUAGES}
        english = lessons["en"]
        places = list(english.notes)
        place = places[places.index(english.tasks[question]) + later]
        run = english.chapters[place.chapter].run
        self.notes = {language: lesson.notes[place] for language, lesson in lessons.items()}
        self.note = self.notes["en"]
        self.generation = place.frame
        self.board = run.board_at(place.frame)
        self.start = run.start
        self.at = run.board_at
        self.cells = set(self.start.cells())

    def states(self, **numbers_by_field):
        """Each of these fields has those numbers, in that order, in both languages."""
        for language, note in self.notes.items():
            for field, numbers in numbers_by_field.items():
                stated = numbers_in(getattr(note, field), language)
                remaining = iter(stated)
                assert all(n in remaining for n in numbers), (language, field, numbers, stated)

    def says(self, field, english, french):
        assert english in plainly(getattr(self.notes["en"], field))
        assert french in plainly(getattr(self.notes["fr"], field))

    def comes_true(self, english, french):
        """The teacher is told that this option of the poll is what will happen."""
        self.says("teacher", f"happen: “{english}”", f"se passer : « {french} »")

    def answers(self, number):
        task = self.note.task
        assert task.right == pytest.approx(number, abs=task.tolerance / 2 + 1e-9)

    def changes(self):
        """How many cells of the start survive, die and are born."""
        later = evolve(self.start)
        return len(self.cells & later), len(self.cells - later), len(later - self.cells)

    def first(self, condition):
        """The first generation whose cells meet the condition."""
        return next(n for n in count(1) if condition(evolve(self.start, n)))

    def period(self):
        return self.first(self.cells.__eq__)

    def end(self):
        return self.first(set().__eq__)

    def trials(self):
        """The measures of its experiment, by what was varied."""
        experiment = Experiment.planned(self.note.experiment, self.start)
        found = {}
        for trial in experiment.run():
            case = trial.case[0] if len(trial.case) == 1 else trial.case
            found.setdefault(case, []).append(trial.measured(experiment.measure))
        return found


def notes_of(name, prefix):
    """A way to find the notes of a lesson whose ids start with that prefix."""
    return lambda question, later=0: Told(name, f"{prefix}-{question}", later)
