"""The levels of a hierarchy as a tree of named groups."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

import pandas as pd

from slotlab.induction.model import Candidate

_VAGUE_KINDS = {"list", "text", "pattern"}


@dataclass(frozen=True)
class Branch:
    """A slot, which has an `id`, or a group of at least two branches."""

    name: str
    id: str | None = None
    children: tuple["Branch", ...] = ()


def grow_tree(slots: Sequence[Candidate], levels: pd.DataFrame) -> tuple[Branch, ...]:
    """Nest `slots` by their groups at each level, keeping their order. No two names in it are the same."""
    taken = {slot.name for slot in slots}
    groups_at = levels.to_dict()

    def branches(members: Sequence[Candidate], level: int) -> tuple[Branch, ...]:
        groups: dict[int, list[Candidate]] = {}
        for slot in members:
            groups.setdefault(groups_at[level][slot.id], []).append(slot)
        return tuple(branch(group, level) for group in groups.values())

    def branch(members: Sequence[Candidate], level: int) -> Branch:
        if len(members) == 1:
            return Branch(members[0].name, members[0].id)
        children = branches(members, level - 1)
        if len(children) == 1:
            return children[0]
        numbered = (f"{members[0].name}_group_{number}" for number in count(2))
        name = next(name for name in chain(_names(members), numbered) if name not in taken)
        taken.add(name)
        return Branch(name, children=children)

    return branches(slots, len(levels.columns) - 1)


def _names(members: Sequence[Candidate]) -> list[str]:
    """Names for a group, the most telling first: what its slots have in common, then its best slots."""
    first, second = members[0], members[1]
    shared = [
        word
        for word in reversed(first.name.split("_"))
        if len(word) > 3 and all(word in slot.name.split("_") for slot in members)
    ]
    if first.type and all(slot.type == first.type for slot in members):
        shared.append(first.type)
    if first.kind not in _VAGUE_KINDS and all(slot.kind == first.kind for slot in members):
        shared.append(first.kind)
    pair = [f"{first.name}_and_{second.name}"] if len(members) == 2 else []
    return [
        *shared,
        *pair,
        *(f"{name}_group" for name in shared),
        f"{first.name}_group",
        f"{first.name}_family",
    ]
