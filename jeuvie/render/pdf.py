"""A4 pages of black and white pixels as a PDF, losslessly and one page at a time.

Pillow's own writer keeps every page in memory, and older versions blur them as JPEG.
"""

from __future__ import annotations

import zlib
from typing import IO, Iterable

_A4 = b"595.28 841.89"


def write_pdf(stream: IO[bytes], pages: Iterable[bytes], width: int, height: int) -> None:
    """Each page is one bit per pixel, 1 for white, with rows padded to whole bytes."""
    offsets: dict[int, int] = {}

    def put(number: int, entries: bytes, data: bytes | None = None) -> None:
        offsets[number] = stream.tell()
        if data is None:
            stream.write(b"%d 0 obj\n<<%s>>\nendobj\n" % (number, entries))
        else:
            stream.write(b"%d 0 obj\n<<%s/Length %d>>\nstream\n" % (number, entries, len(data)))
            stream.write(data + b"\nendstream\nendobj\n")

    stream.write(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")
    put(1, b"/Type/Catalog/Pages 2 0 R")
    put(3, b"", b"q %s 0 0 %s 0 0 cm /Page Do Q" % tuple(_A4.split()))
    kids = []
    for index, pixels in enumerate(pages):
        image, page = 4 + 2 * index, 5 + 2 * index
        form = b"/Width %d/Height %d/ColorSpace/DeviceGray/BitsPerComponent 1" % (width, height)
        put(
            image, b"/Type/XObject/Subtype/Image%s/Filter/FlateDecode" % form, zlib.compress(pixels)
        )
        content = b"/Contents 3 0 R/Resources<</XObject<</Page %d 0 R>>>>" % image
        put(page, b"/Type/Page/Parent 2 0 R/MediaBox[0 0 %s]%s" % (_A4, content))
        kids.append(b"%d 0 R" % page)
    put(2, b"/Type/Pages/Count %d/Kids[%s]" % (len(kids), b" ".join(kids)))
    table, size = stream.tell(), len(offsets) + 1
    stream.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
    stream.writelines(b"%010d 00000 n \n" % offsets[number] for number in sorted(offsets))
    stream.write(b"trailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (size, table))
