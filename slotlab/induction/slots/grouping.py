"""Gather mentions into slots: cut them into small pure groups, merge those, then split off roles.

No threshold of likeness suits every corpus, so a trained judge rules on each merge and split.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import fcluster, linkage

from slotlab.induction.slots.ends import split_ends
from slotlab.induction.slots.features import Matrix, Space, describe, one_hot, rows_of
from slotlab.induction.slots.groups import TRAITS, Groups, conversations, surroundings, traits
from slotlab.induction.slots.splits import propose_splits

SameSlot = Callable[[Groups, np.ndarray, np.ndarray], np.ndarray]
"""Gives the log odds that each of some groups fills the same slot as its partner."""

SEED_WEIGHTS = {
    "use": 1,
    "meaning": 0.6,
    "words": 0.1,
    "shape": 0.1,
    "before": 0.2,
    "earlier": 0.03,
    "after": 0.1,
    "question": 0.15,
}
MAX_SEEDS = 160
_SEED_SAMPLE = 2500
_MIN_TO_SPLIT = 30


@dataclass(frozen=True, eq=False)
class Evidence:
    """The mentions to group, and all that is known of them."""

    spans: pd.DataFrame
    families: dict[str, Matrix]
    traits: np.ndarray
    dialogues: np.ndarray

    @classmethod
    def of(cls, spans: pd.DataFrame, turns: pd.DataFrame) -> "Evidence":
        families = describe(spans) | surroundings(spans, turns)
        return cls(spans, families, traits(spans, turns), conversations(turns)[spans["turn"]])

    def take(self, rows: np.ndarray) -> "Evidence":
        return Evidence(
            self.spans.take(rows), rows_of(self.families, rows), self.traits[rows], self.dialogues[rows]
        )

    def groups(self, labels: np.ndarray) -> Groups:
        return Groups(self.families, self.traits, labels)


def group_mentions(evidence: Evidence, same_slot: SameSlot) -> np.ndarray:
    """A group's number for each mention."""
    labels = merge(evidence, seed(evidence), same_slot)
    labels = split(evidence, labels, same_slot)
    marks = evidence.traits[:, TRAITS.index("end")] - evidence.traits[:, TRAITS.index("start")]
    for label in np.unique(labels):
        rows = np.flatnonzero(labels == label)
        if (ends := split_ends(marks[rows], rows_of(evidence.families, rows))) is not None:
            labels[rows[ends]] = labels.max() + 1
    return join_bare_answers(evidence, merge(evidence, labels, same_slot))


