"""Arrays that are slow to compute, remembered by the content they were computed from."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from uuid import uuid4

import numpy as np


def remembered(
    cache: Path | None, name: str, content: bytes, compute: Callable[[], np.ndarray]
) -> np.ndarray:
    """What `compute` returns, read from under `cache` if it has already been run for this `content`.

    Change `name` whenever `compute` would give other results for the same content.
    """
    if cache is None:
        return compute()
    path = cache / name / f"{blake2b(content, digest_size=16).hexdigest()}.npy"
    with suppress(OSError, ValueError, EOFError):  # Missing or damaged: computed again.
        return np.load(path, allow_pickle=False)
    array = compute()
    with suppress(OSError):  # A project that cannot be written to can still be read.
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f"{uuid4().hex}.partial")
        with partial.open("wb") as file:
            np.save(file, array, allow_pickle=False)
        partial.replace(path)
    return array
