"""GIF export, against Pillow's usual way and gifsicle."""

import sys
from functools import partial
from pathlib import Path

from measuring import output, peak_megabytes, race, row, soup
from PIL import Image, ImageChops, ImageSequence

from jeuvie.content import lessons, patterns
from jeuvie.services.exports.animation import ANIMATION, SLIDE
from jeuvie.services.exports.request import Request
from jeuvie.services.sources import Source

OURS = """
from pathlib import Path
from measuring import soup
from jeuvie.services.exports.animation import ANIMATION
from jeuvie.services.exports.request import Request
from jeuvie.services.sources import Source
bare = dict(cell=8, bare=True)
request = Request(Source.of(soup(100)).lesson, last={} - 1, values=bare)
ANIMATION.write(request, Path("ours.gif"), None)
"""
# The export alone is timed: starting Python would flatter the ratio.
TIMED = """
import sys, time
from jeuvie.cli import main
from jeuvie.render.writers.lzw import has_pillow
import jeuvie.cli.exports
assert has_pillow() != bool(sys.flags.no_site)
started = time.perf_counter()
assert main(sys.argv[1:]) == 0
print(time.perf_counter() - started)
"""
SMALL = "random --seed soup --size 20"
PACED = f"{SMALL} --pace cell"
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
    without_pillow(usual)
    paced()
    gun, glider = (Source.of(patterns.find(name).board).lesson for name in ("glider gun", "glider"))
    families = lessons.find("families").lesson
    requests = {
        "a soup": (
            ANIMATION,
            Request(Source.of(soup(100)).lesson, last=299, values={"cell": 8}),
        ),
        "the gun": (ANIMATION, Request(gun, last=120)),
        "a glider": (ANIMATION, Request(glider)),
        "a lesson": (ANIMATION, Request(families)),
        "a lesson's slide": (SLIDE, Request(families)),
    }
    for name, (kind, request) in requests.items():
        kind.write(request, Path("ours.gif"), None)
        output("gifsicle", "-O3", "ours.gif", "-o", "packed.gif")
        assert same_frames("ours.gif", "packed.gif")
        sizes = [Path(path).stat().st_size / 1024 for path in ("ours.gif", "packed.gif")]
        row(f"GIF size, {name}", sizes[0], "gifsicle -O3", sizes[1], 1.15, "kB")


def seconds(flags, arguments, file):
    command = sys.executable, *flags, "-c", TIMED, "gif", *arguments.split(), "-o", file
    return float(output(*command).split()[-1])


def paced():
    """Against as many frames of the same board, under a rule that keeps it busy."""
    whole = f"{SMALL} --rule B2/S -n 402"
    for flags, how in ((["-S"], "without Pillow"), ([], "with Pillow")):
        turns = [(seconds(flags, PACED, "a.gif"), seconds(flags, whole, "b.gif")) for _ in range(4)]
        cells, generations = map(min, zip(*turns))
        row(f"GIF of 403 frames cell by cell, {how}", cells, "by generation", generations, 1)
    script = "from jeuvie.cli import main; assert main({!r}.split()) == 0"
    long, short = (peak_megabytes(script.format(f"gif {PACED} -n {n} -o {n}.gif")) for n in (5, 1))
    row("Peak memory for 2,011 such frames", long, "403 frames", short, 1.25, "MB")


def without_pillow(image_draw):
    for name, arguments, target in (
        ("the default random board", "random --seed soup", 2),
        ("the glider gun", "glider-gun", 2),
        ("that soup", "random --seed soup --size 100 --cell 8 --bare -n 299", 2),
        ("a board cell by cell", PACED, 2),
    ):
        turns = [
            (seconds(["-S"], arguments, "plain.gif"), seconds([], arguments, "pillow.gif"))
            for _ in range(4)
        ]
        plain, pillow = map(min, zip(*turns))
        assert same_frames("plain.gif", "pillow.gif")
        row(f"GIF of {name}, without Pillow", plain, "with it", pillow, target)
        if name == "that soup":
            row(f"GIF of {name}, without Pillow", plain, "ImageDraw", image_draw, 1)
