"""Memory while playing every generation, as the window does at a moderate speed."""

from measuring import peak_megabytes, row

PLAY = """
from measuring import soup
from jeuvie.controller.session import Session
from jeuvie.model.lesson import Lesson
from jeuvie.model.run import Run
from jeuvie.patterns import find
session, stretch = Session(Lesson.of(Run.of({}))), object()
for frame in range(1, {} + 1):
    session.arrive(frame, session.board.step(), stretch)
"""


def measure():
    for name, board in (("a 256 torus", "soup(256)"), ("the plane (acorn)", "find('acorn').board")):
        long, half = (peak_megabytes(PLAY.format(board, frames)) for frames in (100_000, 50_000))
        row(f"Peak memory after 100,000 generations on {name}", long, "50,000", half, 1.25, "MB")
