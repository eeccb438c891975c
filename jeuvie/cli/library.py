"""The commands on the library."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from jeuvie.cli import console
from jeuvie.cli.target import library_of, target_of
from jeuvie.errors import JeuvieError
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.lines import Reading
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.life.wording import KIND_NAMES, size_text
from jeuvie.services.sources import Shape, add_to_library, find_source, from_file
from jeuvie.store.library import NameTaken


def save(options: Namespace) -> None:
    target = target_of(options)
    lesson = target.source.lesson
    if options.n is not None or options.chapter:
        lesson = Lesson((replace(target.chapter, run=target.chapter.run.until(target.frame)),))
    try:
        item = library_of(options).save(options.name, lesson, options.replace)
    except NameTaken:
        raise JeuvieError(
            "The name “{name}” is already taken: choose another, or add --replace.",
            name=options.name,
        ) from None
    console.say(tr("Saved as “{name}”.", name=item.name))


def list_items(options: Namespace) -> None:
    if options.built_in:
        _list_built_in(options.json)
        return
    library = library_of(options)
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

    rows = [(entry.name, "board", entry.remark) for entry in CATALOGUE]
    rows += [(lesson.short_name, "lesson", lesson.name) for lesson in LESSONS]
    for name, kind, remark in rows:
        if as_json:
            console.say_json({"name": name.render("en"), "kind": kind})
        else:
            console.say(f"{name!s:23} {remark}")


def rename(options: Namespace) -> None:
    library = library_of(options)
    item = library.rename(library.named(options.name), options.new_name)
    console.say(tr("Saved as “{name}”.", name=item.name))


def delete(options: Namespace) -> None:
    library = library_of(options)
    item = library.named(options.name)
    library.delete(item)
    console.say(tr("“{name}” is in the bin; “jeuvie restore” brings it back.", name=item.name))


def restore(options: Namespace) -> None:
    library = library_of(options)
    item = library.restore(library.last_deleted(options.name))
    console.say(tr("Restored as “{name}”.", name=item.name))


def empty_bin(options: Namespace) -> None:
    count = library_of(options).empty_bin()
    console.say(tr("{n:,} {n:item was|items were} removed for good.", n=count))


def recover(options: Namespace) -> None:
    library = library_of(options)
    loss = library.backups.loss()
    if loss is None:
        console.say(tr("The library lacks nothing that its backups hold."))
        return
    if options.dismiss:
        library.backups.dismiss(loss)
    else:
        library.recover(loss)
        console.say(tr("{n:,} {n:item was|items were} brought back.", n=loss.items))


def export(options: Namespace) -> None:
    library = library_of(options)
    item = library.find(options.name)
    if item:
        name, lesson = item.name, library.load(item)
    else:
        name, lesson, *_ = find_source(options.name, library, Shape(alive=options.alive))
    lesson_file.save(Path(options.file), name, lesson)
    console.say(tr("Written to “{path}”.", path=options.file))


def import_files(options: Namespace) -> int:
    library, status = library_of(options), 0
    for path in options.files:
        try:
            source = from_file(path, Reading(options.alive))
            for remark in source.remarks:
                console.warn(remark)
            console.say(tr("Saved as “{name}”.", name=add_to_library(library, source).name))
        except JeuvieError as error:
            console.warn(error)
            status = 1
    return status
