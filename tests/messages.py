"""Every template in the source, found by reading it."""

import ast
import re
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "jeuvie"
TRANSLATING = {
    "tr",
    "Message",
    "JeuvieError",
    "StoreError",
    "NameTaken",
    "TooHeavy",
    "TooMuch",
    "WrongCall",
    "WhichIsAlive",
}


def templates():
    found = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        calls = [n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call)]
        for call in sorted(calls, key=lambda call: call.lineno):
            if getattr(call.func, "id", "") in TRANSLATING and isinstance(
                call.args[0], ast.Constant
            ):
                found.setdefault(call.args[0].value, []).append({k.arg for k in call.keywords})
    for path in PACKAGE.rglob("*.js"):
        for template in re.findall(r'\btr\(\s*"([^"]*)"', path.read_text("utf-8")):
            found.setdefault(template, [])
    return found
