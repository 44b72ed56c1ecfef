"""Groups of mentions, summed up so that comparing and merging them is cheap."""

from collections.abc import Mapping
from copy import copy

import numpy as np
import pandas as pd
from scipy import sparse

from slotlab.induction.slots.ends import END, START, end_marks
from slotlab.induction.slots.features import Matrix, bags, content_stems, one_hot
from slotlab.models.value_tagger import KINDS

TRAITS = ("score", "asked", "length", "digits", "prompted", "number", "wordy", "start", "end")
_JUDGED = TRAITS.index("start")
_LONGEST_DIALOGUE = 100
_FLOOR = 0.003
_PORTRAYED = ("use", "meaning", "phrase", "kind", "before")


def conversations(turns: pd.DataFrame) -> np.ndarray:
    """Each turn's dialogue. In a log that never says where calls end, every turn stands alone."""
    dialogue = turns["dialogue"].to_numpy()
    is_endless = np.bincount(dialogue)[dialogue] > _LONGEST_DIALOGUE
    return np.cumsum(is_endless | (turns["position"].to_numpy() == 0)) - 1


def surroundings(spans: pd.DataFrame, turns: pd.DataFrame) -> dict[str, Matrix]:
    """Families that only a corpus has. Two slots meet in a turn or dialogue; halves of one seldom do."""
    around = turns.iloc[spans["turn"]].reset_index(drop=True)
    phrase = pd.factorize(spans["phrase"])[0]
    dialogue = conversations(turns)[spans["turn"]]
    # Neighbours with nothing but "and" or "or" between them are a list of values, often of one slot.
    listed = (spans["turn"].diff() == 0) & spans["before"].isin(["and", "or"])
    listed &= spans["start"] - spans["end"].shift() < 10
    return {
        "phrase": one_hot(phrase),
        "kind": one_hot(spans["kind"].to_numpy()),
        "text": bags(around["text"], content_stems),
        "reply": bags(around["reply"], content_stems),
        "previous": bags(
            turns["text"]
            .shift(fill_value="")
            .iloc[spans["turn"]]
            .where(around["position"].to_numpy() > 0, ""),
            content_stems,
        ),
        "position": one_hot(np.minimum(around["position"].to_numpy(), 10)),
        "turn": one_hot(spans["turn"].to_numpy()),
        "list": one_hot(np.cumsum(~listed.to_numpy())),
        "dialogue": one_hot(dialogue),
        "repeat": one_hot(pd.factorize(dialogue * (phrase.max() + 1) + phrase)[0]),
    }


def traits(spans: pd.DataFrame, turns: pd.DataFrame) -> np.ndarray:
    """Numbers of each mention whose means describe a group."""
    length = turns["text"].str.len().iloc[spans["turn"]].to_numpy()
    marks = end_marks(spans)
    columns = [
        spans["score"],
        spans["asked"],
        (spans["end"] - spans["start"]) / length,
        spans["phrase"].str.contains(r"\d"),
        spans["question"] != "",
        spans["kind"] == KINDS.index("number"),
        spans["kind"].isin([KINDS.index("list"), KINDS.index("text")]),
        marks == START,
        marks == END,
    ]
    return np.column_stack(columns).astype(np.float32)


