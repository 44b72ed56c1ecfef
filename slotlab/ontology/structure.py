"""What is worked out from the mentions alone, and so outlasts a rename or a slider's move."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial

from slotlab.graphs.build import Graphs
from slotlab.induction.model import Candidates
from slotlab.ontology.schema import Example
from slotlab.ranking.hierarchy import Hierarchy, build_hierarchy
from slotlab.ranking.rank import Ranking, rank
from slotlab.settings import Settings

_REMEMBERED_RANKINGS = 16


@dataclass(frozen=True, eq=False)
class Structure:
    """Everything here refers to candidates by id, and is computed when first asked for."""

    candidates: Candidates
    graphs_of: Callable[[Candidates], Graphs]
    intents: dict[Hashable, tuple[tuple[str, ...], tuple[Example, ...]]] = field(default_factory=dict)
    """The slots and examples of those that have been described in terms of these candidates."""

    @cached_property
    def graphs(self) -> Graphs:
        return self.graphs_of(self.candidates)

    @cached_property
    def ranking(self) -> Callable[[Settings], Ranking]:
        return lru_cache(_REMEMBERED_RANKINGS)(partial(rank, self.graphs, self.candidates))

    @cached_property
    def hierarchy(self) -> Hierarchy:
        return build_hierarchy(self.candidates, self.graphs.embed)
