"""The file that a pupil hands in: the lesson, with their name and their answers."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Callable

from jeuvie.errors import JeuvieError
from jeuvie.files import check_extension
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.judge import Verdict, judge
from jeuvie.model.lesson.task import GiveNumber, Value, Work
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.services.sources import text_of
from jeuvie.text import decimal_number, name_key


def check_place(path: Path, pupil: str) -> None:
    """On a shared key, a pupil may replace their own file and no other."""
    check_extension(path, ".jeuvie")
    if path.is_file():
        owner = None
        with suppress(JeuvieError):
            owner = lesson_file.work_in(lesson_file.parse(text_of(str(path))))
        if owner is None or name_key(owner.pupil) != name_key(pupil):
            raise JeuvieError(
                "“{name}” is someone else's file. Choose another name.", name=path.name
            )


def judge_of(lesson: Lesson, progress: Progress = None) -> Callable[[str, Value], Verdict]:
    """For the lesson's tasks, by id. In a class many answers are the same, and are judged once."""
    boards: dict[str, Board] = {}
    verdicts: dict[tuple[str, Value], Verdict] = {}

    def verdict(name: str, value: Value) -> Verdict:
        place = lesson.tasks[name]
        task = lesson.notes[place].task
        assert task is not None
        if isinstance(task, GiveNumber) and isinstance(value, str):  # Typed, and never checked.
            with suppress(JeuvieError):
                value = decimal_number(value)
        if name not in boards:
            boards[name] = lesson.chapters[place.chapter].run.board_at(place.frame, progress)
        if (name, value) not in verdicts:
            verdicts[name, value] = judge(task, boards[name], value, progress)
        return verdicts[name, value]

    return verdict


def statuses_of(lesson: Lesson, work: Work, progress: Progress) -> dict[str, str]:
    verdict = judge_of(lesson, progress)
    tried = {
        task: answer
        for task, answer in work.answers.items()
        if answer.tries and task in lesson.tasks
    }
    return {task: verdict(task, answer.value).status for task, answer in tried.items()}
