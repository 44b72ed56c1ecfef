"""A real server and a real Chromium, for the browser tests, the benchmark and the guide's pictures."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import Browser, Locator, expect, sync_playwright
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

PATIENCE = 120
"""Seconds. Nothing waits this long unless it is about to fail."""

expect.set_options(timeout=PATIENCE * 1000)

_DRAWN = """document.querySelector("[data-test-script-state=notRunning] h1")
    && !document.querySelector("[data-stale=true], [data-testid=stSkeleton]")"""
_GRAPH = "document.querySelector('.sl-graph')?.view"


class Server:
    """`slotlab app` in a process of its own."""

    def __init__(self, project: Path | None = None, home: Path | None = None) -> None:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._arguments = ["app", *([str(project)] if project else []), "--port", str(self.port)]
        # `true` stands in for the user's browser, which the launcher would otherwise open.
        self._environment = os.environ | {"BROWSER": "true"} | ({"SLOTLAB_HOME": str(home)} if home else {})

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *failure: object) -> None:
        self.kill()

    def start(self) -> None:
        command = [sys.executable, "-c", "from slotlab.cli import main; main()", *self._arguments]
        self._process = subprocess.Popen(command, env=self._environment)
        deadline = time.monotonic() + PATIENCE
        while self._process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.05)
        self.kill()
        raise RuntimeError("The dashboard did not start.")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on PATH, or else Playwright's own."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


class Tab:
    """A browser tab, 1280 pixels wide. A request for anything but the server is refused and recorded."""

    def __init__(self, browser: Browser, url: str, theme: str = "light") -> None:
        self.url = url
        self.page = browser.new_page(viewport={"width": 1280, "height": 800}, color_scheme=theme)
        self.page.set_default_timeout(PATIENCE * 1000)
        self._runs = 0
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._count_run))
        self.outside: list[str] = []
        self.errors: list[str] = []
        self.page.route(
            lambda address: urlsplit(address).netloc not in ("", urlsplit(url).netloc), self._refuse
        )
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.main = self.page.get_by_test_id("stMain")

    def _count_run(self, frame: bytes) -> None:
        message = ForwardMsg.FromString(frame)
        if (
            message.HasField("script_finished")
            and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY
        ):
            self._runs += 1

    def _refuse(self, route) -> None:
        self.outside.append(route.request.url)
        route.abort()

    def open(self, page: str = "", **query: object) -> "Tab":
        with self.running():
            self.page.goto(f"{self.url}/{page}?{urlencode(query)}")
        return self

    def refresh(self) -> None:
        with self.running():
            self.page.reload()

    @contextmanager
    def running(self) -> Iterator[None]:
        """Wait, after the block, until the run of the page that it causes has ended and been drawn."""
        before, deadline = self._runs, time.monotonic() + PATIENCE
        yield
        while self._runs == before:
            assert time.monotonic() < deadline, "The page did not run."
            self.page.wait_for_timeout(5)  # Lets Playwright hand over what has arrived.
        self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        self.page.wait_for_function(_DRAWN)
        failures = self.page.get_by_test_id("stException").all_inner_texts()
        assert not failures, failures[0]

    def click(self, target: Locator) -> None:
        with self.running():
            target.click()

    def button(self, name: str) -> Locator:
        """By its label, whatever icons are around it."""
        label = self.page.get_by_text(name, exact=True)
        return self.page.locator("button:visible").filter(has=label)

    def press(self, name: str) -> None:
        self.click(self.button(name))

    def go(self, page: str) -> None:
        self.click(self.page.get_by_test_id("stSidebar").get_by_role("link", name=page))

    def show(self, tab: str) -> None:
        self.click(self.page.get_by_role("tab", name=tab))

    def enter(self, label: str, text: str) -> None:
        with self.running():
            self.page.get_by_label(label).fill(text)
            self.page.get_by_label(label).press("Enter")

    def choose(self, label: str, option: str) -> None:
        """Pick an option of a select box, or add one to a multiselect."""
        box = self.page.get_by_role("combobox", name=label)
        box.click()
        box.fill(option)
        self.page.get_by_role("option", name=option).first.click()
        box.blur()

    def nudge(self, slider: str, key: str = "ArrowRight") -> None:
        with self.running():
            self.page.get_by_role("slider", name=slider).press(key)

    def tick(self, row: int) -> None:
        """Tick a row of the page's table, which is drawn on a canvas."""
        with self.running():
            self.main.locator(".dvn-scroller:visible").click(position={"x": 16, "y": 52 + 33 * row})

    def rename(self, name: str) -> None:
        self.button("Rename").click()
        self.page.get_by_label("New name").fill(name)
        self.press("Save the name")

    def graph(self, expression: str):
        """Evaluate JavaScript in which `view` is the graph on the page."""
        self.page.wait_for_function(f"{_GRAPH}?.nodes.length")
        return self.page.evaluate(f"() => {{ const view = {_GRAPH}; return {expression}; }}")

    def click_in_graph(self, point: str) -> None:
        """Click where a JavaScript expression, as for `graph`, gives a point of the drawing."""
        with self.running():
            self.page.locator(".sl-canvas").click(position=self.graph(f"view.network.canvasToDOM({point})"))

    def download(self, button: str) -> Path:
        with self.page.expect_download() as started:
            self.button(button).click()
        return started.value.path()
