"""The induced hierarchy with the designer's regrouping laid over it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from slotlab.curation.state import Grouping
from slotlab.names import unused
from slotlab.ontology.schema import Group
from slotlab.ranking.themes import themed_tree
from slotlab.ranking.tree import Branch

if TYPE_CHECKING:
    from slotlab.ontology.draft import Draft

MIN_OVERLAP = 0.5
"""How alike (by Jaccard's measure) two sets of slots must be to count as the same group."""
_VALUES_READ = 5


@dataclass(eq=False)
class _Node:
    name: str
    id: str | None = None
    children: list["_Node"] = field(default_factory=list)
    named: bool = False
    """By the designer."""

    @classmethod
    def of(cls, branch: Branch) -> "_Node":
        return cls(branch.name, branch.id, [cls.of(child) for child in branch.children])

    def walk(self) -> Iterator["_Node"]:
        for child in self.children:
            yield child
            yield from child.walk()

    def groups(self) -> list["_Node"]:
        return [node for node in self.walk() if node.id is None]

    def slots(self) -> set[str]:
        return {node.id for node in self.walk() if node.id}


def induced_tree(draft: "Draft") -> tuple[Branch, ...]:
    """Slots by theme; frames by their fillers, as in the paper."""
    mentioned = {id: name for id, name in draft.kept.items() if draft.tally.counts(id).mentions}
    if not mentioned:
        return ()
    if not draft.analysis.source.finds_values:
        return draft.hierarchy.tree(mentioned)
    slots = [draft.curation.items[id] for id in draft.kept]
    # Dates, numbers and places look alike in any slot, so those slots go by their names.
    values = {
        slot.id: [value.value for value in draft.tally.values(slot.id, _VALUES_READ)]
        for slot in slots
        if slot.kind in ("list", "text")
    }
    bonds = [
        (one.head, one.dependent) for one in draft.relations.of_users if one.kind in ("range", "narrows")
    ]
    return themed_tree(slots, values, bonds, partial(draft.analysis.sentence_vectors, sort="themes"))


def regrouped(
    induced: Iterable[Branch], names: Mapping[str, str], groupings: Iterable[Grouping]
) -> tuple[Group, ...]:
    """A tree with each slot of `names` (by id) as a leaf once, and no two groups of one name."""
    root = _Node("", children=[_Node.of(branch) for branch in induced])
    placed = root.slots()
    root.children += [_Node(name, id) for id, name in names.items() if id not in placed]
    before = {group: group.slots() for group in root.groups()}
    for grouping in groupings:
        _apply(root, grouping, names)
    _tidy(root, before, names)
    taken: set[str] = set()
    for group in sorted(root.groups(), key=lambda group: not group.named):
        if group.slots():
            group.name = unused(group.name, taken)
            taken.add(group.name)
    return _frozen(root.children)


def members_of(tree: Iterable[Group], name: str) -> tuple[str, ...]:
    """The names of the slots in a group, at any depth; none if there is no such group."""
    for group in tree:
        if group.children and group.name == name:
            return leaves(group)
        if found := members_of(group.children, name):
            return found
    return ()


def _apply(root: _Node, grouping: Grouping, names: Mapping[str, str]) -> None:
    moving = [id for id in grouping.arrivals if id in names]
    target = root
    if grouping.name is not None:
        members = [id for id in grouping.members if id in names]
        found = next((group for group in root.groups() if group.named and group.name == grouping.name), None)
        namesake = next((group for group in root.groups() if group.name == grouping.name), None)
        target = (
            found or _likest(root, set(members)) or (namesake if moving else None) or _Node(grouping.name)
        )
        if target not in root.groups():
            root.children.append(target)
        if found is None or not moving:
            moving = [*(id for id in members if id not in target.slots()), *moving]
        target.name, target.named = grouping.name, True
    for group in (root, *root.groups()):
        group.children = [child for child in group.children if child.id not in moving]
    target.children += [_Node(names[id], id) for id in dict.fromkeys(moving)]


def _tidy(parent: _Node, before: Mapping[_Node, set[str]], names: Mapping[str, str]) -> None:
    """After moves, an induced group of one gives way to it, and none is called after a slot that has left."""
    children = []
    for child in parent.children:
        _tidy(child, before, names)
        if child.id or child.named:
            children.append(child)
        elif len(child.children) < 2:
            children += child.children
        else:
            gone = before[child] - child.slots()
            if any(
                child.name.startswith(f"{names[id]}_") or child.name.endswith(f"_and_{names[id]}")
                for id in gone
            ):
                child.name = f"{names[next(node.id for node in child.walk() if node.id)]}_group"
            children.append(child)
    parent.children = children


def _likest(root: _Node, members: set[str]) -> _Node | None:
    overlaps = {
        group: len(group.slots() & members) / max(len(group.slots() | members), 1) for group in root.groups()
    }
    best = max(overlaps, key=overlaps.__getitem__, default=None)
    return best if best and overlaps[best] >= MIN_OVERLAP else None


def _frozen(nodes: list[_Node]) -> tuple[Group, ...]:
    return tuple(
        Group(name=node.name, children=_frozen(node.children)) for node in nodes if node.id or node.slots()
    )


def leaves(group: Group) -> tuple[str, ...]:
    """The names of its slots, at any depth."""
    return tuple(leaf for child in group.children for leaf in leaves(child)) or (group.name,)
