"""A pupil's program beside the real game."""

from pathlib import Path

import pytest
from classroom.programs import programs
from classroom.programs.checking import open_dialog

from jeuvie.classroom.programs.checker.report import Order
from jeuvie.classroom.programs.services.starters import write_exercise
from jeuvie.classroom.programs.services.watch import starting_board, view
from jeuvie.model.life.boards.surface import new_board
from jeuvie.render.board.scene import Scene
from jeuvie.render.drawing.shapes import Cells
from jeuvie.render.drawing.theme import THEMES
from jeuvie.render.layouts.pair import Pair, cell_at, pair_drawing


def viewed(text, board=None):
    Path("tp.py").write_text(text)
    return view("tp.py", starting_board(board), Order())


def test_a_program_keeps_its_own_size_and_edges():
    viewing = viewed("t = 6\n" + programs.SIZED)
    assert viewing.agrees
    assert viewing.area[2:] == (6, 6)
    assert viewing.theirs[0].population == 5
    viewing = viewed(programs.STRINGS)
    assert viewing.agrees
    assert viewing.theirs[100] == viewing.theirs[0].step(100)


def test_any_file_of_a_starter_folder_stands_for_the_program():
    write_exercise("life", Path("tp"), solution=True)
    assert view("tp/cellule.py", starting_board(new_board(4, 4)), Order()).agrees


def test_a_board_that_hides_the_mistake_does_not_pass_for_right():
    viewing = viewed(programs.WRONG["counts-itself"], new_board(8, 8))
    assert not viewing.agrees
    assert not viewing.differs
    assert "its own neighbours" in viewing.text


def test_without_a_screen_it_answers_in_the_terminal(python, monkeypatch):
    Path("tp.py").write_text(programs.WRONG["birth-count"])
    script = "import sys; sys.modules['tkinter'] = None; from jeuvie.cli import main; exit(main())"
    out = python("-c", script, "watch", "tp.py", "blinker", status=1).out
    assert "At generation 1" in out
    assert "Dead, 2 neighbours: it stays dead." in out


@pytest.mark.parametrize("rule, first", [("Conway", 0), ("Virus", 1)])
def test_a_cell_is_numbered_as_the_exercise_does(rule, first):
    board = new_board(6, 6, rule=rule).with_cells([(3, 1), (4, 1)])
    Path("tp.py").write_text(programs.WRONG["birth-count"])
    said = view("tp.py", board, Order(board.rule)).text
    assert f"row {first}, column {3 + first} (counted from {first})" in said


def test_a_pair_marks_what_differs_and_finds_its_cells():
    boards = [new_board(4, 3).with_cells(cells) for cells in ([(0, 0), (1, 0)], [(0, 0), (3, 2)])]
    pair = Pair((Scene(boards[0]), Scene(boards[1])), ("a", "b"))
    shapes = pair_drawing(pair, (400, 200), THEMES["light"]).shapes
    drawn = [shape for shape in shapes if isinstance(shape, Cells)]
    assert len(drawn) == 2
    for cells in drawn:
        assert [at for at, code in enumerate(cells.codes) if code > 1] == [1, 11]
        side = cells.sprites.side
        assert cell_at(pair, (400, 200), 16, cells.x + 3 * side, cells.y + side - 1) == (3, 0)
        assert cell_at(pair, (400, 200), 16, cells.x - 1, cells.y) is None


def test_in_the_window_saving_runs_it_again(ui):
    path = Path("tp.py").resolve()
    path.write_text(programs.WRONG["birth-count"])
    ui.choose_file(path)
    open_dialog(ui, "watch_code")
    pane = ui.dialog.pane
    ui.wait_until(lambda: pane.watch.frame == 1 and not pane.watch.playing)
    assert "first cell that differs" in pane.text.get("1.0", "end")
    for text, said in (
        (programs.UNKNOWN["exception"], "tp.py, line 7: IndexError"),
        (programs.UNKNOWN["endless"], "never ends"),
        (programs.FUNCTION, "No difference in 100"),
    ):
        path.write_text(text)
        ui.wait_until(lambda said=said: said in pane.text.get("1.0", "end"))
    ui.pick(pane.choice, "Empty")
    canvas = pane.pair.canvas
    ui.click(canvas, canvas.winfo_width() // 4, canvas.winfo_height() // 2)
    ui.wait_until(lambda: pane.watch.last)
    assert [board.population for board in pane.watch.viewing.theirs[:2]] == [1, 0]
    ui.press("Close")


def test_the_window_makes_a_starter_folder(ui, tmp_path):
    ui.choose_file(tmp_path)
    open_dialog(ui, "starter")
    ui.press("Virus")
    assert {"ENONCE.txt", "verifier.py", "virus.py"} < {p.name for p in Path("virus").iterdir()}


def test_a_main_loop_is_watched_too():
    viewing = viewed(programs.SCRIPT)
    assert viewing.agrees
    assert viewing.area[2:] == (11, 8)
    assert viewing.theirs[4] == viewing.theirs[0].step(4) != viewing.theirs[0]
