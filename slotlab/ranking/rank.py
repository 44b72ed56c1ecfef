"""From graphs and settings to ranked candidates and relations."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
import pandas as pd
from scipy import sparse

from slotlab.graphs.build import Graphs
from slotlab.graphs.graph import keep_top, strongest_first
from slotlab.induction.model import Candidates
from slotlab.ranking.baseline import baseline_scores, shares
from slotlab.ranking.frequency import pulls
from slotlab.ranking.walk import Walk
from slotlab.settings import Settings


@dataclass(frozen=True, eq=False)
class Ranking:
    """One walk, with everything needed to explain it. Series are indexed by candidate id."""

    graphs: Graphs
    settings: Settings
    walk: Walk
    history: pd.DataFrame
    """A row an iteration and a column a candidate. Row 0 is the baseline, and each row sums to 1."""

    @property
    def scores(self) -> pd.Series:
        """Where the walk ended."""
        return self.history.iloc[-1].rename("score")

    @property
    def baseline(self) -> pd.Series:
        """Where the walk started."""
        return self.history.iloc[0].rename("baseline")

    @property
    def order(self) -> tuple[str, ...]:
        """The candidates' ids, best first."""
        return tuple(self.scores.sort_values(ascending=False, kind="stable").index)

    @property
    def residuals(self) -> np.ndarray:
        """How far the scores moved in all, at iteration 1, 2 and so on."""
        return np.abs(np.diff(self.history.to_numpy(), axis=0)).sum(axis=1)

    def word_scores(self, iteration: int = -1) -> pd.Series:
        """The score of each lemma. Only the double walk moves them from their frequencies."""
        lexical = self.graphs.lexical
        scores = self._sources(iteration) if self.walk.words else shares(lexical.counts)
        return pd.Series(scores, lexical.nodes, name="score")

    @cached_property
    def own(self) -> pd.Series:
        """The part of each score that comes from the baseline. `contributions` has the rest."""
        return pd.Series(
            self.walk.slots.own(self._last_sources, self._alpha), self.history.columns, name="own"
        )

    def contributions(self, candidate: str) -> pd.DataFrame:
        """What each `neighbour` adds to a candidate's score, as `contribution`, the largest first."""
        flow, ids = self.walk.slots, self.history.columns
        edges = flow.within[[ids.get_loc(candidate)]].toarray()[0]
        amounts = self._alpha * edges * (flow.across @ self._last_sources)
        table = pd.DataFrame({"neighbour": ids, "contribution": amounts})[amounts > 0]
        return table.sort_values("contribution", ascending=False, kind="stable", ignore_index=True)

    def edges(self, layer: Literal["semantic", "lexical"] = "semantic") -> pd.DataFrame:
        """The edges that survive top N, as `Graph.edge_table` gives them."""
        graph = self.graphs.semantic if layer == "semantic" else self.graphs.lexical
        return graph.edge_table(self.settings.weighting, self.settings.top_n)

    @cached_property
    def relations(self) -> pd.DataFrame:
        """The paper's Table 3: `head`, `type`, `dependent`, `score` and `count`, by id, the best first.

        An edge scores its weight, as a share of the largest, times the geometric mean of its ends' scores.
        """
        edges, scores = self.edges(), self.scores
        ends = scores[edges["head"]].to_numpy() * scores[edges["dependent"]].to_numpy()
        table = edges.assign(score=edges["weight"] / edges["weight"].max() * np.sqrt(ends))
        table = table.sort_values("score", ascending=False, kind="stable", ignore_index=True)
        return table[["head", "type", "dependent", "score", "count"]]

    @property
    def _alpha(self) -> float:
        return 0 if self.settings.walk == "none" else self.settings.alpha

    @cached_property
    def _last_sources(self) -> np.ndarray:
        return self._sources(max(len(self.history) - 2, 0))

    def _sources(self, iteration: int) -> np.ndarray:
        return self.walk.sources(self.history.to_numpy(), iteration, self._alpha)


def rank(graphs: Graphs, candidates: Candidates, settings: Settings) -> Ranking:
    """Score the candidates that `graphs` were built from."""
    walk = _walk(graphs, candidates, settings)
    history = walk.slots.baseline[None] if settings.walk == "none" else walk.iterate(settings.alpha)
    table = pd.DataFrame(history, columns=graphs.semantic.nodes).rename_axis(index="iteration")
    return Ranking(graphs, settings, walk, table)


def sweep_alpha(
    graphs: Graphs, candidates: Candidates, settings: Settings, alphas: Sequence[float]
) -> pd.DataFrame:
    """The final scores under each alpha: a row an alpha, a column a candidate."""
    walk = _walk(graphs, candidates, settings)
    scores = [walk.solve(0 if settings.walk == "none" else alpha) for alpha in alphas]
    return pd.DataFrame(scores, pd.Index(alphas, name="alpha"), graphs.semantic.nodes)


def _walk(graphs: Graphs, candidates: Candidates, settings: Settings) -> Walk:
    baseline = baseline_scores(graphs, candidates, settings)
    pulled = sparse.diags_array(pulls(graphs, candidates)) @ graphs.semantic.weights(settings.weighting)
    slot_slot = keep_top(strongest_first(pulled), settings.top_n)
    if settings.walk != "double" or graphs.lexical.nodes.empty:
        return Walk.single(baseline, slot_slot)
    word_word = graphs.lexical.neighbours(settings.weighting, settings.top_n)
    return Walk.double(baseline, shares(graphs.lexical.counts), slot_slot, word_word, graphs.fillers)
