"""Real Chromium, through its driver's WebDriver protocol."""

import json
import os
import re
import shutil
import subprocess
import time
from urllib.request import ProxyHandler, Request, build_opener

_QUIET = "headless disable-gpu disable-quic no-first-run disable-background-networking"
_QUIET += " disable-component-update disable-sync disable-dev-shm-usage"


class Browser:
    def __init__(self):
        command = ["chromedriver", "--port=0"]
        self._driver = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        ports = (re.search(r"successfully on port (\d+)", line) for line in self._driver.stdout)
        self._address = f"http://127.0.0.1:{next(filter(None, ports))[1]}/session"
        flags = _QUIET.split() + (
            ["no-sandbox"] if hasattr(os, "geteuid") and not os.geteuid() else []
        )
        options = {"binary": shutil.which("chromium"), "args": [f"--{flag}" for flag in flags]}
        wanted = {"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "SEVERE"}}
        self._address += "/" + self.send("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def send(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = Request(
            self._address + path, data, {"Content-Type": "application/json"}, method=method
        )
        with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
            return json.load(reply)["value"]

    def devtools(self, command, **parameters):
        return self.send("/goog/cdp/execute", cmd=command, params=parameters)

    def open(self, path, width=1280, height=720):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 500}
        self.devtools("Emulation.setDeviceMetricsOverride", **size)
        self.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=os.getcwd())
        self.send("/url", url=path.resolve().as_uri())

    def run(self, script, *arguments):
        return self.send("/execute/sync", script=script, args=arguments)

    def _element(self, selector):
        (name,) = self.send("/element", using="css selector", value=selector).values()
        return f"/element/{name}"

    def text(self, selector):
        return self.send(self._element(selector) + "/text", "GET")

    def click(self, *selectors):
        for selector in selectors:
            self.send(self._element(selector) + "/click")

    def click_at(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.devtools(
                "Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1
            )

    def type(self, selector, text):
        self.send(self._element(selector) + "/value", text=text)

    def errors(self):
        return self.send("/se/log", type="browser")

    def wait_until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, "the page never got there"
            time.sleep(0.05)

    def close(self):
        self.send("", "DELETE")
        self._driver.terminate()
        self._driver.wait()
