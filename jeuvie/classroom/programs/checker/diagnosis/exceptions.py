"""An exception in a pupil's code, told with its place, in the user's language."""

from __future__ import annotations

import re
import traceback
from pathlib import Path

from jeuvie.classroom.programs.checker.process.guard import TooSlow
from jeuvie.classroom.programs.checker.process.loading import Files
from jeuvie.classroom.programs.checker.process.user import WantsUser
from jeuvie.classroom.programs.checker.report import Fault
from jeuvie.errors import excerpt
from jeuvie.i18n import Message

# By Python's own message, which changes from one version to the next.
_SYNTAX = {
    "expected an indented": Message("an indented block is expected here."),
    "indent|tabs": Message("this line is not lined up with the others of its block."),
    "string literal|EOF while scanning": Message("a string is not closed by its quotation mark."),
    "never closed|unexpected EOF|unmatched|does not match": Message(
        "a parenthesis or a bracket is not closed, or not opened."
    ),
    "invalid (non-printable )?character": Message("a character here is not part of Python."),
    "call to 'print'": Message("print needs parentheses."),
    "outside": Message("this word is outside its function or its loop: check the indentation."),
}
_RUNTIME = {
    r"__str__ returned non-string": Message(
        "__str__ must give its text back with “return”, not print it."
    ),
    r"maximum recursion depth": Message(
        "this function calls itself without end, or far too many times."
    ),
    r"name '(\w+)' is not defined": Message("the name “{name}” is unknown here.", name=""),
    r"No module named '([\w.]+)'": Message(
        "the module “{name}” is neither on this PC nor among the files.", name=""
    ),
    r"local variable '(\w+)'": Message("“{name}” is used before it is given a value.", name=""),
    r"'NoneType'": Message("this value is None. Is a “return” or an assignment missing?"),
    r"has no attribute '(\w+)'": Message("this object has nothing called “{name}”.", name=""),
    r"index out of range|out of bounds": Message("this index is outside the list."),
    r"(\w+)\(\) (?:missing|takes)": Message(
        "“{name}” is not given the right number of arguments.", name=""
    ),
    r"not callable": Message("this is not a function: it takes no parentheses."),
    r"not subscriptable|indices must be": Message("these square brackets do not suit this value."),
    r"unsupported operand|can only concatenate|not supported between": Message(
        "this operation mixes values that do not go together."
    ),
    r"by zero": Message("this divides by zero."),
}
_HEADER = re.compile(r"\s*(def|class|if|elif|else|for|while|try|except|finally|with)\b")
_SINGLE_EQUALS = re.compile(r"\s*(if|elif|while)\b[^:]*[^=!<>:]=[^=]")


def _syntax_text(error: SyntaxError, line: str) -> Message:
    known = (said for pattern, said in _SYNTAX.items() if re.search(pattern, error.msg))
    what = Message("Python cannot read this line, or the end of the line before.")
    if _HEADER.match(line) and ":" not in re.sub(r"\(.*\)|\[.*\]|#.*", "", line):
        what = Message("a colon is missing at the end of the line.")
    elif _SINGLE_EQUALS.match(line):
        what = Message("to compare, write “==” and not “=”.")
    what = next(known, what)
    if "character" in error.msg and re.search("[\xa0\u202f]", line):  # It cannot be seen.
        what = Message("a no-break space was pasted here. Type this line's spaces again.")
    return Message("syntax error: {what}", what=what)


def _runtime_text(error: BaseException) -> Message:
    what: object = excerpt(error, 160)
    for pattern, said in _RUNTIME.items():
        if match := re.search(pattern, str(error)):
            what = Message(said.template, name="".join(match.groups()))
            break
    return Message("{label}: {text}", label=type(error).__name__, text=what)


def place_of(error: BaseException, files: Files) -> tuple[Path, int] | None:
    """The last line of the pupil's own that was running."""
    # A jump back to the top of a loop may have no line: take the function's.
    places = [
        (Path(frame.f_code.co_filename), line or frame.f_code.co_firstlineno)
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError):
        places = [(Path(error.filename or ""), error.lineno or 1)]
    return next((place for place in reversed(places) if place[0] in files.sources), None)


def fault_of(error: BaseException, files: Files) -> Fault:
    error = files.import_behind(error) or error
    place = place_of(error, files)
    cause = "exception"
    what = _runtime_text(error)
    if isinstance(error, SyntaxError):
        cause = "syntax"
        what = _syntax_text(error, files.line_of(*place)) if place else what
    elif isinstance(error, TooSlow):
        cause = "endless"
        what = Message("this never ends, or is far too slow.")
    elif isinstance(error, WantsUser):
        cause = "input"
        what = Message("this waits for the user; only the main program should.")
    if place:
        return files.fault(cause, *place, what)
    return Fault(cause, Message("Calling it fails: {what}", what=what))
