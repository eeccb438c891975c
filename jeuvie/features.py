"""The list of the classroom features. No other module of the core imports any of them."""

from jeuvie.classroom.documents.feature import DOCUMENTS
from jeuvie.classroom.laboratory.feature import LABORATORY
from jeuvie.classroom.marks.feature import MARKS
from jeuvie.classroom.programs.feature import PROGRAMS
from jeuvie.classroom.web.feature import WEB

FEATURES = (DOCUMENTS, WEB, LABORATORY, PROGRAMS, MARKS)
