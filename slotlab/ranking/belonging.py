"""What belongs with a slot or an intent: where a walk that keeps restarting from it spends its time."""

import numpy as np
import pandas as pd
from scipy import sparse

from slotlab.ranking.rank import Ranking
from slotlab.ranking.walk import Walk

_ONWARD = 0.6
"""The chance of another step. It is not the setting alpha, at whose low values only neighbours would show."""


def walk_from(ranking: Ranking, uses: pd.DataFrame, among: list[str], start: str) -> pd.Series:
    """The share of the walk's time at each other node that it reaches, by id, the largest first.

    It goes `among` some candidates, along the semantic graph, and through intents: `uses` has a row for each,
    and counts the dialogues in which it has each candidate.
    """
    semantic, settings = ranking.graphs.semantic, ranking.settings
    places = semantic.nodes.get_indexer(pd.Index(among))
    links = semantic.neighbours(settings.weighting, settings.top_n).toarray()[np.ix_(places, places)]
    used = uses.reindex(columns=among, fill_value=0).to_numpy(float)
    weights = np.block([[links, used.T], [used, np.zeros((len(used), len(used)))]])
    # A node that goes with everything says little about any one, so the way to it is made narrower.
    weights /= np.sqrt(weights.sum(axis=1, keepdims=True).clip(1))
    nodes = pd.Index([*among, *uses.index])
    shares = pd.Series(Walk.single((nodes == start) * 1.0, sparse.csc_array(weights)).solve(_ONWARD), nodes)
    shares = shares[(nodes != start) & ~np.isclose(shares, 0)]
    return (shares / shares.sum()).sort_values(ascending=False, kind="stable")
