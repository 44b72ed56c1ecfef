"""The values that users give and ask for, as a source of candidates."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.corpus.model import Corpus
from slotlab.induction.mentions import as_mentions, no_mentions
from slotlab.induction.model import Analysis, Candidate, Candidates
from slotlab.induction.places import share_an_edge
from slotlab.induction.safe_words import SafeWords
from slotlab.induction.slots.concepts import concept_mentions
from slotlab.induction.slots.decode import decode_mentions
from slotlab.induction.slots.describe import candidate_id, describe
from slotlab.induction.slots.extract import Spans
from slotlab.induction.slots.finder import Finder, pair_scorer
from slotlab.induction.slots.name import is_a_concepts_word
from slotlab.induction.slots.normalise import mention_values
from slotlab.induction.tagging import TaggedCorpus
from slotlab.models.readings import Readings
from slotlab.progress import Progress

SAMPLE_TURNS = SAMPLE_SPANS = 15_000
_CONCEPT_PROBABILITY = 0.3


class ValueSource:
    finds_values = True

    def find_candidates(self, analysis: Analysis, cache: Path | None, progress: Progress) -> Candidates:
        """Slots, and the concepts that they hang on."""
        turns, readings, models = analysis.turns, analysis.readings, analysis.models
        progress("Grouping values", 0, 1)
        sample = turns.head(sample_size(readings))
        spans = Spans.of(readings.part(0, len(sample)), sample)
        finder = Finder.learn(spans, sample, pair_scorer(models.scorer))
        safe = SafeWords(analysis)
        sampled = finder.mentions(spans, sample, models.scorer) if finder else spans
        slots = describe(sampled, sample, models, safe) if finder and len(sampled) else {}
        progress("Grouping values", 1, 1)
        if not finder or not slots:
            return Candidates((), no_mentions())

        found = (
            sampled.table
            if len(sample) == len(turns)
            else finder.find(readings, turns, models.scorer, progress)
        )
        ids = np.array(
            [slots[number].id if number in slots else "" for number in range(len(finder.assigner.intercepts))]
        )
        found = found.assign(candidate=ids[found["group"]]).query("candidate != ''")
        items = tuple(slots.values())
        mentions = as_mentions(found.assign(value=mention_values(found, items, analysis)))
        return _with_concepts(
            replace(analysis, candidates=Candidates(items, mentions, finder.arrays() | {"ids": ids})), safe
        )

    def find_mentions(
        self,
        analysis: Analysis,
        trained_on: Callable[[], Corpus],
        new: TaggedCorpus,
        cache: Path | None,
        progress: Progress,
    ) -> pd.DataFrame:
        return decode_mentions(analysis.candidates, new, analysis.models, progress)


def sample_size(readings: Readings) -> int:
    """How many turns to learn from. Dialogues are sorted by hash, so the first are a fair sample."""
    turns = readings.part(0, SAMPLE_TURNS).turn
    return SAMPLE_TURNS if len(turns) <= SAMPLE_SPANS else int(turns[SAMPLE_SPANS]) + 1


def _with_concepts(analysis: Analysis, safe: SafeWords) -> Candidates:
    """A kept slot keeps its name and its words. One below the cut gives up both to a concept."""
    slots, mentions = analysis.candidates.items, analysis.candidates.mentions
    kept = {slot.id: slot.name for slot in slots if not slot.cut_reason}
    of_kept = mentions[mentions["candidate"].isin(list(kept))]
    named = concept_mentions(analysis, of_kept)
    free = [name for name in named["name"].unique() if name in safe and name not in kept.values()]
    named = named[named["name"].isin(free)]
    ids = {name: candidate_id(f"concept {name}") for name in sorted(named["name"].unique())}
    named = named.assign(candidate=named["name"].map(ids).astype("str")).drop(columns="name")
    gives_way = share_an_edge(mentions, named, "end") | is_a_concepts_word(mentions, ids)
    mentions = pd.concat([mentions[~gives_way], named])
    mentioned = set(mentions["candidate"].unique())
    items = [replace(slot, name=f"{slot.name}_mention") if slot.name in ids else slot for slot in slots]
    items += [
        Candidate(id, name, "concept", keep_probability=_CONCEPT_PROBABILITY) for name, id in ids.items()
    ]
    return Candidates(
        tuple(item for item in items if item.id in mentioned),
        as_mentions(mentions),
        analysis.candidates.arrays,
    )
