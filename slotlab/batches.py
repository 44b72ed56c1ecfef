"""Per-text analysis, mapped over batches with joblib and remembered by content."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Lock, Thread
from typing import NamedTuple

import numpy as np
import pandas as pd
from joblib import Parallel, cpu_count, delayed
from threadpoolctl import threadpool_limits

from slotlab.cache import Batch, save_batch, saved_batches
from slotlab.progress import Progress, silent

_SMALLEST_BATCH, _LARGEST_BATCH = 3000, 30_000
"""In characters. A small job is still shared among the cores."""
_OVERHEAD = 80
"""What a text costs whatever its length, in characters: most are read with the turn before them."""

_folder_locks: dict[Path, Lock] = {}


@dataclass(frozen=True, eq=False)
class Job:
    """A pure function and the distinct inputs to map it over."""

    name: str
    """Names its folder in the cache."""
    function: Callable[..., pd.DataFrame]
    """Takes a list for each column of `inputs`; returns rows whose `item` is a place in those lists."""
    inputs: pd.DataFrame
    """Indexed by a hash of each row's content. The first column is the text."""
    is_whole: bool = True
    """Whether `inputs` are all that the cache should hold: nothing may remain of a removed transcript."""


class _Task(NamedTuple):
    share: float
    """Of its job, that comes before it."""
    job: int
    inputs: pd.DataFrame


def run_jobs(
    jobs: Sequence[Job], stage: str, cache: Path | None = None, progress: Progress = silent
) -> list[pd.DataFrame]:
    """Each job's rows, with `key` in place of `item` and sorted by it.

    Each finished batch is saved under `cache`, so that a killed run resumes and added turns are the only
    new work. Callers with one `cache` take turns, so that none does what another has in hand.
    """
    with _folder_locks.setdefault(cache, Lock()) if cache else nullcontext():
        results = [list(saved_batches(cache, job.name, job.inputs.index, job.is_whole)) for job in jobs]
        tasks = [task for number, job in enumerate(jobs) for task in _tasks(number, job, results[number])]
        tasks.sort(key=lambda task: task.share)  # The jobs take turns, so that they overlap on the cores.
        done, total = 0, sum(len(task.inputs) for task in tasks)
        progress(stage, done, total)
        for number, (keys, rows) in _finished(jobs, tasks):
            results[number].append((keys, rows))
            save_batch(cache, jobs[number].name, keys, rows)
            done += len(keys)
            progress(stage, done, total)
    return [_joined(batches) for batches in results]


@contextmanager
def working_ahead() -> Iterator[Callable[[Callable[[], object]], None]]:
    """Gives a way to start work that only fills caches, on cores that the block leaves idle.

    The block ends when that work has. A failure is left for whoever needs the result to meet again.
    """
    threads: list[Thread] = []

    def start(work: Callable[[], object]) -> None:
        threads.append(Thread(target=_quietly, args=(work,), daemon=True))
        threads[-1].start()

    with threadpool_limits(1, "blas"):
        try:
            yield start
        except KeyboardInterrupt:
            threads.clear()
            raise
        finally:
            for thread in threads:
                thread.join()


def _quietly(work: Callable[[], object]) -> None:
    with suppress(Exception):
        work()


def _tasks(number: int, job: Job, saved: list[Batch]) -> list[_Task]:
    """Texts of like length share a batch, and each core gets as many, so that they finish together."""
    known = np.concatenate([np.empty(0, np.int64), *(keys for keys, _ in saved)])
    todo = job.inputs[~job.inputs.index.isin(known)]
    if todo.empty:
        return [] if saved else [_Task(0, number, todo)]  # Only the function knows its columns.
    lengths = todo.iloc[:, 0].str.len().to_numpy()
    order = np.argsort(-lengths, kind="stable")
    ends = np.cumsum(lengths[order] + _OVERHEAD)
    rounds = ends[-1] // (cpu_count() * _LARGEST_BATCH) + 1
    batches = ends // max(ends[-1] // (rounds * cpu_count()) + 1, _SMALLEST_BATCH)
    parts = np.split(order, np.flatnonzero(np.diff(batches)) + 1)
    return [_Task(at / len(parts), number, todo.iloc[part]) for at, part in enumerate(parts)]


def _finished(jobs: Sequence[Job], tasks: list[_Task]) -> Iterator[tuple[int, Batch]]:
    """Threads share one copy of the models. Inside `joblib.parallel_config`, any back end runs the tasks."""
    calls = [(task.job, jobs[task.job].function, task.inputs) for task in tasks]
    if len(calls) < 2:  # A pool would take longer to start than one sentence to read.
        yield from (_run(*call) for call in calls)
        return
    parallel = Parallel(n_jobs=-1, prefer="threads", return_as="generator_unordered", batch_size=1)
    with threadpool_limits(1, "blas"):  # The batches already fill the cores.
        yield from parallel(delayed(_run)(*call) for call in calls)


def _run(number: int, function: Callable[..., pd.DataFrame], inputs: pd.DataFrame) -> tuple[int, Batch]:
    keys = inputs.index.to_numpy()
    rows = function(*(inputs[column].tolist() for column in inputs))
    rows.insert(0, "key", keys[rows.pop("item").to_numpy(np.int64)])
    return number, (keys, rows)


def _joined(batches: list[Batch]) -> pd.DataFrame:
    rows = pd.concat([rows for _, rows in batches], ignore_index=True)
    return rows.sort_values("key", kind="stable", ignore_index=True)
