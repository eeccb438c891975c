"""A lesson as JSON: the `.jeuvie` file, and what the store keeps. See docs/formats.md."""

from __future__ import annotations

import base64
import json
import re
import zlib
from dataclasses import replace
from typing import Any, Dict, Iterator, TypeVar

from jeuvie.errors import JeuvieError
from jeuvie.files import MAX_FILE_BYTES
from jeuvie.formats import golly, macrocell, rle
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import MAX_CHAPTERS, Chapter, Lesson, Overlay, Staging
from jeuvie.model.lesson.run import Note, Run
from jeuvie.model.life.bits import bytes_for, pack, unpack
from jeuvie.model.life.board import MAX_GENERATIONS, Board
from jeuvie.model.life.kernel import Progress
from jeuvie.model.life.patch import Patch, Rect

FORMAT, VERSION = "jeuvie-lesson", 1
MAX_BOARDS = 20_000
MAX_BOARD_BYTES = 512 << 20
_SPARE_BYTES = 1 << 20  # For titles, and for the rest of a stroke whose first cell was let in.
_SURELY_WRITTEN = 20 << 20  # Under this, no macrocell has too many nodes either.
_READABLE_POPULATION = 20_000  # Nobody reads the RLE of more cells, and it is slow and large.
_Json = Dict[str, Any]
_T = TypeVar("_T")


def matches(text: str) -> bool:
    return bool(re.match(r"\s*\{(?!\s*\()", text))  # {(0, 1), …} is a Python set of cells.


class _Budget:
    """The limits on a lesson's boards. Writing obeys them too, so what is saved opens again."""

    def __init__(self, progress: Progress = None, expected: int = 0) -> None:
        self.boards = self.weight = 0
        self._progress, self._expected = progress, expected

    def admit(self, board: Board) -> Board:
        self.boards, self.weight = self.boards + 1, self.weight + board.weight
        if self.boards > MAX_BOARDS or self.weight > MAX_BOARD_BYTES:
            raise _too_large()
        if self._progress:
            self._progress(self.boards, self._expected)
        return board


def _too_large() -> JeuvieError:
    return JeuvieError(
        "The lesson is too large: the limits are {boards:,} edited boards and {size} MB. "
        "Trim it or split it.",
        boards=MAX_BOARDS,
        size=MAX_FILE_BYTES >> 20,
    )


def write(name: str, lesson: Lesson) -> str:
    budget = _Budget()
    chapters = [_chapter_json(chapter, budget) for chapter in lesson.chapters]
    content = {"format": FORMAT, "version": VERSION, "name": name, "chapters": chapters}
    text = json.dumps(content, ensure_ascii=False, indent=1) + "\n"
    # Tk 8.6 can hand over an emoji as two surrogates, which UTF-8 cannot hold as they are.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if len(text.encode()) > MAX_FILE_BYTES:
        raise _too_large()
    return text


class SizeCheck:
    """Whether a lesson could be written, quickly enough to ask at each edit."""

    def __init__(self) -> None:
        self._sizes: dict[int, tuple[Board, int]] = {}  # By identity: hashing a board is slow.

    def check(self, lesson: Lesson) -> None:
        budget, runs = _Budget(), [chapter.run for chapter in lesson.chapters]
        boards = [budget.admit(board) for run in runs for board in run.boards.values()]
        notes = [note for run in runs for note in run.notes.values()]
        room = MAX_FILE_BYTES - _SPARE_BYTES - sum(200 + 6 * len(note.text) for note in notes)
        if len(notes) > MAX_BOARDS:
            raise _too_large()
        if sum(map(_most_bytes, boards)) > min(room, _SURELY_WRITTEN):
            known = self._sizes
            self._sizes = {id(b): known.get(id(b)) or (b, _exact_bytes(b)) for b in boards}
            if sum(self._sizes[id(board)][1] for board in boards) > room:
                raise _too_large()


def _most_bytes(board: Board) -> int:
    if board.population > _READABLE_POPULATION:
        return board.weight * (2 if board.bounds else 20)
    return 400 + board.population * (12 if board.bounds else 4 + max(board.extent[2:]).bit_length())


def _exact_bytes(board: Board) -> int:
    return len(json.dumps([[[[_board_json(board)]]]], indent=1)) + 20  # Indented as in a file.


def _chapter_json(chapter: Chapter, budget: _Budget) -> _Json:
    run, staging = chapter.run, chapter.staging
    return {
        "title": chapter.title,
        "first_generation": run.first_generation,
        "length": run.length,
        "view": staging.view,
        "speed": staging.speed,
        "overlays": sorted(overlay.value for overlay in staging.overlays),
        "boards": [
            {"frame": frame, **_board_json(budget.admit(run.boards[frame]))}
            for frame in run.stored_frames
        ],
        "notes": [
            {"frame": frame, "text": note.text, "prediction": note.asks_prediction}
            for frame, note in sorted(run.notes.items())
        ],
    }


