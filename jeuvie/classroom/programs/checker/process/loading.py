"""Load a pupil's files for their definitions, whatever their main program does."""

from __future__ import annotations
import __future__

import ast
import builtins
import inspect
import os
import re
import sys
import sysconfig
from contextlib import contextmanager, suppress
from enum import Enum
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, Callable, Collection, Iterator, NoReturn, Sequence

from jeuvie.classroom.programs.checker.process import source
from jeuvie.classroom.programs.checker.process.fake_gui import (
    FAKE,
    WINDOW_LIBRARIES,
    FakeLibrary,
    starred_names,
)
from jeuvie.classroom.programs.checker.process.guard import Guard, TooSlow, Waiting
from jeuvie.classroom.programs.checker.process.outline import Outline
from jeuvie.classroom.programs.checker.process.user import NOBODY, WantsUser, pause, user
from jeuvie.classroom.programs.checker.report import CODE, Fault, Listing
from jeuvie.files import file_stem
from jeuvie.i18n import Message

_SECONDS_PER_STATEMENT = 0.5
_SECONDS_PER_DEFINITION = 8
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_LINES_BEFORE = 20
_LINES_AFTER = 40
_LATE_ANNOTATIONS = __future__.annotations.compiler_flag


def unreadable(*_: object, **__: object) -> NoReturn:
    """Stands for what a file that does not load would have defined."""
    raise Waiting(CODE)


async def _sleep(*_: object) -> None:
    pause()


