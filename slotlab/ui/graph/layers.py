"""The four graphs as tables of nodes and edges, and the part of one that is on view."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal

import pandas as pd

from slotlab.english.relations import LABELS
from slotlab.names import spoken
from slotlab.ontology.groups import leaves
from slotlab.ontology.schema import Ontology
from slotlab.ranking.rank import Ranking
from slotlab.ui.palette import COLOURS

Layer = Literal["ontology", "semantic", "lexical", "joined"]

UNGROUPED, BELOW_CUT, CONCEPTS, OTHER_WORDS = "other slots", "below the cut", "concepts", "other words"
WORD = "word:"
"""Starts the id of a word's node. Other nodes have their candidate's id."""

_RARE = 0.2
_UNCROWDED = 26
_FEW_EDGES = 40
_EDGE_COLUMNS = ["head", "type", "dependent", "count", "weight"]


@dataclass(frozen=True, eq=False)
class Drawing:
    """A graph, or a part of one."""

    nodes: pd.DataFrame
    """`label`, `group`, `word` (whether it is one) and `score`, by id and best first."""
    edges: pd.DataFrame
    """`head`, `type`, `dependent`, `count`, `weight`, and `kind`: semantic, lexical or filler.
    Relations also have their `sentence`."""

    @property
    def is_sparse(self) -> bool:
        """Whether it is worth seating the nodes so that each edge's label has room."""
        return len(self.edges) <= _FEW_EDGES

    def among(self, ids: pd.Index) -> "Drawing":
        inside = self.edges["head"].isin(ids) & self.edges["dependent"].isin(ids)
        return Drawing(self.nodes[self.nodes.index.isin(ids)], self.edges[inside])

    def linked(self) -> "Drawing":
        """Without the nodes that have no edge."""
        return self.among(self._ends_of_edges_at(self.nodes.index))

    def around(self, node: str) -> "Drawing":
        """A node and its neighbours."""
        return self.among(self._ends_of_edges_at([node]).union([node]))

    def about(self, slots: Collection[str]) -> "Drawing":
        """Some slots, with the concepts and words that are tied to them."""
        others = self.nodes.index[self.nodes["word"] | (self.nodes["group"] == CONCEPTS)]
        return self.among(others.intersection(self._ends_of_edges_at(slots)).union(list(slots)))

    def without(self, group: str) -> "Drawing":
        return self.among(self.nodes.index[self.nodes["group"] != group])

    def best(self, limit: int, including: str | None = None) -> "Drawing":
        """At most `limit` nodes. Words and candidates are scored apart, so they take turns."""
        places = self.nodes.groupby("word").cumcount()
        places[places.index == including] = -1
        return self.among(places.nsmallest(limit).index)

    def strongest(self, limit: int, including: str | None = None) -> "Drawing":
        """The `limit` strongest edges of each kind, and all of those of the node `including`.

        While there is room, the best slots that this leaves out stay too, each on its strongest edge.
        """
        ranked = self.edges.sort_values("weight", ascending=False, kind="stable")
        strong = (ranked.groupby("kind").cumcount() < limit) | ranked[["head", "dependent"]].eq(
            including
        ).any(axis=1)
        ids = self.nodes.index
        linked = ids.isin([including, *ranked["head"][strong], *ranked["dependent"][strong]])
        alone = ~(linked | self.nodes["word"] | self.nodes["group"].isin([CONCEPTS, BELOW_CUT]))
        stragglers = ids[alone][: max(_UNCROWDED - linked.sum(), 0)]
        rest = Drawing(self.nodes, ranked[~strong]).among(ids[linked].append(stragglers)).edges
        ends = pd.Series(rest[["head", "dependent"]].stack())
        lifelines = ends[ends.isin(stragglers)].drop_duplicates().index.get_level_values(0)
        return Drawing(
            self.nodes[linked | ids.isin(stragglers)], ranked[strong | ranked.index.isin(lifelines)]
        )

    def screened(self, is_safe: Callable[[str], bool]) -> "Drawing":
        """Without the words that may not leave the project, as nodes or inside a type such as `prep_for`."""
        safe = [not word or is_safe(label) for label, word in self.nodes[["label", "word"]].to_numpy()]
        rest = self.among(self.nodes.index[safe])
        types = {
            type: type if type in LABELS or is_safe(spoken(type)) else "" for type in set(rest.edges["type"])
        }
        return Drawing(rest.nodes, rest.edges.assign(type=rest.edges["type"].map(types)))

    def _ends_of_edges_at(self, ids: Collection[str]) -> pd.Index:
        touching = self.edges[self.edges["head"].isin(ids) | self.edges["dependent"].isin(ids)]
        return pd.Index([*touching["head"], *touching["dependent"]], dtype="str").unique()


