"""Explaining, predicting, editing, projecting and lessons, through the real window."""

import random
from pathlib import Path

import pytest
from gif_reader import read_gif
from oracle import GLIDER, drawn, evolve

from jeuvie.classroom.programs.services.starters import write_exercise
from jeuvie.model.life.patch import Rect, cells_of
from jeuvie.model.life.rules.rule import Rule
from jeuvie.render.drawing.theme import THEMES

LIGHT = THEMES["light"]
BLINKER = {(4, 5), (5, 5), (6, 5)}


def moved(cells, dx, dy):
    return {(x + dx, y + dy) for x, y in cells}


def test_why_lights_the_neighbours_across_the_edge(ui):
    ui.draw({(0, 0), (39, 29)})
    ui.prefer("language", "Français")
    ui.press("why")
    ui.hover((0, 0))
    assert ui.banner == "Vivante, 1 voisine\xa0: elle meurt de solitude."
    assert ui.colours((39, 29)) == {LIGHT.marked_alive}
    lit = {
        (x, y)
        for x in (38, 39, 0, 1, 2)
        for y in (29, 0, 1)
        if ui.colours((x, y)) == {LIGHT.marked_dead}
    }
    assert lit == {(0, 29), (1, 29), (39, 0), (1, 0), (39, 1), (0, 1), (1, 1)}


def test_overlays(ui):
    ui.draw(BLINKER)
    ui.key("plus", "plus", "plus", "d")
    ui.app.display.camera.keep_in_view(ui.session.board.box)
    ui.settle()
    assert LIGHT.born in ui.colours((5, 4))
    assert LIGHT.dying_on_alive in ui.colours((4, 5))
    assert ui.colours((5, 5)) == {LIGHT.alive}
    ui.key("d", "n")
    assert len(ui.colours((5, 5))) > 2
    assert ui.colours((5, 7)) == {LIGHT.dead}
    ui.key("f")
    ui.menu("View", "Axes (row, column), from 1")
    ui.hover((6, 2))
    assert "row 3, column 7" in ui.texts()
    assert ui.window.canvas.photo.width() > 40 * ui.app.display.camera.view.cell


def test_two_phase_step(ui):
    ui.draw(BLINKER)
    ui.menu("Simulation", "Step in two phases: jeu(), actualise()")
    ui.press("step")
    assert ui.banner.startswith("jeu()")
    assert ui.cells == BLINKER
    assert len(ui.colours((5, 4))) > 1
    ui.press("step")
    assert ui.banner.startswith("actualise()")
    assert ui.cells == {(5, 4), (5, 5), (5, 6)}


def test_rule_tick_boxes(ui):
    panel = ui.window.tabs.built["board"]
    ui.press("Details")
    ui.click(panel.details.ticks[0][6])
    assert panel.rule.get() == "HighLife"
    assert "born if it has 3 or 6 live" in panel.details.meaning["text"]
    ui.type("b2s", panel.details.notation)
    assert [[n for n, tick in enumerate(row) if tick.on] for row in panel.details.ticks] == [
        [2],
        [],
    ]
    ui.type("B9", panel.details.notation)
    assert "at most 8 neighbours" in ui.texts()
    assert ui.session.board.rule == Rule.parse("Seeds")


def test_population_as_csv(ui):
    ui.draw({(1, 1), (2, 1)})
    ui.key("Right")
    ui.draw({(7, 7)})
    ui.key("Right")
    ui.choose_file("p.csv")
    ui.menu("File", "Export…")
    ui.pick(ui.dialog.controls["kind"], "A chart of the population")
    ui.pick(ui.dialog.controls["ending"], "Its data, for a spreadsheet")
    ui.press("Export…")
    assert (
        Path("p.csv").read_bytes() == b"\xef\xbb\xbfGeneration,Population\r\n0,2\r\n1,1\r\n2,0\r\n"
    )


