"""Writing that leaves either the earlier file or the whole new one, whatever interrupts it."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

SCRATCH_PREFIX = "slotlab-"
"""Of the temporary folders that hold uploads while they are read."""


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A scratch path, for a file or a folder, that takes the place of `target` if the block completes."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{uuid4().hex}.partial")
    try:
        yield partial
        if partial.is_dir():
            shutil.rmtree(target, ignore_errors=True)
        partial.replace(target)
    finally:
        shutil.rmtree(partial, ignore_errors=True) if partial.is_dir() else partial.unlink(missing_ok=True)
