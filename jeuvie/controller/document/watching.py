"""Looking at a file again and again, to tell when an editor has finished saving it."""

from __future__ import annotations

from jeuvie.files import Stamp, stamp_of

SECONDS_BETWEEN_LOOKS = 0.3


class FileWatch:
    """An editor may empty or remove a file as it saves it, so a change must last two looks."""

    def __init__(self) -> None:
        self._last_seen: Stamp | None = None

    def new_stamp(self, path: str, known: Stamp | None) -> Stamp | None:
        """Look once. Returns the file's stamp if it is steady, and is not the known one."""
        stamp = stamp_of(path)
        is_steady = stamp == self._last_seen
        self._last_seen = stamp
        return stamp if is_steady and stamp != known else None
