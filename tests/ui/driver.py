"""A real server and a real Chromium, for the browser tests, the benchmark and the guide's pictures."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import BrowserContext, Locator, expect, sync_playwright
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from slotlab.ui.launch import app_script
from slotlab.ui.navigation import UNDER

PAGES = sorted(path.stem for path in (app_script().parent / "pages").glob("*.py"))

PATIENCE = 120
"""Seconds. Nothing waits this long unless it is about to fail."""

expect.set_options(timeout=PATIENCE * 1000)

_DRAWN = """document.querySelector("[data-test-script-state=notRunning] h1")
    && !document.querySelector("[data-stale=true], [data-testid=stSkeleton]")"""
_HEADER = 35
"""Pixels, of a table."""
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

    @property
    def pid(self) -> int:
        return self._process.pid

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
def chromium(theme: str = "light") -> Iterator[BrowserContext]:
    """A window 1280 pixels wide, of the Chromium on PATH or else Playwright's. It can reach no other host."""
    walls = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=walls)
        yield browser.new_context(viewport={"width": 1280, "height": 800}, color_scheme=theme)


class Tab:
    """A browser tab that records its requests and its JavaScript's errors."""

    def __init__(self, browser: BrowserContext, url: str) -> None:
        self.url = url
        self.page = browser.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.main = self.page.get_by_test_id("stMain")
        self.requests: list[str] = []
        self.errors: list[str] = []
        self._runs = 0
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._count_run))

    @property
    def outside(self) -> list[str]:
        """The requests that were not for the server."""
        return [url for url in self.requests if urlsplit(url).netloc not in ("", urlsplit(self.url).netloc)]

    def _count_run(self, frame: bytes) -> None:
        message = ForwardMsg.FromString(frame)
        if (
            message.HasField("script_finished")
            and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY
        ):
            self._runs += 1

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
        link = self.page.get_by_test_id("stSidebar").get_by_role("link", name=page)
        for parent, pages in UNDER.items():
            if page in pages and not link.count():
                self.go(parent)
        self.click(link)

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
        self.page.get_by_role("option", name=re.compile(rf"^{re.escape(option)}\b")).first.click()
        self.page.evaluate("document.activeElement.blur()")  # Closes the list of a multiselect.

    def nudge(self, slider: str, key: str = "ArrowRight") -> None:
        with self.running():
            self.page.get_by_role("slider", name=slider).press(key)

    def tick(self, row: int) -> None:
        """Tick a row of the page's table, which is drawn on a canvas."""
        self.click_in_table(row, 16)

    def click_in_table(self, row: int, x: int) -> None:
        """Rows differ in height from table to table."""
        scroller = self.main.locator(".dvn-scroller:visible")
        grid = self.main.get_by_test_id("stDataFrame").locator("visible=true").locator("[aria-rowcount]")
        rows = int(grid.get_attribute("aria-rowcount") or 0) - 1
        height = (scroller.evaluate("box => box.scrollHeight") - _HEADER) / rows
        with self.running():
            scroller.click(position={"x": x, "y": _HEADER + height * (row + 0.5)})

    def rename(self, name: str) -> None:
        self.button("Rename").click()
        self.page.get_by_label("New name").fill(name)
        self.press("Save the name")

    def merge(self, name: str) -> None:
        self.button("Merge").click()
        self.choose("Slots to merge into this one", name)
        self.press("Merge them")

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
