"""Putting a dialogue's rows in the order of their turn numbers or times."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any, TypeVar

T = TypeVar("T")
_CLOCK = re.compile(
    r"(.*?)\b(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*(?:([ap])\.?m\b\.?)?(.*)", re.IGNORECASE
)


def in_order(items: list[T], marks: Sequence[str]) -> list[T]:
    """`items` sorted by their marks, or as they are if the marks cannot be compared beyond doubt."""
    keys = _keys(marks)
    if keys is None:
        return items
    places = list(range(len(items)))
    # A file that runs from newest to oldest does so among equal times too.
    if keys[0] != keys[-1] and keys == sorted(keys, reverse=True):
        places.reverse()
    return [items[at] for at in sorted(places, key=keys.__getitem__)]


def _keys(marks: Sequence[str]) -> list[Any] | None:
    for parse in (_numbers, _moments, _clock_times):
        try:
            return parse(marks)
        except (ValueError, TypeError):
            continue
    return None


def _numbers(marks: Sequence[str]) -> list[float]:
    return [float(mark.replace(",", ".")) for mark in marks]


def _moments(marks: Sequence[str]) -> list[Any]:
    moments = [datetime.fromisoformat(mark.strip()) for mark in marks]
    return [moment - moments[0] for moment in moments]


def _clock_times(marks: Sequence[str]) -> list[float]:
    """Seconds into the day. 01/02 may be January or February, so all must fall on one day."""
    days, seconds = set(), []
    for mark in marks:
        if not (clock := _CLOCK.fullmatch(mark.strip()[:60])):
            raise ValueError(mark)
        before, hour, minute, second, half, after = clock.groups()
        hours = int(hour) % 12 + 12 * (half in "pP") if half else int(hour)
        days.add((before, after))
        seconds.append(3600 * hours + 60 * int(minute) + float(second or 0))
    if len(days) > 1 or max(seconds) - min(seconds) > 12 * 3600:
        raise ValueError("the dialogue may cross midnight")
    return seconds
