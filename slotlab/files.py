"""Writing that leaves either the earlier file or the whole new one, whatever interrupts it."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from uuid import uuid4
from zlib import crc32

SCRATCH_PREFIX = "slotlab-"
"""Of the temporary folders that hold uploads while they are read."""
_CHECKSUM_BYTES = 4

Parsed = TypeVar("Parsed")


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


def write_checked(path: Path, data: bytes) -> None:
    """For what can be made again: where it cannot be written, nothing is."""
    with suppress(OSError), replacing(path) as partial, partial.open("wb") as file:
        file.writelines((_checksum(data), data))


def read_checked(path: Path, parse: Callable[[bytes], Parsed]) -> Parsed | None:
    """None if it is missing or damaged. The checksums of Parquet and zip would leave out their headers."""
    with suppress(OSError, ValueError), path.open("rb", buffering=0) as file:  # A buffer would cost a copy.
        checksum, data = file.read(_CHECKSUM_BYTES), file.read()
        if data and checksum == _checksum(data):
            return parse(data)
    return None


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(_CHECKSUM_BYTES)
