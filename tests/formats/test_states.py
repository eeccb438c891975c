"""Boards with several states, their sentences and their luck, through every format."""

import json
import random
import re
from pathlib import Path

import pytest
from oracle import random_sentences, random_states, states_of

from jeuvie import JeuvieError, Rule, new_board, read_board, write_board
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.pattern_files import WRITERS, read_pattern
from jeuvie.formats.shape import Shape
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.luck import Luck
from jeuvie.model.life.wording import rule_text
from jeuvie.services.sources import from_text

FROZEN = Path(__file__).parents[1] / "frozen"


@pytest.mark.parametrize("name", ["a.rle", "a.mc", "a.jeuvie"])
def test_a_board_comes_back_with_its_future(name):
    rng = random.Random(name)
    rules = ["Fire", "Epidemic", "WireWorld", "/2/3", "1/2a/256"]
    for rule in rules + [random_sentences(rng, (100, 33.3)) for _ in range(10)]:
        size = rng.randint(1, 70), rng.randint(1, 9)
        board = random_states(rng, rule, size=size).with_luck(Luck('é"\n!', 5))
        assert write_board(board, name) == []
        assert read_board(name) == board
        assert read_board(name).step(3) == board.step(3)


def test_a_crowded_board_is_packed_and_kept_in_the_library(library):
    board = Shape(Rule.parse("Epidemic").with_chance(7), None, (203, 150), 80, "a").random_board()
    lesson = Lesson.of(Run.of(board.step(9), 5))
    assert '"packed"' in lesson_file.write("", lesson)
    assert library.load(library.save("town", lesson)) == lesson


def test_a_frozen_lesson_replays_the_same():
    text = (FROZEN / "version-2-rules.jeuvie").read_text("utf-8")
    name, lesson, _ = lesson_file.read(text)
    ends = [chapter.run.board_at(chapter.run.length) for chapter in lesson.chapters]
    assert [(str(board.rule), board.state_counts) for board in ends] == [
        ("Epidemic", (28, 18, 20, 30)),
        ("345/2/30", (16, 0, 0, 3, 3, 2, 6, 9, 17, 40, *[0] * 20)),
        ("B2-a/S12", (69, 27)),
        ("W30", (50, 46)),
        ("Custom", (27, 32, 3, 26, 8)),
    ]
    assert lesson_file.write(name, lesson) == text.replace('"version": 2', '"version": 4')


@pytest.mark.parametrize(
    "text", ["x = 2, y = 2, rule = /2/30\nA.$BpA!", "[M2]\n#R /2/30\n1 1 0 2 25\n2 1 0 0 0"]
)
def test_a_file_with_no_grid_gets_margins_and_says_so(text):
    source = from_text(text)
    board = source.lesson.chapters[0].run.start
    assert board.box == (128, 128, 2, 2)
    assert list(board.values(board.box)) == [1, 0, 2, 25]
    assert "258 × 258" in str(source.remarks[0])


@pytest.mark.parametrize(
    "text, said",
    [
        ("x = 1, y = 1, rule = Fire\nD!", "no state D"),
        ("[M2]\n#R Fire\n1 0 0 0 4", "no state 4"),
        ("x = 1, y = 1, rule = Fire\n999999999A!", "4,096"),
        ("x = 1, y = 1, rule = Fire\n5000$A!", "4,096"),
        ("x = 1, y = 1, rule = Fire:P2,2\n3A!", "outside"),
        ("x = 1, y = 1, rule = Custom:P2,2\nA!", "damaged"),
        ('#C jeuvie {"neighbours\nx = 1, y = 1, rule = Custom:P2,2\nA!', "damaged"),
        ('#C jeuvie {"neighbours": 4}\nx = 1, y = 1, rule = Custom:P2,2\nA!', "named states"),
    ],
)
def test_bad_files(text, said):
    with pytest.raises(JeuvieError, match=said):
        from_text(text)


def test_text_uses_gollys_letters_and_other_formats_say_what_they_lose():
    board = new_board(3, 1, rule="/2/30").with_cells([(1, 0)], 2).with_cells([(2, 0)], 25)
    assert "two states" not in " ".join(write_board(board, "a.txt"))
    assert Path("a.txt").read_text() == ".BpA\n"
    assert "two states" in write_board(board, "a.cells")[0]


