"""What users actually said: for each slot and relation, and in the turns that no slot covers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd

from slotlab.curation.edits import Place
from slotlab.curation.layers import overlaps
from slotlab.curation.teaching import proposed
from slotlab.curation.wording import fold, folded, words_before
from slotlab.errors import ProjectError
from slotlab.ontology.draft import Draft
from slotlab.ontology.excerpts import Excerpt, excerpt, mentioning
from slotlab.ontology.phrases import nearest_phrases, unassigned_phrases
from slotlab.ontology.schema import Value
from slotlab.ontology.tally import with_declared
from slotlab.ranking.belonging import walk_from
from slotlab.ranking.merges import Merger, suggest_merges
from slotlab.relations.findings import plainest_first
from slotlab.settings import Settings

PAGE_SIZE = 20


@dataclass(frozen=True)
class Quote:
    """A user's turn."""

    id: str
    dialogue: str
    text: str
    prompt: str
    """The agent's turn before it, or ""."""
    spans: tuple[tuple[int, int], ...] = ()
    """What to highlight, in characters."""
    count: int = 1
    """How many turns it stands for."""


class Page(NamedTuple):
    total: int
    """How many quotes there are on all pages."""
    quotes: tuple[Quote, ...]


@dataclass(frozen=True)
class Proposal:
    """Words that may mention a slot."""

    place: Place
    """What a `Teach` edit takes."""
    text: str
    quote: Quote
    slot: str | None
    """The slot that has them now."""


class Excerpts(NamedTuple):
    total: int
    excerpts: tuple[Excerpt, ...]


class Companion(NamedTuple):
    """Something that belongs with a slot or an intent."""

    name: str
    role: Literal["slot", "concept", "intent"]
    share: float


class Coverage(NamedTuple):
    """How many user turns give or ask for a slot above the cut."""

    covered: int
    turns: int

    @property
    def share(self) -> float:
        return self.covered / self.turns


