"""Named boards, runs and lessons. What is deleted or replaced stays in a bin."""

from __future__ import annotations

import sqlite3
import unicodedata
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from typing import Iterable, Iterator, NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, language
from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH, Lesson
from jeuvie.model.life.bits import pack, unpack
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Patch, Rect
from jeuvie.store.backups import Backups, Loss, remove_rows
from jeuvie.store.database import Database, now
from jeuvie.store.schema import DATE_OLD_MARKS, DECISIONS_SINCE, MARKS_SINCE
from jeuvie.text import dictionary_order, name_key, well_formed

THUMBNAIL_SIDE = 40
_HANDED_OUT = "handed_out_"  # With an item's id, the key of a setting.
_LISTED = "id, name, kind, width, height, generations, saved_at, thumbnail, deleted_at"
_KEPT = "name, key, kind, width, height, generations, saved_at, thumbnail, lesson, deleted_at"
_INSERT = f"INSERT INTO item ({_KEPT}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"


def local_date(saved_at: str) -> str:
    """A stored date as the user reads it: in local time, and in the language's order."""
    try:
        moment = datetime.fromisoformat(saved_at).astimezone()
    except (ValueError, OverflowError, OSError, TypeError):
        return "?"
    return f"{moment:%d/%m/%Y %H:%M}" if language() == "fr" else f"{moment:%Y-%m-%d %H:%M}"


class NameTaken(JeuvieError):
    """A save or a renaming would replace another item, which the user has not agreed to."""


class Item(NamedTuple):
    """What a list shows of one saved board, run or lesson. `Library.load` reads its content."""

    id: int  # New at every save that changes it, so it tells if another window has saved since.
    name: str
    kind: str
    size: tuple[int, int] | None
    generations: int
    saved_at: str
    thumbnail: bytes
    in_bin: bool = False

    @property
    def date(self) -> str:
        return local_date(self.saved_at)

    @property
    def picture(self) -> Patch:
        """The thumbnail's cells. Its bytes are a width, a height, then the rows."""
        size = self.thumbnail[:2]
        cells = self.thumbnail[2:]
        width, height = (min(side, THUMBNAIL_SIDE) or 1 for side in size.ljust(2, b"\0"))
        row_bytes = THUMBNAIL_SIDE // 8
        bits = int.from_bytes(cells[: height * row_bytes], "little")
        rows = unpack(bits, row_bytes, height)
        whole = Patch(Rect(0, 0, THUMBNAIL_SIDE, height), tuple(rows))
        return whole.within(Rect(0, 0, width, height))


def _item(row: sqlite3.Row) -> Item:
    """The item in a row. A damaged row gives one too, so that it is still listed."""
    sized = isinstance(row["width"], int) and isinstance(row["height"], int)
    return Item(
        row["id"],
        str(row["name"]),
        str(row["kind"]),
        (row["width"], row["height"]) if sized else None,
        int(row["generations"]) if str(row["generations"]).isdecimal() else 0,
        str(row["saved_at"]),
        row["thumbnail"] if isinstance(row["thumbnail"], bytes) else b"",
        row["deleted_at"] is not None,
    )


def _thumbnail(board: Board) -> bytes:
    patch = board.miniature(THUMBNAIL_SIDE)
    row_bytes = THUMBNAIL_SIDE // 8
    bits = pack(patch.rows, row_bytes)
    return bytes(patch.rect.size) + bits.to_bytes(row_bytes * patch.rect.height, "little")


def _facts(lesson: Lesson) -> tuple[object, ...]:
    """The columns from `kind` to `lesson`."""
    from jeuvie.formats.lesson import lesson_file

    board = lesson.chapters[0].run.start
    text = lesson_file.write("", lesson)
    size = board.bounds.size if board.bounds else (None, None)
    return lesson.kind, *size, str(lesson.generations), now(), _thumbnail(board), text


def clean_name(name: str) -> str:
    name = well_formed(name).replace("\0", " ")
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 0 < len(name) <= MAX_TITLE_LENGTH:
        raise JeuvieError("A name has 1 to {most} characters.", most=MAX_TITLE_LENGTH)
    return name


def _key(name: str) -> str:
    return name_key(well_formed(name))


