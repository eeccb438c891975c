"""Several programs in one pupil's folder. If they disagree, only the teacher can choose."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from jeuvie.classroom.programs.checker.discovery.entry_point import EntryPoint
from jeuvie.classroom.programs.checker.process.loading import Files
from jeuvie.classroom.programs.checker.report import (
    RIGHT,
    SEVERAL_FILES,
    UNKNOWN,
    Result,
    in_every_language,
)
from jeuvie.i18n import Message

_MOST_RIVALS = 3


class Played(NamedTuple):
    """A file's name, and the verdict on it."""

    file: str
    result: Result


def rivals_of(entry: EntryPoint, files: Files) -> list[Path]:
    """The files that may hold another version of this step, the latest first."""
    played = entry.file
    if played is None:
        return []
    own = files.with_imports(played)
    texts = {files.sources[path] for path in own}

    def is_rival(path: Path) -> bool:
        is_apart = files.sources[path] not in texts and played not in files.with_imports(path)
        has_its_names = not set(entry.calls).isdisjoint(files.names_in(path))
        may_play = has_its_names or files.outline.has_a_rule_in(path)
        return is_apart and may_play

    rivals = sorted(filter(is_rival, files.sources), key=lambda path: -path.stat().st_mtime)
    return rivals[:_MOST_RIVALS]


def disagreement(first: Played, second: Played) -> Result:
    """No verdict: it names both files, and shows the fault of the wrong one."""
    right, wrong = (first, second) if first.result.status == RIGHT else (second, first)
    question = Message(
        "“{right}” plays the game, but “{wrong}” does not. Which one is the work to be marked?",
        right=right.file,
        wrong=wrong.file,
    )
    asked = in_every_language(question)
    said = {code: f"{asked[code]} {wrong.result.said[code]}" for code in asked}
    return replace(wrong.result, status=UNKNOWN, cause=SEVERAL_FILES, said=said)
