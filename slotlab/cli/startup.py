"""What a process that is slotlab's alone can spare itself. A program that imports slotlab gets none of it."""

import atexit
import ctypes
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.abc import MetaPathFinder

_NEVER_USED = "torch"
"""spaCy imports it wherever it is installed, which takes seconds and hundreds of megabytes."""
_SWITCH_SECONDS = 0.001
_M_ARENA_MAX = -8


class _Unused(MetaPathFinder):
    def find_spec(self, name: str, *_: object) -> None:
        if name == _NEVER_USED:
            raise ModuleNotFoundError(f"slotlab does not use {name}", name=name)


@contextmanager
def tuned_interpreter() -> Iterator[None]:
    gc.set_threshold(100_000)  # Imports and turns are millions of objects that never become garbage.
    atexit.register(gc.freeze)  # Nor need they be searched for any on the way out.
    _share_one_heap()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its threads only spin, or wait for a busy core.
    sys.setswitchinterval(_SWITCH_SECONDS)  # After each batch, a network waits this long for the interpreter.
    sys.meta_path.insert(0, finder := _Unused())
    try:
        yield
    finally:
        sys.meta_path.remove(finder)


def _share_one_heap() -> None:
    """Or what Arrow and each thread have freed is kept for them alone: a sixth of a run's memory."""
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if sys.platform == "linux":
        with suppress(AttributeError):  # Only glibc has it.
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
