"""In the child: load a pupil's files for their definitions, whatever their main program does."""

from __future__ import annotations
import __future__

import ast
import re
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from jeuvie.checker.guard import Guard, TooSlow, WantsUser
from jeuvie.checker.report import CODE
from jeuvie.checker.trial import Waiting
from jeuvie.errors import JeuvieError
from jeuvie.formats.decoding import decode

_SECONDS_PER_STATEMENT, _SECONDS_PER_DEFINITION = 0.5, 8
_WINDOW_LIBRARIES = ("tkinter", "turtle", "pygame", "matplotlib")
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_LATE_ANNOTATIONS = __future__.annotations.compiler_flag
_DEFINED = re.compile(r"(?m)^\s*(?:def|class)\s+(\w+)")


def unreadable(*_: object, **__: object) -> NoReturn:
    """Stands for what a file that does not load would have defined."""
    raise Waiting(CODE)


class Files(MetaPathFinder, Loader):
    """Also the importer of these files, so that one imported by another is treated alike."""

    def __init__(self, folder: Path, guard: Guard) -> None:
        self._folder, self._guard = folder, guard
        self._modules: dict[Path, ModuleType] = {}
        self.errors: list[BaseException] = []
        self.failed_imports: list[BaseException] = []
        self.early_annotations: list[BaseException] = []
        self.sources: dict[Path, str] = {}
        paths = [
            p for p in folder.rglob("*") if p.suffix.lower() in (".py", ".pyw") and p.is_file()
        ]
        for path in sorted(paths, key=lambda path: (len(path.parts), path)):
            try:
                self.sources[path] = decode(path.read_bytes()).lstrip("\ufeff")
            except JeuvieError:
                continue
        sys.meta_path.insert(0, self)
        sys.path.append(str(folder))

    def name_of(self, path: Path) -> str:
        return path.relative_to(self._folder).as_posix()

    def names_in(self, path: Path) -> list[str]:
        return _DEFINED.findall(self.sources[path])

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        # Case is ignored, as it is on the pupil's Windows.
        stem = name.rpartition(".")[2].lower()
        for path in self.sources:
            if path.stem.lower() == stem and name.split(".")[:-1] in ([], [path.parent.name]):
                return ModuleSpec(name, self, origin=str(path))
        if name.partition(".")[0] in _WINDOW_LIBRARIES:
            return ModuleSpec(name, self, is_package=True)
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return self.module(Path(spec.origin)) if spec.origin else _NoWindow(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """`create_module` has run it, once for all its spellings."""

    def module(self, path: Path) -> ModuleType:
        if path not in self._modules:
            module = self._modules[path] = ModuleType(path.stem)
            module.__file__ = str(path)
            sys.modules.setdefault(path.stem, module)
            try:
                compile(self.sources[path], str(path), "exec", dont_inherit=True)
                self._run(ast.parse(self.sources[path]), path, vars(module))
            except (SyntaxError, ValueError) as error:
                self.errors.append(error)
                vars(module).update(dict.fromkeys(self.names_in(path), unreadable))
        return self._modules[path]

    def _run(self, tree: ast.Module, path: Path, namespace: dict[str, Any]) -> None:
        """A statement at a time: one that fails or never ends does not hide the next."""
        main_program_seen = False
        flags = _LATE_ANNOTATIONS * bool(re.search(r"__future__.*annotations", self.sources[path]))
        for statement in tree.body:
            defines = isinstance(statement, _DEFINITIONS)
            if main_program_seen and not defines and not isinstance(statement, ast.Assign):
                continue
            try:
                seconds = _SECONDS_PER_DEFINITION if defines else _SECONDS_PER_STATEMENT
                with self._guard.limited(seconds, loading=True):
                    self._execute(statement, path, namespace, flags)
            except (TooSlow, WantsUser, SystemExit):
                main_program_seen = True
            except (Exception, Waiting) as error:
                if isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
                    self.errors.append(error)
                    namespace[statement.name] = unreadable
                elif defines:
                    self.failed_imports.append(error)

    def _execute(
        self, statement: ast.stmt, path: Path, namespace: dict[str, Any], flags: int
    ) -> None:
        tree = ast.Module([statement], [])
        try:
            exec(compile(tree, str(path), "exec", flags, dont_inherit=True), namespace)
        except (NameError, TypeError) as error:
            if not isinstance(statement, _DEFINITIONS):
                raise
            # The exercise's own signatures name a class inside itself. Say so, and go on.
            exec(compile(tree, str(path), "exec", _LATE_ANNOTATIONS), namespace)
            self.early_annotations.append(error)


class _Inert:
    def __init__(self, *_: object, **__: object) -> None:
        raise WantsUser


class _NoWindow(ModuleType):
    """A drawing library that can be imported and subclassed, but opens nothing."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Inert
