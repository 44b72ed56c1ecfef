"""The one check behind every reader: does what was read look like dialogue?"""

import re
from collections.abc import Callable, Sequence

from slotlab.corpus.labels import split_speaker
from slotlab.corpus.speakers import role_of
from slotlab.corpus.stamps import has_stamp
from slotlab.corpus.wording import is_json, is_name

_MARKUP = re.compile(r"\s*<[?!]?[a-zA-Z][^<>]*>(?:.*>\s*)?$")
_MAIL_HEADER = re.compile(r"(?:From|To|Cc|Subject|Date|Sent|Received|Message-ID|Content-[\w-]+|X-[\w-]+): ")
_CELLS = re.compile(r"(?:[^,;|]*[,;|](?! )){3}")
_WORD = re.compile(r"(?<![\w@./-])[^\W\d_]+(?![\w@/-]|\.\w)")
_START = 200


def _is_full_name(text: str) -> bool:
    return " " in text and is_name(text)


def _has_speaker(text: str) -> bool:
    found = split_speaker(text)
    return bool(found and role_of(found[0]))


_FAULTS: tuple[tuple[str, Callable[[str], object], int, float], ...] = (
    # What they are, the test, and from how many turns and what share of them it is no accident.
    ("are JSON", is_json, 1, 0.5),
    ("are markup", _MARKUP.match, 3, 0.5),
    ("have a time stamp inside", has_stamp, 2, 0.5),
    ("begin with a speaker or a header", lambda text: _has_speaker(text) or _MAIL_HEADER.match(text), 3, 0.4),
    ("are rows of a table", _CELLS.match, 6, 0.7),
    ("are names", _is_full_name, 3, 0.7),
    ("have no words", lambda text: not _WORD.search(text), 10, 0.9),
)


def fault(texts: Sequence[str]) -> str | None:
    """Why a sample of a file's turns is not dialogue, such as "are names, such as 'Ann Lee'"."""
    starts = [text if is_json(text) else text[:_START] for text in texts if text]
    for description, test, least, share in _FAULTS:
        found = [text for text in starts if test(text)]
        if len(found) >= least and len(found) > share * len(starts):
            return f"{description}, such as {found[0][:60]!r}"
    return None
