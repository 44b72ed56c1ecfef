"""From an analysis to intents: the corpus's own if it labels any turn, else those of its requests."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from slotlab.cache import remembered
from slotlab.corpus.table import content_key
from slotlab.english.intents import FALLBACK_NAME, GENERAL_INTENTS, UNMISTAKABLE_ACTS
from slotlab.induction.intents.classify import CONVINCING, centres, members, nearest
from slotlab.induction.intents.cluster import HEIGHTS, build_tree, cut, find_prototypes
from slotlab.induction.intents.context import contexts
from slotlab.induction.intents.name import Group, name_groups
from slotlab.induction.intents.requests import Requests
from slotlab.induction.intents.words import Words
from slotlab.models.encoder import WIDTH
from slotlab.names import snake_case, unused

_MIN_GENERAL_TURNS = 2
_SELDOM_FIRST, _SELDOM_SURE = 0.1, 0.35
"""Shares of a group's turns: that open a dialogue, and that are surely requests. Under both, it is none."""
_SAME_AS_KEPT = 0.88
"""The cosine at which a group is only the stragglers of an intent that the designer has kept."""


@dataclass(frozen=True, eq=False)
class Reason:
    """An intent as the means of recognising it."""

    name: str
    prototypes: np.ndarray = field(default_factory=lambda: np.empty((0, WIDTH), np.float32))
    acts: tuple[str, ...] = ()
    """It has the turns that do one of these and request nothing."""
    labels: tuple[str, ...] = ()
    """It has the turns to which the corpus gives one of these."""

    @property
    def is_general(self) -> bool:
        return bool(self.acts) and not len(self.prototypes)


def intent_id(name: str) -> str:
    """A hash of the first name, the content that changes least when transcripts are added."""
    return f"{content_key('intent', name) % 16**8:08x}"


class Inducer:
    def __init__(self, requests: Requests) -> None:
        self.requests = requests
        self._grouped: dict[tuple[int, bytes, frozenset[str]], list[Reason]] = {}

    @cached_property
    def words(self) -> Words:
        """Of the sample."""
        return Words(self.requests, self.requests.parsed)

    @cached_property
    def tree(self) -> np.ndarray:
        views = self.requests.sampled, self._contexts
        content = b"".join(view.tobytes() for view in views)
        return remembered(self.requests.cache, "intents", content, lambda: build_tree(*views))

    @cached_property
    def _contexts(self) -> np.ndarray:
        return contexts(self.requests)

    @cached_property
    def _general(self) -> list[Reason]:
        counts = self.requests.turns["act"].value_counts()
        return [
            Reason(name, acts=(act,))
            for act, (name, _) in GENERAL_INTENTS.items()
            if counts.get(act, 0) >= _MIN_GENERAL_TURNS
        ]

    def induce(self) -> list[Reason]:
        if self.requests.is_labelled:
            return self._from_labels()
        everything, taken = np.ones(len(self.requests.sample), bool), [one.name for one in self._general]
        return self.grouped(0, everything, Reason("").prototypes, taken) + self._general

    def grouped(
        self, detail: int, free: np.ndarray, kept: np.ndarray, taken: Collection[str]
    ) -> list[Reason]:
        """Intents of the `free` part of the sample, beside `kept` prototypes and under no `taken` name."""
        key = detail, free.tobytes() + kept.tobytes(), frozenset(taken)
        if key not in self._grouped:
            self._grouped[key] = self._group(detail, free, kept, taken) if free.any() else []
        return self._grouped[key]

    def _group(self, detail: int, free: np.ndarray, kept: np.ndarray, taken: Collection[str]) -> list[Reason]:
        rows, vectors, height = self.requests.sample[free], self.requests.sampled[free], HEIGHTS[detail]
        branches, known = cut(self.tree, height)[free], self.requests.known
        common = known.vectors[known.is_common]
        prototypes = find_prototypes(vectors, self._contexts[free], branches, height, common)
        is_new = nearest(prototypes, kept).fit < _SAME_AS_KEPT
        prototypes = prototypes[is_new & ~self._is_small_talk(prototypes) & ~self._is_aside(prototypes)]

        def find_names() -> np.ndarray:
            owners = nearest(vectors, prototypes).prototype
            groups = [Group(one, self.words.usage(rows[owners == at])) for at, one in enumerate(prototypes)]
            return np.array(name_groups(groups, self.requests, taken), str)

        content = prototypes.tobytes() + free.tobytes() + repr(sorted(taken)).encode()
        names = remembered(self.requests.cache, "names", content, find_names).tolist()
        return [Reason(name, prototype[None]) for name, prototype in zip(names, prototypes, strict=True)]

    def _is_small_talk(self, prototypes: np.ndarray) -> np.ndarray:
        """Greetings and the like that the tagger has missed. A general intent will have them."""
        known = self.requests.known
        names = [one.name for one in self._general if one.acts[0] in UNMISTAKABLE_ACTS]
        return known.table.index[(prototypes @ known.vectors.T).argmax(axis=1)].isin(names)

    def _is_aside(self, prototypes: np.ndarray) -> np.ndarray:
        """Remarks that nobody gets in touch to make, of which the tagger took a few for requests."""
        requests = self.requests
        doubtful = requests.doubtful[requests.doubtful < requests.sample[-1]]
        owners = nearest(requests.sampled, prototypes).prototype
        likes, fits = nearest(requests.at(doubtful), prototypes)
        opens = ~requests.turns["dialogue"].iloc[requests.sample].duplicated().to_numpy()
        sizes, openings, doubts = (
            members(some, len(prototypes)) for some in (owners, owners[opens], likes[fits >= CONVINCING])
        )
        return (openings < _SELDOM_FIRST * (sizes + doubts)) & (sizes < _SELDOM_SURE * (sizes + doubts))

    def _from_labels(self) -> list[Reason]:
        turns = self.requests.turns
        general = turns[turns["act"].isin(list(GENERAL_INTENTS))]
        shares = general.groupby("act")["intent"].value_counts(normalize=True)
        usual = dict(shares[shares > 0.5].index)
        groups = turns[turns["intent"].ne("")].groupby("intent").groups
        reasons: dict[str, Reason] = {}
        for label in sorted(map(str, groups), key=lambda label: (-len(groups[label]), label)):
            name = unused(snake_case(label) or FALLBACK_NAME, reasons)
            vectors = self.requests.at(groups[label].to_numpy())
            acts = tuple(act for act in usual if usual[act] == label)
            reasons[name] = Reason(name, centres(vectors, np.zeros(len(vectors), int)), acts, (label,))
        return list(reasons.values())
