"""The `__main__.py` of a `jeuvie.pyz`. An older Python must be able to read it.

Python caches no bytecode inside an archive, so each version of the program is unpacked once in the
user's cache. Open windows then also outlive an upgrade of the archive.
"""

import os
import sys

VERSION = ""  # A digest of the program, written when the archive is made.


def cache_folder() -> str:
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    named = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return os.path.join(named or os.path.expanduser(usual), "jeuvie", VERSION)


def is_unpacked(folder: str) -> bool:
    return os.path.exists(os.path.join(folder, "jeuvie", "__init__.py"))


def unpack(archive: str, folder: str) -> None:
    """Whole or not at all: another window may be doing the same."""
    import tempfile
    import zipfile

    os.makedirs(os.path.dirname(folder), exist_ok=True)
    with tempfile.TemporaryDirectory(dir=os.path.dirname(folder)) as draft:
        with zipfile.ZipFile(archive) as packed:
            packed.extractall(os.path.join(draft, "program"))
        if not is_unpacked(folder):
            if os.path.exists(folder):  # A cleaner of caches has emptied it.
                os.rename(folder, os.path.join(draft, "old"))
            os.rename(os.path.join(draft, "program"), folder)


def start(archive: str) -> None:
    folder = cache_folder()
    try:
        if not is_unpacked(folder):
            unpack(archive, folder)
    except OSError:  # Another window was first; or else it runs from the archive, more slowly.
        pass
    sys.path.insert(0, folder if is_unpacked(folder) else archive)
    os.environ["JEUVIE_ARCHIVE"] = archive  # Its library is beside it.
    __import__("jeuvie.__main__")


if __name__ == "__main__":
    start(os.path.dirname(os.path.abspath(__file__)))