def _finished(result: Any) -> None:
    """A statement that awaits gives a coroutine."""
    with suppress(StopIteration):
        while inspect.iscoroutine(result):
            result.send(None)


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
    """A pupil's files, and their importer: one that another imports is loaded alike."""

    def __init__(
        self, folder: Path, guard: Guard, answers: Sequence[str], only: Collection[Path] = ()
    ) -> None:
        """With `answers` for its input(), the main program is run: functions may need its work.

        `only` names the files to take, when that is not all of them.
        """
        self._folder = folder
        self.guard = guard
        self.answers = answers
        NOBODY.answers = list(answers)
        self._modules: dict[Path, ModuleType] = {}
        self._importing: list[Path] = []
        self.wrap: Callable[[Any], Any] = lambda function: function
        self.errors: list[BaseException] = []
        self._unbound: dict[str, BaseException] = {}  # Names that a failed import left unknown.
        self.early_annotations: list[BaseException] = []
        for notebook in list(folder.rglob("*.ipynb")):
            for name, text in source.files_written_by(notebook.read_bytes()).items():
                (notebook.parent / Path(name).name).write_text(text, "utf-8")
        every = only or folder.rglob("*")
        paths = [path for path in every if source.is_code(path.name) and path.is_file()]
        self.sources = {
            path: source.python_text(path.name, path.read_bytes())
            for path in sorted(paths, key=lambda path: (len(path.parts), path))
        }
        self.written = {path: source.written_functions(t) for path, t in self.sources.items()}
        self.outline = Outline(self.sources)
        self._names = set(map(str, self.sources))
        vars(builtins).update(display=FAKE, get_ipython=FAKE)
        if any("asyncio" in text for text in self.sources.values()):
            vars(import_module("asyncio")).update(sleep=_sleep, run=_finished)

    @contextmanager
    def importable(self) -> Iterator[Files]:
        sys.meta_path.insert(0, self)
        os.chdir(self._folder)
        try:
            yield self
        finally:
            sys.meta_path.remove(self)
            self.forget()

    def forget(self) -> None:
        """Drop the loaded modules, so that they are loaded afresh."""
        self._modules = {}
        self._importing = []
        for name, module in list(sys.modules.items()):
            if getattr(module, "__loader__", None) is self:
                del sys.modules[name]

    @property
    def loaded(self) -> list[ModuleType]:
        return list(self._modules.values())

    def owns(self, code: CodeType) -> bool:
        return code.co_filename in self._names

    def defines(self, value: object) -> bool:
        """Whether it is one of these modules, one of their classes, or an object of one."""
        made = value if isinstance(value, (type, ModuleType)) else type(value)
        origin = getattr(made, "__module__", None) if isinstance(made, type) else made.__name__
        modules = {"__main__", *(module.__name__ for module in self._modules.values())}
        return origin in modules and hasattr(value, "__dict__") and not isinstance(value, Enum)

    def import_behind(self, error: BaseException) -> BaseException | None:
        """The failed import that this error comes from, if it is about a name left unknown."""
        unknown = re.search(r"name '(\w+)' is not defined", str(error))
        if not (isinstance(error, NameError) and unknown):
            return None
        starred = None if unknown[1] in self.outline.bound else self._unbound.get("*")
        return self._unbound.get(unknown[1], starred)

    def _note_failure(self, statement: ast.stmt, error: BaseException) -> None:
        """Remember the names that a statement left unknown for want of an import."""
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            for alias in statement.names:
                self._unbound[(alias.asname or alias.name).partition(".")[0]] = error
        elif isinstance(statement, ast.Assign) and (cause := self.import_behind(error)):
            names = source.nodes_in(ast.Name, *statement.targets)
            self._unbound.update({n.id: cause for n in names if isinstance(n.ctx, ast.Store)})

    def with_imports(self, path: Path) -> set[Path]:
        """This file, and all those of the pupil's that it imports, however indirectly."""
        found = [path]
        for importer in found:
            for name in source.imported_names(self.sources[importer]):
                named = [p for p in self.sources if source.module_name(p.name) == file_stem(name)]
                if named and (best := self._meant(named, [importer])) not in found:
                    found.append(best)
        return set(found)

    def _meant(self, named: list[Path], importers: list[Path]) -> Path:
        """Of several files of one name, the one that an import gets."""
        beside = [path.parent for path in importers]
        return max(named, key=lambda path: (path.parent in beside, self.preference(path)))

    def line_of(self, path: Path, line: int) -> str:
        return "".join(self.sources.get(path, "").split("\n")[line - 1 : line])

    def name_of(self, path: Path) -> str:
        return path.relative_to(self._folder).as_posix()

    def names_in(self, path: Path) -> list[str]:
        return source.defined_names(self.sources[path])

    def fault(self, cause: str, path: Path, line: int, what: Message) -> Fault:
        listing = self.listing(path, line)
        file: object = self.name_of(path)
        above = self.sources[path].split("\n")[:line]
        marks = [at for at, text in enumerate(above, 1) if text.startswith(source.CELL_MARK)]
        if marks and path.suffix.lower() == ".ipynb":
            file = Message("{file}, cell {n}", file=file, n=above[marks[-1] - 1].split()[-1])
            line -= marks[-1]
        located = Message("{file}, line {line}: {what}", file=file, line=line, what=what)
        return Fault(cause, located, listing)

    def listing(self, path: Path, line: int) -> Listing:
        first = max(1, line - _LINES_BEFORE)
        lines = self.sources[path].split("\n")[first - 1 : line + _LINES_AFTER]
        return Listing(self.name_of(path), line, first, [text[:200] for text in lines])

    def preference(self, path: Path) -> tuple[int, float]:
        """Of two copies of a file, the more complete; else the more recent."""
        return self.written[path], path.stat().st_mtime

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        # Case is ignored, as it is on the pupil's Windows.
        *package, stem = name.lower().split(".")
        found = [
            path
            for path in self.sources
            if source.module_name(path.name) == file_stem(stem)  # As its copy is named: `_aux`.
            and package[-1:] in ([], [path.parent.name.lower()])
            and not (path in self._importing and is_standard(stem))
        ]
        if found:
            return ModuleSpec(name, self, origin=str(self._meant(found, self._importing[-1:])))
        folders = {part for p in self.sources for part in self.name_of(p).lower().split("/")[:-1]}
        if name.partition(".")[0] in WINDOW_LIBRARIES or stem in folders and not is_standard(stem):
            return ModuleSpec(name, self, is_package=True)
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        if spec.origin:
            return self.module(Path(spec.origin))
        return FakeLibrary(spec.name) if spec.name.partition(".")[0] in WINDOW_LIBRARIES else None

    def exec_module(self, module: ModuleType) -> None:
        """`create_module` has run it, once for all its spellings."""

    def module(self, path: Path) -> ModuleType:
        if path not in self._modules:
            module = self._modules[path] = ModuleType(source.stem_of(path.name))
            module.__file__ = str(path)
            module.__loader__ = self
            if not is_standard(module.__name__):
                sys.modules.setdefault(module.__name__, module)
            self._importing.append(path)
            os.chdir(path.parent)  # Its data files are beside it.
            try:
                tree = source.tree_of(self.sources[path], str(path))
                run = self._load if user() is NOBODY else self._run
                run(tree, path, vars(module))
            except (SyntaxError, ValueError) as error:
                self.errors.append(error)
                vars(module).update(dict.fromkeys(self.names_in(path), unreadable))
            finally:
                del self._importing[-1:]
                os.chdir([path, *self._importing][-1].parent)
        return self._modules[path]

    def run_as_main(self, path: Path) -> None:
        self.forget()
        self._importing.append(path)
        os.chdir(path.parent)
        tree = source.tree_of(self.sources[path], str(path))
        self._run(tree, path, {"__name__": "__main__", "__file__": str(path)})

    def _run(self, tree: ast.Module, path: Path, namespace: dict[str, Any]) -> None:
        """It goes on past a statement that fails, until the main program has begun to wait."""
        user().prepare(tree)
        errors = []
        is_main = namespace["__name__"] == "__main__"
        for statement in tree.body:
            try:
                self.execute(statement, tree, path, namespace)
            except Exception as error:
                self._note_failure(statement, error)
                if not isinstance(statement, (ast.Import, ast.ImportFrom)):
                    errors.append(error)
                if errors and is_main and user().frames:
                    break
        if errors and is_main:
            raise errors[0]  # The later ones may come of our going on.

    def _load(self, tree: ast.Module, path: Path, namespace: dict[str, Any]) -> None:
        """A statement at a time: one that fails or never ends does not hide the next."""
        main_program_seen = False
        statements = _with_main_block(tree.body) if self.answers else tree.body
        for statement in statements:
            defines = isinstance(statement, _DEFINITIONS)
            if main_program_seen and not defines and not isinstance(statement, ast.Assign):
                continue
            try:
                seconds = _SECONDS_PER_DEFINITION if defines else _SECONDS_PER_STATEMENT
                with self.guard.limited(seconds, loading=True):
                    self.execute(statement, tree, path, namespace)
            except (TooSlow, WantsUser, SystemExit):
                main_program_seen = True
            except (Exception, Waiting) as error:
                if isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
                    self.errors.append(error)
                    namespace[statement.name] = unreadable
                self._note_failure(statement, error)

    def execute(
        self, statement: ast.stmt, tree: ast.Module, path: Path, namespace: dict[str, Any]
    ) -> None:
        def run(flags: int) -> None:
            alone = ast.Module([statement], [])
            flags = flags | source.AWAIT_ANYWHERE
            _finished(eval(compile(alone, str(path), "exec", flags, dont_inherit=True), namespace))

        if isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*":
            library = (statement.module or "").partition(".")[0]
            if library in WINDOW_LIBRARIES:
                namespace.update({**starred_names(library, tree), **namespace})
                return
        has_late_annotations = re.search(r"__future__.*annotations", self.sources[path])
        try:
            run(_LATE_ANNOTATIONS if has_late_annotations else 0)
        except (NameError, TypeError) as error:
            if not isinstance(statement, _DEFINITIONS):
                raise
            # The exercise's own signatures name a class inside itself. Say so, and go on.
            run(_LATE_ANNOTATIONS)
            self.early_annotations.append(error)
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            namespace[statement.name] = self.wrap(namespace[statement.name])
