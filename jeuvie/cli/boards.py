"""The commands that look at a board in the terminal: `info` and `play`."""

from __future__ import annotations

import shutil
import sys
import time
from argparse import Namespace
from contextlib import suppress

from jeuvie.cli import console
from jeuvie.cli.options import (
    JSON,
    flag,
    source,
    takes,
    value,
)
from jeuvie.cli.target import Target, target_of
from jeuvie.content.objects import name_of
from jeuvie.errors import JeuvieError
from jeuvie.formats.grids.grid import write_text
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.markup import plain
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.analysis.census import Remains, remains_of
from jeuvie.model.life.analysis.identify import MAX_GENERATIONS_SEARCHED, Fate, identify
from jeuvie.model.life.analysis.lifetime import ending_of
from jeuvie.model.life.boards.board import MAX_GENERATIONS, Board
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import (
    EDGE_NAMES,
    fate_text,
    state_counts_text,
    status_text,
)
from jeuvie.render.layouts.clips import Clip
from jeuvie.services.option import number

_PIPED_FRAMES = 60


_CLEAR_SCREEN = "\x1b[H\x1b[J"


@takes(
    *source("+"),
    flag("--identify", Message("say whether it dies, stays still, oscillates or travels")),
    flag("--census", Message("say how long it lives, and what it leaves")),
    JSON,
)
def info(options: Namespace) -> int:
    status = 0
    for text in options.source:
        try:
            _describe(text, target_of(options, text), options)
        except JeuvieError as error:
            status = 1
            if options.json:
                console.say_json({"source": text, "error": error.message.render("en")})
            console.warn(error)
    return status


def _fate(target: Target, board: Board) -> tuple[Fate | None, int | None]:
    """What the board becomes, and the generation at which that began if it can be found."""
    run = target.chapter.run
    origin = run.origin(target.frame)
    with console.progress_bar() as progress:
        ending = None if board.bounds else ending_of(board, progress)
        if ending and ending.fate is None:  # Ships are leaving: it will never repeat.
            return None, None
        fate = identify(board, progress)
        if fate is None:
            return None, None
        if fate.since or origin == target.frame:
            return fate, target.generation + fate.since
        earlier = identify(run.boards[origin], progress)
    if earlier is None:
        return fate, None
    return fate, run.generation(origin) + earlier.since


def _remains(target: Target) -> tuple[Remains | None, int | None]:
    """What the board of the run's last edit leaves, and the generation at which it settles."""
    run = target.chapter.run
    origin = run.origin(target.frame)
    with console.progress_bar() as progress:
        remains = remains_of(run.boards[origin], progress)
    if remains is None:
        return None, None
    return remains, run.generation(origin) + remains.lifetime


def _describe(text: str, target: Target, options: Namespace) -> None:
    board = target.board()
    width, height = (board.bounds or board.box or Rect(0, 0, 0, 0)).size
    fate, since = _fate(target, board) if options.identify else (None, None)
    remains, lifetime = _remains(target) if options.census else (None, None)
    if options.json:
        facts: dict[str, object] = {
            "source": text,
            "rule": str(board.rule),
            "edges": board.edges.value,
            "generation": target.generation,
            "population": board.population,
            "width": width,
            "height": height,
        }
        if board.rule.has_states:
            facts["states"] = board.state_counts
        if options.identify:
            for key in ("period", "dx", "dy"):
                facts[key] = getattr(fate, key) if fate else None
            facts.update(fate=fate.kind if fate else None, since=since)
        if options.census:
            facts.update(lifetime=lifetime, census=remains.census if remains else None)
        console.say_json(facts)
        return
    size = tr("{width:,} × {height:,}", width=width, height=height)
    console.say(text)
    console.say(f"  {board.rule} · {EDGE_NAMES[board.edges]} · {size}")
    console.say(f"  {status_text(board, target.generation)}")
    if board.rule.has_states:
        console.say(f"  {state_counts_text(board)}")
    if remains:
        console.say("  " + tr("It settles at generation {n:,}, and leaves:", n=lifetime))
        for code, count in remains.census.items():
            console.say(f"  {count:5} × {name_of(code, board.rule)} ({code})")
        if not remains.objects:
            console.say("        " + tr("nothing"))
    elif options.census:
        console.say("  " + tr("It does not settle soon enough to tell."))
    if options.identify and board.rule.has_chance:
        console.say("  " + tr("a rule with chance has no period"))
    elif fate:
        console.say(f"  {fate_text(fate, since)}")
    elif options.identify:
        most = MAX_GENERATIONS_SEARCHED
        console.say("  " + tr("no repetition found (at most {n:,} generations are tried)", n=most))


@takes(*source(), value("--delay", "MS", Message("milliseconds a frame"), number(0, 60_000), 150))
def play(options: Namespace) -> None:
    """Print the generations one after another.

    With no end to reach, it plays until nothing changes or Ctrl+C. Into a pipe, it must end.
    """
    target = target_of(options)
    animated = console.understands_escapes()
    run = target.chapter.run
    last = target.frame
    is_endless = options.n is None and not last
    if is_endless:
        last = MAX_GENERATIONS if animated else _PIPED_FRAMES
    with suppress(KeyboardInterrupt):
        for frame, board in Clip(run, 0, last).boards():
            if frame and sys.stdout.isatty():
                time.sleep(options.delay / 1000)
            area = board.extent if board.bounds else run.start.extent.grown(8).union(board.box)
            shown = _cut_to_terminal(area) if animated or board.bounds is None else area
            line = status_text(board, run.generation(frame))
            if shown != area:
                line += " · " + tr("part of the board")
            cells = board.patch(shown).moved(-shown.x, -shown.y)
            empty = new_board(shown.width, shown.height, rule=board.rule)
            picture = write_text(Run.of(empty.stamped(cells)))
            if animated:
                picture = _CLEAR_SCREEN + picture
            print(picture + line)
            for note in run.notes.get(frame, ()):
                console.say(plain(note.text))
                if animated:
                    time.sleep(len(note.text) / 20)
            print(flush=True)
            if is_endless and not board.rule.has_chance and board.step() == board:
                console.say(
                    tr("Nothing changes any more.") if board.population else tr("No cell is left.")
                )
                break


def _cut_to_terminal(area: Rect) -> Rect:
    columns, lines = shutil.get_terminal_size()
    width = min(area.width, max(1, columns - 1))
    height = min(area.height, max(1, lines - 3))
    return Rect(area.centre[0] - width // 2, area.centre[1] - height // 2, width, height)
