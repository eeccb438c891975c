"""The child's side: do what the parent ordered on the copied code, and report as it goes."""

from __future__ import annotations

import json
import pickle
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import Collection, Sequence, TextIO

from jeuvie.classroom.programs.checker.diagnosis.judging import Finding, StepJudge
from jeuvie.classroom.programs.checker.diagnosis.rivals import Played, disagreement, rivals_of
from jeuvie.classroom.programs.checker.diagnosis.verdict import Inquiry
from jeuvie.classroom.programs.checker.diagnosis.watching import film
from jeuvie.classroom.programs.checker.discovery.entry_point import EntryPoint
from jeuvie.classroom.programs.checker.exercises.examination import Examination
from jeuvie.classroom.programs.checker.exercises.finding import (
    OFFICIAL_NAMES,
    Finder,
    is_about_viruses,
    remarks_on_files,
)
from jeuvie.classroom.programs.checker.exercises.names import Names
from jeuvie.classroom.programs.checker.numbering import NUMBERS
from jeuvie.classroom.programs.checker.own.calls import make_room_for_hooks
from jeuvie.classroom.programs.checker.own.marking import OwnMarking
from jeuvie.classroom.programs.checker.own_questions import OwnExercise
from jeuvie.classroom.programs.checker.process.fence import Fence
from jeuvie.classroom.programs.checker.process.guard import (
    Guard,
    die_with_parent,
    leave_for_lack_of_room,
)
from jeuvie.classroom.programs.checker.process.loading import Files
from jeuvie.classroom.programs.checker.report import (
    RIGHT,
    UNKNOWN,
    Order,
    Result,
    in_every_language,
)
from jeuvie.model.life.rules.rule import CONWAY, VIRUS, Rule

# A side, a rate or a number of generations, for a program that asks.
_SAME_ANSWERS = ["12"] * 6
_UNEQUAL_ANSWERS = "9 12 7 5 6 4".split()