@dataclass(frozen=True, eq=False)
class Evidence:
    """Slots are named by id or name. Pages count from 0. A search looks in the turn and in its prompt."""

    draft: Draft

    def other_names(self, slot: str) -> list[str]:
        """The next-best names for a slot that are still free."""
        curation = self.draft.curation
        return [name for name in curation.items[curation.find(slot)].other_names if name not in curation.ids]

    def quotes(
        self, slot: str, value: str | None = None, search: str = "", page: int = 0, page_size: int = PAGE_SIZE
    ) -> Page:
        """Every turn that mentions a slot, or one of its values."""
        own = self._mentions_of(slot)
        if value is not None:
            own = own[folded(own["value"]) == fold(value)]
        return self.turns(own, search, page, page_size)

    def turns(self, spans: pd.DataFrame, search: str = "", page: int = 0, page_size: int = PAGE_SIZE) -> Page:
        """The turns in a table of `turn`, `start` and `end`, such as `graphs.evidence` gives."""
        rows = self._matching(np.unique(spans["turn"].to_numpy()), search)
        shown = rows[page * page_size : (page + 1) * page_size]
        marked = spans[spans["turn"].isin(shown)].drop_duplicates(["turn", "start", "end"])
        marks: dict[int, list[tuple[int, int]]] = {row: [] for row in shown.tolist()}
        for turn, start, end in sorted(marked[["turn", "start", "end"]].to_numpy().tolist()):
            marks[turn].append((start, end))
        return Page(len(rows), tuple(self._quote(row, tuple(own), 1) for row, own in marks.items()))

    def excerpts(
        self,
        head: str,
        type: str,
        dependent: str,
        search: str = "",
        page: int = 0,
        page_size: int = PAGE_SIZE,
    ) -> Excerpts:
        """Both ends of each case of a relation, by its kind, or of a semantic link, by its type."""
        curation, analysis = self.draft.curation, self.draft.analysis
        ends = {"head": curation.find(head), "dependent": curation.find(dependent)}
        cases = self.draft.relations.cases(ends["head"], type, ends["dependent"])
        cases = mentioning(analysis, cases, search.strip()) if search.strip() else cases
        shown = plainest_first(cases).iloc[page * page_size : (page + 1) * page_size].to_dict("records")
        names = {end: curation.items[id].name for end, id in ends.items()}
        return Excerpts(len(cases), tuple(excerpt(analysis, case, names) for case in shown))

    def belonging(self, start: str, settings: Settings) -> list[Companion]:
        """What belongs with a slot, a concept or an intent, the closest first. Shares sum to 1."""
        draft, intents = self.draft, self.draft.design.intents
        items = {
            one.id: one for one in draft.candidates.items if one.role == "concept" or one.id in draft.kept
        }
        nodes: dict[str, tuple[str, Literal["slot", "concept", "intent"]]] = {
            **{id: (one.name, one.role) for id, one in items.items()},
            **{id: (name, "intent") for id, name in intents.items()},
        }
        id = start if start in nodes else next((id for id, (name, _) in nodes.items() if name == start), None)
        if id is None:
            raise ProjectError(f"{start!r} is no intent, and no slot or concept that customers mention.")
        shares = walk_from(draft.ranking(settings), self._uses, list(items), id)
        return [Companion(*nodes[str(node)], share) for node, share in shares.items()]

    def merges(self) -> list[Merger]:
        """Slots that look like one, of which one at least is above the cut, the most alike first."""
        curation = self.draft.curation
        return [one for one in self._merges if frozenset((one.first, one.second)) not in curation.apart]

    def values(self, slot: str) -> tuple[Value, ...]:
        """All of a slot's values, also for the kinds of which the ontology gives only examples."""
        id = self.draft.curation.find(slot)
        return with_declared(self.draft.tally.values(id), self.draft.curation.notes_on(id).declared)

    def masked(self, slot: str) -> int:
        """How many of a slot's mentions are masks, such as `[EMAIL]`."""
        return self.draft.tally.masked(self.draft.curation.find(slot))

    def markers(self, slot: str) -> list[tuple[str, int]]:
        """The words that lead up to a slot's mentions, with counts: what a `Split` can go by."""
        words = words_before(self._mentions_of(slot), self._turns)
        return _commonest(words[words != ""])

    def coverage(self) -> Coverage:
        return Coverage(int(self._covered.sum()), len(self._covered))

    def uncovered(self, search: str = "", page: int = 0, page_size: int = PAGE_SIZE) -> Page:
        """The turns in which no slot was found: each text once, the commonest first."""
        rows = self._matching(np.flatnonzero(~self._covered), search)
        _, firsts, counts = np.unique(
            self._turns["key"].to_numpy()[rows], return_index=True, return_counts=True
        )
        shown = np.argsort(-counts, kind="stable")[page * page_size : (page + 1) * page_size]
        return Page(len(counts), tuple(self._quote(rows[firsts[at]], (), int(counts[at])) for at in shown))

    def unassigned_phrases(self, limit: int = 50) -> list[tuple[str, int]]:
        """The commonest noun phrases and adjectives that belong to no slot or concept, with counts."""
        return self._unassigned[:limit]

    def similar_phrases(self, examples: Sequence[str], limit: int = 20) -> list[tuple[str, int]]:
        """Phrases of the corpus that are like some examples, with counts: more values for a new slot."""
        mentions = self.draft.curation.mentions
        said = _commonest(folded(mentions["text"][mentions["value"].notna()]))
        return nearest_phrases(
            examples, [*said, *self._unassigned], self.draft.analysis.models.encoder, limit
        )

    def proposals(self, slot: str, count: int = PAGE_SIZE) -> tuple[Proposal, ...]:
        """Mentions that may be a slot's, the likeliest first. Each stands for others, so that a few answers
        settle many."""
        key = self.draft.curation.find(slot), count
        if key not in self._proposals:
            self._proposals[key] = tuple(self._propose(*key))
        return self._proposals[key]

    def _propose(self, id: str, count: int) -> Iterator[Proposal]:
        curation, keys = self.draft.curation, self.draft.workbench.ground.keys
        places = proposed(curation, id, count)
        owners = overlaps(places, curation.mentions).set_index("new")["candidate"].to_dict()
        for at, (turn, start, end, text) in enumerate(places.to_numpy(object).tolist()):
            quote = self._quote(turn, ((start, end),), 1)
            yield Proposal(
                Place(int(keys[turn]), start, end), text, quote, self.draft.kept.get(owners.get(at, ""))
            )

    @cached_property
    def _uses(self) -> pd.DataFrame:
        """Intents by slots: the episodes of the one in which users give the other."""
        design = self.draft.design
        counts = {
            id: Counter(slot for episode in design.episodes_with(id) for slot in episode.given)
            for id in design.intents
        }
        return pd.DataFrame(list(counts.values()), pd.Index(counts, dtype="str")).fillna(0)

    @cached_property
    def _merges(self) -> list[Merger]:
        draft = self.draft
        names = {item.id: item.name for item in draft.candidates.items}
        found = suggest_merges(draft.hierarchy, draft.candidates, draft.analysis.turns, names)
        kept = (one for one in found if one.first in draft.kept or one.second in draft.kept)
        return sorted(kept, key=lambda one: -one.similarity)

    @cached_property
    def _proposals(self) -> dict[tuple[str, int], tuple[Proposal, ...]]:
        return {}

    @property
    def _turns(self) -> pd.DataFrame:
        return self.draft.analysis.turns

    @cached_property
    def _covered(self) -> np.ndarray:
        mentions = self.draft.curation.mentions
        covered = np.zeros(len(self._turns), dtype=bool)
        covered[mentions["turn"][mentions["candidate"].isin(list(self.draft.kept))].to_numpy()] = True
        return covered

    @cached_property
    def _unassigned(self) -> list[tuple[str, int]]:
        concepts = [item.id for item in self.draft.candidates.items if item.role == "concept"]
        mentions = self.draft.curation.mentions
        assigned = mentions[mentions["candidate"].isin([*self.draft.kept, *concepts])]
        return unassigned_phrases(self.draft.analysis, assigned)

    def _mentions_of(self, slot: str) -> pd.DataFrame:
        curation = self.draft.curation
        return curation.mentions[curation.mentions["candidate"] == curation.find(slot)]

    def _matching(self, rows: np.ndarray, search: str) -> np.ndarray:
        if not (search := search.strip()):
            return rows
        text, prompt = (
            self._turns[column].take(rows).str.contains(search, case=False, regex=False).to_numpy()
            for column in ("text", "prompt")
        )
        return rows[text | prompt]

    def _quote(self, row: int, spans: tuple[tuple[int, int], ...], count: int) -> Quote:
        id, dialogue, text, prompt = (
            self._turns[name].array[row] for name in ("id", "dialogue_id", "text", "prompt")
        )
        return Quote(id, dialogue, text, prompt, spans, count)


def _commonest(texts: pd.Series) -> list[tuple[str, int]]:
    counts = texts.value_counts().sort_index().sort_values(ascending=False, kind="stable")
    return list(zip(counts.index.tolist(), counts.tolist(), strict=True))
