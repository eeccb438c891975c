"""Pillow is optional: it is imported late, and its absence is explained."""

from __future__ import annotations

from functools import lru_cache

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message

HOW_TO_GET = Message(
    "To get it, run “python -m pip install Pillow”, or in Thonny use Tools > Manage packages."
)


@lru_cache(maxsize=None)
def version() -> tuple[int, ...]:
    """Empty when Pillow is missing or broken."""
    try:
        import PIL.Image
    except ImportError:
        return ()
    return tuple(map(int, PIL.__version__.split(".")[:2]))


def require() -> None:
    if not version():
        raise JeuvieError("PNG and PDF need Pillow, which is not installed. {how}", how=HOW_TO_GET)


def gif_warning() -> Message | None:
    if version():
        return None
    return Message(
        "Pillow is not installed, so the GIF has no text and takes longer to make. {how}",
        how=HOW_TO_GET,
    )
