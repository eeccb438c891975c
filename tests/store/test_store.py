"""Real files and real processes."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from oracle import GLIDER

from jeuvie.classroom.marks.store import Given, Settled, read_marks, write_settled
from jeuvie.errors import JeuvieError
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Lesson, Staging
from jeuvie.model.lesson.history import LessonState
from jeuvie.model.lesson.note import Note, Role
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect
from jeuvie.store import location, schema
from jeuvie.store.backups import Backups
from jeuvie.store.database import Database, StoreError
from jeuvie.store.drafts import Drafts
from jeuvie.store.library import Library, NameTaken
from jeuvie.store.settings import read_settings
from jeuvie.store.works import kept_works, load_work

FROZEN = Path(__file__).parents[1] / "frozen"
BOARD = new_board(8, 6, "torus").with_cells(GLIDER)


def lesson(length=0):
    return Lesson.of(Run.of(BOARD, length))


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def check_version_1(found):
    first, second = found.chapters
    assert (first.title, first.run.length, first.run.generation(9)) == ("Été", 9, 11)
    question, end = Note("Où va-t-il ?", Predict(), id="1.0"), Note("Fin", role=Role.SOLUTION)
    assert first.run.notes == {0: (question,), 9: (end,)}
    assert first.staging == Staging(Rect(0, 0, 4, 3), 0.5, frozenset({"counts", "rows"}))
    assert first.run.boards == {0: BOARD, 5: BOARD.step(4).with_cells([(7, 5)])}
    assert [(str(b.rule), b.edges, b.box, b.population) for b in second.run.boards.values()] == [
        ("B36/S23", "infinite", Rect(-5, -7, 3, 1), 3),
        ("B3/S23", "infinite", Rect(0, 0, 160, 128), 20_480),
        ("B3/S34", "dead", Rect(0, 0, 160, 128), 20_480),
    ]


def test_a_version_1_lesson_file_opens_whole():
    name, found, _ = lesson_file.read((FROZEN / "version-1.jeuvie").read_text("utf-8"))
    assert name == "Leçon"
    check_version_1(found)
    written = lesson_file.write(name, found)
    assert json.loads(written)["version"] == 4
    assert lesson_file.read(written).lesson == found


@pytest.mark.parametrize("migrated", [False, True])
def test_a_version_1_database_opens_whole(tmp_path, migrated):
    path = Path(shutil.copy(FROZEN / "version-1.db", tmp_path))
    library = Library(Database(path))
    if migrated:
        write_settled(library, Settled({"key": Given(0.5, "Oui")}))
    assert read_marks(library) == ({"key": (0.5, "Oui")} if migrated else {})
    assert [(item.name, item.kind) for item in library.items()] == [
        ("Leçon", "lesson"),
        ("Planeur", "board"),
    ]
    check_version_1(library.load(library.named("leçon")))
    assert library.load(library.last_deleted("jeté")) == lesson(7)
    assert library.named("planeur").picture.rows == (2, 4, 7)
    assert [(d.name, d.state.frame) for d in Drafts(library.database).abandoned()] == [
        ("Brouillon", 6)
    ]
    assert read_settings(path)["theme"] == "dark"
    assert (path.read_bytes() != (FROZEN / "version-1.db").read_bytes()) == migrated


def test_a_version_2_database_opens_whole(tmp_path, monkeypatch, jeuvie):
    monkeypatch.setenv("LOGNAME", "prof")
    library = Library(Database(Path(shutil.copy(FROZEN / "version-2.db", tmp_path))))
    (kept,) = kept_works(library.database)
    assert kept.place == (0, 1, 1)
    assert load_work(library.database, kept).work.pupil == "Zoé"
    assert [draft.name for draft in Drafts(library.database).abandoned()] == ["Brouillon"]
    files = "Ce qui revient", FROZEN / "version-3-handed-in.jeuvie"
    (row,) = jeuvie("results", *files, "--json", "--db", "version-2.db").json
    assert (row["points"], row["total"]) == (2, 6.5)  # The sentence still has its half point.


def test_migrations_are_backed_up_and_all_or_nothing(library, database):
    library.save("a", lesson())
    before = database.read_bytes()
    schema.MIGRATIONS.append(("ALTER TABLE item ADD COLUMN colour", "NOT SQL"))
    try:
        with pytest.raises(StoreError):
            library.save("b", lesson())
        assert database.read_bytes() == before
        schema.MIGRATIONS[-1] = schema.MIGRATIONS[-1][:1]
        assert library.load(library.save("b", lesson())) == lesson()
    finally:
        schema.MIGRATIONS.pop()
    assert sql(database, "SELECT * FROM pragma_user_version, pragma_application_id") == [
        (4, 0x4A564945)
    ]
    backup = Library(Database(library.database.beside("backups") / "before-version-4.db"))
    assert backup.load(backup.named("a")) == lesson()


def test_backups_roll(library):
    folder = library.database.beside("backups")
    folder.mkdir(parents=True)
    for day in range(1, 10):
        (folder / f"2001-01-0{day}.db").touch()
    library.save("a", lesson())
    kept = sorted(folder.iterdir())
    assert [path.stem[-1] for path in kept[:-1]] == list("6789")
    assert sql(kept[-1], "SELECT name FROM item") == [("a",)]


@pytest.mark.parametrize("name", ["'); DROP TABLE item;--", "../a\\b", '"%_"', "🦠 \x1b[31m"])
def test_names_are_any_text(library, name):
    library.save(name, lesson(3))
    assert library.load(library.named(name)) == lesson(3)
    assert library.items()[0].name == name


def test_one_name_whatever_its_case_and_the_bin(library):
    library.save("Été", lesson(1))
    with pytest.raises(NameTaken):
        library.save("e\u0301te\u0301", lesson(2))
    library.save("été", lesson(2), replace=True)
    library.save("ete", lesson(3))
    library.restore(library.last_deleted("ÉTÉ"))
    assert [(i.name, i.generations) for i in library.items()] == [
        ("ete", 3),
        ("été", 2),
        ("Été (2)", 1),
    ]
    with pytest.raises(NameTaken):
        library.rename(library.named("ete"), "ÉTÉ")


def test_reading_creates_nothing(library, database):
    assert library.items() == []
    assert read_settings(database) == {}
    assert not database.parent.exists()


def spoil_pages(path):
    Library(Database(path)).save("a", lesson())
    path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\x07"))


def make_newer(path):
    Library(Database(path)).save("a", lesson())
    sql(path, "PRAGMA user_version = 99")


@pytest.mark.parametrize(
    "make, said",
    [
        (lambda path: path.write_bytes(b"Dear diary" * 99), "not a jeuvie database"),
        (lambda path: sql(path, "CREATE TABLE item (x)"), "not a jeuvie database"),
        (spoil_pages, "damaged"),
        (make_newer, "newer"),
    ],
)
def test_unusable_files_are_left_untouched(jeuvie, database, make, said):
    database.parent.mkdir()
    make(database)
    before = database.read_bytes()
    assert said in jeuvie("save", "glider", "b", status=1).err
    assert said in jeuvie("list", status=1).err
    assert jeuvie("info", "glider", "--json").json[0]["population"] == 5
    assert database.read_bytes() == before


def test_one_damaged_item_does_not_hide_the_others(library, database):
    for name in "ab":
        library.save(name, lesson())
    sql(
        database,
        "UPDATE item SET lesson = x'ff', thumbnail = 7, generations = 'x', saved_at = '' "
        "WHERE id = 1",
    )
    damaged, sound = library.items()
    assert (damaged.date, damaged.picture.population, library.load(sound)) == ("?", 0, lesson())
    with pytest.raises(JeuvieError, match="“a” cannot be opened"):
        library.load(damaged)


@pytest.mark.parametrize(
    "pragma, said", [("max_page_count = 1", "full"), ("query_only = 1", "read-only")]
)
def test_a_full_or_read_only_store_keeps_the_old_item(library, monkeypatch, pragma, said):
    """SQLite's own limits stand in for the disk's: the tests may run as root."""
    library.save("a", lesson())
    connect = Database.connect

    def limited(self):
        connection = connect(self)
        connection.execute(f"PRAGMA {pragma}").fetchall()
        return connection

    monkeypatch.setattr(Database, "connect", limited)
    long = Run(lesson().chapters[0].run.boards, 99, dict.fromkeys(range(99), (Note("x" * 999),)))
    with pytest.raises(StoreError, match=said):
        library.save("a", Lesson.of(long), replace=True)
    assert library.load(library.named("a")) == lesson()


@pytest.mark.parametrize("statement", ["INSERT INTO item", "COMMIT"])
def test_killed_in_the_middle_of_a_save(library, database, python, statement):
    library.save("a", lesson())
    script = f"""
