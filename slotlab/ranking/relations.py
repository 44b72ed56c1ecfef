"""Relations between candidates, ranked as in the paper's Table 3."""

import numpy as np
import pandas as pd

from slotlab.graphs.build import Graphs
from slotlab.graphs.links import SIBLING


def rank_relations(graphs: Graphs, edges: pd.DataFrame, scores: pd.Series) -> pd.DataFrame:
    """An edge scores its weight, as a share of the largest, times the geometric mean of its ends' scores."""
    ends = scores[edges["head"]].to_numpy() * scores[edges["dependent"]].to_numpy()
    relations = edges.assign(score=edges["weight"] / edges["weight"].max() * np.sqrt(ends))
    relations = relations.merge(graphs.shared_words, how="left", on=["head", "dependent"])
    relations["via"] = relations["via"].where(relations["type"] == SIBLING)
    relations = relations.sort_values("score", ascending=False, kind="stable", ignore_index=True)
    return relations[["head", "type", "dependent", "score", "count", "via"]]
