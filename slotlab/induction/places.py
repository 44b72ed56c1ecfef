"""Places in turns, compared by binary search. A table of them has a `turn`, `start` and `end`."""

import numpy as np
import pandas as pd

Integers = np.ndarray | pd.Series


def on_one_axis(major: Integers, minor: Integers) -> np.ndarray:
    """One integer for each pair, in the pairs' order."""
    return (np.asarray(major, np.int64) << 32) + np.asarray(minor, np.int64)


def edges(places: pd.DataFrame, edge: str) -> np.ndarray:
    """Each `start` or `end`, on an axis that runs through all turns."""
    return on_one_axis(places["turn"], places[edge])


def covering(spans: pd.DataFrame, others: pd.DataFrame) -> np.ndarray:
    """For each of `others`, the row of the first of `spans` that it overlaps, or -1.

    `spans` are in order, and none overlaps another.
    """
    at = np.searchsorted(edges(spans, "end"), edges(others, "start"), side="right")
    starts = np.append(edges(spans, "start"), np.iinfo(np.int64).max)
    return np.where(starts[at] < edges(others, "end"), at, -1)


def share_an_edge(places: pd.DataFrame, others: pd.DataFrame, edge: str = "start") -> np.ndarray:
    """Whether each of `places` starts, or ends, where one of `others` does."""
    return pd.Index(edges(places, edge)).isin(edges(others, edge))
