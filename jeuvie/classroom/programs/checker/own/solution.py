"""Runs a teacher's solution, with its examples and its tests, and makes an exercise of it."""

from __future__ import annotations

import ast
import doctest
import random
import re
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator

from jeuvie.classroom.programs.checker.boards import samples
from jeuvie.classroom.programs.checker.diagnosis.exceptions import fault_of, place_of
from jeuvie.classroom.programs.checker.diagnosis.judging import Finding, StepJudge
from jeuvie.classroom.programs.checker.own.cases import CaseMaker, shows_its_work
from jeuvie.classroom.programs.checker.own.parts import SolutionFile, fields_of
from jeuvie.classroom.programs.checker.own.recording import Call, CallRecorder
from jeuvie.classroom.programs.checker.own.trying import behaviour_of, namespace_of, prepared
from jeuvie.classroom.programs.checker.own_questions import Case, OwnExercise, OwnQuestion
from jeuvie.classroom.programs.checker.process import source
from jeuvie.classroom.programs.checker.process.guard import FAILURES, TooSlow, printed_by
from jeuvie.classroom.programs.checker.process.loading import Files
from jeuvie.classroom.programs.checker.process.user import WantsUser
from jeuvie.errors import excerpt
from jeuvie.i18n import Message

_SECONDS_A_STATEMENT = 4
_SEEDS_OF_A_TEST = 3
_LARGEST_DATA = 100_000
_SAYS_IT_IS_THE_SOLUTION = re.compile(r"(?i)[ _-]*(corrig[eé]e?|correction|solution)")


class Unusable(Exception):
    """The solution cannot be made into an exercise."""

    def __init__(self, why: Message) -> None:
        self.why = why


