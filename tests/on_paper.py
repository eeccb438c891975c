"""The pages of a lesson's sheets, as drawings."""

from jeuvie.classroom.documents.render.sheet_pages import pages_of
from jeuvie.classroom.documents.services.material import topic_of
from jeuvie.services.exports.request import Request


def printed_pages(sheet, lesson):
    """`sheet` is a function of `handout`, such as `pupils_sheet`."""
    return list(pages_of(sheet(topic_of(Request(lesson, "T")))))
