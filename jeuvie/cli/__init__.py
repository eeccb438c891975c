"""The command line. Exit status: 0, 1 for a failure, 2 for a wrong call."""

from __future__ import annotations

import errno
import os
import sys
from typing import Sequence

from jeuvie.cli import console
from jeuvie.cli.opening import open_window, use_language
from jeuvie.errors import JeuvieError, WrongCall
from jeuvie.i18n import tr
from jeuvie.store.location import UsersDatabase
from jeuvie.store.settings import GLANCE


def _run(arguments: list[str]) -> int | None:
    """Run a command, or open the window.

    A double click has no argument, and does not wait for the parser to load.
    """
    if arguments:
        from jeuvie.cli.command import run

        return run(arguments)
    use_language(None)
    open_window(None)
    return None


def main(argv: Sequence[str] | None = None) -> int:
    """Run jeuvie with those arguments, turn any failure into a sentence, and return the status."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    console.prepare()
    try:
        status = _run(arguments)
        sys.stdout.flush()
        return status or 0
    except SystemExit as done:  # After --help or --version.
        return int(done.code or 0)
    except WrongCall as error:
        console.warn(error)
        return 2
    except JeuvieError as error:
        console.warn(error)
        if len(arguments) < 2:  # A double click, perhaps on a file.
            console.alert(error)
    except KeyboardInterrupt:
        console.warn(tr("Interrupted."))
    except MemoryError:
        console.warn(tr("There is not enough memory for this."))
    except Exception as error:
        from jeuvie.store.log import log_failure

        # `| head` has seen enough, which Windows tells by EINVAL. Python must not complain on exit.
        if isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.EINVAL):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        else:
            console.warn(log_failure(error, UsersDatabase(None, GLANCE).path))
    return 1
