"""Where a stand-in outside a personal slot would make nonsense of its sentence, so that a gap is better."""

import re

from slotlab.corpus.masks import MASK
from slotlab.english.words import sentences, words_of
from slotlab.kinds import Kind
from slotlab.privacy.formats import has_number
from slotlab.privacy.lookalikes import is_calendar
from slotlab.privacy.sorts import NAMES, Found, sort_named

_GLUED_BEFORE, _GLUED_AFTER = re.compile(r"(?:[\w#]|\w[-/]|\s:)\Z"), re.compile(r"[\w#]|/\w")
_SURE = 0.7
_LONGEST_NAME = 3
"""In words."""


def is_misfit(found: Found, text: str, kind: Kind | None) -> bool:
    """`kind` is that of the harmless slot whose value it is a part of, if any."""
    said, before, sort = found.of(text), text[: found.start], found.sort
    if not found.chance:  # A rare figure keeps its shape, which alone does not keep "14.10" a date.
        return kind == "date" and not (is_calendar(said, "other") or said.isalnum())
    if _GLUED_BEFORE.search(before[-2:]) or _GLUED_AFTER.match(text, found.end):
        return True
    if MASK.search(said):
        # A masked number could be a year, a size or a code. Of several masked firms, some are products.
        earlier = MASK.findall(sentences(before + said)[-1])[:-1]
        return sort == "code" or (sort == "firm" and said in earlier)
    if sort in NAMES:  # Titles and foreign words are often taken for names.
        return len(said.split()) > _LONGEST_NAME or (said.islower() and not text.islower())
    if sort == "password":  # So is any strange word for this.
        return found.chance < _SURE and sort not in map(sort_named, words_of(text))
    if sort == "username":  # And a file's name for this.
        return "@" not in said
    return sort in ("code", "card", "postcode", "phone") and not has_number(said)
