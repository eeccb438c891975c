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
from jeuvie.classroom.programs.checker.exercises.examination import Examination
from jeuvie.classroom.programs.checker.exercises.finding import (
    OFFICIAL_NAMES,
    Finder,
    is_about_viruses,
    remarks_on_files,
)
from jeuvie.classroom.programs.checker.exercises.names import Names
from jeuvie.classroom.programs.checker.exercises.recording import CallRecorder
from jeuvie.classroom.programs.checker.numbering import NUMBERS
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
        if self._order.questions:
            self._ask(self._recorded() if self._order.model else None)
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

    def _files(self, folder: str, answers: Sequence[str], only: Collection[Path] = ()) -> Files:
        self._fence.copy = self._scratch / folder
        return Files(self._fence.copy, self._guard, answers, only)

    def _inquiry(self, files: Files) -> Inquiry:
        viruses = is_about_viruses(files)
        rule = self._order.rule or (VIRUS if viruses else CONWAY)
        judge = StepJudge(self._guard, rule, self._order.squares_only or viruses)
        return Inquiry(files, judge, self._adapter)

    def _recorded(self) -> CallRecorder:
        with self._files("model", _SAME_ANSWERS).importable() as files:
            recorder = CallRecorder(files)
            inquiry = self._inquiry(files)
            found = inquiry.best()
            judge = inquiry.judge
            if found and found.cause == "square-only":  # Then the statement asks for no more.
                found = found._replace(status=RIGHT, entry=found.entry._replace(square=True))
            if found and found.status == RIGHT:
                self._order = self._order._replace(rule=judge.rule, squares_only=found.entry.square)
                recorder.play(judge, found)
            recorder.keep_repeatable()
        self._fence.remarks.clear()  # What the model was refused is not the pupil's doing.
        return recorder

    def _ask(self, recorder: CallRecorder | None) -> None:
        with self._files("code", _SAME_ANSWERS if recorder else ()).importable() as files:
            numbers = recorder.numbers if recorder else NUMBERS
            names = Names(numbers if recorder else OFFICIAL_NAMES)
            finder = Finder(files, names)
            examination = Examination(files, names)
            questions = list(recorder.questions(files) if recorder else finder.questions())
            self._send("plan", {question.name: numbers[question.name] for question in questions})
            for question in questions:
                result = replace(examination.answer(question), number=numbers[question.name])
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
        files = self._files("code", _SAME_ANSWERS)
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
        with self._files("code", _UNEQUAL_ANSWERS, same.sources).importable() as files:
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
            alone = self._files("code", _SAME_ANSWERS, files.with_imports(rival))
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


def main(folder: str) -> None:
    scratch = Path(folder)
    die_with_parent(scratch)
    del sys.argv[1:]
    with open(scratch / "report", "w", encoding="ascii", buffering=1) as report:
        _Child(scratch, report).run()