def _board_json(board: Board) -> _Json:
    if board.population <= _READABLE_POPULATION:
        return {"rle": rle.write(Run.of(board)).splitlines()}
    if board.bounds is None:
        return {"macrocell": macrocell.write(Run.of(board)).splitlines()}
    row_bytes = bytes_for(board.bounds.width)
    bits = pack(board.rows(board.bounds), row_bytes)
    packed = zlib.compress(bits.to_bytes(row_bytes * board.bounds.height, "little"), 1)
    return {"rule": golly.rule_field(board), "packed": base64.b64encode(packed).decode()}


def read(text: str, progress: Progress = None) -> tuple[str, Lesson]:
    """The lesson and its name. All of it is checked before anything is returned."""
    if text.count("{") + text.count("[") > 50 * MAX_BOARDS:
        raise _too_large()
    try:
        content = json.loads(text.rstrip("\x1a\0"))
    except (ValueError, RecursionError) as error:
        raise JeuvieError(
            "The lesson is damaged or incomplete, near line {number}.",
            number=getattr(error, "lineno", 1),
        ) from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise JeuvieError("This is not a jeuvie lesson.")
    if _number(content, "version", 1, MAX_GENERATIONS) > VERSION:
        raise JeuvieError("This lesson comes from a newer jeuvie. Update jeuvie to open it.")
    budget, chapters = _Budget(progress, text.count('"frame"')), []
    for number, chapter in enumerate(_objects(content, "chapters")[: MAX_CHAPTERS + 1], 1):
        try:
            chapters.append(_chapter(chapter, budget))
        except JeuvieError as error:
            problem: Message = error.message
            raise JeuvieError(
                "Chapter {number}: {problem}", number=number, problem=problem
            ) from None
    return _field(content, "name", str, ""), Lesson(tuple(chapters))


def _invalid(key: str) -> JeuvieError:
    return JeuvieError("The lesson's field “{key}” is missing or invalid.", key=key)


def _field(source: _Json, key: str, kind: type[_T], default: _T | None = None) -> _T:
    value = source.get(key, default)
    if type(value) is not kind:
        raise _invalid(key)
    return value


def _number(source: _Json, key: str, least: int, most: int, default: int | None = None) -> int:
    value = _field(source, key, int, default)
    if not least <= value <= most:
        raise _invalid(key)
    return value


def _list(source: _Json, key: str, kind: type[_T]) -> list[_T]:
    values = _field(source, key, list, [])
    if any(type(value) is not kind for value in values):
        raise _invalid(key)
    return values


def _objects(source: _Json, key: str) -> list[_Json]:
    return _list(source, key, dict)


def _by_frame(source: _Json, key: str, length: int) -> Iterator[tuple[int, _Json]]:
    entries = _objects(source, key)
    if len(entries) > MAX_BOARDS:
        raise _too_large()
    frames = [_number(entry, "frame", 0, length) for entry in entries]
    if len(set(frames)) < len(frames):
        raise _invalid("frame")
    return zip(frames, entries)


def _chapter(source: _Json, budget: _Budget) -> Chapter:
    length = _number(source, "length", 0, 2 * MAX_GENERATIONS)
    boards = {at: budget.admit(_board(entry)) for at, entry in _by_frame(source, "boards", length)}
    if 0 not in boards:
        raise _invalid("boards")
    notes = {
        at: Note(_field(entry, "text", str), _field(entry, "prediction", bool, False))
        for at, entry in _by_frame(source, "notes", length)
    }
    first = _number(source, "first_generation", 0, 2 * MAX_GENERATIONS, 0)
    return Chapter(
        Run(boards, length, notes, first), _field(source, "title", str, ""), _staging(source)
    )


def _staging(source: _Json) -> Staging:
    speed = source.get("speed", Staging.speed)
    if type(speed) not in (int, float) or not (speed == 0 or 1e-9 <= speed <= 1e6):
        raise _invalid("speed")
    try:
        staging = Staging(None, speed, frozenset(map(Overlay, _list(source, "overlays", str))))
    except ValueError:
        raise _invalid("overlays") from None
    if source.get("view") is None:
        return staging
    view = _list(source, "view", int)
    if len(view) != 4 or min(view[2:]) < 1 or max(map(abs, view)) >> 180:
        raise _invalid("view")
    return replace(staging, view=Rect(*view))


def _board(source: _Json) -> Board:
    if "packed" in source:
        return _unpacked(golly.empty_board(_field(source, "rule", str)), source)
    key, form = ("macrocell", macrocell) if "macrocell" in source else ("rle", rle)
    lines = _list(source, key, str)
    if not form.matches(lines):
        raise _invalid(key)
    run: Run = form.read(lines)
    return run.start


def _unpacked(empty: Board, source: _Json) -> Board:
    area = empty.extent
    size = bytes_for(area.width) * area.height
    try:
        packed = base64.b64decode(_field(source, "packed", str))
        data = zlib.decompressobj().decompress(packed, size + 1)
    except (ValueError, zlib.error):
        raise _invalid("packed") from None
    if len(data) != size or empty.bounds is None:
        raise _invalid("packed")
    rows = unpack(int.from_bytes(data, "little"), bytes_for(area.width), area.height)
    return golly.placed(empty, Patch(area, tuple(rows)).strips())
