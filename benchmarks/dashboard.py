"""How long the dashboard takes to answer, in Chromium: from the click to the last change on the page.

    python -m benchmarks.dashboard PROJECT [--repeats 2]

It opens a copy of the project with `slotlab app`, and waits until the server has prepared it and is idle, as
it is at the end of a run in the dashboard. The first time of each action is reported beside the later ones.
"""

import argparse
import shutil
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.processes import heading, row
from slotlab import Project
from slotlab.ontology.schema import Slot
from tests.ui.driver import PAGES, Server, Tab, chromium

STOPWATCH = """
addEventListener("pointerup", () => (window.clicked = performance.now()), true);
new MutationObserver(() => (window.changed = performance.now()))
  .observe(document, { subtree: true, childList: true, characterData: true });
"""
IDLE_PERCENT, IDLE_SECONDS = 5, 0.5

# Each of these yields the name of an action just after doing it.


def pages(tab: Tab, project: Project, repeats: int) -> Iterator[str]:
    for _ in range(repeats):
        for page in PAGES:
            tab.go(page.replace("_", " "))
            yield f"page {page}"


def sliders(tab: Tab, project: Project, repeats: int) -> Iterator[str]:
    for page in ("Tuning", "Graphs"):
        tab.go(page)
        if page == "Graphs":
            tab.show("Tuning")
        for field in ("alpha", "top_n"):
            track = tab.page.locator(f".st-key-setting-{field} [data-orientation]").last
            for repeat in range(repeats):
                box = track.bounding_box()
                share = 0.1 + (0.5 + 0.31 * repeat) % 0.8
                with tab.running():
                    tab.page.mouse.click(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
                yield f"slider {field} on {page}"


def edits(tab: Tab, project: Project, repeats: int) -> Iterator[str]:
    """Each repeat edits something else, so that none finds its result remembered."""
    slot = _richest(project)
    tab.open("Slots", slot=slot.id)
    for repeat, value in enumerate(slot.values[:repeats]):
        tab.rename(f"renamed_{repeat}")
        yield "rename"
        _split(tab, value.value, f"part_{repeat}")
        yield "split"
    for repeat in range(len(slot.values[:repeats])):
        tab.merge(f"part_{repeat}")
        yield "merge"


def pages_after_edits(tab: Tab, project: Project, repeats: int) -> Iterator[str]:
    """Those that have the most to work out again. A split moves mentions, and a rename does not."""
    slot = _richest(project)
    values = iter(slot.values)
    for number, (page, edit, _) in enumerate(
        product(("Flows", "Export"), ("rename", "split"), range(repeats))
    ):
        tab.open("Slots", slot=slot.id)
        if edit == "rename":
            tab.rename(f"again_{number}")
        else:
            _split(tab, next(values).value, f"again_{number}")
        tab.go(page)
        yield f"page {page} after a {edit}"


def _richest(project: Project) -> Slot:
    return max(project.ontology().slots, key=lambda slot: len(slot.values))


def _split(tab: Tab, value: str, name: str) -> None:
    tab.press("Split")
    tab.page.get_by_label("Name of the new slot").fill(name)
    tab.choose("It takes these values", value)
    tab.press("Split it off")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("project", type=Path)
    parser.add_argument("--repeats", type=int, default=2)
    arguments = parser.parse_args()

    times = defaultdict(list)
    with TemporaryDirectory() as scratch:
        project = Project.open(shutil.copytree(arguments.project, Path(scratch) / "project"))
        print(f"{project.summary().user_turns:,} user turns, {len(project.ontology().slots)} slots")
        with chromium() as browser:
            started = time.perf_counter()
            with Server(project.folder) as server:
                tab = Tab(browser, server.url)
                tab.page.add_init_script(STOPWATCH)
                tab.open("Overview")
                print(f"From launch: Overview in {time.perf_counter() - started:.1f} s", end=", ")
                while psutil.Process(server.pid).cpu_percent(IDLE_SECONDS) > IDLE_PERCENT:
                    pass
                print(f"idle in {time.perf_counter() - started - IDLE_SECONDS:.1f} s\n")
                for actions in (pages, sliders, edits, pages_after_edits):
                    for name in actions(tab, project, arguments.repeats + 1):
                        times[name].append(tab.page.evaluate("changed - clicked"))

    heading("Action", "First, ms", "Median after that, ms")
    for name, (first, *later) in times.items():
        row(name, f"{first:,.0f}", f"{median(later):,.0f}")


if __name__ == "__main__":
    main()
