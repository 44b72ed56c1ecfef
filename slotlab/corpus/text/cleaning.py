"""Text as it was meant, whichever program saved it."""

import re
import unicodedata
from datetime import datetime, time
from typing import Any

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_SURROGATE = re.compile("[\ud800-\udfff]")
_PLAIN = {
    **dict.fromkeys([*range(32), *range(127, 160)], " "),
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"), ""),
    **dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)], ""),  # directions of writing
    **dict.fromkeys(map(ord, "\u2018\u2019"), "'"),
    **dict.fromkeys(map(ord, "\u201c\u201d"), '"'),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2013"), "-"),
    ord("\u2026"): "...",
}
_UNUSUAL = re.compile("[" + re.escape("".join(map(chr, _PLAIN))) + "]")


def clean(text: str) -> str:
    """One line with single spaces, composed accents and the punctuation of a keyboard."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.strip()
    text = _UNUSUAL.sub(lambda found: _PLAIN[ord(found[0])], _COLOUR.sub("", storable(text)))
    return " ".join(unicodedata.normalize("NFC", text).split())


def storable(text: str) -> str:
    """Text of the same length that UTF-8 can hold: JSON may carry half of an emoji that was cut off."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def plain_line(line: str) -> str:
    """A stripped line without unseen characters, but with its tabs."""
    line = line.strip()
    return line if line.isprintable() else "\t".join(map(clean, line.split("\t"))).strip()


def as_text(value: Any) -> str:
    """A spreadsheet cell or a JSON value as a person would read it."""
    match value:
        case str():
            return value
        case None:
            return ""
        case float() if value != value:  # NaN, as pandas writes an empty cell
            return ""
        case float() if value.is_integer():
            return str(int(value))
        case datetime() | time():
            return str(value).removesuffix(":00")
        case list():
            return "\n".join(filter(None, map(as_text, value)))
        case dict():
            keys = ("text", "parts", "content", "body", "message", "choices", "role", "name", "value")
            return as_text(next((value[key] for key in keys if key in value), None))
    return str(value)