import os, sqlite3
from jeuvie.cli import main
connect = sqlite3.connect
def dying(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")  # So that half-written pages reach the file.
    connection.set_trace_callback(lambda sql: sql.startswith({statement!r}) and os._exit(9))
    return connection
sqlite3.connect = dying
main("save random a --size 999x999 --replace".split())
"""
    python("-c", script, status=9)
    assert library.database.beside("journal").exists()
    assert Library(Database(database)).load(library.named("a")) == lesson()
    assert sql(database, "PRAGMA integrity_check") == [("ok",)]


def test_sixteen_simultaneous_savers(library):
    commands = [
        [sys.executable, "-m", "jeuvie", "save", "glider", f"p{n}", "-n", str(n)] for n in range(16)
    ]
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    savers = [subprocess.Popen(command, **quiet) for command in commands]
    assert [saver.communicate()[1] for saver in savers] == [b""] * 16
    assert [item.generations for item in library.items()] == list(range(16))


def test_a_draft_is_offered_only_once_its_window_is_gone(database):
    first, second, third = (Drafts(Database(database)) for _ in range(3))
    first.write("first", LessonState(lesson(1)))
    second.write("second", LessonState(lesson(2)))
    assert third.abandoned() == []
    second.release()
    assert [(draft.name, draft.state.lesson) for draft in third.abandoned()] == [
        ("second", lesson(2))
    ]
    first.discard(first.owner)
    third.discard(second.owner)
    assert os.listdir(database.parent) == ["jeuvie.db"]


def test_where_the_database_lives(tmp_path, monkeypatch):
    monkeypatch.delenv("JEUVIE_DB")
    monkeypatch.setattr(location, "_program_folder", lambda: tmp_path / "key")
    for variable in ("XDG_DATA_HOME", "APPDATA", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    assert tmp_path / "home" in location.UsersDatabase(None, 1).path.parents
    (tmp_path / "key" / "saves").mkdir(parents=True)
    assert location.UsersDatabase(None, 1).path == tmp_path / "key" / "saves" / "jeuvie.db"
    assert location.UsersDatabase("x.db", 1).path == tmp_path / "x.db"


def test_an_emoji_that_tk_cut_in_two_finds_its_item(library):
    item = library.save("Fusée \ud83d\ude80", lesson())
    assert item.name == "Fusée 🚀"
    assert library.find("fusée \ud83d\ude80") == item


def test_many_imports_share_one_transaction_and_one_backup(jeuvie, monkeypatch):
    refreshed = []
    monkeypatch.setattr(Backups, "refresh", lambda _: refreshed.append(1))
    Path("a.rle").write_text("3o!")
    said = jeuvie("import", "a.rle", "missing.rle", "a.rle", "a.rle", status=1).out
    assert re.findall("“(.*)”", said) == ["a", "a (2)", "a (3)"]
    assert refreshed == [1]


def test_the_last_deleted_is_restored_whatever_the_clock_said(library, database):
    library.delete(library.save("a", lesson(1)))
    sql(database, "UPDATE item SET deleted_at = '2099-01-01T00:00:00.000'")
    library.delete(library.save("a", lesson(2)))
    assert library.last_deleted("a").generations == 2