class Groups:
    """For each family, the dot products between the sums of the groups' vectors."""

    def __init__(self, families: Mapping[str, Matrix], traits: np.ndarray, labels: np.ndarray) -> None:
        members = one_hot(labels).T.tocsr()
        sums = [members @ family for family in families.values()]
        products = [total @ total.T for total in sums]
        self.names = list(families)
        self.products = np.stack([p.toarray() if sparse.issparse(p) else p for p in products], axis=-1)
        self.products = self.products.astype(np.float64)
        self.filled = members @ np.column_stack([_filled(family) for family in families.values()])
        """How many of a group's mentions have each family."""
        self.traits = members @ traits.astype(np.float64)
        self.sizes = np.bincount(labels).astype(np.float64)
        self._meetings = [self.names.index(name) for name in ("turn", "list", "dialogue", "repeat")]

    def merge(self, kept: int, gone: int) -> None:
        self.products[kept] += self.products[gone]
        self.products[:, kept] += self.products[:, gone]
        for table in (self.filled, self.traits, self.sizes):
            table[kept] += table[gone]

    def regrouped(self, labels: np.ndarray) -> "Groups":
        """With the groups that share a label as one."""
        result, members = copy(self), np.eye(labels.max() + 1)[:, labels]
        result.products = members @ np.tensordot(members, self.products, 1)
        result.filled, result.traits = members @ self.filled, members @ self.traits
        result.sizes = members @ self.sizes
        return result

    def cosine(self, name: str, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        products = self.products[..., self.names.index(name)]
        return products[one, other] / np.sqrt(products[one, one] * products[other, other] + 1e-9)

    def meetings(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        """How often the smaller of two groups has the other in its turn."""
        shared = self.products[one, other, self.names.index("turn")]
        return shared / (np.minimum(self.sizes[one], self.sizes[other]) + 10)

    def repeats(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        """How often two groups' mentions have another of their own group in their turn."""
        own = self.products[..., self.names.index("turn")].diagonal()
        return (own[one] + own[other]) / (self.sizes[one] + self.sizes[other]) - 1

    def settled(self, name: str, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        """The greater of two groups' cohesions in one family, counting mentions that lack it as unlike."""
        shares = (self.products[..., self.names.index(name)].diagonal() / (self.sizes + 3) ** 2) ** 0.5
        return np.maximum(shares[one], shares[other])

    def mean(self, trait: str) -> np.ndarray:
        return self.traits[:, TRAITS.index(trait)] / self.sizes

    def cohesion(self, groups: np.ndarray) -> np.ndarray:
        """For each family, the mean likeness of two different mentions of a group."""
        filled = self.filled[groups]
        return (self.products[groups, groups] - filled + 0.1) / (filled * (filled - 1) + 0.3).clip(0.3)

    def compare(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        """A row of evidence for each pair of groups; the same whichever way round they are given."""
        swap = self.sizes[one] > self.sizes[other]
        small, large = np.where(swap, other, one), np.where(swap, one, other)
        between = self.products[small, large]
        own = [self.products[group, group] for group in (small, large)]
        cosine = between / np.sqrt(own[0] * own[1] + 1e-9)
        likeness = _log(between / (self.filled[small] * self.filled[large]).clip(1))
        within = [_log(self.cohesion(group)) for group in (small, large)]
        sizes = [self.sizes[group][:, None] for group in (small, large)]
        meetings = between[:, self._meetings] / sizes[0]
        own_meetings = own[1][:, self._meetings] / sizes[1] - 1
        means = [
            self.traits[group, :_JUDGED] / size for group, size in zip((small, large), sizes, strict=True)
        ]
        parts = [cosine, likeness - within[0], likeness - within[1], meetings, own_meetings]
        return np.hstack([*parts, np.abs(means[0] - means[1]), *means, *map(np.log, sizes)]).astype(
            np.float32
        )

    def portray(self) -> np.ndarray:
        """A row of evidence for each group on its own."""
        groups = np.arange(len(self.sizes))
        sizes = self.sizes[:, None]
        own = self.products[groups, groups]
        likeness = self.products[..., 0] / np.sqrt(np.outer(own[:, 0], own[:, 0]))
        # A piece of a slot that failed to merge has a larger group much like it.
        rival = np.where(self.sizes > sizes, likeness, 0).max(axis=1, keepdims=True)
        parts = [np.log(sizes.clip(max=100)), np.log(sizes / sizes.sum()), np.log(sizes / sizes.max()), rival]
        cohesion = _log(self.cohesion(groups))[:, [self.names.index(name) for name in _PORTRAYED]]
        return np.hstack([*parts, self.traits[:, :_JUDGED] / sizes, cohesion]).astype(np.float32)


def _filled(family: Matrix) -> np.ndarray:
    return np.ones(len(family)) if isinstance(family, np.ndarray) else np.diff(family.indptr) > 0


def _log(values: np.ndarray) -> np.ndarray:
    return np.log(values.clip(0) + _FLOOR)
