"""How many user turns a second `slotlab decode` reads, as a whole process.

    python benchmarks/decode.py [--against CHECKOUT...] [CORPUS_FOLDER]

Each checkout induces its own project from train.jsonl and exports it once, and is then timed on test.jsonl.
"""

import argparse
import tempfile
from pathlib import Path

from processes import CORPORA, SLOTLAB, heading, measure, row

from slotlab import read_corpus


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", nargs="?", type=Path, default=CORPORA / "wild" / "star-hotel")
    parser.add_argument("--against", nargs="+", type=Path, default=[])
    arguments = parser.parse_args()
    train, test = arguments.corpus / "train.jsonl", arguments.corpus / "test.jsonl"
    turns = sum(turn.speaker == "user" for turn in read_corpus(test).turns)
    heading("Checkout", "User turns", "Time", "CPU time", "Turns a second")
    for checkout in (Path(__file__).resolve().parents[1], *arguments.against):
        with tempfile.TemporaryDirectory() as folder:
            for command in (("induce", train, "-o", folder), ("export", folder), ("decode", folder, test)):
                seconds, cpu_seconds, _ = measure([*SLOTLAB, *command], PYTHONPATH=str(checkout))
        row(
            checkout.name, f"{turns:,}", f"{seconds:.1f} s", f"{cpu_seconds:.1f} s", f"{turns / seconds:,.0f}"
        )


if __name__ == "__main__":
    main()
