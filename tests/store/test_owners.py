"""A portable copy in a folder that a whole room shares."""

import shutil
from pathlib import Path

import pytest
from fakes import Headless

from jeuvie.content import lessons
from jeuvie.model.life.boards.surface import new_board
from jeuvie.services.source import Source
from jeuvie.store import location
from jeuvie.store.library import Library
from jeuvie.store.location import UsersDatabase

FROZEN = Path(__file__).parents[1] / "frozen"
QUESTION = "Is it yours?"


@pytest.fixture
def log_in(tmp_path, monkeypatch):
    monkeypatch.delenv("JEUVIE_DB")
    monkeypatch.setattr(location, "_program_folder", lambda: tmp_path)
    (tmp_path / "saves").mkdir()

    def as_account(name):
        monkeypatch.setenv("LOGNAME", name)
        for variable in ("XDG_DATA_HOME", "APPDATA", "HOME"):
            monkeypatch.setenv(variable, str(tmp_path / name))

    return as_account


def window(*answers):
    app = Headless(None)
    app.prompts.answers = set(answers)
    app.look_after_library()
    app.wait()
    app.close()
    return " ".join(app.prompts.said), [item.name for item in app.library.items()]


def test_it_belongs_to_the_first_who_saves_in_it(log_in, jeuvie):
    log_in("zoe")
    jeuvie("list")
    assert window() == ("", [])
    log_in("ali")
    jeuvie("save", "glider", "Ali")
    log_in("zoe")
    told = jeuvie("save", "block", "Zoé").err
    assert str(Path("saves/jeuvie.db").resolve()) in told
    assert "is not this account's" in told
    assert [row["name"] for row in jeuvie("list", "--json").json] == ["Zoé"]
    said, names = window("No, use my own")
    assert QUESTION in said
    assert names == ["Zoé"]
    assert window() == ("", ["Zoé"])
    log_in("ali")
    assert window() == ("", ["Ali"])


def test_a_teacher_carries_a_key_between_accounts(log_in, jeuvie):
    log_in("home")
    jeuvie("save", "glider", "Cours")
    log_in("school")
    assert window()[1] == []
    assert window("Yes, it is mine")[1] == ["Cours"]
    for account in ("school", "home"):
        log_in(account)
        assert window() == ("", ["Cours"])
        assert not jeuvie("list").err


def test_a_room_that_starts_at_once_shares_nothing(log_in, jeuvie):
    log_in("zoe")
    waiting = Library(UsersDatabase(None, 1, asks=True))
    log_in("ali")
    jeuvie("save", "glider", "Ali")
    log_in("zoe")
    waiting.save("Zoé", Source.of(new_board()).lesson)
    assert [item.name for item in waiting.items()] == ["Zoé"]
    log_in("ali")
    assert window() == ("", ["Ali"])


def test_a_library_from_before_owners_opens_whole(log_in, jeuvie):
    shutil.copy(FROZEN / "version-1.db", "saves/jeuvie.db")
    log_in("prof")
    jeuvie("save", "block", "Bloc")
    assert len(jeuvie("list", "--json").json) == 3
    said, names = window("Yes, it is mine")
    assert QUESTION in said
    assert "Brouillon" in said
    assert names == ["Bloc", "Leçon", "Planeur"]


def test_unsaved_work_and_answers_are_offered_to_their_own_account(open_app, monkeypatch):
    monkeypatch.setenv("LOGNAME", "zoe")
    app, lesson = open_app(), Source("Défis", lessons.find("challenges").lesson)
    app.click((1, 1))
    app.documents.show(lesson)
    app.run("next")
    app.run("enter", (0,))
    app.wait(3.1)
    app.close()
    for account, prompts in (("ali", 0), ("zoe", 2)):
        monkeypatch.setenv("LOGNAME", account)
        later = open_app()
        later.look_after_library()
        later.documents.show(lesson)
        later.wait()
        assert len(later.prompts.said) == prompts
