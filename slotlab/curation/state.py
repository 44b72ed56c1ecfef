"""The candidates as the designer has left them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

import pandas as pd

from slotlab.corpus.table import content_key
from slotlab.curation.edits import Place
from slotlab.curation.layers import uppermost
from slotlab.curation.rules import Relabel, Rule
from slotlab.curation.wording import name_in_use, proper_name
from slotlab.errors import EditError
from slotlab.induction.model import Candidate, Candidates
from slotlab.induction.slots.teach import Teacher
from slotlab.names import unused

Link = tuple[str, str, str]
"""A relation's head (an id), type and dependent (an id)."""


@dataclass(frozen=True)
class Notes:
    """What the designer has said of one candidate, beyond what a `Candidate` holds."""

    status: Literal["proposed", "accepted", "rejected"] = "proposed"
    named: bool = False
    """Its name no longer follows the corpus."""
    made: bool = False
    """It comes from an edit, so its id is the same in every analysis."""
    sensitive: bool | None = None
    declared: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Values with synonyms that belong to it even if no one says them."""
    removed: frozenset[str] = frozenset()
    """Folded wordings that have been taken from it."""
    answers: Mapping[Place, bool] = field(default_factory=dict)
    """Whether each mention that was proposed for it is one."""


class Merged(NamedTuple):
    """What became of a candidate."""

    name: str
    heir: str
    """An id."""


class NotFoundError(EditError):
    """An edit refers to something that the project does not have."""


class Grouping(NamedTuple):
    """A group of the hierarchy, known by the `members` that it had, gets a name and some `arrivals`."""

    name: str | None
    members: tuple[str, ...]
    arrivals: tuple[str, ...]


@dataclass(eq=False)
class Curation:
    """Edits change a `copy`; one that has been handed out never changes."""

    turns: pd.DataFrame
    items: dict[str, Candidate]
    mentions: pd.DataFrame
    notes: dict[str, Notes] = field(default_factory=dict)
    """For each candidate that an edit has referred to. Such a candidate's id is never changed again."""
    rules: tuple[Rule, ...] = ()
    """What has been done to `mentions`, to be done again to those of decoded turns."""
    links: dict[Link, bool] = field(default_factory=dict)
    """Relations that are kept (true) or dropped."""
    apart: frozenset[frozenset[str]] = frozenset()
    """Pairs of slots that are not to be suggested for merging."""
    groupings: tuple[Grouping, ...] = ()
    merged: Mapping[str, Merged] = field(default_factory=dict)
    """By the id that is gone."""
    layers: pd.DataFrame | None = None
    """What the rules have led to. `mentions` is what shows of it."""
    teacher: Teacher | None = None
    """For slots, whose `turns` are then as it takes them."""

    @classmethod
    def unedited(cls, turns: pd.DataFrame, candidates: Candidates) -> "Curation":
        return cls(turns, {item.id: item for item in candidates.items}, candidates.mentions)

    def copy(self) -> "Curation":
        return replace(self, items=dict(self.items), notes=dict(self.notes), links=dict(self.links))

    @property
    def ids(self) -> dict[str, str]:
        """By name."""
        return {item.name: item.id for item in self.items.values()}

    @property
    def all_mentions(self) -> pd.DataFrame:
        """With those that others cover."""
        return self.mentions if self.layers is None else self.layers

    def notes_on(self, id: str) -> Notes:
        return self.notes.get(id) or Notes()

    def is_kept(self, id: str) -> bool:
        """Whether a candidate is a slot above the cut."""
        item, status = self.items[id], self.notes_on(id).status
        return status == "accepted" or (
            status == "proposed" and item.role == "slot" and item.cut_reason is None
        )

    def find(self, reference: str) -> str:
        """The id of the candidate with this id or name."""
        if reference in self.items:
            return reference
        if reference in self.ids:
            return self.ids[reference]
        if gone := self.merged.get(reference):
            raise EditError(f"{gone.name} has since been merged into {self.items[gone.heir].name}.")
        raise NotFoundError(f"Nothing has the name or id {reference!r}. It may have been merged or renamed.")

    def change(self, id: str, **fields: Any) -> None:
        self.items[id] = replace(self.items[id], **fields)

    def note(self, id: str, **fields: Any) -> None:
        was_rejected = self.notes_on(id).status == "rejected"
        self.notes[id] = replace(self.notes_on(id), **fields)
        if was_rejected != (self.notes[id].status == "rejected") and self.layers is not None:
            self._show(self.layers)

    def run(self, rule: Rule) -> None:
        self._show(rule(self.all_mentions, self.turns))
        self.rules += (rule,)

    def corrected(self, mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
        """What the edits make of the induced candidates' mentions in any turns."""
        for rule in self.rules:
            mentions = rule(mentions, turns)
        return uppermost(mentions, self._rejected())

    def name(self, id: str, wish: str, displace: bool) -> None:
        """Name a candidate. An induced name gives way, though a kept slot's does so only if `displace`."""
        name, names = proper_name(wish), self.ids
        if (holder := names.get(name, id)) != id:
            notes = self.notes_on(holder)
            if (notes.named and notes.status != "rejected") or (self.is_kept(holder) and not displace):
                raise name_in_use(name)
            self.change(holder, name=unused(name, names))
        self.change(id, name=name)
        self.note(id, named=True)

    def fresh_id(self, seed: str) -> str:
        return unused(f"{content_key('edit', seed) % 16**6:06x}", self.items)

    def fold_into(self, target: str, sources: tuple[str, ...]) -> None:
        """Remove `sources`, and make whatever pointed at them point at `target`."""
        self.run(Relabel(sources, target))
        gone = {**self.merged, **{source: Merged(self.items[source].name, target) for source in sources}}
        for source in sources:
            del self.items[source]
            self.notes.pop(source, None)

        def heir(id: str) -> str:
            return target if id in sources else id

        self.merged = {
            id: Merged(was.name, heir(was.heir)) for id, was in gone.items() if id not in self.items
        }
        links = {(heir(head), type, heir(tail)): keep for (head, type, tail), keep in self.links.items()}
        self.links = {link: keep for link, keep in links.items() if link[0] != link[2]}
        self.apart = frozenset(frozenset(map(heir, pair)) for pair in self.apart)

    def with_cut(self, reasons: Mapping[str, str | None]) -> "Curation":
        """A copy in which some candidates, by their induced ids, have another `cut_reason`."""
        for rule in self.rules:
            if isinstance(rule, Relabel):
                reasons = {rule.target if id in rule.sources else id: why for id, why in reasons.items()}
        changed = self.copy()
        for id in reasons.keys() & self.items.keys():
            changed.change(id, cut_reason=reasons[id])
        return changed

    def pin(self, id: str, earlier_id: str) -> str:
        """Give a candidate back the id that it had when it was edited, and return the id that it now has."""
        if id not in self.notes and earlier_id not in self.notes and id != earlier_id:
            if earlier_id in self.items:
                self._change_id(earlier_id, self.fresh_id(earlier_id))
            self._change_id(id, earlier_id)
            id = earlier_id
        self.note(id)
        return id

    def _show(self, layers: pd.DataFrame) -> None:
        self.layers, self.mentions = layers, uppermost(layers, self._rejected())

    def _rejected(self) -> list[str]:
        return [id for id, notes in self.notes.items() if notes.status == "rejected"]

    def _change_id(self, old: str, new: str) -> None:
        self.items[new] = replace(self.items[old], id=new)
        self.fold_into(new, (old,))
        self.merged = {id: was for id, was in self.merged.items() if id != old}
