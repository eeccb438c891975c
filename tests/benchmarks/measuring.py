"""Timing, memory, and one row of the table."""

import subprocess
import sys
import time

from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Patch, Rect


def soup(width, height=None, rule="Conway"):
    area = Rect(0, 0, width, height or width)
    return new_board(*area[2:], "torus", rule).painted(Patch.random(area, 35, "soup").strips())


def best(work, repeats=5, before=lambda: None):
    """The shortest time, and the result."""
    times = []
    for _ in range(repeats):
        before()
        started = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - started)
    return min(times), result


def race(first, second, repeats, before=lambda: None):
    """The best time of each. They take turns, so that a busy moment favours neither."""
    times = [(best(first, 1, before)[0], best(second, 1)[0]) for _ in range(repeats)]
    return tuple(map(min, zip(*times)))


def output(*command):
    return subprocess.run(
        list(map(str, command)), capture_output=True, text=True, check=True
    ).stdout


def peak_megabytes(script):
    """Of a fresh process. VmHWM, as ru_maxrss would inherit ours."""
    report = "\nprint(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    return int(output(sys.executable, "-c", script + report).split()[-1]) / 1024


def row(work, ours, other, theirs, target, unit="ms"):
    scale = 1000 if unit == "ms" else 1
    ratio = ours / theirs
    verdict = "" if target is None else f"{target:.2f}" + (" (missed)" if ratio > target else "")
    figures = [f"{value * scale:,.{int(value * scale < 100)}f} {unit}" for value in (ours, theirs)]
    print(
        f"| {work} | {figures[0]} | {other}: {figures[1]} | {ratio:.2f} | {verdict} |", flush=True
    )
