"""How quickly a project answers: whole commands, and edits and settings in the library.

    python benchmarks/project.py PROJECT [--cpu] [--repeats 3]

It works on a copy of the project, such as one that scale.py has left.
"""

import argparse
import resource
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from processes import SLOTLAB, heading, row

from slotlab import Project, edits

Timed = tuple[str, Callable[[], object]]
"""An action and its name. What a generator of these does between them is not timed."""


def cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def command(*arguments: str | Path) -> Callable[[], object]:
    return partial(subprocess.run, [*SLOTLAB, *arguments], capture_output=True, check=True)


def actions(project: Project, repeat: int) -> Iterator[Timed]:
    """Each runs until the new ontology is there. Each repeat edits another slot, so none is remembered."""

    def edit(wish: edits.Edit) -> Callable[[], object]:
        return lambda: (project.edit(wish), project.ontology())

    slots = project.ontology().slots
    slot, listed = slots[repeat].id, [slot for slot in slots if len(slot.values) > 1][repeat]
    for name, wish in {
        "Rename": edits.Rename(slot=slot, name="renamed"),
        "Reject": edits.Reject(slot=slot),
        "Merge": edits.Merge(slots=(slot, slots[repeat + 1].id)),
        "Split": edits.Split(slot=listed.id, name="part", values=(listed.values[0].value,)),
        "Add a slot": edits.AddSlot(name="added", examples=("please", "thanks")),
    }.items():
        yield name, edit(wish)
        project.undo()
        project.ontology()
    yield "Change alpha", lambda: (project.tune(alpha=0.5 + repeat / 100), project.ontology())
    yield "Search a slot's quotes", lambda: project.evidence().quotes(slot, search="the")
    yield "Unassigned phrases", lambda: project.evidence().unassigned_phrases()
    yield "Propose mentions", lambda: project.evidence().proposals(slot)
    places = [one.place for one in project.evidence().proposals(slot)]
    yield "Teach", edit(edits.Teach(slot=slot, accepted=places[:5], refused=places[5:]))
    yield "Public view after an edit", project.public_ontology
    yield "`slotlab show`, with what was taught", command("show", project.folder)
    yield "`slotlab export`, saved", command("export", project.folder)
    yield "`slotlab --help`", command("--help")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("project", type=Path)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a busy machine")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    clock, times = cpu_time if arguments.cpu else time.perf_counter, {}
    with TemporaryDirectory() as scratch:
        project = Project.open(shutil.copytree(arguments.project, Path(scratch) / "project"))
        project.prepare()
        for repeat in range(arguments.repeats):
            for name, action in actions(project, repeat):
                started = clock()
                action()
                times.setdefault(name, []).append(clock() - started)
    heading("Action", "Median, ms")
    for name, seconds in times.items():
        row(name, f"{1000 * median(seconds):,.0f}")


if __name__ == "__main__":
    main()