def whole(layer: Layer, ontology: Ontology, ranking: Ranking) -> Drawing:
    """Every node and edge of a layer. Names come from `ontology`, and candidates it lacks are left out."""
    candidates = _candidates(ontology)
    if layer == "ontology":
        ids = dict(zip(candidates["label"], candidates.index, strict=True))
        rows = [(ids[r.head], r.link, ids[r.dependent], r.count, r.score) for r in ontology.relations]
        edges = pd.DataFrame(rows, columns=_EDGE_COLUMNS)
        edges = edges.assign(kind="semantic", sentence=[r.sentence for r in ontology.relations])
        # A relation that the designer keeps is drawn whatever its score.
        edges.loc[[r.status == "accepted" for r in ontology.relations], "weight"] = edges["weight"].max()
        return Drawing(candidates, edges).among(candidates.index[candidates["group"] != BELOW_CUT])
    semantic = ranking.edges("semantic").assign(kind="semantic")
    if layer == "semantic":
        return Drawing(candidates, semantic).among(candidates.index)

    fillers = ranking.graphs.filler_table()
    words = _words(ranking, fillers, candidates)
    lexical = ranking.edges("lexical").assign(kind="lexical")
    lexical = lexical.assign(head=WORD + lexical["head"], dependent=WORD + lexical["dependent"])
    if layer == "lexical":
        return Drawing(words, lexical)
    between = fillers.assign(head=WORD + fillers["word"], dependent=fillers["candidate"], type="")
    between = between.assign(weight=between["count"], kind="filler")[[*_EDGE_COLUMNS, "kind"]]
    nodes = pd.concat([candidates, words[words.index.isin(between["head"])]])
    return Drawing(nodes, pd.concat([semantic, lexical, between], ignore_index=True)).among(nodes.index)


def main_groups(ontology: Ontology) -> dict[str, list[str]]:
    """The slots of as many groups as there are colours. They go by mentions, which no slider changes."""
    counts = {slot.name: slot.count for slot in ontology.slots}
    groups = {group.name: list(leaves(group)) for group in ontology.hierarchy if group.children}
    largest = sorted(groups, key=lambda name: (-sum(counts[slot] for slot in groups[name]), name))
    return {name: groups[name] for name in largest[: len(COLOURS) - 1]}


def _candidates(ontology: Ontology) -> pd.DataFrame:
    groups = {slot: group for group, slots in main_groups(ontology).items() for slot in slots}
    rows = [(slot.id, slot.name, groups.get(slot.name, UNGROUPED), slot.score) for slot in ontology.slots]
    rows += [(s.id, s.name, BELOW_CUT, s.score) for s in ontology.below_cut if s.status != "rejected"]
    rows += [(concept.id, concept.name, CONCEPTS, concept.score) for concept in ontology.concepts]
    table = pd.DataFrame(rows, columns=["id", "label", "group", "score"]).set_index("id").assign(word=False)
    return table.sort_values("score", ascending=False, kind="stable")


def _words(ranking: Ranking, fillers: pd.DataFrame, candidates: pd.DataFrame) -> pd.DataFrame:
    """Each word takes the group of the candidate it most often fills, unless that is a rare use of it."""
    lexical = ranking.graphs.lexical
    uses = lexical.counts[lexical.nodes.get_indexer(pd.Index(fillers["word"]))]
    fillers = fillers[fillers["count"] >= _RARE * uses]
    scores = ranking.word_scores().sort_values(ascending=False, kind="stable")
    main = fillers.sort_values("count", kind="stable").drop_duplicates("word", keep="last").set_index("word")
    groups = main["candidate"].map(candidates["group"]).reindex(scores.index).fillna(OTHER_WORDS)
    table = pd.DataFrame({"label": scores.index, "group": groups, "score": scores, "word": True})
    return table.set_axis(WORD + scores.index)
