"""Text made fit for files and messages."""

import json
import re
from collections.abc import Iterable

_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]+")


def one_line(text: str) -> str:
    """Each run of white space, or of characters that XML and YAML forbid, becomes one space."""
    return _UNPRINTABLE.sub(" ", text)


def json_file(content: object) -> bytes:
    return (json.dumps(content, indent=2, ensure_ascii=False) + "\n").encode()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Iterable[str], most: int = 8, separator: str = ", ") -> str:
    names = list(names)
    return separator.join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
