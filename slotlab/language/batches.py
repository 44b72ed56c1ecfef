"""Per-text analysis, mapped over batches with joblib and remembered by content."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from slotlab.progress import Progress, silent

BATCH_SIZE = 512


@dataclass(frozen=True, eq=False)
class Job:
    """A pure function and the distinct inputs to map it over."""

    name: str
    """Names the cache: change it when the function's results change."""
    function: Callable[..., pd.DataFrame]
    """Takes a list for each column of `inputs`; returns rows whose `item` is a place in those lists."""
    inputs: pd.DataFrame
    """Indexed by a hash of each row's content."""


def run_jobs(
    jobs: Sequence[Job], stage: str, cache: Path | None = None, progress: Progress = silent
) -> list[pd.DataFrame]:
    """Each job's rows, with `key` in place of `item` and sorted by it.

    Each finished batch is saved under `cache`, so that a killed run resumes and added turns are the only
    new work. Threads are the default because they share one copy of the models; inside
    `joblib.parallel_config` any other back end runs the same batches.
    """
    results = [list(_saved(job, cache)) for job in jobs]
    queue = []
    for number, (job, saved) in enumerate(zip(jobs, results, strict=True)):
        todo = job.inputs[~job.inputs.index.isin(_keys(saved))]
        # Texts of like length share a batch, and the jobs take turns so that they overlap on the cores.
        todo = todo.iloc[np.argsort(todo.iloc[:, 0].str.len().to_numpy(), kind="stable")]
        for first in range(0, max(len(todo), not saved), BATCH_SIZE):
            queue.append((first / max(len(todo), 1), number, todo.iloc[first : first + BATCH_SIZE]))
    queue.sort(key=lambda entry: entry[:2])

    done, total = 0, sum(len(batch) for *_, batch in queue)
    progress(stage, done, total)
    parallel = Parallel(n_jobs=-1, prefer="threads", return_as="generator_unordered", batch_size=1)
    with threadpool_limits(1, "blas"):  # The batches already fill the cores.
        for number, keys, rows in parallel(
            delayed(_run)(at, jobs[at].function, part) for _, at, part in queue
        ):
            results[number].append((keys, rows))
            if cache:
                _save(cache / jobs[number].name, keys, rows)
            done += len(keys)
            progress(stage, done, total)
    return [_joined(batches) for batches in results]


Batch = tuple[np.ndarray, pd.DataFrame]


def _run(
    number: int, function: Callable[..., pd.DataFrame], inputs: pd.DataFrame
) -> tuple[int, np.ndarray, pd.DataFrame]:
    keys = inputs.index.to_numpy()
    rows = function(*(inputs[column].tolist() for column in inputs))
    rows.insert(0, "key", keys[rows.pop("item").to_numpy(np.int64)])
    return number, keys, rows


def _keys(batches: list[Batch]) -> np.ndarray:
    return np.concatenate([np.empty(0, np.int64), *(keys for keys, _ in batches)])


def _joined(batches: list[Batch]) -> pd.DataFrame:
    rows = pd.concat([rows for _, rows in batches], ignore_index=True)
    return rows.sort_values("key", kind="stable", ignore_index=True)


def _save(folder: Path, keys: np.ndarray, rows: pd.DataFrame) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    partial = folder / f"{uuid4().hex}.partial"
    rows = rows.copy(deep=False)
    rows.attrs["keys"] = keys.tolist()  # Also those of the inputs that gave no rows.
    rows.to_parquet(partial, index=False)
    partial.rename(partial.with_suffix(".parquet"))


def _saved(job: Job, cache: Path | None) -> Iterator[Batch]:
    wanted = set(job.inputs.index.tolist())
    for path in sorted((cache / job.name).glob("*.parquet")) if cache else ():
        try:
            rows = pd.read_parquet(path)
        except (OSError, ValueError):  # A damaged batch is simply computed again.
            path.unlink()
            continue
        saved = rows.attrs.pop("keys")
        keys = np.array([key for key in saved if key in wanted], dtype=np.int64)
        wanted.difference_update(saved)
        if len(keys) < len(saved):  # Nothing may remain of a transcript that was taken out.
            rows = rows[rows["key"].isin(keys)]
            if len(keys):
                _save(path.parent, keys, rows)
            path.unlink(missing_ok=True)
        if len(keys):
            yield keys, rows
