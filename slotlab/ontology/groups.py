"""The induced hierarchy with the designer's regrouping laid over it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from slotlab.curation.state import Grouping
from slotlab.names import unused
from slotlab.ontology.schema import Group

MIN_OVERLAP = 0.5
"""How alike (by Jaccard's measure) two sets of slots must be to count as the same group."""


class Branch(Protocol):
    """A node of an induced tree. Only a leaf has an id."""

    @property
    def name(self) -> str: ...
    @property
    def id(self) -> str | None: ...
    @property
    def children(self) -> Sequence["Branch"]: ...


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


def regrouped(
    induced: Iterable[Branch], names: Mapping[str, str], groupings: Iterable[Grouping]
) -> tuple[Group, ...]:
    """A tree with each slot of `names` (by id) as a leaf once, and no two groups of one name."""
    root = _Node("", children=[_Node.of(branch) for branch in induced])
    placed = root.slots()
    root.children += [_Node(name, id) for id, name in names.items() if id not in placed]
    for grouping in groupings:
        _apply(root, grouping, names)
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
            return _leaves(group)
        if found := members_of(group.children, name):
            return found
    return ()


def _apply(root: _Node, grouping: Grouping, names: Mapping[str, str]) -> None:
    moving = [id for id in grouping.arrivals if id in names]
    target = root
    if grouping.name is not None:
        members = [id for id in grouping.members if id in names]
        found = next((group for group in root.groups() if group.named and group.name == grouping.name), None)
        target = found or _likest(root, set(members)) or _Node(grouping.name)
        if target not in root.groups():
            root.children.append(target)
        if found is None or not moving:
            moving = [*(id for id in members if id not in target.slots()), *moving]
        target.name, target.named = grouping.name, True
    for group in (root, *root.groups()):
        group.children = [child for child in group.children if child.id not in moving]
    target.children += [_Node(names[id], id) for id in dict.fromkeys(moving)]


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


def _leaves(group: Group) -> tuple[str, ...]:
    return tuple(leaf for child in group.children for leaf in _leaves(child)) or (group.name,)
