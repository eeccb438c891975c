"""Remake every picture of the docs: `python docs/make_figures.py`.

It needs Linux, Xvfb, Pillow, LibreOffice and poppler.
"""

from __future__ import annotations

import math
import random
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FIGURES = ROOT / "docs" / "figures"
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

from driver import Driver  # noqa: E402
from PIL import Image, ImageGrab  # noqa: E402
from screen import virtual_screen  # noqa: E402

from jeuvie.cli import main  # noqa: E402
from jeuvie.content.lessons import LESSONS  # noqa: E402
from jeuvie.formats.lesson import lesson_file  # noqa: E402
from jeuvie.i18n import set_language, tr  # noqa: E402
from jeuvie.model.lesson.copies import pupils_copy  # noqa: E402
from jeuvie.model.lesson.tasks.kinds import Choose, GiveNumber, Predict  # noqa: E402
from jeuvie.model.lesson.work import Answer, Work  # noqa: E402
from jeuvie.render.board.cover import cover  # noqa: E402
from jeuvie.render.drawing.theme import THEMES  # noqa: E402
from jeuvie.render.writers.files import write_drawing  # noqa: E402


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
        values = {}
        for name, place in lesson.tasks.items():
            task = lesson.notes[place].task
            if isinstance(task, Predict):
                right = lesson.chapters[place.chapter].run.board_at(place.frame).step(task.steps)
                cells = [cell for cell in right.cells() if rng.random() < 0.9]
                values[name] = right.cleared().with_cells(cells)
            elif isinstance(task, Choose):
                values[name] = rng.choice([(0,), *[tuple(task.right) or (1,)] * 3])
            elif isinstance(task, GiveNumber):
                values[name] = task.right + rng.choice([0, 0, 0, 1])
        answers = {name: Answer(value, 1, value) for name, value in values.items()}
        work = Work(f"{tr('Pupil')} {number:02}", answers, str(number))
        copy = pupils_copy(lesson, "practice")
        lesson_file.save(folder / f"{number}.jeuvie", ui.session.name, copy, work)


def screenshots(language: str, scratch: Path) -> None:
    set_language(language)
    ui = Driver(scratch / f"{language}.db")
    ui.root.geometry("1100x640+0+0")
    photograph(ui, f"start-{language}.png")
    run = ui.window.controls.run
    ui.press("gallery")
    photograph(ui, f"lessons-{language}.png", seconds=3)
    ui.click(ui.window.panes["gallery"].cards[0])
    lesson = ui.session.lesson
    place = next(at for at in lesson.tasks.values() if isinstance(lesson.notes[at].task, Predict))
    while ui.session.document.state.place < place:
        ui.key("Next")
    ui.draw(list(lesson.chapters[place.chapter].run.board_at(place.frame).step().cells())[1:])
    ui.press("check")
    photograph(ui, f"prediction-{language}.png")
    ui.press("edit_lesson", tr("Edit or print"))
    run("go_to_place", place)
    photograph(ui, f"editing-{language}.png")
    run("export")
    photograph(ui, f"export-{language}.png", seconds=5)
    ui.dialog.close()
    hand_in_answers(ui, scratch / language)
    ui.choose_file(scratch / language)
    ui.press("results", tr("Choose a folder…"))
    ui.key(*["Right"] * list(lesson.tasks.values()).index(place))
    photograph(ui, f"results-{language}.png")
    ui.dialog.close()
    ui.press("explore")
    run("laboratory")
    ui.settle()
    ui.key("Return")
    ui.wait_until(lambda: ui.dialog.chart.dots and not ui.app.jobs.awaited)
    photograph(ui, f"laboratory-{language}.png", seconds=6)
    ui.close()


def gallery(scratch: Path) -> None:
    """From the commands that gallery.md shows. A PDF is shown as its first page, reduced."""
    for line in re.findall(r"(?m)^jeuvie (.*)", (ROOT / "docs" / "gallery.md").read_text("utf-8")):
        *command, name = shlex.split(line)
        name = name.replace(".pdf", ".png")
        target = (FIGURES if name.endswith(".gif") else scratch) / name
        assert main([*command, str(target), "--lang", "fr", "--db", str(scratch / "none.db")]) == 0
        figure = (FIGURES / name).with_suffix(".png")
        if target.suffix == ".png":
            with Image.open(target) as page:
                page.convert("L").reduce(4).save(figure, optimize=True)
        elif target.suffix == ".pptx":
            tiled(office_pages(target, 640)[:4], 2).quantize(128).save(figure, optimize=True)
        elif target.suffix == ".docx":
            tiled(office_pages(target, 800)[:3], 3).convert("L").save(figure, optimize=True)


def office_pages(file: Path, longest_side: int) -> list[Image.Image]:
    """As LibreOffice shows them."""
    own_settings = f"-env:UserInstallation={(file.parent / 'libreoffice').as_uri()}"
    for command in (
        ["soffice", own_settings, "--headless", "--convert-to", "pdf", file.name],
        ["pdftoppm", "-png", "-scale-to", str(2 * longest_side), f"{file.stem}.pdf", file.stem],
    ):
        subprocess.run(command, cwd=file.parent, check=True, capture_output=True)
    pages = sorted(file.parent.glob(f"{file.stem}-*.png"))
    return [Image.open(page).reduce(2) for page in pages]


def tiled(pages: list[Image.Image], columns: int) -> Image.Image:
    gap = 8
    width, height = (side + gap for side in pages[0].size)
    rows = math.ceil(len(pages) / columns)
    whole = Image.new("RGB", (columns * width + gap, rows * height + gap), "#c3cbd9")
    for index, page in enumerate(pages):
        row, column = divmod(index, columns)
        whole.paste(page, (gap + column * width, gap + row * height))
    return whole


def covers() -> None:
    """For cours.md: the pictures of the gallery's cards."""
    for built_in in LESSONS:
        drawing = cover(built_in.lesson.board_at(built_in.cover), 98, THEMES["light"])
        write_drawing(FIGURES / "cours" / f"{built_in.names[0]}.png", drawing, built_in.title)


if __name__ == "__main__":
    (FIGURES / "cours").mkdir(parents=True, exist_ok=True)
    covers()
    with tempfile.TemporaryDirectory() as folder, virtual_screen():
        for code in ("fr", "en"):
            screenshots(code, Path(folder))
        gallery(Path(folder))
