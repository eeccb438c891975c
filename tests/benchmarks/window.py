"""The real window, on a virtual screen."""

import os
import sys
import time
import tkinter as tk
from functools import partial
from pathlib import Path

from driver import Driver
from measuring import best, output, race, row, soup

from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.patch import Rect
from jeuvie.render.board.viewport import Viewport
from jeuvie.services.source import Source
from jeuvie.store.database import Database
from jeuvie.store.settings import write_settings

EMPTY = "import os, tkinter; root = tkinter.Tk(); root.update(); os._exit(0)"
OURS = """
import os, sys, tkinter
def until_drawn(root):
    while not any(int(root.tk.call("image", "height", n)) > 300 for n in root.image_names()):
        root.update()
    root.update()
    os._exit(0)
tkinter.Tk.mainloop = until_drawn
import zipimport
archive = os.path.abspath("key/jeuvie.pyz")
sys.path.insert(0, archive)
code = zipimport.zipimporter(archive).get_code("__main__")
exec(code, {"__name__": "__main__", "__file__": os.path.join(archive, "__main__.py")})
"""


def other_python():
    """One of pyenv's, of another version."""
    found = Path(sys.base_prefix).parent.glob("3.*/bin/python")
    versions = {int(path.parents[1].name.split(".")[1]): path for path in found}
    return versions[max(minor for minor in versions if minor != sys.version_info[1])]


def start_times():
    """Of the portable copy, from its second start on: in French, with a cache and a library."""
    write_settings(Database(Path(os.environ["JEUVIE_DB"])), {"language": "fr"})
    output(sys.executable, "-m", "jeuvie", "portable", "key")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["XDG_CACHE_HOME"] = os.path.abspath("cache")
    for name, python in (("the Python that built it", sys.executable), ("another", other_python())):
        output(python, "-c", OURS)
        start, empty = race(*(partial(output, python, "-c", s) for s in (OURS, EMPTY)), 30)
        row(f"Start to first picture, on {name}", start, "empty Tk window", empty, 3)


def show(ui, board):
    ui.app.documents.show(Source.of(board))
    ui.settle()


def frame_time(ui, board):
    """Of 256 × 192 cells at 3 px: the whole refresh, until the display has it."""
    show(ui, board)
    canvas, camera, boards = (
        ui.window.canvas,
        ui.app.display.camera,
        [board.step(n) for n in (1, 2)] * 10,
    )
    camera.area = None
    camera.view = Viewport(camera.view.width, camera.view.height, 3).centred_on(
        Rect(0, 0, 256, 192)
    )

    def draw():
        board = boards.pop()
        ui.session.move(ui.session.workbench.snapshot._replace(board=board))
        canvas.update_idletasks()
        canvas.winfo_pointerx()
        assert canvas._drawn[1].board is board

    return best(draw, 20)[0]


def rectangles_time(root, board):
    """One rectangle for each live cell."""
    top = tk.Toplevel(root)
    canvas = tk.Canvas(top, width=768, height=576, background="white")
    canvas.pack()
    boards = [board.step(n) for n in range(5)]
    top.update()

    def draw():
        canvas.delete("all")
        for x, y in boards.pop().cells():
            canvas.create_rectangle(3 * x, 3 * y, 3 * x + 3, 3 * y + 3, fill="black", width=0)
        canvas.update_idletasks()
        canvas.winfo_pointerx()

    seconds, _ = best(draw)
    top.destroy()
    return seconds


def pause_delay(ui):
    """The worst of 30: from the moment a click is due to the moment play has stopped."""
    show(ui, soup(1024))
    ui.app.player.set_speed(0)
    delays = []

    def pause(due):
        ui.app.player.pause()
        delays.append(time.perf_counter() - due)
        ui.root.quit()

    for wait in range(200, 290, 3):
        ui.app.player.play()
        ui.root.after(wait, pause, time.perf_counter() + wait / 1000)
        ui.root.mainloop()
    return max(delays)


def library_times(ui):
    def open_list():
        ui.window.controls.run("open")
        ui.settle()
        ui.dialog.close()

    times, lesson = [], Lesson.of(Run.of(soup(40, 30), 50))
    for first, last in ((0, 20), (20, 2000)):
        for number in range(first, last):
            ui.app.library.save(f"Leçon {number}", lesson)
        times.append(best(open_list)[0])
    return times


def measure():
    start_times()
    ui = Driver(Path("window.db"))
    ui.root.geometry("1120x830")
    ui.app.autosave.timer.cancel()
    small = frame_time(ui, soup(256, 192))
    row(
        "One frame of a 256 × 192 soup",
        small,
        "Canvas rectangles",
        rectangles_time(ui.root, soup(256, 192)),
        0.1,
    )
    row("The same view of a 4096 board", frame_time(ui, soup(4096)), "256 × 192", small, None)
    row(
        "Worst delay of Pause at top speed, 1024 soup",
        pause_delay(ui),
        "two frames at 60 Hz",
        2 / 60,
        1,
    )
    few, many = library_times(ui)
    row("Opening a library of 2,000 items", many, "20 items", few, None)
    ui.close()
