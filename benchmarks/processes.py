"""Measure commands as whole processes."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SLOTLAB = [sys.executable, "-P", "-m", "slotlab"]
CORPORA = Path(__file__).resolve().parents[2] / "shared" / "corpora"


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    """At its peak. slotlab works in threads, so this is all of its memory."""

    def then(self, other: "Usage") -> "Usage":
        seconds, cpu_seconds = self.seconds + other.seconds, self.cpu_seconds + other.cpu_seconds
        return Usage(seconds, cpu_seconds, max(self.megabytes, other.megabytes))


def measure(command: list[str | Path], **variables: str) -> Usage:
    # pip compiles what it installs, but a checkout is compiled only by running it.
    variables["PYTHONDONTWRITEBYTECODE"] = ""
    with tempfile.TemporaryFile() as errors:
        started = time.perf_counter()
        process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=errors, env=os.environ | variables
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - started, status
        if status:
            errors.seek(0)
            sys.exit(errors.read().decode(errors="replace")[-2000:])
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Usage(seconds, usage.ru_utime + usage.ru_stime, megabytes)


def whole_job(corpus: Path, folder: Path) -> Usage:
    """`induce`, and then the first JSON export, with its intents and flows."""
    return measure([*SLOTLAB, "induce", corpus, "-o", folder]).then(measure([*SLOTLAB, "export", folder]))


def heading(*columns: str) -> None:
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
