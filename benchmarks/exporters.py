"""Time the public view and each exporter on a project.

python benchmarks/exporters.py PROJECT
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import slotlab
from slotlab.export.formats import FORMATS, render
from slotlab.privacy.detector import Detector
from slotlab.privacy.public import public_view
from slotlab.privacy.screen import Screen

Result = TypeVar("Result")


def timed(title: str, work: Callable[[], Result]) -> Result:
    started = time.perf_counter()
    result = work()
    print(f"{title:42} {time.perf_counter() - started:7.3f} s", flush=True)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("project")
    folder = parser.parse_args().project
    command = [sys.executable, "-m", "slotlab", "export", folder]
    for title in ("slotlab export, as the project stands", "slotlab export, again"):
        timed(title, partial(subprocess.run, command, capture_output=True, check=True))

    project = slotlab.Project.open(folder)
    draft, ontology = project.draft(), project.ontology(intents=True)
    print(f"{len(draft.analysis.turns):,} user turns, {len(ontology.slots)} slots")
    screen = Screen(draft, Detector(draft.analysis))
    view = timed("public view", partial(public_view, ontology, screen))
    for format in FORMATS:
        timed(f"{format}, with its imports", partial(render, view, format))


if __name__ == "__main__":
    main()
