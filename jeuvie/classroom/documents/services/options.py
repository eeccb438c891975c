"""The options of worksheets and of a lesson's sheets."""

from jeuvie.classroom.documents.render.sheet import MAX_VARIANTS
from jeuvie.i18n import Message
from jeuvie.services.option import Option, number

SHEET_LENGTH = 3  # Generations, of a board that has no run.


BLANK = Option(
    "--worksheet", Message("blank grids to fill in, then the answers"), False, row=Message("Grids")
)
VARIANTS = Option(
    "--variants",
    Message("K different worksheets"),
    1,
    number(1, MAX_VARIANTS),
    "K",
    row=Message("Different sheets"),
)
INSTRUCTIONS = Option(
    "--instructions",
    Message("what the worksheet asks"),
    "",
    shown=Message("TEXT"),
    row=Message("Instructions"),
    lines=4,
)
SHEETS = {
    "pupil": Message("The pupil's sheet: room to answer"),
    "teacher": Message("The teacher's sheet: goals, notes and answers"),
    "key": Message("The key: one page of right answers, for pupils afterwards"),
    "handout": Message("The pupil's sheet, then the teacher's"),
}
FOR = Option("--for", Message("for whom"), "", choices=SHEETS, as_flags=True, row=Message("Sheets"))
