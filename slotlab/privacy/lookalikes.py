"""Numbers, dates, times and codes of the same shape as a real one, with every sign drawn afresh."""

import re
from collections.abc import Callable
from random import Random
from string import ascii_uppercase, digits

from slotlab.english import personal as english
from slotlab.english.function_words import LINKS
from slotlab.privacy.formats import is_full_date
from slotlab.privacy.sorts import Sort

_BIRTH_YEARS, _NEAR_YEARS = range(1950, 2000), range(2027, 2040)
_IN_ANY_DATE = range(1, 13)
"""Fit for a day, a month or an hour."""
_MINUTES = ("00", "15", "30", "45")
_RUN = re.compile(r"(\d+)(st|nd|rd|th)?|[^\W\d_]+", re.IGNORECASE)
_CALENDAR = re.compile(rf"(?i)\d[:/]\d|\d ?[ap]m\b|\b(?:{'|'.join(english.SHORT_MONTHS)})")
_LONGEST_AMOUNT = 3
_LONGEST_LETTERS = 3
"""A longer run of small letters within a code is a word of the sentence."""
_CLASSES = (
    english.MONTHS,
    english.SHORT_MONTHS,
    english.WEEKDAYS,
    english.DIGITS[1:],
    english.TENS[2:],
    english.TEENS[:-1],
    english.ORDINALS[:9],
    english.ORDINALS[9:],
)
"""Words that can take each other's place. "Nineteen" and "twenty" stay, so that a year is still a year."""
_STAYING = {*english.WITHIN_NUMBERS, *english.UNITS, *LINKS, "zero", "nineteen", "twenty", "thirty"}


def lookalike(real: str, random: Random, sort: Sort = "other") -> str:
    return _redrawn(real, lambda run: _number(run, random, sort) if run[1] else _letters(run, random, sort))


def like_harmless(real: str, random: Random, is_safe: Callable[[str], bool]) -> str:
    """For a slot that is not personal: amounts stay of a like size, and safe words stay as they are."""
    rise = random.random()  # One for all its amounts, or "2-3 weeks" might run backwards.

    def drawn(run: re.Match[str]) -> str:
        if not run[1]:
            is_word = not _kin(run[0]) and not _is_attached(run) and len(run[0]) > 1
            return run[0] if is_word and is_safe(run[0]) else _letters(run, random, "other")
        is_amount = len(run[1]) <= _LONGEST_AMOUNT and not run[1].startswith("0") and not _follows(run, ".,")
        if run[2] or not is_amount or is_calendar(real, "other"):
            return _number(run, random, "other")
        size = int(run[1])
        return str(size + round(rise * (size / 2 + 2) - size / 4))

    return _redrawn(real, drawn)


def _redrawn(real: str, drawn: Callable[[re.Match[str]], str]) -> str:
    return " ".join(_RUN.sub(drawn, real).split())


def _number(run: re.Match[str], random: Random, sort: Sort) -> str:
    real, length, small = run.string, len(run[1]), random.choice(_IN_ANY_DATE)
    is_past = sort == "birth" or (sort != "expiry" and bool(re.search(r"\b19\d\d", real)))
    year = str(random.choice(_BIRTH_YEARS if is_past else _NEAR_YEARS))
    is_date = sort in ("birth", "expiry") or is_full_date(real)
    if run[2]:
        return f"{small}{english.ORDINAL_ENDINGS.get(small, english.ORDINAL_ENDINGS[0])}"
    if is_date and length in (6, 8):
        return f"{small:02}{random.choice(_IN_ANY_DATE):02}{year[4 - length :]}"
    if sort == "other" and re.fullmatch(r"(?:19|20)\d\d", real):
        return year
    if not is_calendar(real, sort) or length not in (1, 2, 4):
        return random.choice(digits[1:]) + "".join(random.choices(digits, k=length - 1))
    if length == 4 or (is_date and run.end() == len(real) and not re.search(r"\d{4}", real)):
        return year[-length:]
    if _follows(run, ":"):
        return random.choice(_MINUTES)
    return str(small).zfill(length if re.fullmatch(r"[\d./:-]+", real) else 1)


def _letters(run: re.Match[str], random: Random, sort: Sort) -> str:
    word = run[0]
    if kin := _kin(word):
        made = random.choice(kin)
    elif word.lower() in _STAYING and (sort == "other" or (len(word) > 1 and not word.isupper())):
        return word
    elif _is_attached(run) or word.isupper() or len(word) <= _LONGEST_LETTERS:
        made = "".join(random.choices(ascii_uppercase, k=len(word)))
    else:
        return ""
    return made.upper() if word.isupper() else made.title() if word.istitle() else made.lower()


def _kin(word: str) -> tuple[str, ...]:
    return next((words for words in _CLASSES if word.lower() in words), ())


def is_calendar(real: str, sort: Sort) -> bool:
    return sort in ("birth", "expiry") or is_full_date(real) or bool(_CALENDAR.search(real))


def _follows(run: re.Match[str], signs: str) -> bool:
    return run.string.endswith(tuple(signs), 0, run.start())


def _is_attached(run: re.Match[str]) -> bool:
    """Whether letters touch a digit."""
    return _follows(run, digits) or run.string.startswith(tuple(digits), run.end())
