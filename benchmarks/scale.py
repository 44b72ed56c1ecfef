"""Time the whole job, and its memory, as corpora grow and as turns grow long.

    python benchmarks/scale.py [--turns N...] [--emails N...] [--kill-after SECONDS] [--work DIR]

Chats are real dialogues, repeated with a number added to each user turn when they run out. An e-mail is one
turn of 100 to 300 words, strung together from customers' turns. The projects are left in the work folder for
the other benchmarks. With --kill-after, each run is first killed at that point, and the timed one resumes.
"""

import argparse
import json
import random
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from processes import CORPORA, SLOTLAB, heading, row, whole_job

from slotlab import Turn, read_corpus

CHATS = [CORPORA / "dev" / name / "train.jsonl" for name in ("multiwoz", "sgd-flights")]
SUPPORT = [CORPORA / "support" / name / "train.jsonl" for name in ("wmtchat-de", "wmtchat-fr")]
EMAIL_WORDS = 100, 300


def chats(user_turns: int) -> Iterator[Turn]:
    turns = read_corpus(*CHATS).turns
    for round in count():
        for turn in turns:
            if not user_turns:
                return
            user_turns -= turn.speaker == "user"
            text = f"{turn.text} {round}" if round and turn.speaker == "user" else turn.text
            yield Turn(f"{turn.id}/{round}", f"{turn.dialogue}/{round}", turn.speaker, text)


def emails(user_turns: int) -> Iterator[Turn]:
    said = [turn.text.split() for turn in read_corpus(*SUPPORT).turns if turn.speaker == "user"]
    rng = random.Random(0)
    for number in map(str, range(user_turns)):
        words, length = [], rng.randint(*EMAIL_WORDS)
        while len(words) < length:
            words += rng.choice(said)
        yield Turn(number, number, "user", " ".join(words[:length]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", nargs="*", type=int, default=[10_000, 100_000])
    parser.add_argument("--emails", nargs="*", type=int, default=[20_000])
    parser.add_argument("--kill-after", type=float)
    parser.add_argument("--work", type=Path, default=Path("build/scale"))
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    runs = [(chats, size) for size in arguments.turns] + [(emails, size) for size in arguments.emails]
    heading("Corpus", "User turns", "Time", "CPU time", "Memory")
    for make, size in runs:
        folder = arguments.work / f"{make.__name__}-{size}"
        corpus = folder.with_suffix(".jsonl")
        with corpus.open("w", encoding="utf-8") as lines:
            for turn in make(size):
                print(json.dumps(dict(zip(turn._fields[:4], turn, strict=False))), file=lines)
        shutil.rmtree(folder, ignore_errors=True)
        if arguments.kill_after:
            with suppress(subprocess.TimeoutExpired):
                command = [*SLOTLAB, "induce", corpus, "-o", folder]
                subprocess.run(command, capture_output=True, timeout=arguments.kill_after, check=False)
        seconds, cpu_seconds, megabytes = whole_job(corpus, folder)
        row(make.__name__, f"{size:,}", f"{seconds:.1f} s", f"{cpu_seconds:.0f} s", f"{megabytes:,.0f} MB")


if __name__ == "__main__":
    main()