def test_prediction(ui):
    ui.draw(BLINKER)
    before = ui.session.state
    ui.menu("Simulation", "Predict the next generation")
    ui.draw({(5, 4), (5, 5), (4, 5), (9, 9)})
    ui.key("Control-z")
    ui.key("Control-y", "Control-z")
    ui.press("Check")
    assert ui.banner == (
        "✗ Not yet. 2 cells are wrong. The framed cell: Alive, 1 neighbour: it dies of loneliness."
    )
    ui.press("See the solution")
    ui.hover((5, 6))
    assert ui.banner.endswith("Dead, 3 neighbours: it is born.")
    ui.press("Try again")
    ui.draw({(4, 5), (5, 6)})
    ui.press("Check")
    assert "Well done" in ui.banner
    ui.press("Practise on a new board")
    board = ui.app.activities.current.board
    ui.draw(evolve(board))
    ui.key("v")
    assert "Well done" in ui.banner
    assert board.bounds.width == 8
    ui.key("Control-s")
    ui.type("a")
    ui.press("Close")
    assert ui.session.state == before


def test_selection_edits_are_one_undo_each(ui):
    ui.draw(GLIDER)
    ui.press("Select")
    ui.drag((0, 0), (2, 2))
    seen = [ui.cells]
    steps = [
        (lambda: ui.drag((1, 1), (6, 9), (11, 11)), moved(GLIDER, 10, 10)),
        (lambda: ui.press("Turn"), moved(drawn("X-- X-X XX-"), 10, 10)),
        (lambda: ui.press("Mirror"), moved(drawn("--X X-X -XX"), 10, 10)),
        (lambda: ui.press("Flip"), moved(drawn("-XX X-X --X"), 10, 10)),
        (lambda: ui.key("Control-x"), set()),
        (lambda: ui.press("Fill"), moved(drawn("XXX XXX XXX"), 10, 10)),
        (lambda: ui.key("Delete"), set()),
    ]
    for act, expected in steps:
        act()
        assert ui.cells == expected
        seen.append(expected)
    assert "b2o$obo$2bo!" in ui.root.clipboard_get()
    for expected in seen[-2::-1]:
        ui.key("Control-z")
        assert ui.cells == expected


def test_pasting_shows_a_ghost_first(ui):
    ui.root.clipboard_clear()
    ui.root.clipboard_append("- X -\n- - X\nX X X\n")
    ui.key("Control-v")
    ui.hover((21, 11))
    assert ui.cells == set()
    assert LIGHT.accent in ui.colours((21, 10))
    ui.drag((21, 11))
    assert ui.cells == moved(GLIDER, 20, 10)
    ui.key("Control-v")
    ui.drag((39, 11))
    assert ui.notice.startswith("2 cells do not fit")


def test_a_clipboard_without_text_is_named_as_the_cause(ui):
    ui.draw(BLINKER)
    for text in (None, " \n\t"):
        for act in (lambda: ui.menu("Edit", "Paste"), lambda: ui.press("Open", "The clipboard")):
            ui.root.clipboard_clear()
            if text:
                ui.root.clipboard_append(text)
            act()
            assert "The clipboard holds no text." in ui.texts()
            ui.key("Return")
            assert not ui.dialog
            assert ui.cells == BLINKER


def test_stamping_from_the_catalogue(ui):
    ui.press("Patterns")
    patterns = ui.window.tabs.built["patterns"].list
    patterns.see("7")
    ui.settle()
    ui.click(patterns, 80, patterns.bbox("7")[1] + 5)
    ui.key("r")
    ui.drag((5, 5))
    assert ui.cells == {(5, 4), (5, 5), (5, 6)}
    assert "John Conway" in ui.texts()


def test_the_wand_selects_like_cells(ui):
    ui.drag((3, 3), (7, 3), (7, 7), (3, 7), (3, 3))
    ui.press("Select", "Wand")
    ui.drag((5, 5))
    assert ui.app.activities.current.editor.selection.population == 9
    ui.press("Fill")
    assert len(ui.cells) == 25


