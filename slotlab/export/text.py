"""Users' text, made fit for files."""

import json
import re

_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]+")


def one_line(text: str) -> str:
    """Each run of white space, or of characters that XML and YAML forbid, becomes one space."""
    return _UNPRINTABLE.sub(" ", text)


def json_file(content: object) -> bytes:
    return (json.dumps(content, indent=2, ensure_ascii=False) + "\n").encode()
