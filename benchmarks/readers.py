"""CPU time and memory of each reader: `python benchmarks/readers.py [--turns 1000 100000] [--form NAME]`.

The dialogues are the samples', repeated with a running number so that turns differ. Each read is a fresh
process; its time includes Python's start, the imports and loading the language identifier.
"""

import argparse
import subprocess
import sys
import tempfile
from itertools import cycle, pairwise
from pathlib import Path

from slotlab.corpus.read import read_corpus
from slotlab.corpus.samples import sample_paths

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.corpus.forms import DIALOGUE_FORMS, UTTERANCE_FORMS, save, spoken

FORMS = DIALOGUE_FORMS | UTTERANCE_FORMS
# The peak is taken from /proc, since getrusage would report this script's own if it were higher.
MEASURE = """
import re, sys, time
from slotlab.corpus.read import read_corpus
turns = len(read_corpus(sys.argv[1]).turns)
peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
print(turns, time.process_time(), peak)
"""


def make_dialogues(turns: int) -> list[list[tuple[str, str]]]:
    # Captions join neighbouring turns of one speaker, so only dialogues without any are used.
    stock = [
        dialogue
        for dialogue in spoken(read_corpus(*sample_paths().values()))
        if all(one[0] != other[0] for one, other in pairwise(dialogue))
    ]
    dialogues = []
    for number, dialogue in enumerate(cycle(stock)):
        if turns <= 0:
            break
        dialogues.append([(speaker, f"{text} {number}") for speaker, text in dialogue[:turns]])
        turns -= len(dialogue)
    return dialogues


def measure(form: str, dialogues: list[list[tuple[str, str]]]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        save(Path(folder), FORMS[form](dialogues))
        done = subprocess.run([sys.executable, "-c", MEASURE, folder], stdout=subprocess.PIPE, check=True)
    turns, cpu, kilobytes = map(float, done.stdout.split())
    if turns != sum(map(len, dialogues)):
        raise SystemExit(f"{form}: read {turns:,.0f} turns of {sum(map(len, dialogues)):,}")
    return f"{cpu:.1f} s, {kilobytes / 1024:,.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, nargs="+", default=[1_000, 100_000])
    parser.add_argument("--form", choices=FORMS, nargs="+", default=FORMS)
    arguments = parser.parse_args()
    corpora = [make_dialogues(turns) for turns in arguments.turns]
    print("| Form |", " | ".join(f"{turns:,} turns" for turns in arguments.turns), "|")
    print("|---" * (len(corpora) + 1) + "|")
    for form in arguments.form:
        print(f"| {form} |", " | ".join(measure(form, dialogues) for dialogues in corpora), "|", flush=True)


if __name__ == "__main__":
    main()
