"""Real browsers, through the WebDriver protocol of their drivers, or Firefox's own."""

import glob
import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

PAGE_DOWN, LEFT, RIGHT, ENTER = "\ue00f", "\ue012", "\ue014", "\ue007"
_QUIET = "headless disable-gpu disable-quic no-first-run disable-background-networking"
_QUIET += " disable-component-update disable-sync disable-dev-shm-usage"
_DIRECT = build_opener(ProxyHandler({}))
_REACH = """function reach(selector) {
  const element = document.querySelector(selector);
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  if (!element.contains(document.elementFromPoint(...middle))) throw Error(`${selector} is hidden`);
  return [element, middle];
}"""


class Browser:
    def __init__(self, driver, wanted, environment=None):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            port = free.getsockname()[1]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._driver = subprocess.Popen([driver, f"--port={port}"], env=environment, **quiet)
        self._address = f"http://127.0.0.1:{port}"
        self.wait_until(self._is_ready)
        session = self.send("/session", capabilities={"alwaysMatch": wanted})
        self._address += "/session/" + session["sessionId"]

    def _is_ready(self):
        with suppress(OSError):
            return self.send("/status", "GET")
        return False

    def send(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = Request(
            self._address + path, data, {"Content-Type": "application/json"}, method=method
        )
        try:
            with _DIRECT.open(request, timeout=120) as reply:
                return json.load(reply)["value"]
        except HTTPError as error:
            raise AssertionError(f"{body}: {json.load(error)['value']['message']}") from None

    def visit(self, address):
        self.send("/url", url=address if isinstance(address, str) else address.resolve().as_uri())

    def run(self, script, *arguments):
        return self.send("/execute/sync", script=script, args=arguments)

    def _element(self, selector):
        (name,) = self.send("/element", using="css selector", value=selector).values()
        return f"/element/{name}"

    def text(self, selector):
        """What can be seen of it."""
        script = "const e = document.querySelector(arguments[0]);"
        return self.run(script + "return e.getClientRects().length ? e.innerText : ''", selector)

    def click(self, *selectors):
        for selector in selectors:
            self.send(self._element(selector) + "/click")

    def point(self, *steps):
        """Each is a place to move the mouse to, "down" or "up"."""
        actions = [
            {"type": "pointer" + step.title(), "button": 0}
            if isinstance(step, str)
            else {"type": "pointerMove", "x": round(step[0]), "y": round(step[1]), "duration": 0}
            for step in steps
        ]
        self.send("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])

    def type(self, selector, text):
        self.send(self._element(selector) + "/value", text=text)

    def wait_until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, "the browser never got there"
            time.sleep(0.05)

    def close(self):
        self.send("", "DELETE")
        self._driver.terminate()
        self._driver.wait()


class Chromium(Browser):
    DRIVER = "chromedriver"

    def __init__(self):
        is_root = hasattr(os, "geteuid") and not os.geteuid()
        flags = _QUIET.split() + (["no-sandbox"] if is_root else [])
        options = {"binary": shutil.which("chromium"), "args": [f"--{flag}" for flag in flags]}
        wanted = {"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "SEVERE"}}
        super().__init__(self.DRIVER, wanted)

    def devtools(self, command, **parameters):
        return self.send("/goog/cdp/execute", cmd=command, params=parameters)

    def open(self, address, width=390, height=664, motion="reduce"):
        """With reduced motion, Next goes straight to the next note."""
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 500}
        self.devtools("Emulation.setDeviceMetricsOverride", **size)
        features = [{"name": "prefers-reduced-motion", "value": motion}]
        self.devtools("Emulation.setEmulatedMedia", features=features)
        self.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=os.getcwd())
        self.visit(address)

    def click_at(self, x, y, count=1):
        for kind in ("mousePressed", "mouseReleased"):
            self.devtools(
                "Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=count
            )

    def press(self, key, repeats=0):
        """A key goes down, repeats that many times as it is held, and comes up."""
        code, text = {"PageDown": (34, ""), "Enter": (13, "\r"), "Tab": (9, "")}[key]
        event = {"key": key, "code": key, "windowsVirtualKeyCode": code, "text": text}
        for count in range(repeats + 1):
            self.devtools("Input.dispatchKeyEvent", type="keyDown", autoRepeat=count > 0, **event)
        self.devtools("Input.dispatchKeyEvent", type="keyUp", **event)

    def names(self, role):
        """Of each element with that role in the accessibility tree."""
        nodes = self.devtools("Accessibility.getFullAXTree")["nodes"]
        return [
            n["name"]["value"] for n in nodes if not n["ignored"] and n["role"]["value"] == role
        ]

    def click(self, *selectors):
        """Quicker than the mouse, but like it only where nothing covers the element."""
        self.run(_REACH + "for (const each of arguments) reach(each)[0].click()", *selectors)

    def middle_of(self, selector):
        return self.run(_REACH + "return reach(arguments[0])[1]", selector)

    def errors(self):
        return self.send("/se/log", type="browser")


class WebKit(Browser):
    """It needs a screen."""

    DRIVER = "WebKitWebDriver"

    def __init__(self):
        binary = sorted(glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser"))[0]
        wanted = {"webkitgtk:browserOptions": {"binary": binary, "args": ["--automation"]}}
        super().__init__(
            self.DRIVER, wanted, {**os.environ, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        )


class Firefox(Browser):
    """Debian has no driver for it, so this speaks Marionette: JSON, each after its length."""

    PROGRAM = "firefox-esr"
    # Marionette turns off updates and telemetry. These leave no way out for the rest.
    _PREFERENCES = (
        ("marionette.port", 0),
        ("network.dns.disabled", True),
        ("network.captive-portal-service.enabled", False),
        ("network.connectivity-service.enabled", False),
        ("services.settings.server", "data:,"),
        ("dom.push.connection.enabled", False),
        ("ui.prefersReducedMotion", 1),
        ("browser.download.folderList", 2),
    )

    def __init__(self, profile):
        profile.mkdir()
        preferences = [*self._PREFERENCES, ("browser.download.dir", os.getcwd())]
        lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences)
        (profile / "user.js").write_text("\n".join(lines))
        command = [self.PROGRAM, "--headless", "--marionette", "--no-remote", "--profile", profile]
        environment = {**os.environ, "HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._program = subprocess.Popen(command, env=environment, **quiet)
        self._port_file = Path(profile, "MarionetteActivePort")

    def connect(self):
        self.wait_until(lambda: self._port_file.exists() and self._port_file.read_text())
        address = "127.0.0.1", int(self._port_file.read_text())
        with socket.create_connection(address, timeout=120) as connection:
            self._stream = connection.makefile("rwb")
        self._receive()  # Its greeting.
        self._command("NewSession")

    def _receive(self):
        length = b""
        while not length.endswith(b":"):
            letter = self._stream.read(1)
            assert letter, "Firefox has closed"
            length += letter
        return json.loads(self._stream.read(int(length[:-1])))

    def _command(self, name, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, f"{parameters}: {error['message']}"
        return result.get("value")

    def _element(self, selector):
        (name,) = self._command("FindElement", using="css selector", value=selector).values()
        return name

    def visit(self, address):
        self._command("Navigate", url=address.resolve().as_uri())

    def run(self, script, *arguments):
        # Marionette's own scripts do not see the constants of the page's.
        function = json.dumps(f"(function () {{ {script} }})")
        source = f"return window.eval({function})(...arguments)"
        return self._command("ExecuteScript", script=source, args=arguments)

    def click(self, *selectors):
        for selector in selectors:
            self._command("ElementClick", id=self._element(selector))

    def type(self, selector, text):
        self._command("ElementSendKeys", id=self._element(selector), text=text)

    def close(self):
        self._program.terminate()
        self._program.wait()
