"""`watch`: in a window, or once in the terminal when no window can open."""

from __future__ import annotations

from argparse import Namespace

from jeuvie.classroom.programs.services.checking import order_for
from jeuvie.classroom.programs.services.pupils import one_pupil
from jeuvie.classroom.programs.services.watch import starting_board, view
from jeuvie.cli import console
from jeuvie.cli.options import ADAPTER, source, takes, value
from jeuvie.cli.target import target_of
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message
from jeuvie.model.life.rules.rule import CONWAY


@takes(
    value("path", Message("PATH"), Message("the program: a file or a folder")),
    *source("?"),
    ADAPTER,
)
def watch(options: Namespace) -> int:
    """Run one program beside the real game."""
    one_pupil(options.path)  # A wrong path is told here, not in a window.
    board = None
    if options.source:
        target = target_of(options)
        board = target.board() if options.n else target.chapter.run.start
    start = starting_board(board, options.rule)
    rule = options.rule
    if not rule and start.rule != CONWAY:  # With no rule, the virus exercise is played by its own.
        rule = start.rule
    order = order_for(rule, adapter=options.adapter)
    try:
        from jeuvie.classroom.programs.view.watch import watch_alone
        from jeuvie.view.launch import new_root

        root = new_root()
    except (ImportError, JeuvieError):  # There is no tkinter, or no screen.
        viewing = view(options.path, start, order)
        console.say(viewing.text)
        if viewing.differs:
            console.say("\n".join(viewing.differs.side_by_side()))
        return 0 if viewing.agrees else 1
    watch_alone(root, options.path, start, order)
    return 0
