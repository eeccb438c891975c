import os
import shutil
import threading
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from browser import Chromium, Firefox, WebKit

NPM = Path(__file__).parents[3] / ".venv-npm" / "node_modules"  # .ci/run fills it.


def require(is_there, what):
    if not is_there:
        assert not os.environ.get("JEUVIE_ALL_TESTS"), f"{what} is missing"
        pytest.skip(f"{what} is not installed")


@pytest.fixture(scope="session")
def chromium():
    require(shutil.which("chromium") and shutil.which(Chromium.DRIVER), "chromium-driver")
    browser = Chromium()
    yield browser
    browser.close()


@pytest.fixture
def browser(chromium):
    yield chromium
    chromium.send("/frame", id=None)
    chromium.run("try { localStorage.clear() } catch { /* No page was opened. */ }")
    assert chromium.errors() == []


@pytest.fixture
def webkit(screen):
    require(shutil.which(WebKit.DRIVER), "webkit2gtk-driver")
    browser = WebKit()
    yield browser
    browser.close()


@pytest.fixture
def firefox(tmp_path):
    require(shutil.which(Firefox.PROGRAM), "firefox-esr")
    with closing(Firefox(tmp_path / "profile")) as browser:
        browser.connect()
        yield browser


@pytest.fixture
def npm():
    require((NPM / "scorm-again").exists(), "npm's scorm-again")
    return NPM


@pytest.fixture
def site(tmp_path):
    """The address at which the test's folder is served."""

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=str(tmp_path))) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
