"""The turns behind any node or edge.

Each `of_` function returns the spans to highlight, as sorted rows of `turn`, `start` and `end`. A node
that the graphs do not have has none.
"""

import numpy as np
import pandas as pd

from slotlab.graphs.build import Graphs
from slotlab.graphs.graph import Graph
from slotlab.induction.dependencies import NONE
from slotlab.induction.syntax import Syntax


def of_candidate(graphs: Graphs, candidate: str) -> pd.DataFrame:
    """A candidate's mentions."""
    return _spans(graphs.mentions[_is(graphs.semantic, graphs.mentions["node"], candidate)])


def of_filler(graphs: Graphs, word: str, candidate: str) -> pd.DataFrame:
    """The mentions of a candidate that a word heads."""
    node, head = graphs.mentions["node"], graphs.mentions["word"]
    return _spans(graphs.mentions[_is(graphs.semantic, node, candidate) & _is(graphs.lexical, head, word)])


def linked(graphs: Graphs, head: str, dependent: str, type: str | None = None) -> np.ndarray:
    """Each link from one candidate to another, of one type or of any, as two rows of the mentions."""
    links, node = graphs.links, graphs.mentions["node"].to_numpy()
    chosen = _is(graphs.semantic, node[links["head"]], head)
    chosen &= _is(graphs.semantic, node[links["dependent"]], dependent)
    if type is not None:
        chosen &= (links["type"] == type).to_numpy()
    return links.loc[chosen, ["head", "dependent"]].to_numpy(np.int64)


def of_word(graphs: Graphs, word: str) -> pd.DataFrame:
    """Every use of a lemma."""
    return _in_turns(graphs.syntax, np.flatnonzero(_is(graphs.lexical, graphs.syntax.column("word"), word)))


def of_word_edge(graphs: Graphs, head: str, dependent: str, type: str | None = None) -> pd.DataFrame:
    """Both words of each dependency from one lemma to another, of one type or of any."""
    word, governor = graphs.syntax.column("word"), graphs.syntax.column("governor")
    below = np.flatnonzero(_is(graphs.lexical, word, dependent) & (governor != NONE))
    below = below[_is(graphs.lexical, word[governor[below]], head)]
    if type is not None:
        below = below[graphs.syntax.tokens["type"].array.take(below) == type]
    return _in_turns(graphs.syntax, np.concatenate([governor[below], below]))


def _is(graph: Graph, places: np.ndarray | pd.Series, name: str) -> np.ndarray:
    if name not in graph.nodes:
        return np.zeros(len(places), dtype=bool)
    return np.asarray(places) == graph.nodes.get_loc(name)


def _in_turns(syntax: Syntax, tokens: np.ndarray) -> pd.DataFrame:
    turns = pd.DataFrame({"turn": np.arange(len(syntax.texts)), "text": syntax.texts})
    return _spans(turns.merge(syntax.tokens.iloc[tokens], on="text"))


def _spans(rows: pd.DataFrame) -> pd.DataFrame:
    columns = ["turn", "start", "end"]
    return rows[columns].drop_duplicates().sort_values(columns, ignore_index=True)
