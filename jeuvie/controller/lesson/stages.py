"""The stages that an answer goes through, and the one table of what each allows."""

from __future__ import annotations

from enum import Enum, Flag, auto


class Stage(Enum):
    """Where a pupil stands with one question."""

    UNTRIED = auto()
    MISSED = auto()  # It has just been judged wrong.
    RETRYING = auto()
    SHOWN = auto()  # Its solution was seen, or it was passed. It can still be worked out.
    SHOWN_AND_MISSED = auto()
    CONFIRMED = auto()  # It is right, or it is for the teacher to read.
    IN_A_TEST = auto()
    HANDED_IN = auto()  # In a test that is over.


class May(Flag):
    """What a pupil may do with a question."""

    CHANGE = auto()
    CHECK = auto()
    RETRY = auto()
    SEE_THE_HINT = auto()
    ASK_FOR_THE_SOLUTION = auto()
    SEE_THE_SOLUTION = auto()
    GO_ON = auto()


ALLOWED = {
    Stage.UNTRIED: May.CHANGE | May.CHECK,
    Stage.MISSED: May.RETRY | May.SEE_THE_HINT | May.ASK_FOR_THE_SOLUTION,
    Stage.RETRYING: May.CHANGE | May.CHECK | May.SEE_THE_HINT | May.ASK_FOR_THE_SOLUTION,
    Stage.SHOWN: May.CHANGE | May.CHECK | May.SEE_THE_SOLUTION | May.GO_ON,
    Stage.SHOWN_AND_MISSED: May.RETRY | May.SEE_THE_SOLUTION | May.GO_ON,
    Stage.CONFIRMED: May.SEE_THE_SOLUTION | May.GO_ON,
    Stage.IN_A_TEST: May.CHANGE | May.GO_ON,
    Stage.HANDED_IN: May.GO_ON,
}
