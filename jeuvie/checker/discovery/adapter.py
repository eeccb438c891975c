"""The way in that a teacher wrote: `step(program, grid)`, and perhaps `SIZE`."""

from __future__ import annotations

import runpy
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Iterator

from jeuvie.checker.discovery.calling import function_entries
from jeuvie.checker.discovery.entry_point import EntryPoint
from jeuvie.checker.discovery.forms import table_form
from jeuvie.checker.process.loading import Files
from jeuvie.model.life.rules.rule import Rule


def adapter_entries(adapter: Path, files: Files, rule: Rule) -> Iterator[EntryPoint]:
    paths = sorted(files.sources, key=files.preference)
    modules = [files.module(path) for path in paths]
    names = {name: value for module in modules for name, value in vars(module).items()}
    # The module itself when there is but one, so that the adapter can set its variables.
    program = modules[0] if len(modules) == 1 else SimpleNamespace(**names)
    with files.guard.limited(8):
        written = runpy.run_path(str(adapter))

    def step(grid: object) -> Any:
        return written["step"](program, grid)

    size = written.get("SIZE")
    for entry in function_entries(
        "step", step, [table_form(tuple(range(rule.states)))], [size and tuple(size)]
    ):
        yield entry._replace(calls=tuple(names), trusted=True)
