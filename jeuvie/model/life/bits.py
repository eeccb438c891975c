"""Integers as rows of cells: bit x is column x. All the work is done by built-in loops."""

from __future__ import annotations

import sys
from typing import Iterable

_TO_VALUES = bytes.maketrans(b"01", b"\0\1")

if sys.version_info >= (3, 10):
    count_bits = int.bit_count
else:
    _BITS_IN_BYTE = bytes(bin(byte).count("1") for byte in range(256))

    def count_bits(bits: int) -> int:
        return sum(bits.to_bytes(bytes_for(bits.bit_length()), "little").translate(_BITS_IN_BYTE))


def bytes_for(width: int) -> int:
    return (width + 7) // 8


def ones(width: int) -> int:
    return (1 << width) - 1


def lowest_bit(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def shifted(bits: int, columns: int) -> int:
    """The row moved to the right of the board, or to its left when `columns` is negative."""
    return bits << columns if columns >= 0 else bits >> -columns


def to_digits(bits: int, width: int) -> str:
    """The row as a text of `0` and `1`, column 0 first."""
    return format(bits, f"0{width}b")[::-1]


def from_digits(digits: str | bytes | bytearray) -> int:
    return int(digits[::-1], 2) if digits else 0


def to_values(rows: Iterable[int], width: int) -> bytes:
    """One byte per cell, 0 or 1, row after row."""
    empty = "0" * width
    return (
        "".join([to_digits(row, width) if row else empty for row in rows])
        .encode()
        .translate(_TO_VALUES)
    )


def pack(rows: Iterable[int], row_bytes: int) -> int:
    return int.from_bytes(b"".join([row.to_bytes(row_bytes, "little") for row in rows]), "little")


def unpack(bits: int, row_bytes: int, height: int) -> list[int]:
    data = bits.to_bytes(row_bytes * height, "little")
    starts = range(0, len(data), row_bytes)
    return [int.from_bytes(data[start : start + row_bytes], "little") for start in starts]


def squeezed(rows: list[int], width: int, factor: int) -> list[int]:
    """One bit per square of `factor` cells a side (a power of 2), set if any of them is."""
    result = []
    for top in range(0, len(rows), factor):
        merged = 0
        for row in rows[top : top + factor]:
            merged |= row
        reach = 1
        while reach < factor:
            merged |= merged >> reach
            reach *= 2
        result.append(from_digits(to_digits(merged, width)[::factor]) if merged else 0)
    return result
