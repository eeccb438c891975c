"""The commands on the library."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import replace
from typing import Iterator

from jeuvie.cli import console
from jeuvie.cli.options import (
    ALIVE,
    FILE,
    JSON,
    NAME,
    flag,
    source,
    takes,
    value,
)
from jeuvie.cli.target import target_of
from jeuvie.errors import JeuvieError
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.lines import Reading
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH, PRACTICE, Lesson, Place
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.life.wording import KIND_NAMES, size_text
from jeuvie.services.source import Source
from jeuvie.services.sources import from_file
from jeuvie.store.library import Library, NameTaken
from jeuvie.store.works import keep_work, kept_works


@takes(
    *source(),
    NAME,
    flag("--replace", Message("if the name is taken, move the old item to the bin")),
)
def save(options: Namespace) -> None:
    target = target_of(options)
    lesson = target.source.lesson
    if options.n is not None or options.chapter:
        chapter = replace(target.chapter, run=target.chapter.run.until(target.frame))
        lesson = replace(lesson, chapters=(chapter,))
    try:
        item = options.library.save(options.name, lesson, options.replace)
    except NameTaken:
        raise JeuvieError(
            "The name “{name}” is already taken: choose another, or add --replace.",
            name=options.name,
        ) from None
    console.say(tr("Saved as “{name}”.", name=item.name))
    _keep_answers(options.library, target.source)


def _keep_answers(library: Library, source: Source) -> None:
    """Put a hand-in's answers where the window keeps pupils' work: a saved lesson has none."""
    if not (source.work and source.work.answers):
        return
    work = replace(source.work, id=lesson_file.work_id(source.work))
    if all(kept.id != work.id for kept in kept_works(library.database)):  # That one may be later.
        lesson = pupils_copy(source.lesson, PRACTICE)
        keep_work(library.database, source.name, lesson, work, Place())
    said = tr(
        "“{name}” holds a pupil's answers. They are kept apart from the lesson, in Lessons. "
        "To mark them, give the file to “jeuvie results”.",
        name=source.path or source.name,
    )
    console.warn(said)


@takes(
    JSON,
    flag("--bin", Message("list the bin")),
    flag("--built-in", Message("list the classic patterns and the built-in lessons")),
)
def list_items(options: Namespace) -> None:
    if options.built_in:
        _list_built_in(options.json)
        return
    library = options.library
    items = library.items(deleted=options.bin)
    if not items and not options.json:
        console.warn(tr("Nothing to list in “{path}”.", path=library.database.path))
    width = max((len(item.name) for item in items), default=0)
    for item in items:
        if options.json:
            keys = ("name", "kind", "generations", "saved_at")
            console.say_json({key: getattr(item, key) for key in keys})
        else:
            kind = str(KIND_NAMES.get(item.kind, item.kind))
            size = size_text(item.size)
            length = tr("{n:,} {n:generation|generations}", n=item.generations)
            console.say(f"{item.name:{width}}  {kind:7} {size:>11} {length:>18}  {item.date}")


def _list_built_in(as_json: bool) -> None:
    from jeuvie.content.lessons import LESSONS
    from jeuvie.content.patterns import CATALOGUE

    for entry in CATALOGUE:
        if as_json:
            console.say_json({"name": entry.name.render("en"), "kind": "board"})
        else:
            console.say(f"{entry.name!s:23} {entry.remark}")
    for built_in in LESSONS:
        if as_json:
            lesson = built_in.in_language("en")
            facts = {"level": lesson.about.level, "minutes": lesson.minutes}
            console.say_json({"name": built_in.names[0], "kind": "lesson", **facts})
        else:
            console.say(f"{built_in.name:23} {built_in.title}")


@takes(NAME, value("new_name", Message("NEW_NAME"), Message("its new name")))
def rename(options: Namespace) -> None:
    library = options.library
    item = library.rename(library.named(options.name), options.new_name)
    console.say(tr("Saved as “{name}”.", name=item.name))


@takes(NAME)
def delete(options: Namespace) -> None:
    library = options.library
    item = library.named(options.name)
    library.delete(item)
    console.say(tr("“{name}” is in the bin; “jeuvie restore” brings it back.", name=item.name))


@takes(NAME)
def restore(options: Namespace) -> None:
    library = options.library
    item = library.restore(library.last_deleted(options.name))
    console.say(tr("Restored as “{name}”.", name=item.name))


def empty_bin(options: Namespace) -> None:
    count = options.library.empty_bin()
    console.say(tr("{n:,} {n:item was|items were} removed for good.", n=count))


@takes(flag("--dismiss", Message("leave the library as it is, and say no more of it")))
def recover(options: Namespace) -> None:
    library = options.library
    loss = library.backups.loss()
    if loss is None:
        console.say(tr("The library lacks nothing that its backups hold."))
        return
    if options.dismiss:
        library.backups.dismiss(loss)
    else:
        library.recover(loss)
        console.say(tr("{n:,} {n:item was|items were} brought back.", n=loss.items + loss.marks))


@takes(value("files", FILE, Message("lesson or pattern files"), times="+", file="read"), ALIVE)
def import_files(options: Namespace) -> int:
    failures = []
    hand_ins = []

    def readable() -> Iterator[tuple[str, Lesson]]:
        for path in options.files:
            try:
                source = from_file(path, Reading(options.alive))
            except JeuvieError as error:
                console.warn(error)
                failures.append(path)
                continue
            for remark in source.remarks:
                console.warn(remark)
            if source.work:
                hand_ins.append(source)
            yield source.name.strip()[:MAX_TITLE_LENGTH] or tr("Untitled"), source.lesson

    for item in options.library.add(readable()):
        console.say(tr("Saved as “{name}”.", name=item.name))
    for hand_in in hand_ins:
        _keep_answers(options.library, hand_in)
    return 1 if failures else 0
