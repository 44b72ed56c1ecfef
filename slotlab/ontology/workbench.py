"""One analysis, and the work on it that its drafts share."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from slotlab.curation.anchors import Ground
from slotlab.curation.replay import Replayer
from slotlab.curation.state import Curation
from slotlab.graphs.build import Graphs, build_graphs, rebuild
from slotlab.induction.flows.steps import Repertoire
from slotlab.induction.intents.requests import Requests
from slotlab.induction.model import Analysis, Candidate, Candidates
from slotlab.induction.slots.teach import Teacher, with_readings
from slotlab.induction.syntax import tokens_of
from slotlab.ontology.latest import Latest
from slotlab.ontology.structure import Structure
from slotlab.ontology.tally import Tally
from slotlab.ranking.cut import moved_by_walk
from slotlab.settings import Settings

if TYPE_CHECKING:
    from slotlab.curation.intents.replay import IntentReplayer
    from slotlab.induction.flows.wording import Wordings
    from slotlab.ontology.conduct import Conduct

Moves = tuple[tuple[str, str | None], ...]
"""The induced slots that have changed sides of the cut: each one's id and its new `cut_reason`."""


class Workbench:
    """`origin` names the analysis; `known_at` is as for `Ground`; slow results are kept in `cache`."""

    def __init__(
        self,
        analysis: Analysis,
        origin: str = "",
        known_at: Callable[[int], np.ndarray] | None = None,
        cache: Path | None = None,
    ) -> None:
        self.analysis, self.origin, self.cache = analysis, origin, cache
        self.ground = Ground(analysis.turns, known_at)
        unedited = Curation.unedited(with_readings(analysis.turns, analysis.readings), analysis.candidates)
        teacher = Teacher(analysis.models, unedited.turns, cache)
        self.slots = Replayer(replace(unedited, teacher=teacher), self.ground, origin)
        self.conduct: Latest[Conduct] = Latest()
        self._graphs: Graphs | None = None
        self._tally, self._structure = Latest[Tally](), Latest[Structure]()

    @cached_property
    def intents(self) -> "IntentReplayer":
        """Intents owe nothing to the slots, so that editing a slot never reshuffles them."""
        from slotlab.curation.intents.replay import IntentReplayer
        from slotlab.induction.intents.induce import Inducer

        return IntentReplayer(Inducer(Requests(self.analysis, self.cache)), self.ground)

    @cached_property
    def repertoire(self) -> Repertoire:
        return Repertoire(self.analysis, self.cache)

    @cached_property
    def wordings(self) -> "Wordings":
        from slotlab.induction.flows.wording import Wordings

        return Wordings(self.repertoire)

    @cached_property
    def readings(self) -> pd.DataFrame:
        """The tagger's rows, by the key of each distinct turn."""
        rows = self.analysis.readings.rows.set_axis(self.ground.keys)
        return rows[~rows.index.duplicated()]

    def tally(self, mentions: pd.DataFrame) -> Tally:
        return self._tally.get(partial(Tally, mentions, self.analysis.turns), mentions)

    def structure(self, mentions: pd.DataFrame, items: tuple[Candidate, ...]) -> Structure:
        """The structure of `items`: the last one again, if no more than names and questions differ."""
        shape = _shape(items)
        if mentions is self.analysis.candidates.mentions and shape == _shape(self.analysis.candidates.items):
            return self._induced
        return self._structure.get(partial(self._new_structure, mentions, items), mentions, shape)

    def _new_structure(self, mentions: pd.DataFrame, items: tuple[Candidate, ...]) -> Structure:
        theirs = mentions["candidate"].isin([item.id for item in items])
        chosen = mentions if theirs.all() else mentions[theirs].reset_index(drop=True)
        candidates = Candidates(items, chosen, self.analysis.candidates.arrays)
        return Structure(self.analysis, candidates, self._graphs_of)

    def moved(self, settings: Settings) -> Moves:
        """By the walk over the candidates as they were induced, so that no edit moves another slot."""
        if not self.analysis.source.finds_values:
            return ()
        return tuple(moved_by_walk(self.analysis.candidates, self._induced.ranking(settings)).items())

    @cached_property
    def _induced(self) -> Structure:
        return Structure(self.analysis, self.analysis.candidates, self._graphs_of)

    def _graphs_of(self, candidates: Candidates) -> Graphs:
        earlier = self._graphs
        graphs = (
            rebuild(earlier, candidates) if earlier else build_graphs(self.analysis, candidates, self.cache)
        )
        self._graphs = graphs
        return graphs


def _shape(items: tuple[Candidate, ...]) -> Hashable:
    return tuple((item.id, item.role, item.kind, item.keep_probability, item.cut_reason) for item in items)


def read_ahead(analysis: Analysis) -> None:
    """Leave in the cache what the networks make of requests and of agents' lines. It needs no candidates."""
    requests = Requests(analysis)
    requests.at(requests.sample)
    tokens_of(analysis, requests.parsed)
    Repertoire(analysis).encode()
