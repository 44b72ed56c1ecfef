"""Slow results, kept in a folder by the content that they were computed from.

Whatever is missing or damaged is computed again, and a folder that cannot be written to is only read.
Without a folder, nothing is kept. Nothing is pickled, since a project may be someone else's.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

import numpy as np
import pandas as pd
from pydantic import BaseModel

from slotlab.files import read_checked, write_checked

Record = TypeVar("Record", bound=BaseModel)
Batch = tuple[np.ndarray, pd.DataFrame]
"""The keys of some inputs, and the rows that they gave, each with its `key`."""


def remembered(
    cache: Path | None, name: str, content: bytes, compute: Callable[[], np.ndarray]
) -> np.ndarray:
    """What `compute` returns, read from under `cache` if it has already been run for this `content`."""
    if cache is None:
        return compute()
    path = cache / name / f"{_name_for(content)}.npz"
    if saved := read_arrays(path):
        return saved["array"]
    array = compute()
    write_arrays(path, {"array": array})
    return array


def remembered_table(
    cache: Path | None, name: str, content: bytes, compute: Callable[[], pd.DataFrame]
) -> pd.DataFrame:
    """As `remembered`, for a table."""
    if cache is None:
        return compute()
    path = cache / name / f"{_name_for(content)}.parquet"
    if (table := read_table(path)) is None:
        write_table(path, table := compute())
    return table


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
    packed = BytesIO()
    np.savez(packed, allow_pickle=False, **arrays)
    write_checked(path, packed.getvalue())


def read_arrays(path: Path) -> dict[str, np.ndarray] | None:
    return read_checked(path, lambda data: dict(np.load(BytesIO(data), allow_pickle=False)))


def write_table(path: Path, table: pd.DataFrame) -> None:
    write_checked(path, table.to_parquet(index=False))


def read_table(path: Path) -> pd.DataFrame | None:
    return read_checked(path, lambda data: pd.read_parquet(BytesIO(data)))


def write_record(path: Path, record: BaseModel) -> None:
    write_checked(path, record.model_dump_json().encode())


def read_record(path: Path, model: type[Record]) -> Record | None:
    return read_checked(path, model.model_validate_json)


def _name_for(content: bytes) -> str:
    return blake2b(content, digest_size=16).hexdigest()
