"""Load a pupil's files for their definitions, whatever their main program does."""

from __future__ import annotations
import __future__

import ast
import os
import re
import sys
import sysconfig
from contextlib import contextmanager
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any, Callable, Iterator, NoReturn

from jeuvie.checker.process import source
from jeuvie.checker.process.fake_gui import WINDOW_LIBRARIES, FakeLibrary, starred_names
from jeuvie.checker.process.guard import Guard, TooSlow, Waiting, WantsUser
from jeuvie.checker.report import CODE
from jeuvie.i18n import Message

_SECONDS_PER_STATEMENT, _SECONDS_PER_DEFINITION = 0.5, 8
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_LATE_ANNOTATIONS = __future__.annotations.compiler_flag


def unreadable(*_: object, **__: object) -> NoReturn:
    """Stands for what a file that does not load would have defined."""
    raise Waiting(CODE)


def is_standard(name: str) -> bool:
    library = sysconfig.get_path("stdlib")
    folders = [library, os.path.join(library, "lib-dynload")]
    found = name in (*sys.builtin_module_names, *WINDOW_LIBRARIES, "numpy")
    return name != "test" and (found or PathFinder.find_spec(name, folders) is not None)


def _with_main_block(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in statements:
        if isinstance(statement, ast.If) and "'__main__'" in ast.dump(statement.test):
            yield from statement.body
        else:
            yield statement


class Files(MetaPathFinder, Loader):
    """Also the importer of these files, so that one imported by another is treated alike."""

    def __init__(self, folder: Path, guard: Guard, runs_main: bool = False) -> None:
        """`runs_main` is for programs whose functions need what the main program sets up."""
        self._folder, self.guard, self._runs_main = folder, guard, runs_main
        self._modules: dict[Path, ModuleType] = {}
        self._importing: list[Path] = []
        self.wrap: Callable[[Any], Any] = lambda function: function
        self.errors: list[BaseException] = []
        self.failed_imports: list[BaseException] = []
        self.early_annotations: list[BaseException] = []
        paths = [path for path in folder.rglob("*") if source.is_code(path.name) and path.is_file()]
        self.sources = {
            path: source.python_text(path.name, path.read_bytes())
            for path in sorted(paths, key=lambda path: (len(path.parts), path))
        }
        self.written = {path: source.written_functions(t) for path, t in self.sources.items()}

    @contextmanager
    def importable(self) -> Iterator[Files]:
        """Afterwards they are forgotten, so that they can be loaded afresh."""
        sys.meta_path.insert(0, self)
        os.chdir(self._folder)
        try:
            yield self
        finally:
            sys.meta_path.remove(self)
            for name, module in list(sys.modules.items()):
                if getattr(module, "__loader__", None) is self:
                    del sys.modules[name]

    def name_of(self, path: Path) -> str:
        return path.relative_to(self._folder).as_posix()

    def names_in(self, path: Path) -> list[str]:
        return source.defined_names(self.sources[path])

    def located(self, path: Path, line: int, what: object) -> Message:
        file: object = self.name_of(path)
        above = self.sources[path].split("\n")[:line]
        marks = [at for at, text in enumerate(above, 1) if text.startswith(source.CELL_MARK)]
        if marks and path.suffix.lower() == ".ipynb":
            file = Message("{file}, cell {n}", file=file, n=above[marks[-1] - 1].split()[-1])
            line -= marks[-1]
        return Message("{file}, line {line}: {what}", file=file, line=line, what=what)

    def preference(self, path: Path) -> tuple[int, float]:
        """Of two copies of a file, the more complete; else the more recent."""
        return self.written[path], path.stat().st_mtime

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        # Case is ignored, as it is on the pupil's Windows.
        *package, stem = name.lower().split(".")
        found = [
            path
            for path in self.sources
            if source.module_name(path.name) == stem
            and package[-1:] in ([], [path.parent.name.lower()])
            and not (path in self._importing and is_standard(stem))
        ]
        if found:
            beside = [path.parent for path in self._importing[-1:]]
            best = max(found, key=lambda path: (path.parent in beside, self.preference(path)))
            return ModuleSpec(name, self, origin=str(best))
        folders = {part.lower() for path in self.sources for part in self._folders_of(path)}
        if name.partition(".")[0] in WINDOW_LIBRARIES or stem in folders and not is_standard(stem):
            return ModuleSpec(name, self, is_package=True)
        return None

    def _folders_of(self, path: Path) -> tuple[str, ...]:
        return path.relative_to(self._folder).parts[:-1]

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        if spec.origin:
            return self.module(Path(spec.origin))
        return FakeLibrary(spec.name) if spec.name.partition(".")[0] in WINDOW_LIBRARIES else None

    def exec_module(self, module: ModuleType) -> None:
        """`create_module` has run it, once for all its spellings."""

    def module(self, path: Path) -> ModuleType:
        if path not in self._modules:
            module = self._modules[path] = ModuleType(source.stem_of(path.name))
            module.__file__, module.__loader__ = str(path), self
            if not is_standard(module.__name__):
                sys.modules.setdefault(module.__name__, module)
            self._importing.append(path)
            os.chdir(path.parent)  # Its data files are beside it.
            try:
                compile(self.sources[path], str(path), "exec", dont_inherit=True)
                self._run(ast.parse(self.sources[path]), path, vars(module))
            except (SyntaxError, ValueError) as error:
                self.errors.append(error)
                vars(module).update(dict.fromkeys(self.names_in(path), unreadable))
            finally:
                self._importing.pop()
                os.chdir([path, *self._importing][-1].parent)
        return self._modules[path]

    def _run(self, tree: ast.Module, path: Path, namespace: dict[str, Any]) -> None:
        """A statement at a time: one that fails or never ends does not hide the next."""
        main_program_seen = False
        flags = _LATE_ANNOTATIONS * bool(re.search(r"__future__.*annotations", self.sources[path]))
        for statement in _with_main_block(tree.body) if self._runs_main else tree.body:
            if isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*":
                library = (statement.module or "").partition(".")[0]
                if library in WINDOW_LIBRARIES:
                    namespace.update({**starred_names(library, tree), **namespace})
                    continue
            defines = isinstance(statement, _DEFINITIONS)
            if main_program_seen and not defines and not isinstance(statement, ast.Assign):
                continue
            try:
                seconds = _SECONDS_PER_DEFINITION if defines else _SECONDS_PER_STATEMENT
                with self.guard.limited(seconds, loading=True):
                    self._execute(statement, path, namespace, flags)
                if isinstance(statement, ast.FunctionDef):
                    namespace[statement.name] = self.wrap(namespace[statement.name])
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
