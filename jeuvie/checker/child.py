"""The child's side: do what the parent ordered on the copied code, and report as it goes."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import Callable

from jeuvie.checker.examination import Examination
from jeuvie.checker.finding import OFFICIAL_NAMES, Finder, hidden_modules, is_about_viruses
from jeuvie.checker.guard import Guard, die_with_parent
from jeuvie.checker.loading import Files
from jeuvie.checker.numbering import NUMBERS
from jeuvie.checker.play.judging import Judge
from jeuvie.checker.play.verdict import Inquiry
from jeuvie.checker.play.watching import film
from jeuvie.checker.recording import Recorder
from jeuvie.checker.report import RIGHT, in_every_language
from jeuvie.checker.trial import Names
from jeuvie.model.life.rules.rule import CONWAY, VIRUS, Rule

_TYPED = ["12"] * 6  # A side, a rate or a number of generations, for a program that asks.


class _Child:
    def __init__(self, scratch: Path, send: Callable[[str, object], None]) -> None:
        self._scratch, self._send, self._guard = scratch, send, Guard()
        self._order = json.loads((scratch / "order").read_text("ascii"))
        self._rule = self._order["rule"] and Rule.parse(self._order["rule"])
        self._adapter = scratch / "adapter.py" if (scratch / "adapter.py").exists() else None
        self._squares_only = False

    def run(self) -> None:
        # The questions first: the search calls anything, and might never come back.
        if self._order["questions"]:
            self._ask(self._recorded() if (self._scratch / "model").exists() else None)
        if self._order["plays"]:
            self._play()

    def _files(self, folder: str, runs_main: bool) -> Files:
        self._guard.answers = list(_TYPED) if runs_main else []
        return Files(self._scratch / folder, self._guard, runs_main)

    def _judge(self, files: Files, squares_only: bool) -> Judge:
        viruses = is_about_viruses(files)
        rule = self._rule or (VIRUS if viruses else CONWAY)
        return Judge(self._guard, rule, squares_only or viruses)

    def _recorded(self) -> Recorder:
        recorder = Recorder()
        with self._files("model", runs_main=True).importable() as files:
            files.wrap = recorder.wrap
            for path in files.sources:
                files.module(path)
            recorder.pause()
            judge = self._judge(files, squares_only=False)
            found = Inquiry(files, judge, self._adapter).best()
            if found and found.cause == "square-only":  # Then the statement asks for no more.
                found = found._replace(status=RIGHT, way=found.way._replace(square=True))
            if found and found.status == RIGHT:
                self._rule, self._squares_only = judge.rule, found.way.square
                recorder.play(judge, found)
            recorder.keep_repeatable(files)
        return recorder

    def _ask(self, recorder: Recorder | None) -> None:
        with self._files("code", runs_main=bool(recorder)).importable() as files:
            numbers = recorder.numbers if recorder else NUMBERS
            names = Names(numbers if recorder else OFFICIAL_NAMES)
            finder, examination = Finder(files, names), Examination(files, names)
            questions = list(recorder.questions(files) if recorder else finder.questions())
            self._send("plan", {question.name: numbers[question.name] for question in questions})
            for question in questions:
                result = replace(examination.answer(question), number=numbers[question.name])
                self._send("result", asdict(result))
            problem = examination.about_the_files(asked=bool(questions))
            if problem:
                self._send("result", asdict(problem))
            for remark in (*finder.remarks(), *names.remarks, *hidden_modules(files)):
                self._send("remark", in_every_language(remark))

    def _play(self) -> None:
        with self._files("code", runs_main=True).importable() as files:
            judge = self._judge(files, self._squares_only or self._order["squares_only"])
            inquiry = Inquiry(files, judge, self._adapter)
            found, watched = inquiry.best(), self._order["watched"]
            self._send("plays", asdict(inquiry.result(found)))
            if found and watched and inquiry.is_the_step(found):
                cells = frozenset((x, y) for x, y in watched["cells"])
                size = watched["width"], watched["height"]
                self._send("film", asdict(film(files, judge, found, cells, size, watched["most"])))


def main(folder: str) -> None:
    scratch = Path(folder)
    die_with_parent(scratch)
    del sys.argv[1:]
    with open(scratch / "report", "w", encoding="ascii", buffering=1) as report:

        def send(kind: str, data: object) -> None:
            report.write(json.dumps([kind, data]) + "\n")

        _Child(scratch, send).run()
        send("end", None)
