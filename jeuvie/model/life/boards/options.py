"""A board's size and edges, as they are typed."""

from __future__ import annotations

import re

from jeuvie.model.life.boards.board import Edges
from jeuvie.model.life.boards.surface import read_size
from jeuvie.text import one_of


def read_dimensions(text: str) -> tuple[int, int]:
    """The width and height in a text such as `40x30`, or `40` for a square."""
    width, times, height = re.sub("[X×*]", "x", text).partition("x")
    return read_size(width, height if times else width)


def read_edges(text: str) -> Edges:
    french = {"morts": "dead", "tore": "torus", "infini": "infinite"}
    return Edges(one_of(french.get(text.lower(), text), [kind.value for kind in Edges]))
