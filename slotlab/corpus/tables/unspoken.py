"""The rows of a table that nobody said to the other side: private notes and events."""

from collections.abc import Callable
from functools import lru_cache, partial

from slotlab.corpus.speakers import words
from slotlab.corpus.tables import headers as names
from slotlab.corpus.tables.columns import Chooser
from slotlab.english import columns as english

_PRIVATE_SHARE = 0.4
"""Past it, the channel is private and not the notes."""


def unspoken_tests(chooser: Chooser) -> dict[str, Callable[[str], bool]]:
    """For each column that marks such rows, the test of its cells."""
    tests: dict[str, Callable[[str], bool]] = {}
    for header, column in chooser.free.items():
        last = names.last_word(header)
        if marks := [word for word in words(names.leaf(header)) if word in english.PRIVATE_IF]:
            is_private = partial(names.is_answer, english.PRIVATE_IF[marks[0]])
            if sum(map(is_private, column.cells)) < _PRIVATE_SHARE * len(column.cells):
                tests[header] = is_private
        elif any(map(_is_message, column.distinct)) and (
            last in ("type", "kind")
            or all(_is_message(cell) or _is_unspoken(cell) for cell in column.distinct)
        ):
            tests[header] = _is_unspoken
    return tests


def _is_message(kind: str) -> bool:
    return names.last_word(kind) in english.MESSAGE_KINDS


@lru_cache(maxsize=1024)
def _is_unspoken(kind: str) -> bool:
    """True of "internal_note" and "SystemMessage", but not of "message_event" or "private_message"."""
    parts = words(kind)
    is_about_a_message = "system" not in parts and not english.MESSAGE_KINDS.isdisjoint(parts)
    return not (is_about_a_message or english.UNSPOKEN_KINDS.isdisjoint(parts))