def test_editing_with_the_keyboard_alone(ui):
    ui.key("Shift-Left", "Return", "Shift-Right", "Return", "Shift-Down", "Return")
    assert ui.cells == {(20, 15), (21, 15), (21, 16)}
    ui.key("s", "Return", "Shift-Up", "Return", "Delete")
    assert ui.cells == {(20, 15)}


def test_shortcuts_on_azerty_and_with_caps_lock(ui):
    ui.draw(GLIDER)
    canvas, cell = ui.window.canvas, ui.app.display.camera.view.cell
    ui.send(canvas, "<Key>", keysym="z", state=0x4 | 0x2)
    assert len(ui.cells) == 4
    ui.key("equal")
    assert ui.app.display.camera.view.cell > cell
    ui.window.tabs.built["board"].density.focus_force()
    ui.key("space", "n")
    assert not ui.app.player.playing
    assert not ui.app.display.overlays
    ui.button("step").focus_force()
    ui.key("space")
    ui.wait_until(lambda: ui.session.generation == 1)
    assert not ui.app.player.playing


def test_the_wheel_zooms_at_the_pointer_and_the_plane_is_endless(ui):
    ui.draw(GLIDER)
    ui.pick(ui.window.tabs.built["board"].edges, "Infinite plane")
    canvas, at = ui.window.canvas, ui.pixel((2, 2))
    for _ in range(3):
        ui.send(canvas, "<MouseWheel>", delta=120, **at)
    assert ui.app.display.camera.view.cell > 25
    assert ui.app.display.camera.view.cell_at(**at) == (
        2,
        2,
    )
    ui.menu("View", "Follow the pattern")
    ui.key("Control-g")
    ui.type("4 000 000 000 000")
    assert ui.colours((10**12 + 1, 10**12)) == {LIGHT.alive}
    ui.draw({(10**12 - 2, 10**12)})
    assert len(ui.cells) == 6
    ui.send(canvas, "<Button-3>", x=10, y=10)
    left = ui.app.display.camera.view.left
    ui.send(canvas, "<B3-Motion>", x=60, y=10)
    assert ui.app.display.camera.view.left == left - 50


def test_export_dialogs(ui):
    ui.draw(moved(GLIDER, 5, 5))
    ui.key("Control-e")
    dialog = ui.dialog
    ui.type("50000", dialog.controls["last"], enter=False)
    ui.wait_until(lambda: "keep one frame in several." in ui.texts())
    ui.type("3", dialog.controls["last"], enter=False)
    ui.press("▸ More options")
    ui.type("400", dialog.controls["width"], enter=False)
    ui.wait_until(lambda: dialog.summary["text"].startswith("4 frames of 400 ×"))
    ui.choose_file("a.gif")
    ui.press("Do not loop", "Export…")
    gif = read_gif(Path("a.gif"))
    assert (gif.width, len(gif.frames), gif.loops) == (400, 4, False)
    ui.key("Control-p")
    ui.pick(ui.dialog.controls["kind"], "This board on paper: a worksheet or a strip")
    ui.wait_until(lambda: ui.dialog.summary["text"] == "First page")
    ui.choose_file("a.pdf")
    ui.press("Export…")
    assert b"/Count 2" in Path("a.pdf").read_bytes()
    ui.press("Export")
    ui.pick(ui.dialog.controls["kind"], "A picture")
    ui.choose_file("missing/a.png")
    ui.press("Export…")
    assert "no such file or folder" in ui.texts()


def test_a_pupils_mistake_opens_on_the_board(ui, tmp_path):
    for name in ("a", "b"):
        write_exercise("life", tmp_path / "class" / name, solution=True)
    cellule = tmp_path / "class" / "b" / "cellule.py"
    cellule.write_bytes(cellule.read_bytes().replace(b"vivantes == 2", b"vivantes == 4"))
    ui.choose_file(tmp_path / "class")
    ui.programs("Check pupils' code…")
    assert "accidents, not an attack" in ui.texts()
    ui.press("Choose a folder…")
    assert [ui.dialog.table.set(row, 0) for row in "01"] == ["23/23", "21/23"]
    ui.dialog.table.selection_set("1")
    ui.settle()
    ui.press("Show on the board")
    assert ui.banner.endswith("Alive, 2 neighbours: it survives.")
    assert [
        set(cells_of(patch.strips())) for _, patch in ui.app.activities.current.scene().highlights
    ][1:] == [
        {(1, 1)},
        set(),
    ]


