"""A board within a lesson's JSON, and the bytes that it takes there."""

from __future__ import annotations

import base64
import json
import zlib

from jeuvie.formats.json_fields import Json, field, invalid, items, require
from jeuvie.formats.patterns import golly, macrocell, rle, rule_json
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.bit_layers import StatePatch, depth_of
from jeuvie.model.life.bits import bytes_for, pack, unpack
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Patch

_READABLE_POPULATION = 20_000  # Nobody reads the RLE of more cells, and it is slow and large.
_MOST_RULE_BYTES = 10_000


def rle_lines(board: Board) -> list[str]:
    return rle.write(Run.of(board)).splitlines()


def from_rle(source: Json, key: str) -> Board:
    lines = items(source, key, str)
    require(key, rle.matches(lines))
    return rle.read(lines).start


def write(board: Board) -> Json:
    if board.population <= _READABLE_POPULATION:
        return {"rle": rle_lines(board)}
    if board.bounds is None:
        return {"macrocell": macrocell.write(Run.of(board)).splitlines()}
    row_bytes = bytes_for(board.bounds.width)
    rows = [row for plane in board.patch(board.bounds).planes() for row in plane.rows]
    packed = zlib.compress(pack(rows, row_bytes).to_bytes(row_bytes * len(rows), "little"), 1)
    written = {"rule": golly.rule_field(board), "packed": base64.b64encode(packed).decode()}
    comments = rule_json.comments(board)
    return {**written, "comments": comments} if comments else written


def read(source: Json) -> Board:
    if "packed" in source:
        stated = golly.stated(field(source, "rule", str), items(source, "comments", str))
        return _unpacked(stated.empty_board(), source)
    if "macrocell" not in source:
        return from_rle(source, "rle")
    lines = items(source, "macrocell", str)
    require("macrocell", macrocell.matches(lines))
    return macrocell.read(lines).start


def _unpacked(empty: Board, source: Json) -> Board:
    area = empty.extent
    depth = depth_of(empty.rule.states)
    size = bytes_for(area.width) * area.height * depth
    try:
        packed = base64.b64decode(field(source, "packed", str))
        data = zlib.decompressobj().decompress(packed, size + 1)
    except (ValueError, zlib.error):
        raise invalid("packed") from None
    require("packed", len(data) == size and empty.bounds is not None)
    rows = unpack(int.from_bytes(data, "little"), bytes_for(area.width), area.height * depth)
    starts = range(0, len(rows), area.height)
    cells = StatePatch.of([Patch(area, tuple(rows[at : at + area.height])) for at in starts])
    return golly.placed(empty, cells.strips()).stamped(cells)


def most_bytes(board: Board) -> int:
    rule = _MOST_RULE_BYTES if board.rule.sentences else 0
    if board.population > _READABLE_POPULATION:
        return rule + board.weight * (2 if board.bounds else 20)
    each = 12 if board.bounds else 4 + max(board.extent[2:]).bit_length()
    return rule + 400 + board.population * each


def exact_bytes(board: Board) -> int:
    return len(json.dumps([[[[write(board)]]]], indent=1)) + 20  # Indented as in a file.
