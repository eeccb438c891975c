"""The Game of Life for the classroom.

The names in `__all__`, and those of `jeuvie.exercices`, are the stable API (docs/api.md).
Every other module is internal.
"""

import os
import sys
from pathlib import Path
from typing import List

if sys.version_info < (3, 8):  # noqa: UP036
    from jeuvie.too_old import refuse

    refuse()

from jeuvie.errors import JeuvieError
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import Rule

__version__ = "3.0.0"
__all__ = ["Board", "JeuvieError", "Rule", "new_board", "read_board", "show", "write_board"]

# Each function imports what it needs, so that `import jeuvie` stays light.


def read_board(path: "str | os.PathLike[str]") -> Board:
    """The first board of a pattern or lesson file, in any format that jeuvie reads."""
    from jeuvie.services.sources import from_file

    return from_file(os.fspath(path)).lesson.chapters[0].run.start


def write_board(board: Board, path: "str | os.PathLike[str]") -> List[str]:
    """Write in the format that the extension names. Returns what that format could not keep."""
    from jeuvie.services.exports import pattern, request
    from jeuvie.services.overwriting import check_output
    from jeuvie.services.source import Source

    check_output(Path(path))
    asked = request.Request(Source.of(board).lesson, Path(path).stem)
    return list(map(str, pattern.write_board(asked, Path(path)).warnings))


def show(board: Board) -> None:
    """Open the window on `board`, and return when it is closed."""
    from jeuvie.cli.opening import open_window, use_language
    from jeuvie.services.source import Source

    use_language(None)
    open_window(None, Source.of(board))
