"""A teacher's exercise as plain data. It holds no line of the solution, so pupils may have it."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from jeuvie.errors import JeuvieError

QUESTIONS_FILE = "questions.json"  # In a starter folder.
ANYTHING = ""  # The result of a function that never returns one: a pupil's may, and does no harm.
_VERSION = 1


@dataclass(frozen=True)
class Behaviour:
    """What one line of Python did."""

    returned: str = "None"  # As Python would write it.
    printed: str = ""
    raised: str = ""  # The name of the exception.
    shares_rows: bool = False  # It gave a table in which one list stands for several rows.


@dataclass(frozen=True)
class Case:
    """A few lines that call a function, and what they did with the solution."""

    call: str
    setup: list[str] = field(default_factory=list)
    age: int = 0  # How many times its objects were changed before the call.
    is_test: bool = False  # The setup defines one of the teacher's tests, and the call runs it.
    expected: Behaviour = Behaviour()
    # What is looked at after the call: its arguments, and what shows the state of its objects.
    afterwards: dict[str, Behaviour] = field(default_factory=dict)

    @property
    def size(self) -> tuple[int, int]:
        return self.age, len(self.call) + sum(map(len, self.setup))


@dataclass(frozen=True)
class OwnQuestion:
    """A public function or method of the solution, named `f` or `Class.method`."""

    name: str
    signature: str
    docstring: str
    cases: list[Case] = field(default_factory=list)  # The smallest first.
    why_untried: str = ""  # If it has no case: "uncalled", "chance" or "invisible".


@dataclass(frozen=True)
class OwnExercise:
    """The files that pupils start from, and the questions that their work is asked."""

    starters: dict[str, str]  # The text of each Python file, by its name.
    data: dict[str, str]  # The same, for the files that the solution reads.
    introduction: str
    constants: list[str]  # The solution's imports and constants, which its cases may use.
    classes: dict[str, str]  # The docstring of each class, by its name.
    questions: list[OwnQuestion]

    @property
    def name(self) -> str:
        return next(iter(self.starters)).rpartition(".")[0]

    def as_json(self) -> str:
        return json.dumps({"jeuvie_exercise": _VERSION, **asdict(self)})

    @staticmethod
    def from_json(text: str | bytes) -> OwnExercise:
        try:
            return _exercise(json.loads(text))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise damaged() from None


def damaged() -> JeuvieError:
    return JeuvieError("This exercise is damaged, or comes from a later version of jeuvie.")


def _exercise(data: dict[str, Any]) -> OwnExercise:
    if data.pop("jeuvie_exercise") != _VERSION or not data["starters"]:
        raise ValueError
    exercise = OwnExercise(**{**data, "questions": list(map(_question, data["questions"]))})
    texts = [exercise.introduction, *exercise.starters.values(), *exercise.data.values()]
    texts += exercise.classes.values()
    for question in exercise.questions:
        texts += [question.name, question.signature, question.docstring]
    if not all(isinstance(text, str) for text in texts):
        raise TypeError
    return exercise


def _question(data: dict[str, Any]) -> OwnQuestion:
    return OwnQuestion(**{**data, "cases": list(map(_case, data["cases"]))})


def _case(data: dict[str, Any]) -> Case:
    afterwards = {line: Behaviour(**seen) for line, seen in data["afterwards"].items()}
    return Case(**{**data, "expected": Behaviour(**data["expected"]), "afterwards": afterwards})
