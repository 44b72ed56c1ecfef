"""Time `slotlab induce` and BERTopic as whole processes, in turn, on the same user turns.

    python benchmarks/speed.py [--environment DIR] [--repeats N] [CORPUS.jsonl...]

BERTopic runs with its defaults in an environment of its own, which is made if it is missing. Each program
is run once before it is timed, so that models are downloaded and compiled code is cached. Linux and macOS.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from processes import SLOTLAB, Usage, measure

DEV = Path("../shared/corpora/dev")
WARM_UP = Path("sample_data/clinic.jsonl")
BERTOPIC = """
import json, sys
from bertopic import BERTopic
turns = map(json.loads, open(sys.argv[1], encoding="utf-8"))
BERTopic().fit_transform([turn["text"] for turn in turns if turn.get("speaker", "user") == "user"])
"""


def run_slotlab(corpus: Path) -> Usage:
    with tempfile.TemporaryDirectory() as scratch:
        return measure([*SLOTLAB, "induce", corpus, "-o", Path(scratch) / "project"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    defaults = [DEV / name / "train.jsonl" for name in ("multiwoz", "atis", "sgd-flights")]
    parser.add_argument("corpora", nargs="*", type=Path, default=defaults)
    parser.add_argument("--environment", type=Path, default=Path("build/bertopic"))
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    python = arguments.environment / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", arguments.environment], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "bertopic"], check=True)

    def run_bertopic(corpus: Path, offline: str = "1") -> Usage:
        # Online, it would also wait for the hub to confirm files that it already has.
        return measure([python, "-c", BERTOPIC, corpus], HF_HUB_OFFLINE=offline)

    run_slotlab(WARM_UP)
    run_bertopic(WARM_UP, offline=os.environ.get("HF_HUB_OFFLINE", "0"))
    print(
        "| Corpus | slotlab | BERTopic | Ratio | slotlab's memory | BERTopic's |\n|---|---|---|---|---|---|"
    )
    for corpus in arguments.corpora:
        runs = [(run_slotlab(corpus), run_bertopic(corpus)) for _ in range(arguments.repeats)]
        ours, theirs = (
            Usage(*map(statistics.median, zip(*side, strict=True))) for side in zip(*runs, strict=True)
        )
        times = f"{ours.seconds:.1f} s | {theirs.seconds:.1f} s | {ours.seconds / theirs.seconds:.2f}"
        print(
            f"| {corpus.parent.name} | {times} | {ours.megabytes:.0f} MB | {theirs.megabytes:.0f} MB |",
            flush=True,
        )


if __name__ == "__main__":
    main()
