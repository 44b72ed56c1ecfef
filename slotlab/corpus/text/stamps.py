"""Dates and times, as logs write them."""

from slotlab.english.transcripts import AGO, MONTH, ORDINAL, WEEKDAY
from slotlab.lazy import lazy_pattern

_IN_FIGURES = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}"
_IN_WORDS = rf"\d\d?{ORDINAL}?[ /-]{MONTH}(?:,?[ /-]\d{{2,4}})?|{MONTH}  ?\d\d?{ORDINAL}?(?:,? \d{{4}})?"
_DATE = rf"(?:{WEEKDAY},? )?(?:{_IN_FIGURES}|{_IN_WORDS})(?: ?\(?{WEEKDAY}\)?)?"
_DAY = rf"(?:{_DATE}|(?:{WEEKDAY},? )?\d\d?[/.-]\d\d?|{WEEKDAY})"
_HALF = r" ?(?i:[ap]\.? ?m\b\.?)"
_OFFSET = r"[+-]\d\d?(?::?\d\d)?"
_ZONE = (
    r"Z\b| ?[+-]\d\d:?\d\d(?![:\d])| [A-Z][a-z]+/[A-Z]\w+| \([+-]\d{4}\)"
    rf"| (?:UTC|GMT|[BIJ]ST|[CE]ES?T|(?:A?E|[CMP])[SD]T)\b(?:{_OFFSET})?| \((?:UTC|GMT)(?:{_OFFSET})?\)"
)
_CLOCK = rf"\d\d?:(?:\d\d?:\d\d?|\d\d)(?:[.,]\d{{1,9}}(?![:\d]))?(?:{_HALF})?(?:{_ZONE})?"
_DOTTED_CLOCK = rf"\d\d?[.h]\d\d(?:\.\d\d)?(?:{_HALF})?"
# The short word is "at" in some language.
_JOINT = r"(?:\.?,?\s{1,4}(?:[^\W\d]{1,4}\.? |[-|@] )?|[T_]|\] ?\[)"
_ELAPSED = r"(?:\d+h )?(?:\d+m )?\d+(?:\.\d+)?s\b|(?:\d+h )?\d+m\b"
_SECONDS = r"\d+\.\d+s?"
_UNTIL = r" ?(?:-->|->|[-,]) ?"
STAMP = (
    rf"(?>{_DAY}{_JOINT}(?:{_CLOCK}|{_DOTTED_CLOCK})|{_CLOCK}(?:{_UNTIL}{_CLOCK}|,? {_DATE})?"
    rf"|{_SECONDS}{_UNTIL}{_SECONDS}|{AGO}|{_ELAPSED}|{_DATE}|1\d{{9}}(?:\d{{3}}|\.\d+)?\b)"
)
"""A pattern for a moment, a stretch of a recording, or the time since a chat began."""
ANY_STAMP = (
    rf"(?:\[[^\]]{{0,30}}?{_CLOCK}[^\]:]{{0,30}}(?=\])|\d[^:]{{4,25}}?{_CLOCK}(?: [^\W\d]{{1,3}}(?= -))?)"
)
"""A clock among the words of any language, if brackets or a leading figure show where it all begins."""
BRACKETED = rf"[\[(] ?{STAMP} ?[\])]"

_ALONE = lazy_pattern(rf"[\[(]? ?{STAMP} ?[\])]?(?: [\u00b7\u2022] \w+)?")
_DATE_ALONE = lazy_pattern(rf"{_DATE}(?:[ T]00:00(?::00)?)?")
_MOMENT_ALONE = lazy_pattern(_DATE + _JOINT + _CLOCK)
_CLOCK_ALONE = lazy_pattern(_CLOCK)
_MACHINE_MADE = lazy_pattern(
    rf"{_IN_FIGURES}{_JOINT}{_CLOCK}|\b\d\d?:\d\d:\d\d|[\[(] ?(?:{_CLOCK}|{_ELAPSED}) ?[\])]"
    rf"|^{_DATE}{_JOINT}{_CLOCK}[;|]|^{_CLOCK}\W(?:.{{0,40}}: |\W*[A-Z][a-z]+ \w)"
)
_LONGEST = 70


def is_stamp(text: str) -> bool:
    return len(text) < _LONGEST and bool(_ALONE.fullmatch(text))


def is_date(text: str) -> bool:
    return bool(_DATE_ALONE.fullmatch(text))


def is_moment(text: str) -> bool:
    """Whether a text is a date with a time of day."""
    return len(text) < _LONGEST and bool(_MOMENT_ALONE.fullmatch(text))


def is_clock(text: str) -> bool:
    return bool(_CLOCK_ALONE.fullmatch(text))


def has_stamp(text: str) -> bool:
    """Whether a text holds a time as a program writes it, and not as a customer says it."""
    return bool(_MACHINE_MADE.search(text))
