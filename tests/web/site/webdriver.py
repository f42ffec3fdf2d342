"""As much of WebDriver as a short run needs. Playwright drives only its own builds of these two."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import httpx

from tests.corpora import skip_outside_ci


class Session:
    def __init__(self, client, capabilities):
        self._client = client
        self._path = "/session"
        started = self._post("", capabilities={"alwaysMatch": capabilities})
        self._path += f"/{started['sessionId']}"

    def _post(self, command, **fields):
        reply = self._client.post(self._path + command, json=fields)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def open(self, url):
        self._post("/url", url=url)

    def type(self, keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._post("/actions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def press(self, label):
        path = f'//button[normalize-space()="{label}"]'
        [button] = self._post("/element", using="xpath", value=path).values()
        self._post(f"/element/{button}/click")

    def run(self, function, *arguments):
        return self._post(
            "/execute/sync", script=f"return ({function})(...arguments)", args=arguments
        )

    def expect_text(self, selector, text):
        deadline = time.monotonic() + 120
        read = "(selector) => document.querySelector(selector)?.textContent ?? ''"
        while text not in self.run(read, selector):
            assert not (banner := self.run(read, "#connection")), banner
            assert time.monotonic() < deadline, self.run(read, selector)
            time.sleep(0.2)


def _program(name):
    return shutil.which(name) or skip_outside_ci(f"{name} is not on PATH")


def firefox():
    options = {"binary": shutil.which("firefox") or _program("firefox-esr"), "args": ["-headless"]}
    return _driven([_program("geckodriver")], {"moz:firefoxOptions": options})


def webkit():
    # With no graphics card, compositing an animation takes most of the processor.
    plain = ["env", "WEBKIT_DISABLE_COMPOSITING_MODE=1", _program("WebKitWebDriver")]
    return _driven([_program("xvfb-run"), "--auto-servernum", *plain], {})


@contextmanager
def _driven(command, capabilities):
    with socket.create_server(("127.0.0.1", 0)) as vacant:
        port = vacant.getsockname()[1]
    patient = httpx.HTTPTransport(retries=8)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with (
        subprocess.Popen([*command, f"--port={port}"], process_group=0, **quiet) as driver,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=180, transport=patient) as client,
    ):
        try:
            yield Session(client, capabilities | {"timeouts": {"script": 120_000}})
        finally:
            # The driver leads a process group, which holds its browser and its display too.
            os.killpg(driver.pid, signal.SIGTERM)
