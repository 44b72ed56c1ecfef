"""The kinds of value that a slot can take."""

from typing import Literal, get_args

Kind = Literal[
    "list", "date", "time", "number", "money", "place", "person", "phone", "email", "pattern", "text"
]

KINDS: tuple[Kind, ...] = get_args(Kind)

LISTED_KINDS: frozenset[Kind] = frozenset({"list", "place"})
"""Kinds whose values a bot should list. For the others, the values seen are only examples."""

PERSONAL_KINDS: frozenset[Kind] = frozenset({"person", "phone", "email"})
