"""Nested JSON by dotted paths. JSON that was saved inside a string counts as nested too."""

import ast
import json
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from slotlab.corpus.tables.headers import names_text, squeeze
from slotlab.corpus.text.cleaning import as_text, storable
from slotlab.corpus.text.wording import is_json
from slotlab.english import columns as english

_MOST_PATHS = 200
_MOST_VALUES = 2000
_DEPTH = 8
_ITEMS = 20
"""Of a list inside a message, so many are looked at for paths."""
_LONGEST_LITERAL = 1_000_000

Path = tuple[str, ...]


def opened(value: Any) -> Any:
    """What a string holds if that is JSON, or a list or dictionary as pandas saves one. Else the value."""
    if not (isinstance(value, str) and is_json(value)):
        return value
    try:
        return json.loads(value.strip(), strict=False)
    except (ValueError, RecursionError):
        try:
            return ast.literal_eval(value.strip()) if len(value) < _LONGEST_LITERAL else value
        except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            return value


def leaves(value: Any, path: Path = (), items: int | None = None) -> Iterator[tuple[Path, Any]]:
    """Each plain value with its path, looking at so many `items` of each list."""
    value = opened(value)
    if len(path) > _DEPTH:
        return
    if isinstance(value, dict):
        for key, child in value.items():
            yield from leaves(child, (*path, key), items)
    elif isinstance(value, list) and not (path and _is_rich_text(path[-1], value)):
        for item in islice(value, items):
            yield from leaves(item, path, items)
    elif path:
        yield path, value


def paths_in(records: Iterable[Any]) -> dict[str, Path]:
    """The paths to the plain values in some objects, by their dotted names."""
    found = dict.fromkeys(
        path for record in records for path, _ in islice(leaves(record, items=_ITEMS), _MOST_VALUES)
    )
    return {dotted(path): path for path in islice(found, _MOST_PATHS)}


def dotted(path: Path) -> str:
    return storable(".".join(map(str, path)))


def text_at(value: Any, path: Path) -> str:
    """What lies at the end of a path, as text. The values in a list on the way each get a line."""
    for depth, key in enumerate(path):
        if type(value) is not dict:
            value = opened(value)
            if isinstance(value, list):
                name = squeeze(str(path[depth - 1])) if depth else ""
                items = value[:1] if name in english.RIVALS else value
                texts = filter(None, (text_at(item, path[depth:]) for item in items))
                return (" " if name in english.WORDS else "\n").join(texts)
            if not isinstance(value, dict):
                # Some messages have a plain string where others have an object.
                text = as_text(value) if names_text(str(path[-1])) or path[-1] in ("role", "name") else ""
                return "" if is_json(text) else storable(text)
        value = value.get(key)
    return storable(value if type(value) is str else as_text(value))


def is_direct(value: Any, path: Path) -> bool:
    """Whether a path leads to a value through no list."""
    for key in path:
        if not isinstance(value := opened(value), dict) or key not in value:
            return False
        value = value[key]
    return True


def _is_rich_text(key: str, parts: list[Any]) -> bool:
    """Whether a list is one message's text in pieces."""
    return names_text(str(key)) and all(
        isinstance(part, str) or (isinstance(part, dict) and "type" in part) for part in parts[:_ITEMS]
    )
