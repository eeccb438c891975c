"""Checks programs given as text."""

from pathlib import Path


def checked(jeuvie, texts, *options, status=1):
    Path("class").mkdir(exist_ok=True)
    for name, text in texts.items():
        Path("class", f"{name}.py").write_text(text)
    paths = [f"class/{name}.py" for name in texts]
    return {r["pupil"]: r for r in jeuvie("check", *paths, "--json", *options, status=status).json}


def open_dialog(ui, command):
    ui.window.controls.run(command)
    ui.settle()
