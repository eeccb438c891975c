"""The command line. Exit status: 0, 1 for a failure, 2 for a wrong call."""

from __future__ import annotations

import errno
import os
import sys
from argparse import Namespace
from glob import glob
from pathlib import Path
from typing import Sequence

from jeuvie.cli import console
from jeuvie.cli.options import WrongCall
from jeuvie.cli.parser import WINDOW, parse
from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.store.library import Library, loss_text
from jeuvie.store.location import UsersDatabase
from jeuvie.store.settings import GLANCE


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    console.prepare()
    try:
        status = _run(parse(arguments))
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


def _run(options: Namespace) -> int | None:
    database = UsersDatabase(options.db, patience=20)
    options.library = library = Library(database)
    loss = options.command not in (WINDOW, "recover") and library.backups.loss()  # Those mend it.
    if loss:
        console.warn(
            f"{loss_text(loss)} {tr('Run “jeuvie recover” to bring the missing work back.')}"
        )
    _check_files(options)
    try:
        status: int | None = options.handler(options)
    finally:
        uses_library = options.handler.__module__.endswith(".library")
        for remark in filter(None, (uses_library and database.remark, library.backups.failure)):
            console.warn(remark)
    return status


def _check_files(options: Namespace) -> None:
    files: dict[str, list[str]] = {"read": [], "written": []}
    files["read"] += [options.rule_file] if options.rule_file else []
    for option in options.declared:
        given = option.file and getattr(options, option.name)
        if isinstance(given, list) and sys.platform == "win32":  # cmd.exe expands no `*`.
            given[:] = [path for text in given for path in _expanded(text)]
        if given:
            files[option.file] += given if isinstance(given, list) else [given]
    for path in files["written"]:
        from jeuvie.services.overwriting import check_output

        check_output(Path(path), files["read"])


def _expanded(text: str) -> list[str]:
    return sorted(glob(text.replace("[", "[[]"))) or [text]
