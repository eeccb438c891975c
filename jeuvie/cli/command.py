"""Running a command: what is checked before it, and what is said after it."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from glob import glob
from pathlib import Path

from jeuvie.cli import console
from jeuvie.cli.commands import WINDOW
from jeuvie.cli.parser import parse
from jeuvie.errors import WrongCall
from jeuvie.i18n import tr
from jeuvie.store.library import Library, loss_text
from jeuvie.store.location import UsersDatabase


def run(arguments: list[str]) -> int | None:
    options = parse(arguments)
    database = UsersDatabase(options.db, patience=20)
    options.library = library = Library(database)
    mends_losses = options.command in (WINDOW, "recover")
    loss = None if mends_losses else library.backups.loss()
    if loss:
        console.warn(
            f"{loss_text(loss)} {tr('Run “jeuvie recover” to bring the missing work back.')}"
        )
    _check_files(options)
    try:
        status: int | None = options.handler(options)
    finally:
        uses_library = options.handler.__module__.endswith(".library")
        remark = database.remark if uses_library else None
        if remark:
            console.warn(remark)
        if library.backups.failure:
            console.warn(library.backups.failure)
    return status


def _check_files(options: Namespace) -> None:
    """Refuse outputs that would replace an input, or each other, before any work is done."""
    files: dict[str, list[str]] = {"read": [], "written": []}
    if options.rule_file:
        files["read"].append(options.rule_file)
    for option in options.declared:
        if not option.file:
            continue
        given = getattr(options, option.name)
        if isinstance(given, list) and sys.platform == "win32":  # cmd.exe expands no `*`.
            given[:] = [path for text in given for path in _expanded(text)]
        if given:
            files[option.file] += given if isinstance(given, list) else [given]
    filled_worksheet = options.output if getattr(options, "grades", None) else None
    places = [os.path.normcase(os.path.abspath(path)) for path in files["written"]]
    for path, place in zip(files["written"], places):
        from jeuvie.services.overwriting import check_output

        if places.count(place) > 1:
            raise WrongCall("Two outputs are both named “{path}”.", path=path)
        check_output(Path(path), files["read"], is_grades=path == filled_worksheet)


def _expanded(text: str) -> list[str]:
    """The files that a name with `*` or `?` matches, or else that name itself."""
    return sorted(glob(text.replace("[", "[[]"))) or [text]
