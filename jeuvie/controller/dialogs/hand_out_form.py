"""The Hand out dialog without its widgets: what is handed out, and as which copy."""

from __future__ import annotations

from typing import Any, Iterator, Mapping

from jeuvie.controller.dialogs.form import Field, Form, Row, remark
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Lesson
from jeuvie.services.exports.lesson import WHAT_IT_HOLDS
from jeuvie.services.exports.options import COPIES
from jeuvie.services.exports.outputs import EXPORTS
from jeuvie.services.exports.request import Export, Request

_EXPORTS = {way: export for export in EXPORTS for way in export.hand_outs}
_WAYS = {way: export.hand_outs[way] for way, export in _EXPORTS.items()}


class HandOutForm(Form):
    """The choice of what to hand out. It starts from the last one, which is in the `settings`."""

    def __init__(self, name: str, settings: Mapping[str, str]) -> None:
        self._name = name
        super().__init__({"way": settings.get("hand_out"), "copy": settings.get("copy")})

    def _rows(self) -> Iterator[Row]:
        labels = {way: _WAYS[way].label for way in sorted(_WAYS, key=lambda way: _WAYS[way].rank)}
        yield Row(tr("Hand out as"), [Field("way", "file", choices=labels)])
        if not self._offers_copies:
            every = self.export.formats
            yield Row(tr("Format"), [Field("ending", next(iter(every)), choices=every)])
            return
        yield Row(tr("Copy to hand out"), [Field("copy", PRACTICE, choices=COPIES)])
        formats = _WAYS[self.values["way"]].practice_formats
        if formats and self.values["copy"] == PRACTICE:
            yield Row(tr("Format"), [Field("ending", next(iter(formats)), choices=formats)])
            for option in self.export.options:  # A format that is also a flag explains itself.
                if option.help is formats[self.values["ending"]]:
                    yield remark(option.name, option.after)
        yield remark("holds", WHAT_IT_HOLDS[self.values["copy"]])

    @property
    def export(self) -> Export:
        return _EXPORTS[self.values["way"]]

    @property
    def _offers_copies(self) -> bool:
        return any(option.name == "copy" for option in self.export.options)

    @property
    def _chosen_copy(self) -> dict[str, str]:
        return {"copy": self.values["copy"]} if self._offers_copies else {}

    @property
    def _export_values(self) -> dict[str, Any]:
        return {**_WAYS[self.values["way"]].values, **self._chosen_copy}

    @property
    def settings(self) -> dict[str, str]:
        """The choices that are remembered for the next time."""
        return {"hand_out": self.values["way"], **self._chosen_copy}

    @property
    def file_name(self) -> tuple[str, str]:
        """Its stem and its extension."""
        tag = self.export.name_tag(self._export_values)
        usual_ending = next(iter(self.export.formats))
        return f"{self._name} ({tag})", self.values.get("ending", usual_ending)

    def request(self, lesson: Lesson) -> Request:
        return Request(lesson, self._name, values=self._export_values)

    def withholds(self, lesson: Lesson) -> bool:
        """Whether the solutions are left out."""
        return self.export.copy_given(self.request(lesson)) == TEST
