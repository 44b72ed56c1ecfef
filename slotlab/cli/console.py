"""Writing to a terminal or a pipe."""

import re
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import typer

from slotlab.progress import Progress

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_SECONDS_BETWEEN_LINES = 3


def say(text: str) -> None:
    typer.echo(_harmless(text, sys.stdout.encoding))


def say_lines(lines: Iterable[str]) -> None:
    say("\n".join(lines))


def warn(text: str) -> None:
    typer.echo(_harmless(text, sys.stderr.encoding), err=True)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Columns of plain text. The last may be of any length."""
    lines = [list(header), *([" ".join(str(cell).split()) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A bar for each stage on a terminal; in a log, a line now and then."""
    if not sys.stderr.isatty():
        yield _progress_lines()
        return

    from rich import progress
    from rich.console import Console

    columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
    with progress.Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bars:
        tasks: dict[str, progress.TaskID] = {}

        def report(stage: str, done: int, total: int) -> None:
            if stage not in tasks:
                for finished in tasks.values():
                    bars.update(finished, visible=False)
                tasks[stage] = bars.add_task(stage)
            bars.update(tasks[stage], completed=done, total=total, visible=True)

        yield report


def _progress_lines() -> Progress:
    began: dict[str, float] = {}

    def report(stage: str, done: int, total: int) -> None:
        # A quick stage says nothing, so that an error is the only line.
        if time.monotonic() - began.setdefault(stage, time.monotonic()) >= _SECONDS_BETWEEN_LINES:
            began[stage] = time.monotonic()
            warn(f"{stage}: {done:,} of {total:,}")

    return report


def _harmless(text: str, encoding: str) -> str:
    """Transcripts may hold escape sequences, and characters that the terminal lacks."""
    return _CONTROLS.sub(" ", text).encode(encoding, "replace").decode(encoding)
