"""Memory while playing 16 generations a frame, as the window does at 1,000 a second."""

from measuring import peak_megabytes, row

PLAY = """
from measuring import soup
from jeuvie.controller.session import Session
from jeuvie.services.sources import Source
from jeuvie.content.patterns import find
session, stretch = Session(Source.of({})), object()
for frame in range(16, {} + 1, 16):
    session.arrive(frame, session.board.step(16), gesture=stretch)
"""


def measure():
    for name, board in (("a 256 torus", "soup(256)"), ("the plane (acorn)", "find('acorn').board")):
        long, half = (peak_megabytes(PLAY.format(board, frames)) for frames in (200_000, 100_000))
        row(f"Peak memory after 200,000 generations on {name}", long, "100,000", half, 1.25, "MB")
