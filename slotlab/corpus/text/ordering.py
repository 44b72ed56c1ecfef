"""Putting a dialogue's rows in the order of their turn numbers or times."""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import lru_cache, partial
from typing import Any, TypeVar

T = TypeVar("T")
_CLOCK = re.compile(
    r"(.*?)(?:\b|T)(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*(?:([ap])\.?m\b\.?)?(.*)", re.IGNORECASE
)
_YEAR_FIRST = re.compile(r"\s*\d{4}\b")
_SERIAL = re.compile(r"\d{5} ")
"""A spreadsheet's count of days."""
_HALF_A_DAY = 12 * 3600
_LONGEST = 60


def in_order(items: list[T], marks: Sequence[str]) -> list[T]:
    """`items` sorted by their marks, or as they are if the marks cannot be compared beyond doubt."""
    for readings in _READINGS:
        orders = set()
        for keys in readings:
            try:
                orders.add(_order(keys(marks)))
            except (ValueError, TypeError, OverflowError):
                continue
        if orders:
            return [items[at] for at in orders.pop()] if len(orders) == 1 else items
    return items


def _order(keys: list[Any]) -> tuple[int, ...]:
    places = list(range(len(keys)))
    # A file that runs from newest to oldest does so among equal times too.
    if keys and keys[0] != keys[-1] and keys == sorted(keys, reverse=True):
        places.reverse()
    return tuple(sorted(places, key=keys.__getitem__))


def _numbers(marks: Sequence[str]) -> list[float]:
    return [float(mark.replace(",", ".")) for mark in marks]


def _moments(marks: Sequence[str]) -> list[datetime]:
    return [datetime.fromisoformat(mark.strip()) for mark in marks]


def _within_a_day(marks: Sequence[str]) -> list[float]:
    days, seconds = zip(*map(_day_and_seconds, marks), strict=True)
    if len(set(days)) > 1 or max(seconds) - min(seconds) > _HALF_A_DAY:
        raise ValueError("the dialogue may cross midnight")
    return list(seconds)


def _over_days(marks: Sequence[str], day_first: bool) -> list[float]:
    return [_midnight(day, day_first) + seconds for day, seconds in map(_day_and_seconds, marks)]


def _day_and_seconds(mark: str) -> tuple[tuple[str, str], float]:
    """What stands before and after the clock, and the seconds that it shows."""
    mark = mark.strip()[:_LONGEST]
    if not (clock := _CLOCK.fullmatch(mark)):
        return (mark + " ", ""), 0
    before, hour, minute, second, half, after = clock.groups()
    hours = int(hour) % 12 + 12 * (half in "pP") if half else int(hour)
    return (before, after), 3600 * hours + 60 * int(minute) + float(second or 0)


@lru_cache(maxsize=4096)
def _midnight(day: tuple[str, str], day_first: bool) -> float:
    from dateutil import parser

    before, after = day
    if not any(map(str.isdigit, before + after)):
        raise ValueError("no date")
    if _SERIAL.fullmatch(before):
        return int(before) * 2 * _HALF_A_DAY
    day_first &= not _YEAR_FIRST.match(before)
    moment = parser.parse(f"{before} 00:00 {after}", dayfirst=day_first, ignoretz=True)
    # The parser swaps a day and a month that do not fit, which would mix the two readings.
    figures = re.match(r"\s*(\d\d?)[-/.]\d", before)
    if figures and int(figures[1]) != (moment.day if day_first else moment.month):
        raise ValueError(before)
    return moment.replace(tzinfo=UTC).timestamp()


_READINGS: tuple[tuple[Callable[[Sequence[str]], list[Any]], ...], ...] = (
    (_numbers,),
    (_moments,),
    (_within_a_day,),
    # 01/02 may be in January or February: both readings must give one order, if both are possible.
    (partial(_over_days, day_first=True), partial(_over_days, day_first=False)),
)
