"""How quickly a project answers: whole commands, and edits and settings in the library.

    python benchmarks/project.py [--turns 10000] [--project FOLDER] [--cpu] [CORPUS...]

Dialogues are taken from the corpora, and repeated with a number added to each turn if there are too few.
With --project, the project is kept there for the next run. Exits with 1 if a target is missed.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from statistics import median

import slotlab
from slotlab import Corpus, Project, Turn, edits

DEV = Path(__file__).resolve().parents[2] / "shared" / "corpora" / "dev"
DEFAULT_CORPORA = [DEV / name / "train.jsonl" for name in ("multiwoz", "sgd-flights")]
REPEATS = 5
TARGET_TURNS = 10_000

Clock = Callable[[], float]
Row = tuple[str, float, float | None]
"""What was timed, its seconds, and its target at `TARGET_TURNS`."""


def cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def sized(corpus: Corpus, user_turns: int) -> Iterator[Turn]:
    for round in count():
        for turn in corpus.turns:
            if not user_turns:
                return
            user_turns -= turn.speaker == "user"
            text = f"{turn.text} {round}" if round and turn.speaker == "user" else turn.text
            yield Turn(f"{turn.id}/{round}", f"{turn.dialogue}/{round}", turn.speaker, text)


def timed(clock: Clock, action: Callable[..., object], *arguments: object) -> float:
    started = clock()
    action(*arguments)
    return clock() - started


def commands(folder: Path, clock: Clock) -> Iterator[Row]:
    def run(*arguments: object) -> None:
        subprocess.run(
            [sys.executable, "-m", "slotlab", *map(str, arguments)], capture_output=True, check=True
        )

    yield "slotlab export, the first time", timed(clock, run, "export", folder), None
    for arguments, target in ((("export", folder), 2), (("show", folder), 2), (("--help",), 0.3)):
        yield f"slotlab {arguments[0]}", median(timed(clock, run, *arguments) for _ in range(REPEATS)), target


def library(project: Project, clock: Clock) -> Iterator[Row]:
    """Each time runs until the new ontology is there."""

    def edit(wish: edits.Edit) -> float:
        seconds = timed(clock, lambda: (project.edit(wish), project.ontology()))
        project.undo()
        project.ontology()
        return seconds

    def tune(step: int) -> float:
        return timed(clock, lambda: (project.tune(alpha=0.5 + step / 100), project.ontology()))

    settings, slots = project.settings, project.ontology().slots
    listed = next(slot for slot in slots if len(slot.values) > 1)
    for name, wish, target in (
        ("rename", edits.Rename(slot=slots[0].id, name="renamed"), 0.1),
        ("reject", edits.Reject(slot=slots[0].id), 1),
        ("merge", edits.Merge(slots=(slots[0].id, slots[1].id)), 1),
        ("split", edits.Split(slot=listed.id, name="part", values=(listed.values[0].value,)), 1),
        ("add a slot", edits.AddSlot(name="added", examples=("please", "thanks")), 1),
    ):
        yield name, median(edit(wish) for _ in range(REPEATS)), target
    yield "change alpha, saved", median(map(tune, range(REPEATS))), 0.1
    project.tune(**dict(settings))
    evidence = project.evidence()
    yield "search a slot's quotes", timed(clock, lambda: evidence.quotes(slots[0].id, search="the")), 0.1
    yield "unassigned phrases", timed(clock, evidence.unassigned_phrases), 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="*", type=Path, default=DEFAULT_CORPORA)
    parser.add_argument("--turns", type=int, default=TARGET_TURNS, help="user turns")
    parser.add_argument("--project", type=Path)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a busy machine")
    args = parser.parse_args()
    clock, missed = cpu_time if args.cpu else time.perf_counter, False
    with tempfile.TemporaryDirectory() as scratch:
        corpus = Corpus(tuple(sized(slotlab.read_corpus(*args.corpora), args.turns)))
        folder = Project.induce(args.project or Path(scratch) / "project", corpus).folder
        for rows in (commands(folder, clock), library(Project.open(folder), clock)):
            for name, seconds, target in rows:
                late = target is not None and args.turns <= TARGET_TURNS and seconds > target
                missed |= late
                print(f"{name:32}{seconds:8.3f} s", f"MISSED {target} s" if late else "", flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()
