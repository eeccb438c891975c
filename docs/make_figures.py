"""Remake every picture of the docs: `python docs/make_figures.py` (Linux, Xvfb, Pillow)."""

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
from jeuvie.i18n import set_language  # noqa: E402
from jeuvie.view.actions import open_lesson  # noqa: E402

GALLERY = {
    "gun.gif": "gif glider-gun -n 89 --first 60 --area=-1,-1,48,28 --cell 12 --delay 100",
    "glider.gif": "gif glider --size 8x6 --edges torus --period",
    "lesson.gif": "gif rules --width 480",
    "strip.png": "sheet glider -n 4",
    "worksheet.png": "sheet toad --size 8x8 -n 3 --worksheet",
}


def photograph(ui, name):
    settled = time.monotonic() + 1
    ui.wait_until(lambda: time.monotonic() > settled)
    window = ui.dialog or ui.root
    x, y = window.winfo_rootx(), window.winfo_rooty()
    area = (x, y if ui.dialog else 0, x + window.winfo_width(), y + window.winfo_height())
    ImageGrab.grab(area).quantize(128).save(FIGURES / name, optimize=True)


def screenshots(language, scratch):
    set_language(language)
    ui = Driver(scratch / f"{language}.db")
    ui.root.geometry("1100x640+0+0")
    photograph(ui, f"start-{language}.png")
    open_lesson(ui.window, 0)
    ui.window.side.show("lesson")
    ui.app.player.seek(0, chapter=3)
    photograph(ui, f"lesson-{language}.png")
    ui.app.player.seek(0, chapter=4)
    ui.settle()
    ui.draw([(4, 2), (4, 3), (3, 3)])
    ui.press("judge")
    photograph(ui, f"prediction-{language}.png")
    ui.close()


def gallery(scratch):
    for name, command in GALLERY.items():
        target = (scratch if name.endswith(".png") else FIGURES) / name
        options = ["-o", str(target), "--lang", "fr", "--db", str(scratch / "none.db")]
        assert main(command.split() + options) == 0
        if name.endswith(".png"):
            with Image.open(target) as page:
                page.convert("L").reduce(4).save(FIGURES / name, optimize=True)


if __name__ == "__main__":
    FIGURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, virtual_screen():
        for code in ("fr", "en"):
            screenshots(code, Path(folder))
        gallery(Path(folder))
