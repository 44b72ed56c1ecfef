"""What is worked out from the mentions alone, and so outlasts a rename or a slider's move."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial

from slotlab.graphs.build import Graphs
from slotlab.induction.model import Analysis, Candidates
from slotlab.ontology.schema import Example
from slotlab.ranking.hierarchy import Hierarchy, build_hierarchy
from slotlab.ranking.rank import Ranking, rank
from slotlab.relations.attributes import find_attributes
from slotlab.relations.findings import Finding
from slotlab.relations.given import Given
from slotlab.relations.narrowing import find_narrowing
from slotlab.relations.together import find_given_with, find_wanted_with
from slotlab.settings import Settings

_REMEMBERED_RANKINGS = 16


@dataclass(frozen=True, eq=False)
class Structure:
    """Everything here refers to candidates by id, and is computed when first asked for."""

    analysis: Analysis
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

    @cached_property
    def given(self) -> Given:
        return Given.of(self.analysis.turns, self.candidates)

    @cached_property
    def findings(self) -> list[Finding]:
        """The relations that owe nothing to names, intents or steps."""
        attributes = find_attributes(self.graphs, self.candidates, self.given, self.analysis.agent_turns)
        wanted = find_wanted_with(Given.of(self.analysis.turns, self.candidates, requests=True))
        worded = (*attributes, *find_given_with(self.given), *wanted)
        fixed = self.given.boilerplate
        spoken = (one for one in worded if one.head not in fixed and one.dependent not in fixed)
        return [*find_narrowing(self.given), *spoken]
