"""What a check finds, and how it crosses from the child process to the parent."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any, Iterator, Sequence

from jeuvie.i18n import LANGUAGES, Message, language, tr

RIGHT, WRONG, MISSING, WAITING = "right", "wrong", "missing", "waiting"
CODE = "code"  # In place of a question, for a problem with the files themselves.
STATUS_NAMES = {
    RIGHT: Message("right"),
    WRONG: Message("wrong"),
    MISSING: Message("not written yet"),
    WAITING: Message("not tried"),
}
STATUS_MARKS = {RIGHT: "✓", WRONG: "✗", MISSING: "–", WAITING: "?"}
NOT_A_SANDBOX = Message(
    "Checking runs the pupils' code with your rights. Limits on time and memory guard against "
    "mistakes, not against malice: this is not a sandbox."
)


def in_every_language(message: Message) -> dict[str, str]:
    return {code: message.render(code) for code in LANGUAGES}


@dataclass(frozen=True)
class Example:
    """A board, what it should give and what it gave, as rows of X and -."""

    start: list[str]
    expected: list[str]
    obtained: list[str]
    rule: str = ""  # Empty when the result is a selection and not a generation.
    torus: bool = False

    def side_by_side(self) -> list[str]:
        columns = [
            [tr("Start"), *self.start],
            [tr("Expected"), *self.expected],
            [tr("Obtained"), *self.obtained],
        ]
        width = max(len(text) for column in columns for text in column) + 3
        return ["".join(text.ljust(width) for text in row).rstrip() for row in zip(*columns)]


@dataclass(frozen=True)
class Result:
    question: str
    status: str
    cause: str = ""  # A stable word for scripts; `said` is for people.
    said: dict[str, str] = field(default_factory=dict)
    example: Example | None = None

    @property
    def text(self) -> str:
        return self.said.get(language(), "")

    def lines(self, number: int) -> Iterator[str]:
        yield f"  {number}. {self.question}"
        yield f"      {self.text}"
        yield from (f"      {row}" for row in self.example.side_by_side()) if self.example else ()

    @staticmethod
    def from_json(data: dict[str, Any]) -> Result:
        return Result(**{**data, "example": data["example"] and Example(**data["example"])})


@dataclass(frozen=True)
class Report:
    folder: str
    results: list[Result]
    remarks: list[dict[str, str]] = field(default_factory=list)

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if result.status in (WRONG, MISSING)]

    @property
    def passed(self) -> bool:
        return all(result.status == RIGHT for result in self.results)

    @property
    def score(self) -> str:
        return f"{sum(result.status == RIGHT for result in self.results)}/{self.questions}"

    @property
    def questions(self) -> int:
        return sum(result.question != CODE for result in self.results)

    def status_of(self, question: str) -> str:
        return next((result.status for result in self.results if result.question == question), "")

    def marks(self, questions: Sequence[str]) -> list[str]:
        return [STATUS_MARKS.get(self.status_of(question), "") for question in questions]

    def lines(self, columns: Sequence[str] = ()) -> Iterator[str]:
        """Questions are numbered as in `columns`, the class's table."""
        columns = columns or questions_of([self])
        yield f"{self.folder}  {self.score}"
        for result in self.results:
            if result.status == WRONG:
                yield from result.lines(columns.index(result.question) + 1)
        for status in (MISSING, WAITING):
            questions = [result for result in self.results if result.status == status]
            names = ", ".join(r.text if r.cause else r.question for r in questions)
            if names:
                yield "  " + tr("{label}: {text}", label=STATUS_NAMES[status], text=names)
        yield from (f"  {remark[language()]}" for remark in self.remarks)

    def as_json(self) -> dict[str, object]:
        failures = [
            {
                "question": result.question,
                "status": result.status,
                "cause": result.cause,
                "message": result.said.get("en", ""),
                "example": result.example and asdict(result.example),
            }
            for result in self.failures
        ]
        return {
            "folder": self.folder,
            "passed": self.passed,
            "failures": failures,
            "questions": {result.question: result.status for result in self.results},
            "remarks": [remark["en"] for remark in self.remarks],
        }


def legend() -> list[str]:
    return [f"{STATUS_MARKS[status]} {name}" for status, name in STATUS_NAMES.items()]


def questions_of(reports: Sequence[Report]) -> list[str]:
    longest_first = sorted(reports, key=lambda report: -len(report.results))
    return list(dict.fromkeys(r.question for report in longest_first for r in report.results))


def class_table(reports: Sequence[Report]) -> Iterator[list[object]]:
    """For a spreadsheet, which would read a score such as 3/12 as a date."""
    questions = questions_of(reports)
    yield [
        tr("Pupil"),
        tr("Right answers"),
        tr("Questions"),
        *questions,
        tr("First mistake"),
        tr("Remarks"),
    ]
    for report in reports:
        statuses = [report.status_of(question) for question in questions]
        first = next((result.text for result in report.results if result.status == WRONG), "")
        remarks = " ".join(remark[language()] for remark in report.remarks)
        named = [str(STATUS_NAMES.get(status, "")) for status in statuses]
        yield [report.folder, statuses.count(RIGHT), report.questions, *named, first, remarks]
