"""Per-text analysis, mapped over batches with joblib and remembered by content."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from slotlab.cache import Batch, save_batch, saved_batches
from slotlab.progress import Progress, silent

BATCH_SIZE = 512


@dataclass(frozen=True, eq=False)
class Job:
    """A pure function and the distinct inputs to map it over."""

    name: str
    """Names its folder in the cache."""
    function: Callable[..., pd.DataFrame]
    """Takes a list for each column of `inputs`; returns rows whose `item` is a place in those lists."""
    inputs: pd.DataFrame
    """Indexed by a hash of each row's content."""
    is_whole: bool = True
    """Whether `inputs` are all that the cache should hold: nothing may remain of a removed transcript."""


def run_jobs(
    jobs: Sequence[Job], stage: str, cache: Path | None = None, progress: Progress = silent
) -> list[pd.DataFrame]:
    """Each job's rows, with `key` in place of `item` and sorted by it.

    Each finished batch is saved under `cache`, so that a killed run resumes and added turns are the only
    new work. Threads are the default because they share one copy of the models; inside
    `joblib.parallel_config` any other back end runs the same batches.
    """
    results = [list(saved_batches(cache, job.name, job.inputs.index, job.is_whole)) for job in jobs]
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
            save_batch(cache, jobs[number].name, keys, rows)
            done += len(keys)
            progress(stage, done, total)
    return [_joined(batches) for batches in results]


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
