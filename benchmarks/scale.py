"""Time `slotlab induce` and its memory as corpora grow.

    python benchmarks/scale.py [--turns N...] [--kill-after SECONDS] [--work DIR] [CORPUS...]

Corpora are made as in project.py, and the projects are left in the work folder for the other benchmarks.
With --kill-after, each run is first killed at that point, so that the run which is timed resumes.
"""

import argparse
import json
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from processes import SLOTLAB, measure
from project import DEFAULT_CORPORA, sized

import slotlab


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="*", type=Path, default=DEFAULT_CORPORA)
    parser.add_argument("--turns", nargs="+", type=int, default=[1_000, 10_000, 100_000])
    parser.add_argument("--kill-after", type=float)
    parser.add_argument("--work", type=Path, default=Path("build/scale"))
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    source = slotlab.read_corpus(*arguments.corpora)
    print("| User turns | Distinct | Time | Memory |\n|---|---|---|---|")
    for size in arguments.turns:
        corpus, folder, texts = arguments.work / f"{size}.jsonl", arguments.work / str(size), set()
        with corpus.open("w", encoding="utf-8") as lines:
            for turn in sized(source, size):
                print(json.dumps(dict(zip(turn._fields[:4], turn, strict=False))), file=lines)
                texts.add(hash(turn.text) if turn.speaker == "user" else None)
        shutil.rmtree(folder, ignore_errors=True)
        command = [*SLOTLAB, "induce", corpus, "-o", folder]
        if arguments.kill_after:
            with suppress(subprocess.TimeoutExpired):
                subprocess.run(command, capture_output=True, timeout=arguments.kill_after, check=False)
        usage, distinct = measure(command), len(texts - {None}) / size
        print(
            f"| {size:,} | {distinct:.0%} | {usage.seconds:.1f} s | {usage.megabytes:,.0f} MB |", flush=True
        )


if __name__ == "__main__":
    main()