class Library:
    """Saves, finds, renames and deletes the user's boards, runs and lessons, by name."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.backups = Backups(database)

    @contextmanager
    def changing(self) -> Iterator[sqlite3.Connection]:
        """A transaction on the user's work, after which the backup is brought up to date."""
        self.database.claim()
        with self.database.writing() as connection:
            yield connection
        self.backups.refresh()

    def items(self, deleted: bool = False) -> list[Item]:
        sql = f"SELECT {_LISTED} FROM item WHERE (deleted_at IS NOT NULL) = ? ORDER BY id DESC"
        items = map(_item, self.database.query(sql, deleted))
        return sorted(items, key=lambda item: dictionary_order(item.name))

    def find(self, name: str) -> Item | None:
        sql = f"SELECT {_LISTED} FROM item WHERE key = ? AND deleted_at IS NULL"
        return next(map(_item, self.database.query(sql, _key(name))), None)

    def named(self, name: str) -> Item:
        item = self.find(name)
        if item is None:
            raise JeuvieError("Nothing is saved under the name “{name}”.", name=name)
        return item

    def last_deleted(self, name: str) -> Item:
        sql = (
            f"SELECT {_LISTED} FROM item WHERE key = ? AND deleted_at IS NOT NULL "
            "ORDER BY deleted_at DESC, id DESC LIMIT 1"
        )
        for row in self.database.query(sql, _key(name)):
            return _item(row)
        raise JeuvieError("The bin holds nothing named “{name}”.", name=name)

    def load(self, item: Item, progress: Progress = None) -> Lesson:
        from jeuvie.formats.lesson import lesson_file

        rows = self.database.query("SELECT lesson FROM item WHERE id = ?", item.id)
        try:
            return lesson_file.read(str(rows[0]["lesson"]) if rows else "", progress)[1]
        except JeuvieError as error:
            raise JeuvieError(
                "“{name}” cannot be opened. {problem}", name=item.name, problem=error.message
            ) from None

    def save(self, name: str, lesson: Lesson, replace: bool | Item = False) -> Item:
        """Save a lesson under a name. What had that name goes to the bin, as an earlier version.

        Raises NameTaken unless `replace` allows it: True for any item, or else that very item.
        """
        name = clean_name(name)
        facts = _facts(lesson)
        with self.changing() as connection:
            holder = _holder(connection, name)
            if holder is not None:
                may_replace = holder == replace.id if isinstance(replace, Item) else replace
                if not may_replace:
                    raise _taken(name)
                # An unchanged lesson keeps its row, which only takes this spelling of its name.
                sql = "UPDATE item SET name = ? WHERE id = ? AND lesson = ?"
                if connection.execute(sql, (name, holder, facts[-1])).rowcount:
                    return _fetch(connection, holder)
                _keep_as_version(connection, holder)
            inserted = connection.execute(_INSERT, (name, _key(name), *facts, None))
            return _fetch(connection, inserted.lastrowid)

    def add(self, lessons: Iterable[tuple[str, Lesson]]) -> list[Item]:
        """Save several lessons in one transaction, each under its name or "name (2)" and so on."""
        rows = [(clean_name(name), _facts(lesson)) for name, lesson in lessons]
        added = []
        if rows:
            with self.changing() as connection:
                for wanted, facts in rows:
                    name = _free_name(connection, wanted)
                    inserted = connection.execute(_INSERT, (name, _key(name), *facts, None))
                    added.append(_fetch(connection, inserted.lastrowid))
        return added

    def keep(self, name: str, lesson: Lesson) -> Item:
        """Add a lesson that was handed out, unless "name", "name (2)"… already hold this one."""
        name = clean_name(name)
        facts = _facts(lesson)
        with self.changing() as connection:
            for numbered in _numbered(name):
                holder = _holder(connection, numbered)
                if holder is None:
                    row = (numbered, _key(numbered), *facts, None)
                    holder = connection.execute(_INSERT, row).lastrowid
                sql = "SELECT 1 FROM item WHERE id = ? AND lesson = ?"
                if connection.execute(sql, (holder, facts[-1])).fetchall():
                    break
            _note_as_handed_out(connection, holder)
            return _fetch(connection, holder)

    def handed_out(self) -> set[int]:
        """The ids of the items that `keep` added. One that is saved again has a new id."""
        return _handed_out(self.database)

    def rename(self, item: Item, name: str) -> Item:
        name = clean_name(name)
        with self.changing() as connection:
            if _holder(connection, name) not in (None, item.id):
                raise _taken(name)
            # Its earlier versions follow it.
            sql = (
                "UPDATE item SET name = :name, key = :key WHERE id = :id "
                "OR (deleted_at IS NOT NULL AND key = (SELECT key FROM item WHERE id = :id))"
            )
            connection.execute(sql, {"name": name, "key": _key(name), "id": item.id})
            return _fetch(connection, item.id)

    def delete(self, item: Item) -> Item:
        with self.changing() as connection:
            _move_to_bin(connection, item.id)
        return item

    def restore(self, item: Item) -> Item:
        """Take an item out of the bin, under a numbered name if its own has been taken since."""
        with self.changing() as connection:
            name = _free_name(connection, item.name)
            connection.execute(
                "UPDATE item SET name = ?, key = ?, deleted_at = NULL "
                "WHERE id = ? AND deleted_at IS NOT NULL",
                (name, _key(name), item.id),
            )
            return _fetch(connection, item.id)

    def empty_bin(self) -> int:
        """Remove the deleted items and the earlier versions for good. Returns their number."""
        if not self.items(deleted=True):
            return 0
        # Back up first: afterwards, a lost row could pass for one that was removed on purpose.
        self.backups.refresh()
        with self.database.writing() as connection:
            binned = connection.execute("SELECT id FROM item WHERE deleted_at IS NOT NULL")
            ids = [row["id"] for row in binned.fetchall()]
            remove_rows(connection, ids)
        with suppress(sqlite3.Error), closing(self.database.connect()) as connection:
            connection.execute("VACUUM")  # Failing that, later saves use the space.
        self.backups.refresh(compact=True)
        return len(ids)

    def recover(self, loss: Loss) -> None:
        """Add what was lost to what has been saved since, in a new file if need be."""
        self.database.start_afresh()
        backup = Database(loss.backup)
        handed_out = _handed_out(backup)
        with self.database.writing() as connection:
            for number in loss.ids:
                rows = backup.query(f"SELECT {_KEPT} FROM item WHERE id = ?", number)
                for row in rows:
                    _, _, *facts = row
                    name = str(row["name"])
                    if row["deleted_at"] is None:
                        name = _free_name(connection, name)
                    inserted = connection.execute(_INSERT, (name, _key(name), *facts))
                    if number in handed_out:
                        _note_as_handed_out(connection, inserted.lastrowid)
            marks = backup.query("SELECT * FROM mark", since=MARKS_SINCE)
            connection.executemany("INSERT OR IGNORE INTO mark VALUES (?, ?, ?)", marks)
            decisions = backup.query("SELECT * FROM decision", since=DECISIONS_SINCE)
            connection.executemany("INSERT OR IGNORE INTO decision VALUES (?, ?)", decisions)
            connection.execute(DATE_OLD_MARKS)  # The backup may be of version 2.
        self.backups.dismiss(loss)


