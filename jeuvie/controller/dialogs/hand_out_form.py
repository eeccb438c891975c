"""The Hand out dialog without its widgets: what is handed out, and as which copy."""

from __future__ import annotations

from typing import Iterator, Mapping

from jeuvie.classroom.documents.exports import ON_PAPER, READERS
from jeuvie.classroom.web.exports import WEB_PAGE
from jeuvie.controller.dialogs.form import Field, Form, Row, remark
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Lesson
from jeuvie.model.lesson.copies import COPY_NAMES
from jeuvie.services.exports.handing_out import copy_written
from jeuvie.services.exports.lesson import LESSON, WHAT_IT_HOLDS
from jeuvie.services.exports.options import COPIES
from jeuvie.services.exports.request import Export, Request

_WAYS = {
    "file": Message("A file, to open in jeuvie"),
    "page": Message("A web page"),
    "pupil": Message("The pupil's sheet: room to answer"),
    "teacher": Message("The teacher's sheet: goals, notes and answers"),
}
_EXPORTS = {"file": LESSON, "page": WEB_PAGE, "pupil": ON_PAPER, "teacher": ON_PAPER}


class HandOutForm(Form):
    """It starts from the choices of the last time, which are among the `settings`."""

    def __init__(self, name: str, settings: Mapping[str, str]) -> None:
        self._name = name
        super().__init__({"way": settings.get("hand_out"), "copy": settings.get("copy")})

    def _rows(self) -> Iterator[Row]:
        yield Row(tr("Hand out as"), [Field("way", "file", choices=_WAYS)])
        if self.export is ON_PAPER:
            return
        yield Row(tr("Copy to hand out"), [Field("copy", PRACTICE, choices=COPIES)])
        if self.export is WEB_PAGE and self.values["copy"] == PRACTICE:
            formats = {ending: name for ending, name in WEB_PAGE.formats.items() if name}
            yield Row(tr("Format"), [Field("ending", ".html", choices=formats)])
            for option in WEB_PAGE.options:  # SCORM's says how to set it up in Moodle.
                if option.help is formats[self.values["ending"]]:
                    yield remark(option.name, option.after)
        yield remark("holds", WHAT_IT_HOLDS[self.values["copy"]])

    @property
    def export(self) -> Export:
        return _EXPORTS[self.values["way"]]

    @property
    def settings(self) -> dict[str, str]:
        """The choices that are remembered for the next time."""
        if self.export is ON_PAPER:
            return {"hand_out": self.values["way"]}
        return {"hand_out": self.values["way"], "copy": self.values["copy"]}

    @property
    def file_name(self) -> tuple[str, str]:
        """Its stem and its extension."""
        if self.export is ON_PAPER:
            whose = READERS[self.values["way"]]
        else:
            whose = COPY_NAMES[self.values["copy"]]
        usual_ending = next(iter(self.export.formats))
        return f"{self._name} ({whose})", self.values.get("ending", usual_ending)

    def request(self, lesson: Lesson) -> Request:
        if self.export is ON_PAPER:
            return Request(lesson, self._name, values={"for": self.values["way"]})
        return Request(lesson, self._name, values={"copy": self.values["copy"]})

    def withholds(self, lesson: Lesson) -> bool:
        """Whether the solutions are left out."""
        return copy_written(self.export, self.request(lesson)) == TEST
