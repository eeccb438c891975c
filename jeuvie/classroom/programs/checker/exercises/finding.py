"""Which exercises a folder answers, and in which of its files."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any, Iterator

from jeuvie.classroom.programs.checker.exercises import grille, propagation, virus
from jeuvie.classroom.programs.checker.exercises.names import Names, closest, count_defined
from jeuvie.classroom.programs.checker.exercises.propagation_class import Methods
from jeuvie.classroom.programs.checker.exercises.question import ExerciseQuestion
from jeuvie.classroom.programs.checker.numbering import CELL_METHODS, GRID_METHODS
from jeuvie.classroom.programs.checker.process.guard import FAILURES
from jeuvie.classroom.programs.checker.process.loading import Files, is_standard, unreadable
from jeuvie.classroom.programs.checker.process.source import broken_cells, module_name, stem_of
from jeuvie.i18n import Message

OFFICIAL_NAMES = [
    *CELL_METHODS,
    *GRID_METHODS,
    *propagation.FUNCTIONS,
    *virus.FUNCTIONS,
    "set_matrix",
]


def is_about_viruses(files: Files) -> bool:
    """Many a statement on Life also has `compter_voisins` and `evolution`."""
    return any(
        count_defined(virus.FUNCTIONS, files.names_in(path), OFFICIAL_NAMES)
        >= (2 if "virus" in (path.name + text).lower() else 5)
        for path, text in files.sources.items()
    )


def remarks_on_files(files: Files) -> Iterator[Message]:
    for path, text in files.sources.items():
        file = files.name_of(path)
        module = stem_of(path.name)
        for n in broken_cells(text):
            yield Message(
                "{file}, cell {n}: Python cannot read it, so it was left out.", file=file, n=n
            )
        if is_standard(module):
            yield Message(
                "“{file}” hides the standard module “{module}”, which can then no longer be "
                "imported. Rename the file.",
                file=file,
                module=module,
            )


class Finder:
    """Chooses, among a pupil's files, the classes and modules that answer our exercises."""

    def __init__(self, files: Files, names: Names) -> None:
        self._files = files
        self._names = names
        self._used: dict[Path, None] = {}
        self._passed_over: dict[Path, None] = {}
        self._has_other_methods = False

    def _choose(self, title: str, scores: dict[Path, int]) -> Path:
        """Of the files that were worked on, that of the expected name, else the most complete."""

        def promise(path: Path) -> tuple[object, ...]:
            is_named = module_name(path.name) == title.lower()
            files = self._files
            completeness = scores[path], files.preference(path)
            return files.written[path] > 0, is_named, completeness, -len(path.parts), path

        best = max(scores, key=promise)
        self._used[best] = None
        self._passed_over.update(dict.fromkeys(scores))
        return best

    def _module(self, title: str, functions: list[str], least: int) -> Any:
        """A file that defines nothing of an exercise is never run."""
        scores = {
            path: count_defined(functions, self._files.names_in(path), OFFICIAL_NAMES)
            for path in self._files.sources
        }
        scores = {path: score for path, score in scores.items() if score >= least}
        return self._files.module(self._choose(title, scores)) if scores else None

    def _class(self, title: str, methods: list[str], foreign: str = "") -> Any:
        """Two exercises have a class Grille: `foreign` is a method of the other one."""
        found = {}
        scores = {}
        for path in self._files.sources:
            if not closest(title, self._files.names_in(path), ()):
                continue
            values = vars(self._files.module(path))
            classes = [n for n, v in values.items() if isinstance(v, type) or v is unreadable]
            name = closest(title, classes, ())
            if name is None:
                continue
            value = values[name]
            defined = self._files.names_in(path) if value is unreadable else dir(value)
            score = count_defined(methods, defined, OFFICIAL_NAMES)
            if value is unreadable and score < 3 and module_name(path.name) != title.lower():
                continue  # A draft, not an answer.
            if score and not (foreign and closest(foreign, defined, OFFICIAL_NAMES)):
                found[path] = (name, value)
                scores[path] = score
        if not found:
            return None
        name, value = found[self._choose(title, scores)]
        if name != title:
            self._names.respell(name, title)
        return value

    def _spreading_class(self) -> Methods | None:
        """Propagation's, by the names of its methods, or else by one that spreads."""
        made = self._class("Grille", propagation.FUNCTIONS[1:], foreign="dans_grille")
        if isinstance(made, type) and count_defined(["propager"], dir(made), OFFICIAL_NAMES):
            return Methods(made, self._names)
        for path, text in self._files.sources.items():
            is_named = "propag" in (path.name + text).lower()
            is_likely = is_named or "█" in text or closest("Grille", self._files.names_in(path), ())
            classes = vars(self._files.module(path)).values() if is_likely else ()
            for value in [v for v in classes if isinstance(v, type) and self._files.defines(v)]:
                with suppress(*FAILURES), self._files.guard.limited(1):
                    methods = Methods(value, self._names)
                    fits = is_named and closest("Grille", [value.__name__], ())
                    if methods.method("propager") or fits and not hasattr(value, "dans_grille"):
                        return methods
        return Methods(made, self._names) if isinstance(made, type) else None

    def questions(self) -> Iterator[ExerciseQuestion]:
        grid = self._class("Grille", GRID_METHODS, foreign="propager")
        cell = self._class("Cellule", CELL_METHODS)
        table = self._spreading_class()
        if cell or grid and not (table and grid is table.made):
            # Of several files with a Cellule, the one that counts is the one Grille uses.
            used = getattr(getattr(grid, "__init__", None), "__globals__", {}).get("Cellule")
            classes = ((used or cell, CELL_METHODS), (grid, GRID_METHODS))
            self._has_other_methods = any(self._trades_methods(*each) for each in classes)
            yield from grille.questions(used or cell, grid, self._names)
        module = self._module("propagation", propagation.FUNCTIONS, 2 if cell else 1)
        if table or module and self._names.find(module, "construire_grille"):
            yield from propagation.questions(module, table, self._names)
        if is_about_viruses(self._files):
            yield from virus.questions(self._module("virus", virus.FUNCTIONS, 2))

    def _trades_methods(self, made: object, methods: list[str]) -> bool:
        """Whether this class lacks some of our methods, and has public ones that we do not ask."""
        if not isinstance(made, type):
            return False
        written = [name for name in dir(made) if callable(getattr(made, name))]
        lacks_some = count_defined(methods, written, OFFICIAL_NAMES) < len(methods)
        public = [name for name in written if not name.startswith("_")]
        return lacks_some and not all(map(self._names.is_official, public))

    def departs_from_the_statement(self) -> bool:
        """Whether Cellule and Grille are laid out otherwise than our statement says."""
        return self._has_other_methods or self._names.is_built_otherwise

    def remarks(self) -> Iterator[Message]:
        ignored = [path for path in self._passed_over if path not in self._used]
        if ignored:
            yield Message(
                "Several files answer the same questions. Checked: {used}. Ignored: {ignored}.",
                used=", ".join(map(self._files.name_of, self._used)),
                ignored=", ".join(map(self._files.name_of, ignored)),
            )
