"""The colour of each kind of word in Python code, as an index in any theme's palette."""

from jeuvie.model.lesson.colouring import Ink
from jeuvie.render.drawing.theme import ACCENT, BORN, DYING, INK, MUTED

CODE_COLOURS = {
    Ink.PLAIN: INK,
    Ink.KEYWORD: ACCENT,
    Ink.BUILT_IN: BORN,
    Ink.DEFINED: BORN,
    Ink.NUMBER: DYING,
    Ink.STRING: DYING,
    Ink.COMMENT: MUTED,
}