def test_every_menu_lists_its_commands(ui):
    def labels(menu):
        ui.root.tk.eval(menu["postcommand"])
        for index in range(menu.index("end") + 1):
            if menu.type(index) == "cascade":
                yield from labels(ui.root.nametowidget(menu.entrycget(index, "menu")))
            elif menu.type(index) != "separator":
                yield menu.entrycget(index, "label")

    for number in range(6):
        Path(f"{number}.rle").write_text(f"{number + 1}o!")
        ui.app.documents.open_file(f"{number}.rle")
    listed = list(labels(ui.root.nametowidget(ui.root["menu"])))
    table = ui.window.controls.commands.table
    assert sorted(listed) == sorted(command.label for command in table.values() if command.menu)
    assert len(listed) <= 45
    ui.menu("File", "2.rle")
    assert len(ui.cells) == 3


@pytest.mark.parametrize("seed", [1, 2])
def test_random_actions_raise_nothing_and_undo_to_the_start(open_window, seed):
    ui, rng = open_window(), random.Random(seed)
    ui.root.geometry("860x480")
    ui.press("Prepare")
    ui.key("Control-s")
    ui.type("Cours")
    start, panel = ui.session.lesson, ui.window.tabs.built["board"]
    leaving = ("new", "open", "save", "quit", "export", "hand_out", "preferences")
    table = ui.window.controls.commands.table
    names = [name for name in table if table[name].label and not name.startswith(leaving)]
    names.remove("project")
    names += ["prepare"] * 4  # Edits are only made there.
    canvas = ui.window.canvas
    for _ in range(1500):
        roll = rng.random()
        if ui.dialog:
            if ui.dialog.title() in ("Rename", "New chapter", "Go to generation"):
                ui.type(str(rng.randrange(40)), enter=False)
                ui.press("OK")
            if ui.dialog:
                ui.dialog.cancel()
        elif roll < 0.6:
            ui.root.after(0, ui.window.controls.run, rng.choice(names))
        elif roll < 0.96:
            kind = rng.choice(
                ["<Button-1>", "<Motion>", "<Motion>", "<ButtonRelease-1>", "<Leave>"]
            )
            ui.send(canvas, kind, x=rng.randint(-20, 520), y=rng.randint(-20, 300))
        elif roll < 0.98:
            ui.pick(panel.edges, rng.choice(panel.edges["values"]))
        else:
            ui.window.controls.run("resize", *(str(rng.randint(1, 50)) for _ in "wh"))
        ui.settle()
    ui.window.controls.commands.run("prepare")
    steps = 0
    while ui.session.workbench.history.can_undo:
        ui.window.controls.commands.run("undo")
        steps += 1
    assert ui.session.lesson == start
    assert steps > 10


def test_a_prediction_is_drawn_whatever_tool_was_in_hand(ui):
    ui.draw(GLIDER)
    ui.key("p", "Control-d")
    ui.draw([(9, 9)])
    ui.press("check")
    assert "Not yet. 6 cells are wrong" in ui.banner
    assert [ui.button(name)["style"] for name in ("practise", "retry")] == [
        "TButton",
        "Accent.TButton",
    ]


def test_text_is_no_larger_than_the_screen_has_room_for(ui, monkeypatch):
    ui.prefer("text", "150%")
    assert ui.window.text_size == "150"
    monkeypatch.setattr("jeuvie.view.widgets.screen.screen_of", lambda _: Rect(0, 0, 1024, 600))
    assert ui.window.text_size == "125"
