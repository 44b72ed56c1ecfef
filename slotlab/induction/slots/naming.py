"""Name slots in the corpus's own words."""

import re
from collections.abc import Sequence
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from slotlab.induction.slots.described import Group
from slotlab.induction.slots.heads import NAMED_BY_KIND, find_heads
from slotlab.induction.slots.nouns import Nouns
from slotlab.induction.slots.roles import role_words
from slotlab.names import snake_case

_SUFFIXES = [*ascii_lowercase[1:], *product(ascii_lowercase, repeat=2)]
"""Letters rather than digits, which some platforms refuse in a name."""
_NAMED_TYPES = {"date", "time", "number", "money"}


class Name(NamedTuple):
    slot: str
    type: str


def name_groups(groups: Sequence[Group], nouns: Nouns, meanings: dict[str, np.ndarray]) -> list[Name]:
    """Names for groups that come best first. Groups get the same name only where they are one slot."""
    found = find_heads(groups, nouns, meanings)
    heads = [head.words for head in found]
    first_of_type = {group.type: at for at, group in reversed(list(enumerate(groups)))}
    heads = [
        heads[first_of_type[group.type]] if group.kind == "place" else head
        for group, head in zip(groups, heads, strict=True)
    ]
    names: dict[int, Name] = {}
    # Requests come last, so that one for something that users also give can join that slot.
    for at in sorted(range(len(groups)), key=lambda at: (not groups[at].is_kept, groups[at].is_asked)):
        group, head = groups[at], heads[at]
        twins = [other for other in range(len(groups)) if other != at and _is_same(heads[other], head)]
        rivals = [groups[other] for other in twins if groups[other].is_kept and not groups[other].is_asked]
        named = [other for other in twins if other in names and groups[other].is_kept]
        # Of several roles, none is known to be meant.
        has_one_host = sum(groups[other].type == groups[named[0]].type for other in named) == 1
        if has_one_host and found[named[0]].is_attested and _is_part(group, groups[named[0]], head):
            names[at] = names[named[0]]
            continue
        is_role = any(rival.type == group.type and not _is_part(rival, group, head) for rival in rivals)
        roles = role_words(group, rivals, head, nouns) if twins else []
        choices = [f"{role} {head}" for role in roles]
        choices.insert(len(choices) if is_role and group.is_kept else 0, head)
        choices += [
            f"{phrase} {head}"
            for phrase in group.common_phrases()
            if group.kind == "list" and head not in phrase
        ]
        choices += [f"other {head}", *(f"{head} {''.join(letters)}" for letters in _SUFFIXES)]
        taken = {name.slot for name in names.values()}
        slot = next(name for name in map(snake_case, choices) if name not in taken)
        shared = group.kind if group.kind in _NAMED_TYPES else heads[first_of_type[group.type]]
        names[at] = Name(slot, snake_case(shared))
    return [names[at] for at in range(len(groups))]


def _is_same(one: str, other: str) -> bool:
    """Whether two heads differ at most in a word that only says that the slot sorts things."""
    return re.sub(r" (?:type|range)$", "", one) == re.sub(r" (?:type|range)$", "", other)


def _is_part(group: Group, whole: Group, head: str) -> bool:
    """Whether a group is the same slot as another of the same head, rather than another role."""
    if group.is_asked:
        return whole.is_asked or whole.kind not in NAMED_BY_KIND
    is_alike = group.kind == whole.kind and not whole.is_asked
    return is_alike and (group.kind in {"phone", "email"} or head.startswith(("number of", "quantity")))
