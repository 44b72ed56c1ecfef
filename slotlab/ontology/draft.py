"""An analysis after some edits, from which an ontology follows under any settings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from slotlab.curation.state import Curation, Grouping
from slotlab.curation.steps import Logged
from slotlab.graphs.build import Graphs
from slotlab.induction.model import Analysis, Candidates
from slotlab.ontology.build import rank_items, why_below_cut
from slotlab.ontology.groups import induced_tree, regrouped
from slotlab.ontology.relations import Relations
from slotlab.ontology.schema import Group, Intent, Ontology, Share
from slotlab.ontology.structure import Structure
from slotlab.ontology.tally import Tally
from slotlab.ontology.workbench import Moves, Workbench
from slotlab.ranking.hierarchy import Hierarchy
from slotlab.ranking.rank import Ranking
from slotlab.settings import Settings

if TYPE_CHECKING:
    from slotlab.curation.intents.curated import Curated
    from slotlab.ontology.design import Design

_REMEMBERED_OUTLINES = 2
"""The current settings', and those that they are compared with."""


@dataclass(frozen=True, eq=False)
class Draft:
    """Never changes, and computes each part when it is first asked for."""

    workbench: Workbench
    log: tuple[Logged, ...] = ()
    """The edits in force."""
    moved: Moves = ()
    _by_cut: dict[Moves, "Draft"] = field(default_factory=dict, repr=False)

    def under(self, settings: Settings) -> "Draft":
        """The same edits, with the cut where the walk puts it under these settings."""
        self._by_cut.setdefault(self.moved, self)
        moved = self.workbench.moved(settings)
        return self._by_cut.setdefault(moved, replace(self, moved=moved))

    @property
    def analysis(self) -> Analysis:
        return self.workbench.analysis

    @cached_property
    def curation(self) -> Curation:
        played = self.workbench.slots.play(self.log).curation
        return played.with_cut(dict(self.moved)) if self.moved else played

    @cached_property
    def problems(self) -> dict[int, tuple[str, ...]]:
        """Why edits, by their number, no longer apply."""
        problems = dict(self.workbench.slots.play(self.log).problems)
        if any(step.of_intents for logged in self.log for step in logged.entry.steps):
            for number, reasons in self.curated_intents.problems.items():
                problems[number] = problems.get(number, ()) + reasons
        if any(step.of_flows for logged in self.log for step in logged.entry.steps):
            for number, reasons in self.design.problems.items():
                problems[number] = problems.get(number, ()) + reasons
        return problems

    @cached_property
    def tally(self) -> Tally:
        return self.workbench.tally(self.curation.mentions)

    @cached_property
    def kept(self) -> dict[str, str]:
        """The names of the slots above the cut, by id."""
        curation = self.curation
        ids = filter(curation.is_kept, curation.items)
        return {id: curation.items[id].name for id in ids if not why_below_cut(curation, self.tally, id)}

    @cached_property
    def candidates(self) -> Candidates:
        """The nodes of the semantic graph, as edited: all that have mentions and are not rejected."""
        curation = self.curation
        items = tuple(
            replace(item, role="slot", cut_reason=None) if curation.is_kept(id) else item
            for id, item in curation.items.items()
            if self.tally.counts(id).mentions and curation.notes_on(id).status != "rejected"
        )
        return replace(self.workbench.structure(curation.mentions, items).candidates, items=items)

    @property
    def graphs(self) -> Graphs:
        return self.structure.graphs

    @property
    def hierarchy(self) -> Hierarchy:
        """The clustering of slots by their values, with its levels."""
        return self.structure.hierarchy

    @cached_property
    def tree(self) -> tuple[Group, ...]:
        """The ontology's hierarchy."""
        return self.grouped(self.curation.groupings)

    def grouped(self, groupings: Iterable[Grouping]) -> tuple[Group, ...]:
        return regrouped(induced_tree(self), self.kept, groupings)

    @cached_property
    def relations(self) -> Relations:
        return Relations(self)

    @cached_property
    def curated_intents(self) -> "Curated":
        """The classifier of intents, and each turn's `assignment` under it."""
        return self.workbench.intents.play(self.log)

    @cached_property
    def intents(self) -> tuple[Intent, ...]:
        from slotlab.ontology.curated_intents import kept_intents

        return kept_intents(self.curated_intents, self.structure, self.kept)

    @cached_property
    def uncovered(self) -> Share:
        from slotlab.ontology.curated_intents import uncovered

        return uncovered(self.curated_intents)

    @cached_property
    def design(self) -> "Design":
        """Steps, and each intent's flow and form."""
        from slotlab.ontology.design import Design

        return Design(self)

    def ranking(self, settings: Settings) -> Ranking:
        return self.structure.ranking(settings)

    def outline(self, settings: Settings) -> Ontology:
        """The ontology with its slots and concepts alone."""
        return self.under(settings)._outlines(settings)

    def ontology(self, settings: Settings, intents: bool = False) -> Ontology:
        """With `intents` it also has steps, flows and the relations that rest on agents' questions."""
        if (draft := self.under(settings)) is not self:
            return draft.ontology(settings, intents)
        outline = self.outline(settings)
        names = self.kept | {concept.id: concept.name for concept in outline.concepts}
        relations = self.relations.records(self.ranking(settings), names, agents=intents)
        ontology = outline.model_copy(update={"relations": relations, "hierarchy": self.tree})
        if not intents:
            return ontology
        reasons = {"intents": self.intents, "uncovered": self.uncovered}
        return self.design.added_to(ontology.model_copy(update=reasons))

    @cached_property
    def structure(self) -> Structure:
        return self.workbench.structure(self.curation.mentions, self.candidates.items)

    @cached_property
    def _outlines(self) -> Callable[[Settings], Ontology]:
        return lru_cache(_REMEMBERED_OUTLINES)(self._new_outline)

    def _new_outline(self, settings: Settings) -> Ontology:
        scores = self.ranking(settings).scores
        by_id = dict(zip(scores.index.tolist(), scores.tolist(), strict=True))
        slots, below_cut, concepts = rank_items(self.curation, self.tally, by_id)
        return Ontology(settings=settings, slots=slots, below_cut=below_cut, concepts=concepts)