class Solution:
    """The teacher's files, while their calls are being recorded."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._parts = {path: self._read(path) for path in files.sources}
        self._functions = {
            name: (part, function)
            for part in self._parts.values()
            for name, function in part.questions()
        }
        parts = self._parts.values()
        self._classes = [made for part in parts for made in part.classes()]
        self._constants = [part.text_of(each) for part in parts for each in part.constants()]
        self._definitions = {path: part.definitions() for path, part in self._parts.items()}
        self._recorder = CallRecorder(self._functions)
        self._data = self._read_data()
        self._after_main: dict[str, Any] = {}
        self._tests: list[tuple[Path, ast.FunctionDef, list[str]]] = []  # With what each calls.

    def _read(self, path: Path) -> SolutionFile:
        text = self._files.sources[path]
        is_a_notebook = path.suffix.lower() == ".ipynb"
        if "\0" in text or (is_a_notebook and not text):
            raise Unusable(Message("{file} is damaged, or holds no code.", file=path.name))
        for cell in source.broken_cells(text):
            raise Unusable(
                Message("{file}, cell {n}: Python cannot read it.", file=path.name, n=cell)
            )
        with self._running(path, 1):
            return SolutionFile(text, source.tree_of(text, str(path)))

    @contextmanager
    def _running(self, path: Path, line: int) -> Iterator[None]:
        """Whatever goes wrong in the block refuses the solution, with its line."""
        files = self._files
        try:
            with files.guard.limited(_SECONDS_A_STATEMENT):
                yield
        except FAILURES as error:
            place = place_of(error, files)
            what = fault_of(error, files).what
            if isinstance(error, WantsUser):
                what = Message("it waits for the user. Put a value in place of input().")
            elif isinstance(error, AssertionError):
                what = Message("this assertion fails.")
            elif isinstance(error, TooSlow):  # Where it was stopped is a matter of luck.
                what = Message("this never ends, or is far too slow.")
                place = None
            elif isinstance(error, Unusable):
                what = error.why
            elif place:
                raise Unusable(what) from None
            raise Unusable(files.fault("", *(place or (path, line)), what).what) from None

    def listen(self) -> None:
        """Have its files loaded afresh, with functions whose calls can be recorded."""
        self._files.forget()
        self._files.wrap = self._recorder.wrap

    def run(self) -> None:
        """Its main program, its examples, then its tests."""
        self.listen()
        for path, part in self._parts.items():
            names = self._executed(path, part.tree.body, "__main__")
            self._after_main.update(names)
            for owner, node in [("", part.tree), *_documented(part)]:
                self._run_examples(path, owner, node, dict(names))
            for test in part.tests():
                self._recorder.begin()
                with self._running(path, test.lineno):
                    random.seed(0)
                    names[test.name]()
                self._tests.append((path, test, self._recorder.asked))
        self._recorder.pause()

    def _executed(self, path: Path, statements: list[ast.stmt], name: str) -> dict[str, Any]:
        names: dict[str, Any] = {"__name__": name, "__file__": str(path)}
        random.seed(0)
        for statement in statements:
            if name == "__main__":
                self._recorder.begin()
            with self._running(path, statement.lineno):
                try:
                    self._files.execute(statement, self._parts[path].tree, path, names)
                except SystemExit:
                    continue
        return names

    def _run_examples(self, path: Path, owner: str, node: Any, names: dict[str, Any]) -> None:
        docstring = ast.get_docstring(node, clean=False)
        if not docstring:
            return
        top = node.body[0].lineno
        with self._running(path, top):
            examples = doctest.DocTestParser().get_examples(docstring)
        before: list[str] = []
        for example in examples:
            self._recorder.begin()
            with self._running(path, top + example.lineno):
                _check_example(example, names)
            line = example.source.strip()
            questions = [owner] if owner in self._functions else self._recorder.asked[-1:]
            if example.want and _is_an_expression(line):
                case = Case(line, list(before), age=len(before))
                for question in questions:
                    self._recorder.add(question, Call(case, {}, bool(example.exc_msg), True))
            stands_alone = example.want and not before  # The next example does not need it.
            if not (example.exc_msg or stands_alone):
                before.append(line)

    def play(self, judge: StepJudge, found: Finding) -> None:
        """Record the calls that it makes while it plays the game."""
        entry = found.entry
        sizes = [(5, 5)] if entry.square else [(5, 4), (4, 6)]
        if entry.size or found.size[1] == 1:
            sizes = [found.size]
        for size in sizes:
            for cells in samples(size, 6, judge.rule.states):
                self._recorder.begin()
                judge.steps(entry, cells)
        self._recorder.pause()

    def definitions(self) -> list[str]:
        """Its statements, without its main program."""
        texts: list[str] = []
        for path, statements in self._definitions.items():
            texts += map(self._parts[path].text_of, statements)
        return texts

    def exercise(self, to_do: str) -> OwnExercise:
        """`to_do` is the comment that stands for each body in the pupils' files."""
        self._files.wrap = lambda definition: definition
        starters = {}
        for path, part in self._parts.items():
            starter = part.starter(to_do)
            self._require_that_it_runs(path, starter)
            starters[self._name_for_pupils(path)] = starter
        attributes = self._attributes()
        cases: dict[str, list[Case]] = {}
        varying = set()
        for name in self._functions:
            # Loaded again each time, since another question's cases may change a global variable.
            versions = [self._as_pupils_have_it(), self._public_among(self._after_main)]
            maker = CaseMaker(self._files.guard, self._recorder, versions, attributes)
            cases[name], varies = maker.cases(name)
            if varies:
                varying.add(name)
        for name, case in self._test_cases(varying):
            cases[name].append(case)
        introductions = [ast.get_docstring(part.tree) for part in self._parts.values()]
        return OwnExercise(
            starters,
            self._data,
            "\n\n".join(filter(None, introductions)),
            self._constants,
            {made.name: ast.get_docstring(made) or "" for made in self._classes},
            [self._question(name, cases[name], name in varying) for name in self._functions],
        )

    def _require_that_it_runs(self, path: Path, starter: str) -> None:
        """A first line may name what pupils do not get, as in `class Stack(_Base)`."""
        tree = source.tree_of(starter, str(path))
        names: dict[str, Any] = {"__name__": "__main__", "__file__": str(path)}
        try:
            with self._files.guard.limited(_SECONDS_A_STATEMENT):
                for statement in tree.body:
                    self._files.execute(statement, tree, path, names)
        except FAILURES as error:
            why = Message(
                "Without its bodies and its private names, {file} no longer runs: {error}",
                file=path.name,
                error=excerpt(error, 160),
            )
            raise Unusable(why) from None

    def _as_pupils_have_it(self) -> dict[str, Any]:
        """The solution's public names, loaded afresh and without its main program."""
        self._files.forget()
        names: dict[str, Any] = {}
        for path, statements in self._definitions.items():
            names.update(self._executed(path, statements, path.stem))
        return self._public_among(names)

    def _public_among(self, names: dict[str, Any]) -> dict[str, Any]:
        """A case may only use what a pupil's file is sure to have."""
        public = {name.partition(".")[0] for name in self._functions}
        public.update(made.name for made in self._classes)
        return {**namespace_of(self._constants), **{name: names[name] for name in public}}

    def _question(self, name: str, cases: list[Case], varies: bool) -> OwnQuestion:
        part, function = self._functions[name]
        signature = " ".join(part.header(function).partition("def ")[2].split()).rstrip(":")
        why = ""
        if varies and not cases:
            why = "chance"
        elif not cases:
            why = "uncalled"
        elif not any(map(shows_its_work, cases)) and not name.endswith(".__init__"):
            why = "invisible"
        cases = [] if why else sorted(cases, key=lambda case: (case.is_test, case.size))
        return OwnQuestion(name, signature, ast.get_docstring(function) or "", cases, why)

    def _test_cases(self, varying: set[str]) -> Iterator[tuple[str, Case]]:
        """Each test, with each question that it counts for."""
        for path, test, asked in self._tests:
            case = Case(f"{test.name}()", [self._parts[path].text_of(test)], is_test=True)
            for seed in range(_SEEDS_OF_A_TEST):
                names = self._as_pupils_have_it()
                with self._running(path, test.lineno):
                    _run_test(case, names, seed)
            called = [name for name in self._functions if name in asked]
            for question in _tested_by(test.name, called, varying):
                yield question, case

    def _attributes(self) -> set[str]:
        """Those that pupils are told of: in a docstring, in a test, or as a class's field."""
        texts = []
        words = {name for made in self._classes for name in fields_of(made)}
        for part in self._parts.values():
            for _, node in [("", part.tree), *_documented(part)]:
                docstring = ast.get_docstring(node) or ""
                texts.append(docstring)
                if "attribut" in docstring.lower():
                    words.update(re.findall(r"\w+", docstring))
            texts += map(part.text_of, part.tests())
        words.update(re.findall(r"[\w)]\.([^\W\d]\w*)", "\n".join(texts)))
        return {word for word in words if not word.startswith("_")}

    def _name_for_pupils(self, path: Path) -> str:
        stem = source.stem_of(path.name)
        if len(self._parts) == 1:  # Several files import one another by their names.
            stem = _SAYS_IT_IS_THE_SOLUTION.sub("", stem).strip(" _-")
        if stem.lower() in ("", "verifier", "jeuvie"):  # The starter folder has those.
            return "tp.py"
        return f"{stem}.py"

    def _read_data(self) -> dict[str, str]:
        """The files beside it that it names."""
        found = {}
        for path, text in self._files.sources.items():
            for other in sorted(path.parent.iterdir()):
                is_named = re.search(rf"['\"]{re.escape(other.name)}['\"]", text)
                if is_named and other.is_file() and not source.is_code(other.name):
                    if other.stat().st_size <= _LARGEST_DATA:
                        found[other.name] = source.python_text(other.name, other.read_bytes())
        return found


