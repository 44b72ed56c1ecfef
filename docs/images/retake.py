"""Takes the guide's pictures again, from the sample: `python -m docs.images.retake`."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import slotlab
from slotlab.corpus.samples import SAMPLE, sample_paths
from tests.ui.driver import Server, Tab, chromium

_ANIMATION_MS = 800


def photograph(tab: Tab, name: str) -> None:
    tab.page.mouse.move(1279, 799)
    tab.page.wait_for_timeout(_ANIMATION_MS)
    tab.page.screenshot(path=Path(__file__).with_name(f"{name}.png"))


def main() -> None:
    with TemporaryDirectory() as scratch:
        corpus = slotlab.read_corpus(sample_paths()[SAMPLE])
        project = slotlab.Project.induce(Path(scratch) / SAMPLE, corpus, prepare=True)
        best = project.ontology().slots[0]
        with Server(project.folder) as server:
            with chromium() as browser:
                tab = Tab(browser, server.url).open("Overview")
                photograph(tab, "overview")
                tab.go("Slots")
                tab.show("Quotes")
                photograph(tab, "slot")
                tab.go("Flows")
                photograph(tab, "flow")
                tab.go("Tuning")
                photograph(tab, "tuning")
            with chromium("dark") as browser:
                tab = Tab(browser, server.url).open("Graphs")
                tab.click_in_graph(f"view.network.getPosition({json.dumps(best.id)})")
                photograph(tab, "graph")


if __name__ == "__main__":
    main()
