"""Time the whole job and BERTopic as whole processes, in turn, on the same user turns.

    python benchmarks/speed.py [--environment DIR] [--repeats N] [CORPUS.jsonl...]

The whole job is `slotlab induce` and the first JSON export. BERTopic runs with its defaults in an environment
of its own, which is made if it is missing. Each program is run once before it is timed, so that models are
downloaded and compiled code is cached. Linux and macOS.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from processes import CORPORA, Usage, heading, measure, row, whole_job

DEFAULTS = [
    CORPORA / name / "train.jsonl" for name in ("dev/multiwoz", "wild/star-hotel", "support/wmtchat-de")
]
WARM_UP = Path("sample_data/clinic.jsonl")
BERTOPIC = """
import json, sys
from bertopic import BERTopic
turns = map(json.loads, open(sys.argv[1], encoding="utf-8"))
BERTopic().fit_transform([turn["text"] for turn in turns if turn.get("speaker", "user") == "user"])
"""


def run_slotlab(corpus: Path) -> Usage:
    with tempfile.TemporaryDirectory() as scratch:
        return whole_job(corpus, Path(scratch) / "project")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="*", type=Path, default=DEFAULTS)
    parser.add_argument("--environment", type=Path, default=Path("build/bertopic"))
    parser.add_argument("--repeats", type=int, default=1)
    arguments = parser.parse_args()
    python = arguments.environment / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", arguments.environment], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "bertopic"], check=True)

    def run_bertopic(corpus: Path, offline: str = "1") -> Usage:
        # Online, it would also wait for the hub to confirm files that it already has.
        return measure([python, "-c", BERTOPIC, corpus], HF_HUB_OFFLINE=offline)

    run_slotlab(WARM_UP)
    # Only on a large corpus does it compile its search for neighbours.
    largest = max(arguments.corpora, key=lambda corpus: corpus.stat().st_size)
    run_bertopic(largest, offline=os.environ.get("HF_HUB_OFFLINE", "0"))
    heading("Corpus", "slotlab", "BERTopic", "Ratio", "slotlab's memory", "BERTopic's")
    for corpus in arguments.corpora:
        runs = [(run_slotlab(corpus), run_bertopic(corpus)) for _ in range(arguments.repeats)]
        ours, theirs = (
            Usage(*map(statistics.median, zip(*side, strict=True))) for side in zip(*runs, strict=True)
        )
        times = f"{ours.seconds:.1f} s", f"{theirs.seconds:.1f} s", f"{ours.seconds / theirs.seconds:.2f}"
        row(corpus.parent.name, *times, f"{ours.megabytes:,.0f} MB", f"{theirs.megabytes:,.0f} MB")


if __name__ == "__main__":
    main()
