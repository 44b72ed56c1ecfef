"""A result that one draft hands on to the next, for as long as edits leave its grounds alone."""

from collections.abc import Callable
from typing import Generic, TypeVar

import pandas as pd

Result = TypeVar("Result")


class Latest(Generic[Result]):
    def __init__(self) -> None:
        self._kept: tuple[tuple[object, ...], Result] | None = None

    def get(self, make: Callable[[], Result], *grounds: object) -> Result:
        """What `make` gives, or last gave on equal `grounds`. They must be all that it reads and can vary."""
        kept = self._kept
        if kept is None or not all(map(_are_equal, grounds, kept[0])):
            kept = self._kept = grounds, make()
        return kept[1]


def _are_equal(one: object, other: object) -> bool:
    if isinstance(one, pd.DataFrame) and isinstance(other, pd.DataFrame):
        return one is other or one.equals(other)
    return one == other
