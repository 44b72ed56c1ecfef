"""The slot hierarchy and its importance scores (Chen, Wang and Rudnicky, Interspeech 2015)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd

from slotlab.graphs.build import mention_nodes
from slotlab.induction.model import Candidate, Candidates
from slotlab.induction.vectors import Embed
from slotlab.ranking.fillers import Fillers, average_linkage
from slotlab.ranking.frequency import frequencies
from slotlab.ranking.tree import Branch, grow_tree

LEVEL_CUTS = (0.35, 0.5, 0.7)
"""The distances at which the dendrogram of slots is cut for levels 1, 2 and 3. At level 0 each is alone."""

_FREQUENCY_FLOOR = 1e-9


@dataclass(frozen=True, eq=False)
class Hierarchy:
    """Slots grouped by their fillers. Concepts are scored too, but each stays in a group of its own."""

    slots: tuple[Candidate, ...]
    similarity: np.ndarray
    """Slots by slots."""
    linkage: np.ndarray
    """scipy's linkage matrix, whose leaves are `ids`."""
    evidence: pd.DataFrame
    """The `frequency` and `coherence` of every candidate, by id."""

    @property
    def ids(self) -> tuple[str, ...]:
        """The slots' ids."""
        return tuple(slot.id for slot in self.slots)

    @property
    def levels(self) -> pd.DataFrame:
        """A row a slot and a column a level: the number of the slot's group."""
        from scipy.cluster.hierarchy import fcluster

        alone = np.arange(1, len(self.slots) + 1)
        cuts = [fcluster(self.linkage, cut, "distance") if len(alone) > 1 else alone for cut in LEVEL_CUTS]
        return pd.DataFrame(np.column_stack([alone, *cuts]), pd.Index(self.ids, dtype="str"))

    def level_scores(self, coherence_weight: float) -> pd.DataFrame:
        """A row a slot and a column a level: its importance there, a logarithm."""
        return self._level_scores(coherence_weight).loc[list(self.ids)]

    def importance(self, coherence_weight: float) -> pd.DataFrame:
        """Every candidate's `low`, `high` and `multi`-level importance. All levels weigh the same."""
        scores = self._level_scores(coherence_weight)
        return pd.DataFrame({"low": scores[0], "high": scores[len(LEVEL_CUTS)], "multi": scores.mean(axis=1)})

    def tree(self, names: Mapping[str, str]) -> tuple[Branch, ...]:
        """Named groups over the slots in `names`, which maps ids to present names, best first."""
        known = {slot.id: slot for slot in self.slots}
        shown = [replace(known[key], name=name) for key, name in names.items() if key in known]
        return grow_tree(shown, self.levels)

    def _level_scores(self, coherence_weight: float) -> pd.DataFrame:
        logs = np.log(self.evidence.clip(lower=_FREQUENCY_FLOOR))
        scores = [(1 - coherence_weight) * logs["frequency"] + coherence_weight * logs["coherence"]]
        for _, groups in self.levels.iloc[:, 1:].items():
            scores.append(scores[-1].groupby(groups).transform("mean").fillna(scores[-1]))
        return pd.concat(scores, axis=1, ignore_index=True)


_built: WeakKeyDictionary[Candidates, Hierarchy] = WeakKeyDictionary()


def build_hierarchy(candidates: Candidates, embed: Embed) -> Hierarchy:
    """Cluster fillers, then slots. It is done once for a set of candidates, however often they are ranked."""
    if candidates not in _built:
        _built[candidates] = _build(candidates, embed)
    return _built[candidates]


def _build(candidates: Candidates, embed: Embed) -> Hierarchy:
    ids = pd.Index([candidate.id for candidate in candidates.items], dtype="str")
    node = mention_nodes(candidates)

    fillers = Fillers.of(candidates, embed)
    evidence = {
        "frequency": frequencies(candidates, np.bincount(node[node >= 0], minlength=len(ids))),
        "coherence": fillers.coherence(),
    }
    slots = [place for place, candidate in enumerate(candidates.items) if candidate.role == "slot"]
    similarity = Fillers(fillers.counts[slots], fillers.vectors).similarity()
    return Hierarchy(
        tuple(candidates.items[place] for place in slots),
        similarity,
        average_linkage(similarity),
        pd.DataFrame(evidence, ids),
    )
