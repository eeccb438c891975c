"""A GIF decoder written from the format's specification, sharing nothing with ours or Pillow's."""

import struct
from types import SimpleNamespace


def _blocks(data, at):
    pieces = []
    while data[at]:
        pieces.append(data[at + 1 : at + 1 + data[at]])
        at += 1 + data[at]
    return b"".join(pieces), at + 1


def _expanded(data, depth):
    clear, position, pixels, previous = 1 << depth, 0, [], None
    table = [b""] * (clear + 2)
    while True:
        size = min(12, len(table).bit_length())
        assert position + size <= 8 * len(data), "no end code"
        code = int.from_bytes(data[position // 8 : position // 8 + 3], "little")
        code, position = code >> position % 8 & (1 << size) - 1, position + size
        if code == clear + 1:
            return b"".join(pixels)
        if code == clear:
            table, previous = [bytes([i]) for i in range(clear)] + [b"", b""], None
            continue
        entry = table[code] if code < len(table) else previous + previous[:1]
        if previous and len(table) < 4096:
            table.append(previous + entry[:1])
        pixels.append(entry)
        previous = entry


def read_gif(path):
    """Its `frames` are whole screens of palette indices; its `delays` are in milliseconds."""
    data = path.read_bytes()
    assert data[:6] == b"GIF89a"
    width, height, flags = struct.unpack_from("<HHB", data, 6)
    at = 13 + 3 * (2 << (flags & 7))
    gif = SimpleNamespace(width=width, height=height, frames=[], delays=[], areas=[], loops=False)
    gif.palette = ["#" + data[i : i + 3].hex() for i in range(13, at, 3)]
    screen, clear = bytearray(width * height), None
    while data[at] != 0x3B:
        if data[at] == 0x21:
            kind, (block, at) = data[at + 1], _blocks(data, at + 2)
            gif.loops |= block.startswith(b"NETSCAPE")
            if kind == 0xF9:
                gif.delays.append(10 * struct.unpack_from("<H", block, 1)[0])
                clear = block[3] if block[0] & 1 else None
            continue
        x, y, w, h = area = struct.unpack_from("<4H", data, at + 1)
        depth, (block, at) = data[at + 10], _blocks(data, at + 11)
        pixels = _expanded(block, depth)
        assert len(pixels) == w * h
        assert max(pixels) < len(gif.palette)
        for row in range(h):
            start, new = (y + row) * width + x, pixels[row * w : (row + 1) * w]
            if clear is not None and clear in new:
                new = bytes(o if n == clear else n for o, n in zip(screen[start : start + w], new))
            screen[start : start + w] = new
        gif.frames.append(bytes(screen))
        gif.areas.append(area)
    return gif


def live_cells(gif, frame, size, cell, corner=(0, 0), alive="#1e2a44"):
    """From the colour in the middle of each cell."""
    left, top = corner[0] + cell // 2, corner[1] + cell // 2
    return {
        (x, y)
        for x in range(size[0])
        for y in range(size[1])
        if gif.palette[frame[(top + y * cell) * gif.width + left + x * cell]] == alive
    }
