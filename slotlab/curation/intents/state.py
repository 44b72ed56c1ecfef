"""The intents as the designer has left them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from slotlab.curation.state import Merged, NotFoundError
from slotlab.curation.wording import fold, name_in_use
from slotlab.errors import EditError
from slotlab.induction.intents.classify import nearest
from slotlab.induction.intents.induce import Inducer, Reason, intent_id
from slotlab.names import unused


@dataclass(frozen=True, eq=False)
class Steered(Reason):
    kept: bool = False
    """An edit has referred to it, so its id is final and no change of detail regroups it."""
    members: np.ndarray = field(default_factory=lambda: np.empty(0, np.int64))
    """The rows of the turns that it had when it was kept."""
    core: np.ndarray = field(default_factory=lambda: np.empty(0, np.int64))
    """The same, without those that merges brought: a later edit must not redo a merge that is taken back."""
    named: bool = False
    """Its name is from an edit."""
    rejected: bool = False
    description: str = ""
    topic: str = ""
    """Like `description`, the designer's own, if any."""


class Lesson(NamedTuple):
    """The designer's word on one text."""

    text: str
    intent: str
    """An id, or "" for the pile."""
    batch: int
    """The same for texts that were taught together."""


@dataclass(eq=False)
class Steering:
    """Edits change a `copy`; one that has been handed out never changes."""

    inducer: Inducer
    intents: dict[str, Steered] = field(default_factory=dict)
    """By id."""
    lessons: dict[str, Lesson] = field(default_factory=dict)
    """By folded text."""
    detail: int = 0
    merged: Mapping[str, Merged] = field(default_factory=dict)
    """By the id that is gone."""

    @classmethod
    def unedited(cls, inducer: Inducer) -> "Steering":
        steering = cls(inducer)
        for reason in inducer.induce():
            steering.add(reason)
        return steering

    def copy(self) -> "Steering":
        return replace(self, intents=dict(self.intents), lessons=dict(self.lessons))

    @property
    def ids(self) -> dict[str, str]:
        """By name."""
        return {intent.name: id for id, intent in self.intents.items()}

    def find(self, reference: str) -> str:
        """The id of the intent with this id or name."""
        if reference in self.intents:
            return reference
        if reference in self.ids:
            return self.ids[reference]
        if gone := self.merged.get(reference):
            raise EditError(f"{gone.name} has since been merged into {self.intents[gone.heir].name}.")
        raise NotFoundError(f"There is no intent {reference!r}. It may have been merged or renamed.")

    def add(self, reason: Reason) -> str:
        id = unused(intent_id(reason.name), self.intents)
        self.intents[id] = Steered(**vars(reason))
        return id

    def change(self, id: str, **fields: Any) -> None:
        self.intents[id] = replace(self.intents[id], **fields)

    def name(self, id: str, name: str, displace: bool) -> None:
        """A rejected intent's name gives way, and an induced one does so if told to `displace`."""
        ids = self.ids
        if (holder := ids.get(name, id)) != id:
            other = self.intents[holder]
            if not other.rejected and (other.kept or not displace):
                raise name_in_use(name)
            self.change(holder, name=unused(name, ids))
        self.change(id, name=name)

    def teach(self, texts: Sequence[str], intent: str) -> None:
        batch = max((lesson.batch for lesson in self.lessons.values()), default=0) + 1
        self.lessons |= {fold(text): Lesson(text, intent, batch) for text in texts}

    def fold_into(self, target: str, sources: Sequence[str]) -> None:
        parts = [self.intents[target], *map(self.intents.pop, sources)]
        self.change(
            target,
            prototypes=np.concatenate([part.prototypes for part in parts]),
            members=np.concatenate([part.members for part in parts]),
            acts=sum((part.acts for part in parts), ()),
            labels=sum((part.labels for part in parts), ()),
        )
        moved = {key: lesson for key, lesson in self.lessons.items() if lesson.intent in sources}
        self.lessons |= {key: lesson._replace(intent=target) for key, lesson in moved.items()}

    def merge(self, target: str, sources: Sequence[str]) -> None:
        """`fold_into`, for the designer, who may come back to the ids that go."""
        gone = {**self.merged, **{source: Merged(self.intents[source].name, target) for source in sources}}
        self.merged = {
            id: was._replace(heir=target) if was.heir in sources else was for id, was in gone.items()
        }
        self.fold_into(target, sources)

    def prototypes(self) -> tuple[np.ndarray, list[str]]:
        """Those of all intents, and whose each is."""
        own = [intent.prototypes for intent in self.intents.values()]
        owners = [id for id, intent in self.intents.items() for _ in intent.prototypes]
        return np.concatenate([Reason("").prototypes, *own]), owners

    def owners(self, vectors: np.ndarray, labels: Sequence[str]) -> np.ndarray:
        """The id of each request's intent, or "", as it would be without the lessons."""
        prototypes, owners = self.prototypes()
        labelled = {label: id for id, intent in self.intents.items() for label in intent.labels}
        near = np.array([*owners, ""], object)[nearest(vectors, prototypes).prototype]
        return np.array([labelled.get(label, id) for label, id in zip(labels, near, strict=True)], object)
