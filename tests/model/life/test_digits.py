"""Tables of digits, held against the propagation exercise and against plain searches."""

import random
from collections import deque
from pathlib import Path

import pytest
from gif_reader import read_gif

from jeuvie.errors import JeuvieError
from jeuvie.exercices.propagation import afficher_grille, propager
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.lines import Reading
from jeuvie.formats.pattern_files import read_pattern
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.select import Select
from jeuvie.model.life.boards import digits
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import Rule
from jeuvie.render.board.digit_sprites import CHOSEN, MINE
from jeuvie.render.board.scene import Scene, cells_in

SIDES = [(0, -1), (0, 1), (-1, 0), (1, 0)]
AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def board_of(table, rule="Digits"):
    board = new_board(len(table[0]), len(table), "dead", rule)
    for y, row in enumerate(table):
        for x, value in enumerate(row):
            board = board.with_cells([(x, y)], value)
    return board


def cases(rule, values=(0, 0, 0, 1, 8, 9)):
    rng = random.Random(1)
    for _ in range(25):
        width, height = rng.randint(1, 10), rng.randint(1, 7)
        table = [[rng.choice(values) for _ in range(width)] for _ in range(height)]
        start = rng.randrange(width), rng.randrange(height)
        cells = {(x, y): value for y, row in enumerate(table) for x, value in enumerate(row)}
        yield table, cells, start, digits.started_at(board_of(table, rule), start)


def selected(board):
    return set(digits.selection(board).cells())


def beside(cells, cell, ways=SIDES):
    return [near for dx, dy in ways for near in [(cell[0] + dx, cell[1] + dy)] if near in cells]


def test_the_wave_takes_a_step_a_generation_and_ends_as_the_exercise():
    for table, cells, start, board in cases("Digits"):
        reached = {start}
        for step in range(digits.steps_left(board) + 1):
            assert selected(board.step(step)) == reached
            reached |= {n for c in reached for n in beside(cells, c) if cells[n] == cells[start]}
        expected = {cell[::-1] for cell in propager(table, start[::-1])}
        assert reached == selected(board.step(10**18)) == expected
        right = Select().start(board).with_cells(expected)
        assert Select().verdict(board, right).status == "right"
        assert Select().verdict(board, right.with_cells([start], False)).status == "right"
        for other in sorted(set(cells) - {start})[:3]:
            wrong = Select().verdict(board, right.with_cells([other], other not in expected))
            assert wrong.status == "wrong"
            assert wrong.mistakes.first == other


def test_breadth_first_shows_the_exercises_queue():
    for table, cells, start, board in cases("Breadth"):
        queue, order = deque([start]), []
        while queue:
            order.append(queue.popleft())
            near = beside(cells, order[-1])
            queue += [n for n in near if cells[n] == cells[start] and n not in (*order, *queue)]
            assert digits.visited_and_waiting(board) == [order[-1], *queue]
            assert selected(board) == set(order)
            board = board.step()
        assert [cell[::-1] for cell in order] == propager(table, start[::-1])


def recursion(cells, path, seen):
    seen.add(path[0])
    yield path
    for near in beside(cells, path[0]):
        if near not in seen and cells[near] == cells[path[0]]:
            yield from recursion(cells, [near, *path], seen)


def test_depth_first_shows_a_recursions_stack():
    for _, cells, start, board in cases("Depth"):
        paths = list(recursion(cells, [start], set()))
        assert digits.steps_left(board) == len(paths) - 1
        assert [digits.visited_and_waiting(board.step(n))[1:] for n in range(len(paths))] == paths


def test_a_minesweeper_counts_its_mines_and_opens_its_zeros():
    for _, cells, start, board in cases("Minesweeper", [0] * 9 + [1]):
        mines = {cell: sum(cells[n] for n in beside(cells, cell, AROUND)) for cell in cells}
        opened = [start]
        for cell in opened:
            opened += [
                n for n in beside(cells, cell, AROUND) if not mines[cell] and n not in opened
            ]
        codes = cells_in(Scene(board.step(999)), board.extent, 20, 0, 0, 0).codes
        assert list(codes) == [
            (MINE if cells[cell] else mines[cell]) + CHOSEN * (cell in opened) for cell in cells
        ]


def test_what_the_exercise_prints_is_read_back(capsys):
    for table, *_ in cases("Digits"):
        afficher_grille(table)
        listed, csv = str(table), "\n".join(";".join(map(str, row)) for row in table)
        for text in filter(str.strip, (capsys.readouterr().out, listed, csv)):
            assert read_pattern(text, Reading(rule=Rule.of_digits())).start == board_of(table), text


@pytest.mark.parametrize("text", ["3   1\n    2\n     \n", "3,0,1\n0,0,2\n0,0,0", "301\n002\n000"])
def test_a_table_that_has_no_other_reading_needs_no_rule(text):
    assert read_pattern(text).start == board_of([[3, 0, 1], [0, 0, 2], [0, 0, 0]])


@pytest.mark.parametrize(
    "text", ["0 1 0\n1 1 0", "2 3\n4 5\n6 7", "[(2, 3), (4, 5)]", "0,2,0\n2,2,0"]
)
def test_a_file_that_had_a_reading_keeps_it(text):
    assert read_pattern(text).start.rule == Rule.parse("Life")


def test_what_is_no_digit_or_too_large_is_refused():
    with pytest.raises(JeuvieError, match="Line 2: “12” is not a digit"):
        read_pattern("1,2,3\n4,12,0", Reading(rule=Rule.of_digits()))
    with pytest.raises(JeuvieError, match="Line 3: “x” is not a digit"):
        read_pattern("1 2 3\n2 2 0\n1 x 1")
    with pytest.raises(JeuvieError, match="40 × 30 would do"):
        new_board(50, 50, rule="Depth")


@pytest.mark.parametrize("rule", ["Digits", "Breadth", "Depth", "Minesweeper"])
def test_a_wave_is_saved_where_it_stands(rule):
    for *_, board in cases(rule):
        lesson = Lesson.of(Run.of(board.step(2), 3))
        assert lesson_file.read(lesson_file.write("", lesson)).lesson == lesson


def test_the_propagation_command_illustrates_what_it_prints(jeuvie):
    Path("table.csv").write_text("0,0,2\n3,0,0\n0,4,0\n")
    call = "propagation table.csv --row 0 --column 0 -o".split()
    assert "█ █ 2\n3 █ █\n  4 █" in jeuvie(*call, "wave.gif").out
    assert len(read_gif(Path("wave.gif")).frames) == 5
    jeuvie(*call, "end.svg")
    assert "The selection is complete: 5 cells." in Path("end.svg").read_text("utf-8")
    for name, start in (("end.png", b"\x89PNG"), ("end.pdf", b"%PDF")):
        jeuvie(*call, name, "--order", "depth")
        assert Path(name).read_bytes().startswith(start)
    assert ".gif" in jeuvie(*call, "end.doc", status=1).err
