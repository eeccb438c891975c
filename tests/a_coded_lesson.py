"""A lesson with code, bold and a list, and an old one whose texts only look like markup."""

import json
from pathlib import Path

FUNCTION = 'def sign(x):\n    if x < 0:  # Below.\n        return "a  b"\n    return 1'
OPTIONS = ("b = g[:]", "b = [row[:]  for row in g]")
# What a browser, Tcl or an XML reader would act upon.
HOSTILE = '<b>x</b></script><img src=x> &amp; [exit] $x {a "b'
TEXT = f"""\
---
jeuvie: 1
---

# Coded

## Reading

```board
-----
-XXX-
-----
```

Read **this** and `g[0]`:

```python
{FUNCTION}
```

- first point
- second point

### Question

Which copies `g`?

- [ ] `{OPTIONS[0]}`
- [x] `{OPTIONS[1]}`

> id: slice
> hint: Think of `id(g)`.
> explanation: A slice **shares** its `rows`.

### Question

{HOSTILE} **{HOSTILE}** `{HOSTILE}`

```
{HOSTILE}
```

- [x] `{HOSTILE}`
- [ ] {HOSTILE}

> id: hostile
"""
# As a teacher could type it in version 2.0, which had no markup.
OLD_TEXT = "- `a` **b** 2**n \\* __init__\n```\n  x\n```"
OLD_OPTIONS = ["`a`", "- **b**"]


def coded_file():
    Path("coded.md").write_text(TEXT, "utf-8")
    return "coded.md"


def old_file():
    content = json.loads((Path(__file__).parent / "frozen" / "version-3.jeuvie").read_bytes())
    task = {"kind": "choice", "options": OLD_OPTIONS, "right": [0]}
    note = {"frame": 0, "id": "old", "text": OLD_TEXT, "explanation": OLD_TEXT, "task": task}
    chapters = [{**content["chapters"][0], "notes": [note]}]
    old = {"format": content["format"], "version": 3, "name": "Old", "chapters": chapters}
    Path("old.jeuvie").write_text(json.dumps(old), "utf-8")
    return "old.jeuvie"


def summary_file():
    Path("summary.md").write_text("---\njeuvie: 1\n---\n\n### Summary\n\n- One point.\n", "utf-8")
    return "summary.md"
