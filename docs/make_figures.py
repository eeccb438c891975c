"""Remake every picture of the docs: `python docs/make_figures.py` (Linux, Xvfb, Pillow)."""

from __future__ import annotations

import random
import re
import shlex
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FIGURES = ROOT / "docs" / "figures"
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

from driver import Driver  # noqa: E402
from jeuvie.model.lesson.task import Answer, Choose, GiveNumber, Predict, Work  # noqa: E402
from PIL import Image, ImageGrab  # noqa: E402
from screen import virtual_screen  # noqa: E402

from jeuvie.cli import main  # noqa: E402
from jeuvie.formats import lesson_file  # noqa: E402
from jeuvie.i18n import set_language, tr  # noqa: E402
from jeuvie.model.lesson.chapter import Place  # noqa: E402


def photograph(ui: Driver, name: str, seconds: float = 1) -> None:
    settled = time.monotonic() + seconds
    ui.wait_until(lambda: time.monotonic() > settled)
    window = ui.dialog or ui.root
    x, y = window.winfo_rootx(), window.winfo_rooty()
    area = (x, y if ui.dialog else 0, x + window.winfo_width(), y + window.winfo_height())
    ImageGrab.grab(area).quantize(128).save(FIGURES / name, optimize=True)


def hand_in_answers(ui: Driver, folder: Path) -> None:
    """A made-up class, in which some of the cells of each prediction are forgotten."""
    lesson, rng = ui.session.lesson, random.Random(1)
    folder.mkdir()
    for number in range(1, 13):
        answers = {}
        for name, place in lesson.tasks.items():
            task = lesson.notes[place].task
            if isinstance(task, Predict):
                right = lesson.chapters[place.chapter].run.board_at(place.frame).step(task.steps)
                cells = [cell for cell in right.cells() if rng.random() < 0.8]
                answers[name] = Answer(right.cleared().with_cells(cells), rng.randint(1, 2))
            elif isinstance(task, Choose):
                answers[name] = Answer((rng.choice([0, *task.right]),), 1)
            elif isinstance(task, GiveNumber):
                answers[name] = Answer(task.right + rng.choice([0, 0, 1]), 1)
        work = Work(f"{tr('Pupil')} {number:02}", answers)
        lesson_file.save(folder / f"{number}.jeuvie", ui.session.name, lesson, work)


def screenshots(language: str, scratch: Path) -> None:
    set_language(language)
    ui = Driver(scratch / f"{language}.db")
    ui.root.geometry("1100x640+0+0")
    photograph(ui, f"start-{language}.png")
    run = ui.window.controls.run
    run("first_lesson")
    run("go_to_place", Place(4, 0, 1))
    ui.settle()
    ui.draw([(4, 2), (4, 3), (3, 3)])
    ui.press("check")
    photograph(ui, f"prediction-{language}.png")
    run("edit_lesson")
    run("go_to_place", Place(4))
    photograph(ui, f"editing-{language}.png")
    run("export")
    photograph(ui, f"export-{language}.png")
    ui.dialog.close()
    run("laboratory")
    ui.settle()
    ui.key("Return")
    ui.wait_until(lambda: ui.dialog.chart.dots and not ui.app.jobs.awaited)
    photograph(ui, f"laboratory-{language}.png", seconds=6)
    ui.dialog.close()
    hand_in_answers(ui, scratch / language)
    run("results")
    ui.settle()
    ui.choose_file(scratch / language)
    ui.press(tr("Choose a folder…"))
    ui.key("Right")
    photograph(ui, f"results-{language}.png")
    ui.close()


def gallery(scratch: Path) -> None:
    """From the commands that gallery.md shows. A sheet is shown as its first page, reduced."""
    for line in re.findall(r"(?m)^jeuvie (.*)", (ROOT / "docs" / "gallery.md").read_text("utf-8")):
        *command, name = shlex.split(line)
        name = name.replace(".pdf", ".png")
        target = (scratch if name.endswith(".png") else FIGURES) / name
        assert main([*command, str(target), "--lang", "fr", "--db", str(scratch / "none.db")]) == 0
        if name.endswith(".png"):
            with Image.open(target) as page:
                page.convert("L").reduce(4).save(FIGURES / name, optimize=True)


if __name__ == "__main__":
    FIGURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, virtual_screen():
        for code in ("fr", "en"):
            screenshots(code, Path(folder))
        gallery(Path(folder))