def seed(evidence: Evidence) -> np.ndarray:
    """Many small groups, by Ward's linkage on a sample of distinct mentions; the rest join the nearest."""
    space = Space.of(evidence.families, SEED_WEIGHTS)
    repeated = evidence.spans.duplicated(["phrase", "before", "after", "question"]).to_numpy()
    sample = space(rows_of(evidence.families, np.flatnonzero(~repeated)[:_SEED_SAMPLE]))
    if len(sample) < 2:
        return np.zeros(len(repeated), np.int64)
    distances = _distances(sample)
    count = min(MAX_SEEDS, max(len(sample) // 6, min(len(sample), 20)))
    members = one_hot(fcluster(linkage(distances, "ward"), count, "maxclust") - 1).T
    centres = members @ sample / members.sum(axis=1)[:, None]
    closeness = space.times(evidence.families, centres.T.astype(np.float32))
    return renumbered((closeness - (centres**2).sum(axis=1) / 2).argmax(axis=1))


def _distances(points: np.ndarray) -> np.ndarray:
    """As `pdist`, but by matrix products, which are much faster."""
    squares, blocks = np.square(points).sum(axis=1), []
    for first in range(0, len(points), 256):
        block = (
            squares[first : first + 256, None]
            + squares[first:]
            - 2 * points[first : first + 256] @ points[first:].T
        )
        blocks.append(block[np.triu(np.ones(block.shape, bool), 1)])
    return np.sqrt(np.concatenate(blocks).clip(0))


def merge(evidence: Evidence, labels: np.ndarray, same_slot: SameSlot) -> np.ndarray:
    """Merge the likeliest pair of groups, again and again, while it is more likely one slot than two.

    The judge is asked of the groups as they now are, which have the most evidence, and of the parts that
    they began as, which keeps a large mixed group from swallowing whatever is left.
    """
    groups = evidence.groups(labels)
    owner = np.arange(len(groups.sizes))
    odds = np.full((len(owner), len(owner)), -np.inf)
    one, other = np.triu_indices(len(owner), 1)
    odds[one, other] = odds[other, one] = same_slot(groups, one, other)
    of_parts = odds.copy()
    while odds.max() > 0:
        pair = kept, gone = divmod(int(odds.argmax()), len(owner))
        of_parts[kept] = of_parts[:, kept] = np.average(of_parts[pair,], axis=0, weights=groups.sizes[pair,])
        groups.merge(kept, gone)
        owner[owner == gone] = kept
        odds[gone] = odds[:, gone] = -np.inf
        others = np.setdiff1d(owner, [kept])
        of_wholes = same_slot(groups, np.full(len(others), kept), others)
        odds[kept, others] = odds[others, kept] = (of_wholes + of_parts[kept, others]) / 2
    return renumbered(owner[labels])


def split(evidence: Evidence, labels: np.ndarray, same_slot: SameSlot) -> np.ndarray:
    """Part groups whose halves are two slots. Small groups are too few to show that two roles meet."""

    scores = evidence.spans["score"].to_numpy()

    def parts(rows: np.ndarray, depth: int) -> Iterator[np.ndarray]:
        best, lowest = None, 0.0
        is_worth_it = scores[rows].sum() >= _MIN_TO_SPLIT and depth < 3
        members = evidence.take(rows) if is_worth_it else None
        if members and (sides := list(propose_splits(members.spans, members.families, members.dialogues))):
            # Mentions that no proposal parts are summed up once for all of them.
            _, firsts, cells = np.unique(np.packbits(sides, axis=0), True, True, axis=1)
            groups = members.groups(cells)
            for side in sides:
                halves = groups.regrouped(side[firsts].astype(np.int64))
                if (odds := same_slot(halves, np.array([0]), np.array([1]))[0]) < lowest:
                    best, lowest = side, odds
        if best is None:
            yield rows
        else:
            yield from parts(rows[best], depth + 1)
            yield from parts(rows[~best], depth + 1)

    result = np.empty_like(labels)
    found = (part for label in np.unique(labels) for part in parts(np.flatnonzero(labels == label), 0))
    for number, rows in enumerate(found):
        result[rows] = number
    return result


def join_bare_answers(evidence: Evidence, labels: np.ndarray) -> np.ndarray:
    """A value said alone has no context and can look like a slot of its own: find the one that has it."""
    groups = evidence.groups(labels)
    stems = evidence.spans["phrase"].str.extract(r"^([^\W\d]{1,5})", expand=False)
    counts = pd.crosstab(labels, stems.to_numpy()).reindex(range(len(groups.sizes)), fill_value=0).to_numpy()
    shares = counts / groups.sizes[:, None]
    contained = shares @ ((shares >= 0.05) & (counts >= 3)).T
    owner = np.arange(len(groups.sizes))
    has_words = (groups.mean("asked") < 0.5) & (groups.mean("number") < 0.5)
    for bare in np.flatnonzero(has_words & (groups.mean("length") > 0.5)):
        fits = has_words & (contained[bare] >= 0.75) & (groups.sizes > groups.sizes[bare])
        hosts = np.flatnonzero(fits & (groups.meetings(np.array(bare), np.arange(len(owner))) < 0.05))
        if len(hosts) == 1:
            owner[bare] = hosts[0]
    return renumbered(owner[owner][labels])


def renumbered(labels: np.ndarray) -> np.ndarray:
    return np.unique(labels, return_inverse=True)[1]