def test_a_run_cut_in_two_has_the_same_luck(jeuvie):
    start = ["random", "--rule", "Epidemic", "--density", 80, "--seed", "a"]
    jeuvie("run", *start, "-n", 6, "-o", "half.rle")
    whole = jeuvie("run", *start, "-n", 12).out
    assert jeuvie("run", "half.rle", "-n", 6).out == whole
    assert jeuvie("run", "half.rle", "-n", 6, "--seed", "b").out != whole
    cells = "".join(".ABC"[n] for n in states_of(read_board("half.rle").step(6)).values())
    assert whole.replace("\n", "") == cells


def test_any_spoilt_comment_is_refused_or_runs():
    lines = json.loads((FROZEN / "version-2-rules.jeuvie").read_bytes())["chapters"][-1]["boards"]
    text, outcomes = "\n".join(lines[0]["rle"]), set()
    for value in re.finditer(r'(?<=": )("[^"]*"|[\d.]+|true|\{[^{}]*\})', text):
        for junk in ("null", "-1", "0", "9", "1e999", "NaN", '""', '"x"', "[]", "{}", "true"):
            try:
                run = (
                    from_text(text[: value.start()] + junk + text[value.end() :])
                    .lesson.chapters[0]
                    .run
                )
                outcomes.add(bool(rule_text(run.board_at(2).rule)))
            except JeuvieError:
                outcomes.add(False)
    assert outcomes == {True, False}


MOVING = """#C jeuvie {"neighbours": 4, "start": {"ground": 1, "shares": {"2": 40}}}
#C jeuvie {"name": "empty", "colour": "blank", "sign": "none"}
#C jeuvie {"name": "ant", "colour": "red", "sign": "dot"}
#C jeuvie {"name": "trail", "colour": "grey", "sign": "dash"}
#C jeuvie {"state": 2, "becomes": 0, "with": {"state": 2, "side": "right"}}
#C jeuvie {"state": 1, "moves": "right", "leaving": 2}
x = 5, y = 1, rule = Moving:P5,1
A!
"""


def test_moves_sides_and_shares_are_read():
    board = read_pattern(MOVING).start
    assert list(board.step(3).values(board.extent)) == [0, 2, 2, 1, 0]
    assert board.rule.sentences.start.shares == ((2, 40),)
    for writer in ("rle", "mc"):
        assert read_pattern(WRITERS[writer].write(Run.of(board))).start == board


@pytest.mark.parametrize(
    "old, new, said",
    [
        ('"leaving"', '"speed"', "Sentence 2: .*unknown here: “speed”"),
        ('"moves"', '"jumps"', "Sentence 2: .*unknown here: “jumps”"),
        ('"leaving": 2', '"onto": 1', "Sentence 2: .*its own state"),
        ('"side": "right"', '"side": "right", "least": 2', "Sentence 1: .*“least”"),
        ('"side": "right"', '"side": "east"', "Sentence 1: A direction"),
        ('"sign": "dot"', '"sign": "dot", "age": 3', "“age”"),
        ('"2": 40', '"2": 40, "0": 70', "add up to 110%"),
        ('"2": 40', '"2": NaN', "percentage"),
        ('"2": 40', '"trail": 40', "“shares”"),
    ],
)
def test_a_rule_that_cannot_work_is_refused(old, new, said):
    with pytest.raises(JeuvieError, match=said):
        read_pattern(MOVING.replace(old, new))


def test_a_frozen_lesson_keeps_its_moves_and_its_experiment():
    lesson = lesson_file.read((FROZEN / "version-3.jeuvie").read_text("utf-8")).lesson
    (run,) = (chapter.run for chapter in lesson.chapters if chapter.title == "Sous le vent")
    assert (str(run.start.rule), run.board_at(6).state_counts) == ("Moving", (35, 46, 8, 7))
    assert run.notes[0][0].experiment.settings == (
        ("share:3=0..80:40", "chance:1=30;90"),
        "peak:2",
        3,
        10,
        60,
    )


@pytest.mark.parametrize(
    "plan", [{"vary": "size=5"}, {"trials": 0}, {"density": 101}, {"vary": ["a"] * 3}, []]
)
def test_a_damaged_experiment_is_refused(plan):
    lesson = json.loads((FROZEN / "version-3.jeuvie").read_bytes())
    lesson["chapters"][0]["notes"][0]["experiment"] = plan
    with pytest.raises(JeuvieError, match="missing or invalid"):
        lesson_file.read(json.dumps(lesson))
