"""Each built-in lesson's deck, against its slide as one GIF."""

import sys
from pathlib import Path

from measuring import output, row

from jeuvie.content.lessons import LESSONS

MOST_MEGABYTES = 10
# The export alone is timed: starting Python would flatter the ratio.
TIMED = """
import sys, time
from jeuvie.cli import main
import jeuvie.cli.exports
started = time.perf_counter()
assert main(sys.argv[1:]) == 0
print(time.perf_counter() - started)
"""


def seconds(*arguments):
    return float(output(sys.executable, "-c", TIMED, *arguments).split()[-1])


def measure():
    times = {}
    megabytes = {}
    for built_in in LESSONS:
        name = built_in.names[0]
        turns = [
            (
                seconds("slides", name, "-o", "a.pptx"),
                seconds("gif", name, "--slide", "-o", "a.gif"),
            )
            for _ in range(3)
        ]
        times[name] = tuple(map(min, zip(*turns)))
        megabytes[name] = Path("a.pptx").stat().st_size / 10**6
    decks, gifs = map(sum, zip(*times.values()))
    row(f"The decks of the {len(times)} lessons", decks, "their gif --slide", gifs, 2)
    by_ratio = sorted(times, key=lambda name: times[name][0] / times[name][1], reverse=True)
    for name in by_ratio[:4]:
        deck, gif = times[name]
        row(f"Among the slowest decks, `{name}`", deck, "its gif --slide", gif, 2)
    heaviest = max(megabytes, key=megabytes.get)
    row(f"The heaviest deck, `{heaviest}`", megabytes[heaviest], "limit", MOST_MEGABYTES, 1, "MB")
