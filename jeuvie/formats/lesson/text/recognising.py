"""Whether a text is a lesson. It is asked of every file, so it loads nothing else."""

from __future__ import annotations

import re

VERSION = 1
_SPACES = r"[ \t\xa0\u202f\ufeff]{0,20}"
_VERSION_LINE = rf"(?i)(?:^|[\r\n]){_SPACES}jeuvie{_SPACES}:{_SPACES}\S{{0,9}}{_SPACES}[\r\n]"
_QUESTION_LINE = rf"(?i)[\r\n]###{_SPACES}question\b"
_LONGEST_HEADER = 20_000


def matches(text: str) -> bool:
    """Also a lesson whose header was forgotten: the reader then says what is missing."""
    start = text[:_LONGEST_HEADER]
    return bool(re.search(_VERSION_LINE, start) or re.search(_QUESTION_LINE, start))


def is_a_copy(text: str) -> bool:
    """Whether its header says, as we write it, that it is a pupil's copy."""
    header, _, _ = text[:_LONGEST_HEADER].partition("\n---")
    return re.search(r"\ncop(y|ie): ", header) is not None