class _Child:
    def __init__(self, scratch: Path, report: TextIO) -> None:
        self._scratch = scratch
        self._report = report
        self._order: Order = pickle.loads((scratch / "order").read_bytes())
        self._guard = Guard(self._order.seconds)
        self._adapter = scratch / "adapter.py" if self._order.adapter else None
        package = Path(__file__).parents[3]
        ours = package.parent if package.parent.is_file() else package
        self._fence = Fence(scratch / "code", [ours, scratch / "adapter.py"])

    def run(self) -> None:
        # The questions first: the search calls anything, and might never come back.
        if self._order.to_do:
            self._study()
        elif self._order.exercise:
            self._mark(self._order.exercise)
        elif self._order.questions:
            self._ask()
        if self._order.plays:
            self._play()
        for remark in self._fence.remarks.values():
            self._send("remark", in_every_language(remark))
        self._send("end", None)

    def _send(self, kind: str, data: object) -> None:
        try:
            self._report.write(json.dumps([kind, data], default=asdict) + "\n")
        except OSError:
            leave_for_lack_of_room()

    def _files(self, answers: Sequence[str], only: Collection[Path] = ()) -> Files:
        return Files(self._fence.copy, self._guard, answers, only)

    def _inquiry(self, files: Files) -> Inquiry:
        viruses = is_about_viruses(files)
        rule = self._order.rule or (VIRUS if viruses else CONWAY)
        judge = StepJudge(self._guard, rule, self._order.squares_only or viruses)
        return Inquiry(files, judge, self._adapter)

    def _study(self) -> None:
        """Make an exercise of the teacher's solution. If it plays, its game gives more cases."""
        # Late: only this one child needs it, and doctest is slow to import.
        from jeuvie.classroom.programs.checker.own.solution import Solution, Unusable

        make_room_for_hooks()
        try:
            with self._files(()).importable() as files:
                solution = Solution(files)
                solution.run()
                self._send("solution", solution.definitions())
                exercise = solution.exercise(self._order.to_do)
                self._send("exercise", exercise.as_json())
            with self._files(_SAME_ANSWERS).importable() as playing:  # As a pupil's is played.
                inquiry = self._inquiry(playing)
                game = _as_a_model(inquiry.best())
                if not (game and game.status == RIGHT):
                    if self._order.rule:
                        self._send("refusal", inquiry.result(game).said)
                    return
            with files.importable():
                solution.listen()
                listened = self._inquiry(files)
                heard = _as_a_model(listened.best())
                if heard and heard.status == RIGHT:
                    solution.play(listened.judge, heard)
                    exercise = solution.exercise(self._order.to_do)
                    self._send("exercise", exercise.as_json())
            is_virus = inquiry.judge.rule == VIRUS
            self._send("game", [is_virus, game.entry.square, _is_asked_in(exercise, game.entry)])
        except Unusable as refusal:
            self._send("refusal", in_every_language(refusal.why))

    def _mark(self, exercise: OwnExercise) -> None:
        numbers = {each.name: str(number) for number, each in enumerate(exercise.questions, 1)}
        self._send("plan", numbers)
        make_room_for_hooks()
        with self._files(()).importable() as files:
            marking = OwnMarking(files, exercise, self._order.solution)
            for result in marking.results():
                self._send("result", replace(result, number=numbers.get(result.question, "")))
            for remark in (*marking.remarks, *remarks_on_files(files)):
                self._send("remark", in_every_language(remark))

    def _ask(self) -> None:
        with self._files(()).importable() as files:
            names = Names(OFFICIAL_NAMES)
            finder = Finder(files, names)
            examination = Examination(files, names)
            questions = list(finder.questions())
            self._send("plan", {question.name: NUMBERS[question.name] for question in questions})
            for question in questions:
                result = replace(examination.answer(question), number=NUMBERS[question.name])
                self._send("result", result)
            if problem := examination.about_the_files(asked=bool(questions)):
                self._send("result", problem)
            if finder.departs_from_the_statement():
                self._send("departs", True)
            for remark in (*finder.remarks(), *names.remarks):
                self._send("advice", in_every_language(remark))
            for remark in remarks_on_files(files):
                self._send("remark", in_every_language(remark))

    def _play(self) -> None:
        files = self._files(_SAME_ANSWERS)
        watched = self._order.watched
        inquiry = self._inquiry(files)
        found = self._best(files, inquiry)
        with files.importable():
            result = inquiry.result(found)
            if found and watched is not None and inquiry.is_the_step(found):
                self._send("film", film(files, inquiry.judge, found, watched))
        if found and found.status != UNKNOWN and watched is None:
            result = self._disagreement(files, inquiry.judge.rule, found, result) or result
        self._send("adapted", bool(found and found.entry.trusted))
        self._send("plays", result)

    def _best(self, files: Files, inquiry: Inquiry) -> Finding | None:
        """A program that asks for two numbers, and plays, is tried again with unequal ones."""
        with files.importable():
            found = inquiry.best()
        asked_twice = sum(text.count("input(") for text in files.sources.values()) > 1
        may_be_oblong = asked_twice and not self._order.squares_only
        if not (found and found.status == RIGHT and may_be_oblong):
            return found
        if found.entry.size or found.entry.square and found.entry.for_squares:
            return self._with_unequal_sides(files, found) or found
        return found

    def _with_unequal_sides(self, same: Files, right: Finding) -> Finding | None:
        """What goes wrong then, if anything does."""
        with self._files(_UNEQUAL_ANSWERS, same.sources).importable() as files:
            inquiry = self._inquiry(files)
            found = inquiry.best()
            if found and found.status == RIGHT:
                return None
            return found if found and found.cause == "square-only" else inquiry.on_an_oblong(right)

    def _disagreement(
        self, files: Files, rule: Rule, found: Finding, result: Result
    ) -> Result | None:
        """What to say if another program of the folder gets the opposite verdict."""
        for rival in rivals_of(found.entry, files):
            alone = self._files(_SAME_ANSWERS, files.with_imports(rival))
            inquiry = self._inquiry(alone)
            if inquiry.judge.rule != rule:  # It answers another of our exercises.
                continue
            other = self._best(alone, inquiry)
            if other and other.status not in (UNKNOWN, found.status):
                with alone.importable():
                    second = Played(files.name_of(rival), inquiry.result(other))
                return disagreement(
                    Played(files.name_of(found.entry.file or rival), result), second
                )
        return None


def _as_a_model(found: Finding | None) -> Finding | None:
    """A solution that only plays on squares is right: its statement asks for no more."""
    if found and found.cause == "square-only":
        return found._replace(status=RIGHT, entry=found.entry._replace(square=True))
    return found


def _is_asked_in(exercise: OwnExercise, step: EntryPoint) -> bool:
    """Whether the questions cover the game: its step is functions that are tried on boards."""
    tried = {question.name for question in exercise.questions if question.cases}
    takes_its_board = not (step.driven or step.variables)
    return takes_its_board and bool(step.calls) and tried.issuperset(step.calls)


def main(folder: str) -> None:
    scratch = Path(folder)
    die_with_parent(scratch)
    del sys.argv[1:]
    with open(scratch / "report", "w", encoding="ascii", buffering=1) as report:
        _Child(scratch, report).run()