def _documented(part: SolutionFile) -> list[tuple[str, Any]]:
    """Its classes and functions, each after the name of its question if it is one."""
    return [*(("", made) for made in part.classes()), *part.questions()]


def _run_test(case: Case, names: dict[str, Any], seed: int) -> None:
    try:
        behaviour_of(case.call, prepared(case, names, seed))
    except NameError as error:  # It passed a moment ago, with the solution's private names.
        why = Message("a test may only use what pupils are given: {error}", error=error)
        raise Unusable(why) from None


def _tested_by(test: str, called: list[str], varying: set[str]) -> list[str]:
    """The questions that a test counts for, among those that it calls."""
    in_its_name = [name for name in called if name.rpartition(".")[2].strip("_") in test]
    if in_its_name:
        return [max(in_its_name, key=len)]
    with_no_other_way = [name for name in called if name in varying]
    return with_no_other_way or called[-1:]


def _is_an_expression(line: str) -> bool:
    tree = source.parsed(line)
    return tree is not None and [type(statement) for statement in tree.body] == [ast.Expr]


def _check_example(example: doctest.Example, names: dict[str, Any]) -> None:
    """Run it as doctest would, but for the spaces at the ends of lines."""
    wanted = example.exc_msg or example.want
    try:
        got = printed_by(lambda: exec(compile(example.source, "<example>", "single"), names))
    except Exception as error:
        if not example.exc_msg:
            raise
        got = type(error).__name__
        wanted = wanted.partition(":")[0].rpartition(".")[2]
    flags = sum(flag for flag, is_set in example.options.items() if is_set)
    if not doctest.OutputChecker().check_output(wanted, got, flags | doctest.NORMALIZE_WHITESPACE):
        raise Unusable(
            Message(
                "{call} gives {obtained} instead of {expected}.",
                call=excerpt(example.source.strip(), 160),
                obtained=excerpt(got.strip() or "None", 160),
                expected=excerpt(wanted.strip() or "None", 160),
            )
        )
