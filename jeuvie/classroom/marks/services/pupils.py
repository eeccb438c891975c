"""Whose each hand-in is. A typed name never decides it: pupils mistype theirs, and share them."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Iterable, Mapping, Sequence

from jeuvie.classroom.marks.services.hand_ins import HandIn
from jeuvie.i18n import tr
from jeuvie.text import dictionary_order, digest

_SET_ASIDE = "aside"


@dataclass(frozen=True, eq=False)
class Pupil:
    """One row of the class's table: a pupil, or a group that hands in together."""

    named_by: HandIn  # The file that gives their name, and their folder in Moodle.
    all_files: Sequence[HandIn]  # The earliest first.

    @property
    def name(self) -> str:
        return self.named_by.pupil

    @cached_property
    def files(self) -> list[HandIn]:
        """Those that could be read."""
        return [file for file in self.all_files if not file.error]

    @property
    def refused(self) -> list[HandIn]:
        return [file for file in self.all_files if file.error]

    @cached_property
    def owners(self) -> list[str]:
        return list(dict.fromkeys(file.owner for file in self.all_files))


def pupils_of(hand_ins: Iterable[HandIn], decisions: Mapping[str, str]) -> list[Pupil]:
    """In the order of their names. What the teacher has set aside is left out."""
    kept = [file for file in hand_ins if not is_set_aside(file, decisions)]
    groups = _known_groups(sorted(kept, key=lambda file: file.lateness))
    heads = _heads(groups, decisions)
    files_by_head: dict[int, list[HandIn]] = defaultdict(list)
    for index, files in enumerate(groups):
        files_by_head[heads[index]] += files
    pupils = []
    for head, files in files_by_head.items():
        files.sort(key=lambda file: file.lateness)
        pupils.append(Pupil(_naming_file(groups[head], files), files))
    return sorted(pupils, key=lambda pupil: dictionary_order(pupil.name))


def _known_groups(hand_ins: Sequence[HandIn]) -> list[list[HandIn]]:
    """By Moodle's folder, which has a number and a name; outside Moodle, by the work's id."""
    folders = _folders_by_work(hand_ins)
    groups = defaultdict(list)
    for file in hand_ins:
        with_this_work = folders.get(file.work_id, {})
        if not file.moodle and len(with_this_work) == 1:
            groups[next(iter(with_this_work))].append(file)
        else:
            groups[file.moodle or file.owner].append(file)
    return list(groups.values())


def _folders_by_work(hand_ins: Iterable[HandIn]) -> dict[str, dict[str, str]]:
    """For each work, the Moodle folders that hold it, each with its pupil's name."""
    folders: dict[str, dict[str, str]] = defaultdict(dict)
    for file in hand_ins:
        if file.moodle and file.work_id:
            folders[file.work_id][file.moodle] = file.pupil
    return folders


def _heads(groups: Sequence[Sequence[HandIn]], decisions: Mapping[str, str]) -> list[int]:
    """For each group, the one that the teacher has joined it to; or else itself."""
    group_of = {file.owner: index for index, files in enumerate(groups) for file in files}
    heads = list(range(len(groups)))
    for owner, index in group_of.items():
        target = group_of.get(decisions.get(_joining_key(owner), ""))
        if target is not None:
            old_head = heads[index]
            new_head = heads[target]
            heads = [new_head if head == old_head else head for head in heads]
    return heads


def _naming_file(own: Sequence[HandIn], joined: Sequence[HandIn]) -> HandIn:
    """Moodle's folder if there is one; or else the latest file of the row that was kept."""
    in_moodle = [file for file in (*joined, *own) if file.moodle]
    readable = [file for file in own if not file.error]
    return (in_moodle or readable or own)[-1]


def shared_work_remarks(hand_ins: Iterable[HandIn]) -> list[str]:
    """One work in two pupils' folders: they worked together, or one passed it to the other."""
    folders = _folders_by_work(file for file in hand_ins if not file.error)
    names = (", ".join(pupils.values()) for pupils in folders.values() if len(pupils) > 1)
    return [tr("One and the same work was handed in by: {names}.", names=each) for each in names]


# The teacher's decisions on rows. Each function gives those to keep in the library.


def joining(pupil: Pupil, kept: Pupil) -> dict[str, str]:
    return {_joining_key(owner): kept.named_by.owner for owner in pupil.owners}


def separating(pupil: Pupil) -> dict[str, str]:
    return {_joining_key(owner): "" for owner in pupil.owners}


def setting_aside(files: Iterable[HandIn]) -> dict[str, str]:
    """Those very files: one that the pupil hands in later still counts."""
    return {_aside_key(file): _SET_ASIDE for file in files}


def bringing_back(files: Iterable[HandIn]) -> dict[str, str]:
    return {_aside_key(file): "" for file in files}


def is_joined(pupil: Pupil, decisions: Mapping[str, str]) -> bool:
    return any(decisions.get(_joining_key(owner)) in pupil.owners for owner in pupil.owners)


def is_set_aside(file: HandIn, decisions: Mapping[str, str]) -> bool:
    return decisions.get(_aside_key(file)) == _SET_ASIDE


def _joining_key(owner: str) -> str:
    return f"join {owner}"


def _aside_key(file: HandIn) -> str:
    return f"aside {digest([file.owner, file.checksum])}"
