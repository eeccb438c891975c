"""A table in the terminal."""

from __future__ import annotations

from typing import Sequence

from jeuvie.cli import console


def print_table(rows: Sequence[Sequence[object]]) -> None:
    texts = [["?" if value is None else str(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts)]
    for row in texts:
        console.say("  ".join(text.ljust(width) for text, width in zip(row, widths)).rstrip())
