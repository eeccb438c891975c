"""A teacher's own exercise: what they see of it, its starter folder, and its place in a note."""

from __future__ import annotations

import base64
import os
import textwrap
import zlib
from pathlib import Path

from jeuvie.classroom.programs.checker.own.figures import on_one_line
from jeuvie.classroom.programs.checker.own_questions import (
    QUESTIONS_FILE,
    OwnExercise,
    OwnQuestion,
    damaged,
)
from jeuvie.classroom.programs.services.checking import order_for
from jeuvie.classroom.programs.services.starters import launcher
from jeuvie.errors import JeuvieError
from jeuvie.files import file_stem, write_new_folder
from jeuvie.i18n import Message, language, tr
from jeuvie.model.lesson.note import MAX_EXERCISE_LENGTH
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import Rule
from jeuvie.services.archive import pupils_archive
from jeuvie.text import well_formed

_CALLS_SHOWN = 3
_WIDEST = 90
_LARGEST_UNPACKED = 16 << 20
_WHY_UNTRIED = {
    "uncalled": Message("Nothing tries it. Add an example (>>>) to its docstring."),
    "chance": Message(
        "Nothing tries it: it depends on chance or on a global variable. Write a test_… function."
    ),
    "invisible": Message(
        "Nothing tries it: what it does cannot be seen. Write a test_… function, or name the "
        "attributes that it changes in a docstring (self.x)."
    ),
}


def exercise_from(
    solution: str, rule: Rule | None = None, progress: Progress = None
) -> OwnExercise:
    exercise = order_for(rule, solution, progress=progress).exercise
    if not (exercise and exercise.questions):
        raise JeuvieError("This solution has no public function or method to make a question of.")
    return exercise


def tried_with(question: OwnQuestion) -> list[str]:
    """How many cases it has, and a few of them; or why it has none."""
    if not question.cases:
        return [str(_WHY_UNTRIED.get(question.why_untried, ""))]
    calls = [on_one_line(case) for case in question.cases if not case.is_test]
    tests = [case.call for case in question.cases if case.is_test]
    if len(calls) > _CALLS_SHOWN:
        calls = [calls[0], calls[len(calls) // 2], calls[-1]]
        count = tr("Tried with {n} {n:case|cases}, such as:", n=len(question.cases))
    else:
        count = tr("Tried with {n} {n:case|cases}:", n=len(question.cases))
    return [count, *(f"  {_cut(line)}" for line in calls + tests)]


def _cut(line: str) -> str:
    return line if len(line) <= _WIDEST else line[: _WIDEST - 1] + "…"


def preview(exercise: OwnExercise) -> str:
    """What each question is tried with, for the teacher to read before handing it out."""
    lines = []
    for number, question in enumerate(exercise.questions, 1):
        sign = "✓" if question.cases else "?"
        lines.append(f"{sign} {number}. {question.name}")
        lines += [f"    {line}" for line in tried_with(question)]
    return "\n".join(lines)


def untried_text(exercise: OwnExercise) -> str:
    """Empty if every question has a case."""
    names = ", ".join(question.name for question in exercise.questions if not question.cases)
    return tr("Marks will wait for you, since nothing tries: {names}", names=names) if names else ""


def statement(exercise: OwnExercise) -> str:
    """The solution's docstrings, numbered as the questions are."""
    classes = dict(exercise.classes)
    parts = [exercise.introduction, tr("Complete {files}.", files=", ".join(exercise.starters))]
    for number, question in enumerate(exercise.questions, 1):
        owner, dot, _ = question.name.rpartition(".")
        if docstring := classes.pop(owner, ""):  # Before its first method.
            parts.append(f"class {owner}\n{textwrap.indent(docstring, '   ')}")
        title = f"{number}. {owner}{dot}{question.signature}"
        parts.append(f"{title}\n{textwrap.indent(question.docstring, '   ')}".rstrip())
    parts.append(tr("Replace each “pass” by your code. To see how you are doing, run verifier.py."))
    return "\n\n".join(filter(None, parts)) + "\n"


def write_own_exercise(exercise: OwnExercise, folder: Path) -> list[str]:
    texts = {**exercise.data, **exercise.starters}
    contents = {_file_name(name): well_formed(text).encode() for name, text in texts.items()}
    purpose = tr("Checks your work. Keep jeuvie.pyz and questions.json in the same folder.")
    arguments = f'"check", "--model", os.path.join(dossier, "{QUESTIONS_FILE}"), "--one"'
    contents["verifier.py"] = launcher(purpose, arguments, language())
    contents[tr("STATEMENT.txt")] = well_formed(statement(exercise)).encode("utf-8-sig")
    contents[QUESTIONS_FILE] = exercise.as_json().encode()
    contents["jeuvie.pyz"] = pupils_archive()
    write_new_folder(folder, contents)
    return sorted(contents)


def _file_name(name: str) -> str:
    """An exercise may come in a stranger's lesson: its files stay in their folder."""
    stem, extension = os.path.splitext(name)
    return f"{file_stem(stem)}.{file_stem(extension)}" if extension else file_stem(stem)


def packed(exercise: OwnExercise) -> str:
    """As a note keeps it: one word of plain letters."""
    word = base64.b64encode(zlib.compress(exercise.as_json().encode(), 9)).decode()
    if len(word) > MAX_EXERCISE_LENGTH:
        raise JeuvieError("This exercise is too large for a note. Try it on smaller tables.")
    return word


def unpacked(word: str) -> OwnExercise:
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(word), _LARGEST_UNPACKED)
    except (ValueError, zlib.error):
        raise damaged() from None
    return OwnExercise.from_json(text)
