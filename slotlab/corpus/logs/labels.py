"""A line of the form "Speaker: text", in a file, a cell or a caption."""

import re
from functools import lru_cache

from slotlab.corpus.speakers import role_of, words
from slotlab.corpus.text.cleaning import plain_line
from slotlab.corpus.text.stamps import BRACKETED, STAMP
from slotlab.english import transcripts as english
from slotlab.lazy import lazy_pattern

_TIME = rf"[\[(]?{STAMP}[\])]?"
_BEFORE = rf"(?:[-*>] |\d{{1,4}}[.)] )?(?:{_TIME}[ \t|-]{{1,4}})?"
_EMOJI = r"\u200d\u2600-\u27bf\ufe0f\U0001f000-\U0001faff"
_PHONE = r"\+\d[\d ()-]{6,20}\d|\d{9,15}"
_NAME = (
    rf"{_PHONE}|(?:[~@] ?)?(?:[^\W\d]|[{_EMOJI}])[\w .'#@&/{_EMOJI}-]{{0,40}}?"
    r"(?: ?[(\[][^\W\d][\w .'-]{0,30}[)\]])?"
)
_BARE_ROLES = english.CUSTOMER_WORDS | english.AGENT_WORDS
ROLE = rf"(?i:{'|'.join(sorted(_BARE_ROLES))})"
_WITH_COLON = lazy_pattern(
    rf"{_BEFORE}[*_\[]{{0,2}}({_NAME})[*\]]{{0,2}}(?: {BRACKETED})? ?[:\uff1a](?![\d/])(?:\*\*)?"
)
_WITHOUT_COLON = (
    lazy_pattern(rf"{_BEFORE}[\[<]((?:{ROLE}|(?i:speaker|spk))[ _]?\d*)[\]>]"),
    lazy_pattern(rf"{_BEFORE}({ROLE}[ _]?\d*)(?:\t| ?>| [-\u2013\u2014] |:)"),
)
_RUN_ON = re.compile(rf"(?<=[\s.?!|]|;)(?=(?=[A-Z]){ROLE}(?: says)?: )")
_RUN_ON_TIMED = lazy_pattern(rf"(?=(?:{BRACKETED} ?|(?<=[|;] ){STAMP} )[^:]{{1,40}}: )")


def split_label(line: str) -> tuple[str, str] | None:
    """The label and the text of a stripped line that begins with a speaker or a detail such as "Date:"."""
    line = plain_line(line)
    label, colon, text = line.partition(": ")
    if colon and label.lower() in _BARE_ROLES:
        return label, text
    for form in (_WITH_COLON, *_WITHOUT_COLON) if ":" in line or "\uff1a" in line else _WITHOUT_COLON:
        if (found := form.match(line)) and is_label(label := sender_in(found[1])):
            return label, line[found.end() :].strip()
    return None


def split_speaker(line: str) -> tuple[str, str] | None:
    found = split_label(line)
    return found if found and not is_detail(found[0]) else None


def cell_lines(cell: str) -> list[str]:
    """The lines of a cell, from which exports often drop the breaks."""
    lines = cell.strip().splitlines()
    if len(lines) != 1:
        return lines
    if len(parts := list(filter(None, _RUN_ON_TIMED.split(lines[0])))) < 2:
        parts = _RUN_ON.split(lines[0]) if split_speaker(lines[0]) else lines
    is_listed = len(parts) > 1 and all(part.rstrip().endswith((";", "|")) for part in parts[:-1])
    return [part.rstrip(";| ") for part in parts] if is_listed else parts


@lru_cache(maxsize=65_536)
def sender_in(label: str) -> str:
    """The name in "<Ann>", "**Ann**" or "From Ann to Everyone"."""
    label = label.strip(" *").lstrip("#=- ")
    if label[:1] in ("[", "<"):
        label = label[1:].rstrip("]>")
    found = english.AROUND_SENDER.match(label)
    return (found[1] or found[2]) if found else label


@lru_cache(maxsize=65_536)
def is_label(label: str) -> bool:
    """False for the start of a sentence, such as "Here is my address"."""
    parts = re.sub(r"[(\[].*", "", label).split()
    is_name = all(not part[0].islower() or part in english.NAME_PARTICLES for part in parts)
    return len(parts) == 1 or (len(parts) <= 4 and is_name) or (len(parts) == 2 and _is_short_label(label))


def is_detail(label: str) -> bool:
    return last_word(label) in english.CALL_DETAILS or last_word(label) in english.MESSAGE_DETAILS


@lru_cache(maxsize=65_536)
def last_word(label: str) -> str:
    return "".join(words(re.sub(r"[(\[].*", "", label))[-1:])


def _is_short_label(label: str) -> bool:
    return bool(
        re.fullmatch(r"\w+ \d+", label) or role_of(label.split()[-1]) or role_of("".join(words(label)))
    )
