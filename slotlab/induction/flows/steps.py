"""Agents' turns into groups that do the same, without being told how many."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform

from slotlab.cache import remembered
from slotlab.corpus.table import content_key
from slotlab.induction.flows.episodes import COURTESIES
from slotlab.induction.flows.turns import places_in_dialogue, turns_before, values_given, were_asked_for
from slotlab.induction.intents.classify import NOWHERE, centres, nearest, sums
from slotlab.induction.intents.cluster import cut, plain_tree
from slotlab.induction.model import Analysis
from slotlab.induction.vectors import text_vectors
from slotlab.models.readings import unit_vectors

FOLLOWED_TURNS = 20_000
"""Flows follow whole dialogues until they hold so many agents' turns. The first are a fair sample."""
_SAMPLE = 3000
"""The most distinct lines that are clustered."""
_SEED_HEIGHT, _MERGE_HEIGHT = 0.16, 0.34
"""Cosine distances: between the lines that start a group, and between the centres of groups that are one."""
_ROUNDS = 2
_LOOSENESS = 0.5
"""At 0 groups are compared by their centres alone, and at 1 by their lines."""
_MIN_TURNS, _TURNS_FOR_MIN = 4, 400
"""A step has so many turns in a corpus of this many, and two in the smallest."""
_STOCK_USES, _STOCK_WORDS = 3, 4
_SAME_SLOT, _OTHER_SLOT, _ONE_ASKS = 0.6, 2.0, 1.6
"""What the distance between two groups is scaled by if they ask for one slot, for two, or only one asks."""
_STOCK_STRETCH, _STOCK_SAME_SLOT = 2.0, 1.3
"""The same for two groups of stock lines, and for two of those that ask for one slot."""
_SAME_COURTESY = 0.25
"""The same for two groups that surely both greet, or both say goodbye."""
_OTHER_END = 10
"""The same for a group that opens dialogues and one that ends them: both thank for getting in touch."""
_EARLY = 0.25
"""Courtesies that come this early in dialogues start groups of their own."""
_ANSWERED, _DOUBT = 0.4, 3
"""A group surely asks for slots if they follow this share of its turns, to which so many are added."""


@dataclass(frozen=True, eq=False)
class Repertoire:
    """What the agents of a corpus say, and the groups that it falls into."""

    analysis: Analysis
    cache: Path | None = None

    @cached_property
    def turns(self) -> pd.DataFrame:
        """The agents' turns of the dialogues that are followed, each with its `line`."""
        turns = self.analysis.agent_turns
        turns = turns[turns["dialogue"].isin(turns["dialogue"].head(FOLLOWED_TURNS))]
        return turns.assign(line=pd.factorize(turns["text"])[0])

    @cached_property
    def lines(self) -> pd.DataFrame:
        """Each distinct `text`, with its `count`, its `act`, its `group` (or `NOWHERE`) and its `fit`."""
        return self._counted.join(self._placed(self._vectors))

    @cached_property
    def acts(self) -> pd.DataFrame:
        """A row a group: the chance of each act, summed over its turns."""
        chances = self.analysis.models.sentences.agent_acts(self._vectors).mul(self.lines["count"], axis=0)
        return chances.groupby(self.lines["group"]).sum()

    @cached_property
    def ids(self) -> dict[int, str]:
        """By group: a hash of its commonest line, which changes least when transcripts are added."""
        lines = self.lines[self.lines["group"] != NOWHERE].sort_values(["count", "fit"], kind="stable")
        texts = dict(zip(lines["group"].tolist(), lines["text"].tolist(), strict=True))
        return {group: f"{content_key('step', texts[group]) % 16**8:08x}" for group in sorted(texts)}

    @cached_property
    def groups_by_key(self) -> dict[int, int]:
        """By the hash of each line."""
        return dict(
            zip(map(content_key, self.lines["text"].tolist()), self.lines["group"].tolist(), strict=True)
        )

    @cached_property
    def fits_by_row(self) -> dict[int, float]:
        """How typical each turn is of its group."""
        fits = self.lines["fit"].to_numpy()[self.turns["line"]]
        return dict(zip(self.turns["row"].tolist(), fits.tolist(), strict=True))

    def encode(self) -> np.ndarray:
        """The vector of each distinct line. It needs no slots, so it can start before they are found."""
        return self.analysis.sentence_vectors(self._counted["text"].tolist(), "lines")

    def classify(self, texts: Sequence[str]) -> pd.DataFrame:
        """The `act` and `group` of any lines. Nothing is kept of those that the corpus lacks."""
        wanted, known = pd.Index(list(texts), dtype="str"), self.lines.set_index("text")
        if len(new := wanted[known.index.get_indexer(wanted) < 0].drop_duplicates()):
            placed = self._placed(text_vectors(new.tolist(), self.analysis.models.sentences))
            known = pd.concat([known, placed.set_axis(new.tolist())])
        return known[["act", "group"]].reindex(wanted)

    def _placed(self, vectors: np.ndarray) -> pd.DataFrame:
        acts = self.analysis.models.sentences.agent_acts(vectors)
        group, fit = nearest(vectors, self.centres)
        return pd.DataFrame({"act": acts.columns[acts.to_numpy().argmax(axis=1)], "group": group, "fit": fit})

    @cached_property
    def _counted(self) -> pd.DataFrame:
        texts = self.turns["text"].drop_duplicates().reset_index(drop=True)
        return pd.DataFrame({"text": texts, "count": np.bincount(self.turns["line"])})

    @cached_property
    def _vectors(self) -> np.ndarray:
        return self.encode()

    @cached_property
    def centres(self) -> np.ndarray:
        """A row a group."""
        sample = self._counted.sort_values("count", ascending=False, kind="stable").head(_SAMPLE)
        vectors, counts = self._vectors[sample.index], sample["count"].to_numpy()
        is_stock = (counts >= _STOCK_USES) & (sample["text"].str.count(r"\S+") >= _STOCK_WORDS).to_numpy()
        courtesies = self.analysis.models.sentences.agent_acts(vectors)[sorted(COURTESIES)].to_numpy()
        places = np.bincount(self.turns["line"], places_in_dialogue(self.turns))[sample.index]
        lines = Lines(vectors, counts, is_stock, self._answers()[sample.index], courtesies, places)
        content = b"".join(part.tobytes() for part in lines)
        return remembered(self.cache, "steps", content, lambda: find_prototypes(lines))

    def _answers(self) -> np.ndarray:
        """For each line and each slot as it was induced: how often users give the slot in answer."""
        candidates, users = self.analysis.candidates, self.analysis.turns
        slots = [item.id for item in candidates.items if item.role == "slot" and not item.cut_reason]
        given = values_given(candidates.mentions, slots)
        given = given[were_asked_for(given, self.analysis.readings)].drop_duplicates(["turn", "candidate"])
        after = turns_before(users.iloc[given["turn"]], self.turns)
        answers = np.zeros((len(self._counted), len(slots)), np.float32)
        columns = pd.Index(slots, dtype="str").get_indexer(pd.Index(given["candidate"]))
        np.add.at(answers, (self.turns["line"].to_numpy()[after[after >= 0]], columns[after >= 0]), 1)
        return answers


