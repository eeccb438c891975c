"""Whose files are whose, in a class as it was downloaded."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from pathlib import Path
from typing import Collection, Iterable, NamedTuple, Sequence

from jeuvie.classroom.marks.services.class_files import ARCHIVE, HandedFile, files_in, moodle_folder
from jeuvie.classroom.programs.checker.process import source
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.text import dictionary_order, folded

MAX_FILE_BYTES = 16 << 20  # A notebook holds its pictures.
EXERCISE_FILES = {"cellule", "grille", "main", "propagation", "virus"}
_TEACHERS_FILE = re.compile(r"(consignes?|sujet|enonce|corrige|correction|modele)([\W_\d].*)?")
_PART_OF_A_PROJECT = re.compile(
    r"(src|sources?|lib|code|tests?|docs?|data|donnees|images?|img|assets|saves|old|ancien|"
    r"brouillons?|sauvegardes?|backup|life|virus|propagation)|"
    r"(v|version|ex|exo|exercice|partie|etape|question)[ _-]?\d+|.* - copi?[ey]"
)
_DATA = (".txt", ".csv", ".tsv", ".json", ".rle", ".cells", ".lif", ".life", ".dat", "")


class PupilFolder(NamedTuple):
    """One pupil's name and files."""

    name: str
    folder: str
    files: list[HandedFile]  # Their `parts` start within the pupil's own folder.
    moodle: str = ""


class Class(NamedTuple):
    """The pupils found in a download."""

    pupils: list[PupilFolder]
    skipped: list[str]  # What belongs to no pupil.


def _is_launcher(file: HandedFile) -> bool:
    """What the starter folder holds to run jeuvie: it is not the pupil's work."""
    name = file.parts[-1]
    is_script = name in ("verifier.py", "observer.py") and b"jeuvie.pyz" in file.data
    return is_script or name == "jeuvie.pyz"


def is_data(name: str) -> bool:
    return bool(name) and os.path.splitext(name)[1].lower() in _DATA and not source.is_code(name)


def _is_code(file: HandedFile) -> bool:
    return source.is_code(file.parts[-1])


def _text(file: HandedFile) -> str:
    return source.python_text(file.parts[-1], file.data) if _is_code(file) else ""


def _module(file: HandedFile) -> str:
    return source.module_name(file.parts[-1]) if _is_code(file) else ""


def _imports(files: Iterable[HandedFile]) -> set[str]:
    return {name for file in files for name in source.imported_names(_text(file))}


def _name(part: str) -> str:
    return ARCHIVE.sub("", source.stem_of(part))


def _read(path: str, progress: Progress) -> list[HandedFile]:
    found = files_in([path], MAX_FILE_BYTES, progress, with_folders=True)
    files = [file._replace(parts=file.parts[1:] or (Path(path).name,)) for file in found]
    return [file for file in files if not _is_launcher(file)]


def one_pupil(path: str, progress: Progress = None, also: Collection[str] = ()) -> PupilFolder:
    """All of a folder or a zip. A file comes with the neighbours that it imports or names.

    `also` are other modules to take from beside a file.
    """
    files = _read(path, progress)
    if os.path.isfile(path) and source.is_code(path):
        beside = [p for p in sorted(Path(path).parent.iterdir()) if p.name != Path(path).name]
        for file in files:
            text = _text(file)
            imported = source.imported_names(text).union(also)
            for other in list(beside):
                is_named = is_data(other.name) and other.name in text and other.is_file()
                is_imported = source.module_name(other.name) in imported
                if is_named or is_imported and source.is_code(other.name):
                    beside.remove(other)
                    files += _read(str(other), progress)
    return PupilFolder(_name(Path(os.path.abspath(path)).name), path, files)


def read_class(path: str, progress: Progress = None, apart: Iterable[str] = ()) -> Class:
    """Share out a download among its pupils. `apart` are the teacher's own files."""
    whole = one_pupil(path, progress)
    if os.path.isfile(path) and source.is_code(path):
        return Class([whole], [])
    teachers = set(map(os.path.abspath, apart))
    own = [f for f in whole.files if os.path.abspath(os.path.join(path, *f.parts)) not in teachers]
    found = _by_moodle(path, own) or _split(path, own)
    if not found or len(found.pupils) == 1 and not found.pupils[0].moodle and not found.skipped:
        return Class([whole._replace(files=own)], [])
    return found._replace(pupils=sorted(found.pupils, key=lambda p: dictionary_order(p.name)))


def _by_moodle(path: str, files: Sequence[HandedFile]) -> Class | None:
    """A folder is a pupil's in its own download: another year's may bear the same number."""
    pupils: dict[tuple[str, ...], PupilFolder] = {}
    skipped = []
    for file in files:
        matches = [(at, m) for at, part in enumerate(file.parts) if (m := moodle_folder(part))]
        if not matches:
            skipped += ["/".join(file.parts)] if file.parts[-1] else []
            continue
        at, own = matches[0]
        pupil = PupilFolder(own.pupil, os.path.join(path, *file.parts[: at + 1]), [], own.prefix)
        inner = (*filter(None, [own.file]), *file.parts[at + 1 :])
        pupil = pupils.setdefault((*file.parts[:at], own.prefix), pupil)
        pupil.files.append(file._replace(parts=inner or ("?",)))
    return Class(_without_copies(pupils.values()), skipped) if pupils else None


