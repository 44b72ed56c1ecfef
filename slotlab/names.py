"""Names of slots, intents and steps."""

import re
from collections.abc import Container

_WORD = re.compile(r"[^\W_]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def snake_case(words: str) -> str:
    """`Price range` or `priceRange` as `price_range`; empty if there is no letter or digit."""
    return "_".join(_WORD.findall(_CAMEL_HUMP.sub(" ", words).lower()))


def spoken(name: str) -> str:
    """A name as it would stand in a sentence."""
    return name.replace("_", " ")


def unused(name: str, taken: Container[str]) -> str:
    """`name`, or the first of `name_2`, `name_3`... that is free."""
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name}_{number}"
    return free
