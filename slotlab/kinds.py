"""The kinds of value that a slot can take, and of relation between slots."""

from typing import Literal, get_args

Kind = Literal[
    "list", "date", "time", "number", "money", "place", "person", "phone", "email", "pattern", "text"
]

KINDS: tuple[Kind, ...] = get_args(Kind)

LISTED_KINDS: frozenset[Kind] = frozenset({"list", "place"})
"""Kinds whose values a bot should list. For the others, the values seen are only examples."""

WORDED_KINDS: frozenset[Kind] = LISTED_KINDS | {"text"}
"""Kinds whose values name things, where the others' are figures and codes."""

PERSONAL_KINDS: frozenset[Kind] = frozenset({"person", "phone", "email"})

RelationKind = Literal[
    "instead_of", "narrows", "range", "asked_before", "given_with", "attribute_of", "other"
]
"""`other` is a bare dependency, as the paper has them, or a relation in the designer's own words."""
