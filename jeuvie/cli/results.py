"""`results`."""

from __future__ import annotations

import os
from argparse import Namespace
from pathlib import Path

from jeuvie.cli import console
from jeuvie.cli.arguments import WrongCall
from jeuvie.cli.target import library_of
from jeuvie.errors import JeuvieError, excerpt
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import tr
from jeuvie.model.lesson.task import Write
from jeuvie.model.lesson.wording import instruction
from jeuvie.services.marking.results import STATUS_MARKS, STATUS_NAMES, Results, collect
from jeuvie.services.sources import Shape, Source, find_source


def results(options: Namespace) -> None:
    source = _lesson(options)
    with console.progress_bar() as progress:
        found = collect(source.name, source.lesson, options.paths, progress)
    if not found.copies:
        raise JeuvieError("No file was found there.")
    if options.json:
        for copy in found.copies:
            console.say_json(found.as_json(copy))
    else:
        _print(found)
    if options.csv:
        write_csv(Path(options.csv), found.table())


def _lesson(options: Namespace) -> Source:
    text, source = options.lesson, None
    try:
        source = find_source(text, library_of(options), Shape())
    except JeuvieError:
        if not os.path.isdir(text) and not text.lower().endswith(".zip"):
            raise
    if source is None or (source.work and not options.paths):
        raise WrongCall(
            "The lesson is missing: give its file or its name before “{path}”.", path=text
        )
    if not options.paths:
        raise WrongCall("The pupils' files are missing: give their folder or zip after the lesson.")
    if source.work:  # As with `results class/*`.
        console.warn(
            tr(
                "“{path}” is a pupil's file, taken here for the lesson: give yours first.",
                path=text,
            )
        )
    return source


def _print(found: Results) -> None:
    tasks, read = found.lesson.tasks, [copy for copy in found.copies if not copy.error]
    width = max((len(excerpt(copy.pupil)) for copy in read), default=0) + 2
    console.say(
        " " * width + "".join(f"{number:<5}" for number in range(1, len(tasks) + 1)).rstrip()
    )
    for copy in read:
        marks = "".join(f"{copy.mark(task):5}" for task in tasks)
        console.say(f"{excerpt(copy.pupil):{width}}{marks}{copy.right}/{len(tasks)}")
    legend = "   ".join(f"{STATUS_MARKS[status]} {name}" for status, name in STATUS_NAMES.items())
    console.say(f"\n{legend}   {tr('A figure is the number of tries.')}\n")
    for number, (task, place) in enumerate(tasks.items(), 1):
        note = found.lesson.notes[place]
        console.say(f"{number}. {excerpt(note.text or (note.task and instruction(note.task)), 90)}")
        for copy, value in found.answers_to(task) if isinstance(note.task, Write) else ():
            said = excerpt(found.value_text(task, value), 2000)
            console.say("     " + tr("{label}: {text}", label=copy.pupil, text=said))
    for copy in found.copies:
        if copy.error:
            console.say("! " + tr("{label}: {text}", label=copy.file, text=copy.error))
