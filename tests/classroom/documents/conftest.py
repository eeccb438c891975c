import os
import sys
from pathlib import Path

import pytest

from jeuvie.formats.lesson import lesson_file

EVERY_KIND = """\
---
jeuvie: 1
level: Year 9
preparation: Book the room.
---

# Blinkers & <friends>

## A row

```board
.....
.....
.XXX.
.....
.....
```

Three cells, **side by side**. Call `step(board)` to see:
- what dies,
- what is born.

> teacher: Ask for hands up.

### Question

How many neighbours has the middle cell?

> number: 2
> hint: Look left and right.
> explanation: One on each side.

### Question

Draw the next generation.

> predict: 1
> explanation: It stands up.

### Solution

It turns for ever.

> generation: 4

## In Python

### Question

What does this print?

```python
for cell in row:
    print(cell)
```

- [ ] The row & its <length>
- [x] Each `cell`

> explanation: One line a turn.

### Question

Why does it come back?

> explanation: Each state makes the other.

### Summary

A blinker has period two.
"""


@pytest.fixture
def every_kind():
    """The name of a lesson file with markup, four kinds of question, a solution and a summary."""
    Path("kinds.md").write_text(EVERY_KIND, "utf-8")
    return "kinds.md"


@pytest.fixture
def saved():
    """Writes a lesson, and returns its file's name."""

    def save(lesson):
        lesson_file.save(Path("saved.jeuvie"), "T", lesson)
        return "saved.jeuvie"

    return save


@pytest.fixture
def audit():
    """Checks an office file against the format's schemas."""
    if sys.version_info < (3, 10):
        pytest.skip("openxml-audit needs Python 3.10")
    from openxml_audit import OpenXmlValidator

    def check(name):
        assert [str(error) for error in OpenXmlValidator().validate(name).errors] == []

    return check


@pytest.fixture
def libreoffice(tool, tmp_path_factory):
    """Converts an office file to PDF, and returns the words of each page."""

    def pages_of(name):
        profile = tmp_path_factory.getbasetemp() / "libreoffice"
        own_settings = f"-env:UserInstallation={profile.as_uri()}"
        tool("soffice", own_settings, "--headless", "--convert-to", "pdf", name)
        text = tool("pdftotext", "-layout", os.path.splitext(name)[0] + ".pdf", "-")
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    return pages_of
