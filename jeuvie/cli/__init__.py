"""The command line. Exit status: 0, 1 for a failure, 2 for a wrong call."""

from __future__ import annotations

import os
import sys
from typing import Sequence

from jeuvie.cli import console
from jeuvie.cli.arguments import WrongCall
from jeuvie.cli.parser import WINDOW, parse
from jeuvie.cli.target import warn_of_loss
from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    console.prepare()
    try:
        options = parse(arguments)
        if options.command not in (WINDOW, "recover"):  # Those two offer to mend it.
            warn_of_loss(options)
        status: int | None = options.handler(options)
        sys.stdout.flush()
        return status or 0
    except SystemExit as done:  # After --help or --version.
        return int(done.code or 0)
    except WrongCall as error:
        console.warn(error)
        return 2
    except JeuvieError as error:
        console.warn(error)
    except KeyboardInterrupt:
        console.warn(tr("Interrupted."))
    except BrokenPipeError:  # `| head` has seen enough; keep Python from complaining on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except MemoryError:
        console.warn(tr("There is not enough memory for this."))
    except Exception as error:
        from jeuvie.store.location import database_path
        from jeuvie.store.log import log_failure

        console.warn(log_failure(error, database_path()))
    return 1
