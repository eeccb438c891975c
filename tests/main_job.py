"""The main job, in the real window. A script, so that it can run on a Python with nothing added."""

import sys
from pathlib import Path

from driver import Driver
from gif_reader import live_cells, read_gif
from oracle import GLIDER, next_cells


def main_job(folder):
    database, gif_path = folder / "jeuvie.db", folder / "planeur.gif"
    ui = Driver(database)
    ui.press("Clear the board")
    ui.draw(GLIDER)
    ui.key("Up", "Up", "Up")
    ui.press("Play")
    ui.wait_until(lambda: ui.session.generation >= 6)
    ui.press("Pause")
    generations = [GLIDER]
    while len(generations) <= ui.session.generation:
        generations.append(next_cells(generations[-1], size=(40, 30), torus=True))
    ui.press("step_back")
    assert ui.cells == generations[-2]
    ui.press("Save")
    ui.type("Mon planeur")
    assert ui.root.title() == "Mon planeur – jeuvie"
    ui.key("Control-q")
    ui.wait_until(lambda: ui.closed)

    ui = Driver(database)
    ui.press("Open")
    ui.key("Return")
    seen = [ui.cells]
    ui.session.on_move.append(lambda: seen.append(ui.cells))
    ui.key("Down")
    ui.press("Play")
    ui.wait_until(lambda: not ui.app.player.playing)
    assert seen == generations
    ui.choose_file(gif_path)
    ui.press("Export")
    ui.wait_until(lambda: "pixels" in ui.dialog.summary["text"])
    ui.settle()
    ui.press("Export…")
    gif = read_gif(gif_path)
    assert [live_cells(gif, frame, (40, 30), 20, (12, 12)) for frame in gif.frames] == generations
    assert gif.loops
    assert ui.cells == generations[-1]
    assert not ui.session.modified
    ui.close()


if __name__ == "__main__":
    main_job(Path(sys.argv[1]))
    print("done")
