"""A GIF frame's compressed pixels: by Pillow when it is there, else in plain Python."""

from __future__ import annotations

from jeuvie.render import pillow

_MAX_CODES = 4096


def compress(pixels: bytes, width: int, depth: int) -> bytes:
    """The image data of pixels under 2**depth: code size, blocks of codes, terminator."""
    if pillow.version() >= (8, 2):  # Older ones only write a depth of 8.
        from PIL import Image

        image = Image.frombuffer("L", (width, len(pixels) // width), pixels, "raw", "L", 0, 1)
        blocks = image.tobytes("gif", "L", depth, 0)
    else:
        data = _codes(pixels, depth)
        pieces = (data[start : start + 255] for start in range(0, len(data), 255))
        blocks = b"".join(bytes([len(piece)]) + piece for piece in pieces)
    return bytes([depth]) + blocks + b"\0"


def _codes(pixels: bytes, depth: int) -> bytearray:
    clear, end = 1 << depth, (1 << depth) + 1
    data = bytearray()
    known: dict[int, int] = {}  # A prefix's code and one more pixel -> the code of both.
    next_code, size = end + 1, depth + 1
    pending, pending_bits = clear, size
    prefix = pixels[0]
    for pixel in memoryview(pixels)[1:]:
        key = prefix << 8 | pixel
        if key in known:
            prefix = known[key]
            continue
        pending |= prefix << pending_bits
        pending_bits += size
        if next_code < _MAX_CODES:
            known[key] = next_code
            size += next_code == 1 << size
            next_code += 1
        else:
            pending |= clear << pending_bits
            pending_bits += size
            known.clear()
            next_code, size = end + 1, depth + 1
        if pending_bits >= 64:
            data += (pending & (1 << 64) - 1).to_bytes(8, "little")
            pending, pending_bits = pending >> 64, pending_bits - 64
        prefix = pixel
    pending |= prefix << pending_bits
    pending_bits += size
    size += next_code == 1 << size and size < 12  # The decoder has learnt one more code.
    pending |= end << pending_bits
    return data + pending.to_bytes((pending_bits + size + 7) // 8, "little")
