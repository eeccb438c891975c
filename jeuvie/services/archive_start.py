"""The `__main__.py` of a `jeuvie.pyz`. An older Python must be able to read it.

Python caches no bytecode inside an archive, so each version of the program is unpacked once in the
user's cache. Open windows then also outlive an upgrade of the archive.
"""

import os
import re
import sys
import time

# Both are written when the archive is made.
VERSION = ""  # A digest of the program.
BYTES = 0  # Of all its files.

OTHER_VERSIONS_KEPT = 2  # A window may still be open on one, or another key may hold it.
VERSION_LIFETIME = 30 * 24 * 3600  # In seconds since it was last started.
DRAFT_LIFETIME = 3600


def cache_folder() -> str:
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    named = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return os.path.join(named or os.path.expanduser(usual), "jeuvie", VERSION)


def bytes_in(folder: str) -> int:
    total = 0
    for entry in os.scandir(folder):
        if entry.name != "__pycache__":
            total += bytes_in(entry.path) if entry.is_dir() else entry.stat().st_size
    return total


def is_unpacked(folder: str) -> bool:
    """Whether all of it is there: a cleaner of caches removes any file that it finds old."""
    try:
        return bytes_in(os.path.join(folder, "jeuvie")) == BYTES
    except OSError:
        return False


def unpack(archive: str, folder: str) -> None:
    """Whole or not at all: another window may be doing the same."""
    import tempfile
    import zipfile

    os.makedirs(os.path.dirname(folder), exist_ok=True)
    with tempfile.TemporaryDirectory(dir=os.path.dirname(folder)) as draft:
        with zipfile.ZipFile(archive) as packed:
            packed.extractall(os.path.join(draft, "program"))
        if not is_unpacked(folder):
            if os.path.exists(folder):  # It is damaged.
                os.rename(folder, os.path.join(draft, "old"))
            os.rename(os.path.join(draft, "program"), folder)


def remove_old_versions(cache: str) -> None:
    """Also what a start that was killed had begun to unpack."""
    ages = {entry.name: time.time() - entry.stat().st_mtime for entry in os.scandir(cache)}
    others = [name for name in ages if re.fullmatch("[0-9a-f]{16}", name) and name != VERSION]
    others.sort(key=lambda name: ages[name])
    drafts = [name for name in ages if re.fullmatch("tmp[a-z0-9_]{8}", name)]
    old = others[OTHER_VERSIONS_KEPT:]
    old += [name for name in others if ages[name] > VERSION_LIFETIME]
    old += [name for name in drafts if ages[name] > DRAFT_LIFETIME]
    for name in old:
        import shutil

        shutil.rmtree(os.path.join(cache, name), ignore_errors=True)


def start(archive: str) -> None:
    folder = cache_folder()
    is_ready = is_unpacked(folder)
    try:
        if not is_ready:
            unpack(archive, folder)
        os.utime(folder)  # Its date says when it was last started.
        remove_old_versions(os.path.dirname(folder))
    except OSError:  # Another window was first; or else it runs from the archive, more slowly.
        pass
    sys.path.insert(0, folder if is_ready or is_unpacked(folder) else archive)
    os.environ["JEUVIE_ARCHIVE"] = archive  # Its library is beside it.
    __import__("jeuvie.__main__")


if __name__ == "__main__":
    start(os.path.dirname(os.path.abspath(__file__)))
