"""A virtual screen on Linux, so that windows under test get the focus and disturb nobody."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def virtual_screen(size="1366x768", dpi=96):
    if not sys.platform.startswith("linux") or (
        os.environ.get("DISPLAY") and not shutil.which("Xvfb")
    ):
        yield
        return
    if not shutil.which("Xvfb"):
        raise RuntimeError("The window tests need a display: install the package xvfb.")
    command = f"Xvfb -displayfd 1 -screen 0 {size}x24 -dpi {dpi} -nolisten tcp -noreset".split()
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    os.environ["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
    try:
        yield
    finally:
        server.terminate()
        server.wait()