def _handed_out(database: Database) -> set[int]:
    sql = "SELECT id FROM item WHERE ? || id IN (SELECT key FROM setting)"
    return {row[0] for row in database.query(sql, _HANDED_OUT)}


def _note_as_handed_out(connection: sqlite3.Connection, item_id: int | None) -> None:
    sql = "INSERT OR REPLACE INTO setting (key, value) VALUES (?, '')"
    connection.execute(sql, (_HANDED_OUT + str(item_id),))


def loss_text(loss: Loss) -> Message:
    return Message(
        "The library has been emptied or damaged: {n:,} saved {n:item is|items are} missing. "
        "The backup “{path}” still has {n:it|them}.",
        n=loss.items + loss.marks,
        path=loss.backup,
    )


def _keep_as_version(connection: sqlite3.Connection, item_id: int) -> None:
    """Move a replaced item to the bin, unless the bin already has the very same."""
    same = connection.execute(
        "SELECT 1 FROM item AS old, item AS new WHERE new.id = ? AND old.id != new.id "
        "AND old.key = new.key AND old.lesson = new.lesson",
        (item_id,),
    )
    if same.fetchall():
        remove_rows(connection, [item_id])
    else:
        _move_to_bin(connection, item_id)


def _taken(name: str) -> NameTaken:
    return NameTaken("The name “{name}” is already taken.", name=name)


def _fetch(connection: sqlite3.Connection, item_id: int | None) -> Item:
    return _item(
        connection.execute(f"SELECT {_LISTED} FROM item WHERE id = ?", (item_id,)).fetchall()[0]
    )


def _holder(connection: sqlite3.Connection, name: str) -> int | None:
    """The id of the item that has that name, if any has."""
    sql = "SELECT id FROM item WHERE key = ? AND deleted_at IS NULL"
    rows = connection.execute(sql, (_key(name),)).fetchall()
    return rows[0]["id"] if rows else None


def _numbered(name: str) -> Iterator[str]:
    """The name, then "name (2)" and so on."""
    yield name
    for number in count(2):
        yield f"{name[: MAX_TITLE_LENGTH - 10]} ({number})"


def _free_name(connection: sqlite3.Connection, name: str) -> str:
    return next(free for free in _numbered(name) if _holder(connection, free) is None)


def _move_to_bin(connection: sqlite3.Connection, item_id: int) -> None:
    """Mark an item as deleted.

    It is dated after the others of its name, whatever the clock said then and says now.
    """
    connection.execute(
        "UPDATE item SET deleted_at = max(strftime(:iso, 'now'), coalesce(("
        "SELECT strftime(:iso, max(deleted_at), '+1 second') FROM item AS other "
        "WHERE other.key = item.key), '')) WHERE id = :id",
        {"iso": "%Y-%m-%dT%H:%M:%f", "id": item_id},
    )
