"""What kind of thing a short text is: speech, a name or data."""

import re
from functools import lru_cache

from slotlab.corpus.text.stamps import is_stamp
from slotlab.english.function_words import FUNCTION_WORDS
from slotlab.english.transcripts import NAME_PARTICLES

_NAME_WORD = re.compile(r"[^\W\d_][^\W\d_]*(?:['.-][^\W\d_]*)*,?")
_TWO_WORDS = re.compile(r"[^\W\d]\S*\s+\S*[^\W\d]")
_JSON = re.compile(
    r"""\s*(?:\{\s*(?:["'][^"']*["']\s*:|\}$)|\[\s*(?:[\[{]\s*["'{]|["'].*["']\s*\]$|\]$))""", re.DOTALL
)
_NOT_IN_NAMES = FUNCTION_WORDS - {"will", "may", "a"}
_NAME_WORDS = 4
_START = 200


@lru_cache(maxsize=65_536)
def is_name(text: str) -> bool:
    """True of "Ann" and "Ann van Lee", and of a product or a place, but not of "To Leeds"."""
    parts = text.split(maxsplit=_NAME_WORDS)
    return (
        0 < len(parts) <= _NAME_WORDS
        and parts[0][0].isupper()
        and all(
            part in NAME_PARTICLES
            or (part[0].isupper() and _NAME_WORD.fullmatch(part) and part.lower() not in _NOT_IN_NAMES)
            for part in parts
        )
    )


def is_json(text: str) -> bool:
    """Whether a text begins as a JSON object or array does, or as Python prints one."""
    return bool(_JSON.match(text))


def is_speech(text: str) -> bool:
    """Whether a text has words, and is neither a name nor a time nor data."""
    start = text[:_START]
    return bool(_TWO_WORDS.search(start)) and not (is_name(start) or is_json(text) or is_stamp(start))
