"""A board within a lesson's JSON, and the bytes that it takes there."""

from __future__ import annotations

import base64
import json
import zlib

from jeuvie.formats import golly, macrocell, rle
from jeuvie.formats.json_fields import Json, field, invalid, items
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.bits import bytes_for, pack, unpack
from jeuvie.model.life.board import Board
from jeuvie.model.life.patch import Patch

_READABLE_POPULATION = 20_000  # Nobody reads the RLE of more cells, and it is slow and large.


def rle_lines(board: Board) -> list[str]:
    return rle.write(Run.of(board)).splitlines()


def from_rle(source: Json, key: str) -> Board:
    lines = items(source, key, str)
    if not rle.matches(lines):
        raise invalid(key)
    return rle.read(lines).start


def write(board: Board) -> Json:
    if board.population <= _READABLE_POPULATION:
        return {"rle": rle_lines(board)}
    if board.bounds is None:
        return {"macrocell": macrocell.write(Run.of(board)).splitlines()}
    row_bytes = bytes_for(board.bounds.width)
    bits = pack(board.rows(board.bounds), row_bytes)
    packed = zlib.compress(bits.to_bytes(row_bytes * board.bounds.height, "little"), 1)
    return {"rule": golly.rule_field(board), "packed": base64.b64encode(packed).decode()}


def read(source: Json) -> Board:
    if "packed" in source:
        return _unpacked(golly.empty_board(field(source, "rule", str)), source)
    if "macrocell" not in source:
        return from_rle(source, "rle")
    lines = items(source, "macrocell", str)
    if not macrocell.matches(lines):
        raise invalid("macrocell")
    return macrocell.read(lines).start


def _unpacked(empty: Board, source: Json) -> Board:
    area = empty.extent
    size = bytes_for(area.width) * area.height
    try:
        packed = base64.b64decode(field(source, "packed", str))
        data = zlib.decompressobj().decompress(packed, size + 1)
    except (ValueError, zlib.error):
        raise invalid("packed") from None
    if len(data) != size or empty.bounds is None:
        raise invalid("packed")
    rows = unpack(int.from_bytes(data, "little"), bytes_for(area.width), area.height)
    return golly.placed(empty, Patch(area, tuple(rows)).strips())


def most_bytes(board: Board) -> int:
    if board.population > _READABLE_POPULATION:
        return board.weight * (2 if board.bounds else 20)
    return 400 + board.population * (12 if board.bounds else 4 + max(board.extent[2:]).bit_length())


def exact_bytes(board: Board) -> int:
    return len(json.dumps([[[[write(board)]]]], indent=1)) + 20  # Indented as in a file.