class Lines(NamedTuple):
    """What is known of distinct lines, a row each."""

    vectors: np.ndarray
    uses: np.ndarray
    is_stock: np.ndarray
    """Whether agents say it by heart."""
    answers: np.ndarray
    """How often it asks for each slot, and gets it."""
    courtesies: np.ndarray
    """The chance that it is each of the `COURTESIES`."""
    places: np.ndarray
    """The sum of its places in dialogues."""


def find_prototypes(lines: Lines) -> np.ndarray:
    """The centre of each step.

    Tight groups gather the lines around them and then merge by their centres, from which the accidents of
    wording have cancelled out. But the centres of loose groups all drift towards the corpus's, so those count
    as further apart.
    """
    vectors, counts = lines.vectors, lines.uses
    least = min(_MIN_TURNS, 2 + counts.sum() * (_MIN_TURNS - 2) // _TURNS_FOR_MIN)
    weights = np.sqrt(counts, dtype=np.float32)
    weighted = vectors * weights[:, None]

    def prototypes_of(groups: np.ndarray) -> np.ndarray:
        return centres(
            weighted, np.where(np.bincount(groups + 1, counts)[groups + 1] >= least, groups, NOWHERE)
        )

    if not len(vectors):
        return vectors
    is_opener = (lines.courtesies.sum(axis=1) > 0.5) & (lines.places < _EARLY * counts)
    prototypes = prototypes_of(2 * cut(plain_tree(vectors), _SEED_HEIGHT) + is_opener)
    for _ in range(_ROUNDS):
        prototypes = prototypes_of(nearest(vectors, prototypes).prototype)
        if len(prototypes) < 2:
            break
        groups, fits = nearest(vectors, prototypes)
        totals = sums(np.column_stack([fits * weights, weights]), groups, len(prototypes))
        firmness = (totals[:, 0] / totals[:, 1].clip(1)) ** _LOOSENESS
        cosines = prototypes @ prototypes.T * np.outer(firmness, firmness)
        distances = (1 - cosines).clip(0) * _stretch(lines, groups, len(prototypes))
        merged = cut(linkage(squareform(distances, checks=False), "average"), _MERGE_HEIGHT)
        prototypes = prototypes_of(np.append(merged, NOWHERE)[groups])
    return prototypes


def _stretch(lines: Lines, groups: np.ndarray, count: int) -> np.ndarray:
    """For each pair of groups: how much further apart they are than their words suggest."""
    turns = sums(lines.uses[:, None], groups, count)[:, 0]
    stock = sums((lines.uses * lines.is_stock)[:, None], groups, count)[:, 0] / turns.clip(1)
    answers = sums(lines.answers, groups, count)
    asks = (answers.max(axis=1, initial=0) / (turns + _DOUBT) / _ANSWERED).clip(max=1)
    alike = unit_vectors(answers) @ unit_vectors(answers).T
    both_ask, both_stock = np.minimum.outer(asks, asks), np.minimum.outer(stock, stock)
    by_slots = (_SAME_SLOT**alike * _OTHER_SLOT ** (1 - alike)) ** both_ask
    by_slots *= 1 + (_ONE_ASKS - 1) * np.abs(np.subtract.outer(asks, asks))
    # Stock lines have no accidents of wording: two that differ were probably meant to.
    by_stock = _STOCK_STRETCH - (_STOCK_STRETCH - _STOCK_SAME_SLOT) * alike * both_ask
    courtesies = sums(lines.uses[:, None] * lines.courtesies, groups, count) / turns.clip(1)[:, None]
    by_courtesy = _SAME_COURTESY ** (courtesies @ courtesies.T)
    place = sums(lines.places[:, None], groups, count)[:, 0] / turns.clip(1)
    by_place = _OTHER_END ** (np.subtract.outer(place, place) ** 2)
    return ((1 - both_stock) * by_slots + both_stock * by_stock) * by_courtesy * by_place