def _without_copies(pupils: Iterable[PupilFolder]) -> list[PupilFolder]:
    """A download may lie beside its own unpacked copy."""
    kept: dict[object, PupilFolder] = {}
    for pupil in pupils:
        contents = frozenset((file.parts, file.data) for file in pupil.files if file.parts[-1])
        kept.setdefault((pupil.moodle, contents), pupil)
    return list(kept.values())


def _by_folder(files: Sequence[HandedFile]) -> dict[str, list[HandedFile]]:
    folders = defaultdict(list)
    for file in files:
        if len(file.parts) > 1:
            folders[file.parts[0]].append(file._replace(parts=file.parts[1:]))
        elif file.problem and ARCHIVE.search(file.parts[0]):
            folders[file.parts[0]].append(file)
    return folders


def _pupils_folders(files: Sequence[HandedFile]) -> dict[str, list[HandedFile]]:
    """The folders that may be pupils': not those that are plainly parts of one project."""
    imported = _imports(files)
    return {
        name: inner
        for name, inner in _by_folder(files).items()
        if not _PART_OF_A_PROJECT.fullmatch(folded(name))
        and (name.lower() not in imported or name.lower() in map(_module, inner))
    }


def _split(path: str, files: Sequence[HandedFile]) -> Class | None:
    """The pupils, by their folders and loose files. None when all of it is one pupil's."""
    loose = [file for file in files if len(file.parts) == 1 and file.parts[0]]
    code = [file for file in loose if _is_code(file)]
    strays = [f for f in code if _TEACHERS_FILE.fullmatch(folded(_name(f.parts[0])))]
    folders = _pupils_folders(files)
    with_code = [name for name, inner in folders.items() if any(map(_is_code, inner))]
    code = [file for file in code if file not in strays]
    unused = [file.parts[0] for file in loose if file not in code and file.parts[0] not in folders]
    if len(folders) == 1 and not code:  # A wrapper.
        ((name, inner),) = folders.items()
        found = _split(os.path.join(path, name), inner)
        if not found and strays:
            found = Class([PupilFolder(_name(name), os.path.join(path, name), inner)], [])
        return found and found._replace(skipped=unused + found.skipped)
    wanted = _imports(code).difference(map(_module, code))
    if len(with_code) == 1 and wanted.intersection(map(_module, folders[with_code[0]])):
        return None
    groups = _groups(code)
    if code and not with_code:  # Beside loose code, folders without any hold its data.
        folders = {name: inner for name, inner in folders.items() if ARCHIVE.search(name)}
    if len(groups) + len(folders) < 2 and not (strays and groups):
        return None
    data = [file for file in files if is_data(file.parts[-1]) and file.parts[0] not in folders]
    pupils = [
        PupilFolder(_name(group[0].parts[0]), os.path.join(path, group[0].parts[0]), group + data)
        for group in groups
    ]
    for name, inner in folders.items():
        pupils += _within(os.path.join(path, name), _name(name), inner)
    left = [f"{name}/" for name in _by_folder(files) if name not in folders]
    return Class(pupils, [name for name in unused if not (groups and is_data(name))] + left)


def _within(path: str, name: str, files: list[HandedFile]) -> list[PupilFolder]:
    """A folder of the class is a pupil's, unless it is a group's, with a folder for each."""
    inner = {n: own for n, own in _pupils_folders(files).items() if any(map(_is_code, own))}
    if len(inner) < 2 or any(len(file.parts) == 1 and _is_code(file) for file in files):
        return [PupilFolder(name, path, files)]
    return [
        PupilFolder(f"{name}/{_name(other)}", os.path.join(path, other), own)
        for other, own in _pupils_folders(files).items()
    ]


def _groups(code: Sequence[HandedFile]) -> list[list[HandedFile]]:
    """Loose files are one pupil's if they import one another or bear the exercise's names."""
    modules = list(map(_module, code))
    texts = list(map(_text, code))
    imports = list(map(source.imported_names, texts))
    defined = [set(source.defined_names(text)) - {"main", "__init__"} for text in texts]

    def needs(start: int) -> list[int]:
        found = [start]
        for at in found:
            named = imports[at] | (EXERCISE_FILES if modules[at] in EXERCISE_FILES else set())
            found += [i for i, name in enumerate(modules) if name in named and i not in found]
        return found

    groups: list[list[int]] = []
    for group in sorted(map(needs, range(len(code))), key=len, reverse=True):
        for other in groups:
            # Two programs that define the same names are two pupils', whatever else they share.
            rivals = any(defined[group[0]] & defined[i] for i in other if i not in group)
            if group[0] in other or set(group) & set(other) and not rivals:
                other += [i for i in group if i not in other]
                break
        else:
            groups.append(group)
    return [[code[i] for i in group] for group in groups]
