"""Every task of every built-in lesson is solved, and failed by a near miss."""

import pytest
from oracle import drawn, evolve

from jeuvie.content.lessons import LESSONS
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.render.drawing.font import system_font

# Drawings start at (3, 2). Each is (right, near miss).
ANSWERS = {
    "rules-end": ((1,), (2,)),
    "families-pulsar": (3, 6),
    "families-glider": (5, 4),
    "families-still": ("-XX- X--X -X-X --X-", "-XX- X--X -XX-"),
    "edges-survivors": (4, 5),
    "edges-torus": (96, 48),
    "virus-still": ("XX XX", "-X- X-X -X-"),
    "chaos-chance": ((0,), (1,)),
    "chaos-gun": (536, 500),
    "lab-density": ((1,), (2,)),
    "lab-vanish": (5, 6),
    "lab-longest": (1103, 1102),
    "fire-spared": (3, 2),
    "fire-thick": ((2,), (1,)),
    "epidemic-immunity": ((1,), (0,)),
    "epidemic-vaccine": ((1,), (0,)),
    "challenge-cell": ((1,), (0,)),
    "challenge-dies": ("X--- -X-- --X- ---X", "X-- -X- --X"),
    "challenge-still-4": ("-X- X-X -X-", "XXX -X-"),
    "challenge-still-6": ("XX- X-X -XX", "XXX XXX"),
    "challenge-still-5": ("XX- X-X -X-", "XX- XXX"),
    "challenge-blink": ("XXX", "XXXX"),
    "challenge-blink-8": ("XX-- XX-- --XX --XX", "XX-- X--- ---X --XX"),
    "challenge-parent": ("XX X-", "XXX"),
    "challenge-grandparent": ("---- XXXX", "XXXX"),
    "challenge-ship": ("-X- --X XXX", "-X- X-X XXX"),
    "challenge-slow-death": ("XXXXXX", "X--- -X-- --X- ---X"),
    "challenge-100": ("-XX XX- -X-", "XXXXX"),
}
TASKS = {task: built_in.lesson for built_in in LESSONS for task in built_in.lesson.tasks}


@pytest.mark.parametrize("name", TASKS)
def test_solved_and_nearly(name):
    lesson = TASKS[name]
    place = lesson.tasks[name]
    task, board = lesson.notes[place].task, lesson.chapters[place.chapter].run.board_at(place.frame)
    if isinstance(task, Write):
        assert task.verdict(board, "Parce que.").status == "answered"
        return
    if isinstance(task, Predict):
        cells = sorted(evolve(board, task.steps))
        answers = [board.cleared().with_cells(some) for some in (cells, cells[1:])]
    elif isinstance(task, Build):
        answers = [
            board.cleared().with_cells((x + 3, y + 2) for x, y in drawn(p)) for p in ANSWERS[name]
        ]
    else:
        answers = ANSWERS[name]
    assert [task.verdict(board, answer).status for answer in answers] == ["right", "wrong"]


@pytest.mark.parametrize("built_in", LESSONS, ids=lambda lesson: lesson.name)
def test_each_lesson_points_asks_and_can_be_lettered(built_in):
    lesson = built_in.lesson
    assert lesson.tasks and any(note.marks for note in lesson.notes.values())
    words = [chapter.title for chapter in lesson.chapters] + [n.text for n in lesson.notes.values()]
    assert all(map(system_font().glyph, "".join(words)))
