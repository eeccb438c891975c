"""GIF export, against Pillow's usual way and gifsicle."""

from functools import partial
from pathlib import Path

from measuring import output, peak_megabytes, race, row, soup
from PIL import Image, ImageChops, ImageSequence

from jeuvie.content.lessons import LESSONS
from jeuvie.content.patterns import find
from jeuvie.model.lesson.run import Run
from jeuvie.render.clips import Clip
from jeuvie.render.film import Film, Look
from jeuvie.services.exports import lesson_clips

OURS = """
from pathlib import Path
from measuring import soup
from jeuvie.model.lesson.run import Run
from jeuvie.render.clips import Clip
from jeuvie.render.film import Film, Look
Film([Clip(Run.of(soup(100)), 0, {} - 1)], Look(cell=8, bare=True)).write_gif(Path("ours.gif"))
"""
USUAL = """
from PIL import Image, ImageDraw
from measuring import soup
board, frames = soup(100), []
for _ in range(300):
    frames.append(Image.new("RGB", (800, 800), "white"))
    draw = ImageDraw.Draw(frames[-1])
    for x, y in board.cells():
        draw.rectangle((8 * x, 8 * y, 8 * x + 7, 8 * y + 7), "#1e2a44")
    board = board.step()
frames[0].save("usual.gif", save_all=True, append_images=frames[1:], duration=200, loop=0)
"""


def same_frames(first, second):
    with Image.open(first) as a, Image.open(second) as b:
        pairs = zip(ImageSequence.Iterator(a), ImageSequence.Iterator(b))
        differences = (ImageChops.difference(x.convert("RGB"), y.convert("RGB")) for x, y in pairs)
        return a.n_frames == b.n_frames and not any(d.getbbox() for d in differences)


def measure():
    scripts = OURS.format(300), USUAL
    memory, usual_memory = map(peak_megabytes, scripts)
    ours, usual = race(*(partial(peak_megabytes, script) for script in scripts), 4)
    assert same_frames("ours.gif", "usual.gif")
    row("GIF of 300 frames, 100 × 100 cells at 8 px", ours, "ImageDraw", usual, 0.1)
    row("Its peak memory", memory, "ImageDraw", usual_memory, 60 / usual_memory, "MB")
    long, short = (peak_megabytes(OURS.format(frames)) for frames in (1000, 100))
    row("Peak memory for 1,000 frames", long, "100 frames", short, 1.25, "MB")
    films = {
        "a soup": Film([Clip(Run.of(soup(100)), 0, 299)], Look(cell=8)),
        "the gun": Film([Clip(Run.of(find("glider gun").board), 0, 120)], Look()),
        "a glider": Film([Clip(Run.of(find("glider").board), 0, 60)], Look()),
        "a lesson": Film(lesson_clips(LESSONS[1].lesson), Look()),
    }
    for name, film in films.items():
        film.write_gif(Path("ours.gif"))
        output("gifsicle", "-O3", "ours.gif", "-o", "packed.gif")
        assert same_frames("ours.gif", "packed.gif")
        sizes = [Path(path).stat().st_size / 1024 for path in ("ours.gif", "packed.gif")]
        row(f"GIF size, {name}", sizes[0], "gifsicle -O3", sizes[1], 1.15, "kB")
