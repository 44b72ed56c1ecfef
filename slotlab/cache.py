"""Slow results, kept in a folder by the content that they were computed from.

Whatever is missing or damaged is computed again, and a folder that cannot be written to is only read.
Without a folder, nothing is kept. Nothing is pickled, since a project may be someone else's.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np
import pandas as pd

from slotlab.files import replacing

Batch = tuple[np.ndarray, pd.DataFrame]
"""The keys of some inputs, and the rows that they gave, each with its `key`."""


def remembered(
    cache: Path | None, name: str, content: bytes, compute: Callable[[], np.ndarray]
) -> np.ndarray:
    """What `compute` returns, read from under `cache` if it has already been run for this `content`."""
    if cache is None:
        return compute()
    path = cache / name / f"{blake2b(content, digest_size=16).hexdigest()}.npz"
    if saved := read_arrays(path):
        return saved["array"]
    array = compute()
    write_arrays(path, {"array": array})
    return array


def saved_batches(cache: Path | None, name: str, wanted: pd.Index, is_whole: bool) -> Iterator[Batch]:
    """What is saved for the `wanted` keys. If they are the whole corpus, the rest is deleted."""
    missing = set(wanted.tolist())
    for path in sorted((cache / name).glob("*.parquet")) if cache else ():
        if (rows := read_table(path)) is None:
            with suppress(OSError):
                path.unlink()
            continue
        saved = rows.attrs.pop("keys")
        keys = np.array([key for key in saved if key in missing], dtype=np.int64)
        missing.difference_update(saved)
        if len(keys) < len(saved):
            rows = rows[rows["key"].isin(keys)]
            if is_whole:
                save_batch(cache, name, keys, rows)
                path.unlink(missing_ok=True)
        if len(keys):
            yield keys, rows


def save_batch(cache: Path | None, name: str, keys: np.ndarray, rows: pd.DataFrame) -> None:
    if cache and len(keys):
        rows = rows.copy(deep=False)
        rows.attrs["keys"] = keys.tolist()  # Also those of the inputs that gave no rows.
        write_table(cache / name / f"{uuid4().hex}.parquet", rows)


def write_arrays(path: Path, arrays: Mapping[str, np.ndarray]) -> None:
    with suppress(OSError), replacing(path) as partial, partial.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)


def read_arrays(path: Path) -> dict[str, np.ndarray] | None:
    """A zip has checksums, so damage cannot pass for other numbers."""
    with suppress(OSError, ValueError, EOFError, BadZipFile, NotImplementedError), path.open("rb") as file:
        return dict(np.lib.npyio.NpzFile(file, allow_pickle=False))
    return None


def write_table(path: Path, table: pd.DataFrame) -> None:
    with suppress(OSError), replacing(path) as partial:
        table.to_parquet(partial, index=False, write_page_checksum=True)


def read_table(path: Path) -> pd.DataFrame | None:
    import pyarrow

    with suppress(OSError, ValueError, pyarrow.ArrowException):
        return pd.read_parquet(path, page_checksum_verification=True)
    return None
