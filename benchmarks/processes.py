"""Measure a command as a whole process."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SLOTLAB = [Path(sys.executable).with_name("slotlab")]


class Usage(NamedTuple):
    seconds: float
    megabytes: float
    """At its peak. slotlab works in threads, so this is all of its memory."""


def measure(command: list[str | Path], **variables: str) -> Usage:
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
    return Usage(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))
