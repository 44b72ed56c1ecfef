"""The sorts of personal data. A sort decides what a stand-in looks like."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from slotlab.english.personal import SORT_NAMES
from slotlab.kinds import Kind

Sort = Literal[
    "name", "surname", "email", "phone", "username", "link", "address", "postcode", "place", "birth",
    "expiry", "card", "pin", "password", "answer", "condition", "code", "amount", "firm", "other",
]  # fmt: skip

SECRETS: frozenset[Sort] = frozenset({"password", "answer", "pin", "card", "expiry", "birth"})
"""Sorts that are personal whatever their values look like."""
OFTEN_HARMLESS: frozenset[Sort] = frozenset({"place", "code", "link", "firm", "other"})
"""Sorts that say nothing either way: a city may be a home or a destination."""
FORMATS: frozenset[Sort] = frozenset({"email", "phone", "username", "link"})
"""Sorts that their characters give away, so that a likeness to them in a sentence means little."""
NAMES: frozenset[Sort] = frozenset({"name", "surname"})
SORT_OF_KIND: dict[Kind, Sort] = {"person": "name", "email": "email", "phone": "phone"}


class Found(NamedTuple):
    """A stretch of a text, in characters, that may be personal data."""

    start: int
    end: int
    sort: Sort
    chance: float = 1.0

    def of(self, text: str) -> str:
        return text[self.start : self.end]


@lru_cache(maxsize=10_000)
def sort_named(name: str) -> Sort:
    """The sort of data that a slot of this name holds."""
    fitting = (
        sort for sort, end in SORT_NAMES.items() if re.search(rf"(?:^|_)(?:{end})(?:_\d+|_[a-z])?$", name)
    )
    return cast(Sort, next(fitting, "other"))
