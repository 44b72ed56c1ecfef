"""Both knowledge graphs and the edges between them (the paper's section 4.1)."""

from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse

from slotlab.graphs.dialogue import link_by_dialogue
from slotlab.graphs.graph import Graph, count_triples
from slotlab.graphs.links import SAME_TURN, SIBLING, link_mentions
from slotlab.induction.dependencies import NONE
from slotlab.induction.model import Analysis, Candidates
from slotlab.induction.syntax import Syntax
from slotlab.induction.vectors import Embed, text_vectors


@dataclass(frozen=True, eq=False)
class Graphs:
    """The graphs of one set of candidates. No setting changes them."""

    semantic: Graph
    """A node a candidate, by id, in the order of the candidates."""
    lexical: Graph
    """A node a lemma."""
    fillers: sparse.csr_array
    """Words by candidates: how often the word heads a mention of the candidate."""
    syntax: Syntax
    turns: pd.DataFrame
    mentions: pd.DataFrame
    """The candidates' mentions: `turn`, `start`, `end`, `node`, and the `token` that heads it with its
    `word`. Without a parse, those two are `NONE`."""
    links: pd.DataFrame
    """As `link_mentions` gives them."""
    relates_slots: bool
    """Whether slots are also linked by topic, as siblings and by the dialogue. Frames are not."""
    embed: Embed
    """Places the words that fill the candidates."""

    def filler_table(self) -> pd.DataFrame:
        """The edges between the two graphs: `word`, `candidate` and `count`, the commonest first."""
        entries = self.fillers.tocoo()
        words, candidates = self.lexical.nodes[entries.row], self.semantic.nodes[entries.col]
        table = pd.DataFrame({"word": words, "candidate": candidates, "count": entries.data})
        return table.sort_values("count", ascending=False, kind="stable", ignore_index=True)

    @cached_property
    def shared_words(self) -> pd.DataFrame:
        """For each `head` and `dependent` that are siblings: `via`, the word they most often hang on."""
        links = _between_nodes(self.links[self.links["type"] == SIBLING], self.mentions)
        counts = links.groupby(["head", "dependent", "via"], as_index=False).size()
        best = counts.sort_values("size", ascending=False, kind="stable").drop_duplicates(
            ["head", "dependent"]
        )
        ids, words = self.semantic.nodes, self.lexical.nodes
        return pd.DataFrame(
            {"head": ids[best["head"]], "dependent": ids[best["dependent"]], "via": words[best["via"]]}
        )


def build_graphs(
    analysis: Analysis, candidates: Candidates, cache: Path | None = None, seed: int = 0
) -> Graphs:
    """The graphs of `candidates`, which may be edited ones.

    Embeddings are trained from `seed` when a weighting first needs them, and kept under `cache`.
    """
    syntax = Syntax.of(analysis)
    embed = partial(text_vectors, encoder=analysis.models.encoder, cache=cache)
    lexical = _lexical_graph(syntax, cache, seed)
    return _join(syntax, analysis.turns, lexical, candidates, analysis.source.finds_values, embed)


def rebuild(graphs: Graphs, candidates: Candidates) -> Graphs:
    """The graphs of other candidates in the same turns. All work on words, embeddings included, is kept."""
    return _join(graphs.syntax, graphs.turns, graphs.lexical, candidates, graphs.relates_slots, graphs.embed)


def mention_nodes(candidates: Candidates) -> np.ndarray:
    """The place of each mention's candidate among the items, or -1 if it is not there."""
    ids = pd.Index([candidate.id for candidate in candidates.items], dtype="str")
    codes, distinct = candidates.mentions["candidate"].factorize(use_na_sentinel=False)
    return ids.get_indexer(pd.Index(distinct))[codes]


def _lexical_graph(syntax: Syntax, cache: Path | None, seed: int) -> Graph:
    word, governor = syntax.column("word"), syntax.column("governor")
    turns = np.bincount(syntax.texts)[syntax.column("text")]
    arcs = pd.DataFrame(
        {"head": word[governor], "dependent": word, "type": syntax.tokens["type"], "count": turns}
    )
    counts = np.bincount(word[word != NONE], turns[word != NONE], len(syntax.words)).astype(np.int64)
    return Graph(syntax.words, counts, count_triples(arcs[governor != NONE]), cache, seed)


def _join(
    syntax: Syntax,
    turns: pd.DataFrame,
    lexical: Graph,
    candidates: Candidates,
    relates_slots: bool,
    embed: Embed,
) -> Graphs:
    ids = pd.Index([candidate.id for candidate in candidates.items], dtype="str")
    mentions = candidates.mentions[["turn", "start", "end"]].assign(node=mention_nodes(candidates))
    mentions = mentions[mentions["node"] >= 0].reset_index(drop=True)
    node = mentions["node"].to_numpy()

    is_slot = np.array([candidate.role == "slot" for candidate in candidates.items], dtype=bool)
    covered = syntax.cover(mentions)
    rows = covered["mention"].to_numpy()
    covered = covered.assign(
        turn=mentions["turn"].to_numpy()[rows], node=node[rows], is_slot=is_slot[node[rows]]
    )
    heads = covered[covered["is_head"]]
    token, word = np.full((2, len(mentions)), NONE)
    token[heads["mention"]], word[heads["mention"]] = heads["token"], syntax.column("word")[heads["token"]]
    ends = word[word != NONE], node[word != NONE]
    fillers = sparse.csr_array((np.ones(len(ends[0]), np.int64), ends), shape=(len(lexical.nodes), len(ids)))

    links = link_mentions(syntax, covered, relates_slots)
    if relates_slots:
        links = pd.concat([links, link_by_dialogue(mentions, turns, is_slot).astype(links.dtypes)])
    links = _one_way(links.reset_index(drop=True), node, len(ids))
    triples = count_triples(_between_nodes(links, mentions).assign(count=1))
    counts = np.bincount(node, minlength=len(ids))
    semantic = Graph(ids, counts, triples, lexical.cache, lexical.seed, adds_types=relates_slots)
    mentions = mentions.assign(token=token, word=word)
    return Graphs(semantic, lexical, fillers, syntax, turns, mentions, links, relates_slots, embed)


def _one_way(links: pd.DataFrame, node: np.ndarray, size: int) -> pd.DataFrame:
    """Slots that are said together have no direction of their own: give each pair its usual order."""
    head, dependent = links["head"].to_numpy(), links["dependent"].to_numpy()
    sibling = links["type"].isin([SIBLING, SAME_TURN]).to_numpy()
    forth, back = node[head] * size + node[dependent], node[dependent] * size + node[head]
    said = np.bincount(forth[sibling], minlength=size * size)
    turned = sibling & (2 * said[back] + (back < forth) > 2 * said[forth])
    return links.assign(head=np.where(turned, dependent, head), dependent=np.where(turned, head, dependent))


def _between_nodes(links: pd.DataFrame, mentions: pd.DataFrame) -> pd.DataFrame:
    node = mentions["node"].to_numpy()
    return links.assign(head=node[links["head"]], dependent=node[links["dependent"]])
