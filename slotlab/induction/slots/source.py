"""From the tagger's spans to named candidates with their mentions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.batches import run_jobs
from slotlab.corpus.model import Corpus
from slotlab.induction.model import Analysis, Candidate, Candidates
from slotlab.induction.slots.concepts import concept_mentions
from slotlab.induction.slots.decode import find_mentions
from slotlab.induction.slots.finder import as_mentions, learn, sample_size
from slotlab.induction.slots.folding import fold_values
from slotlab.induction.slots.judges import load_judges
from slotlab.induction.slots.nouns import Nouns
from slotlab.induction.slots.slots import candidate_id, slots_of
from slotlab.induction.slots.spans import Tagging
from slotlab.induction.syntax import parsing_job
from slotlab.models.protocols import Models
from slotlab.progress import Progress

_CONCEPT_PROBABILITY = 0.3


class ValueSource:
    def analyse(
        self, turns: pd.DataFrame, models: Models, cache: Path | None, progress: Progress
    ) -> Analysis:
        tagging = Tagging(turns)
        jobs = [parsing_job(turns, models.parser), tagging.job]
        tokens, tagged = run_jobs(jobs, "Parsing and finding values", cache, progress)
        analysis = Analysis(
            turns, tokens, _slots(turns, tokens, tagging.by_turn(tagged), progress), self, models
        )
        return (
            replace(analysis, candidates=_with_concepts(analysis)) if analysis.candidates.items else analysis
        )

    def find_mentions(
        self,
        analysis: Analysis,
        trained_on: Callable[[], Corpus],
        corpus: Corpus,
        cache: Path | None,
        progress: Progress,
    ) -> pd.DataFrame:
        return find_mentions(analysis.candidates, corpus, progress)


def _slots(turns: pd.DataFrame, tokens: pd.DataFrame, tagged: pd.DataFrame, progress: Progress) -> Candidates:
    """Slots, and the concepts that they hang on. `tagged` is as `Tagging.by_turn` gives it."""
    progress("Grouping values", 0, 1)
    size = sample_size(tagged)
    sampled = turns if size == len(tagged) else turns.head(tagged["turn"].iloc[size])
    learned = learn(tagged.head(size), sampled, load_judges())
    slots = slots_of(learned, sampled, Nouns(turns, tokens)) if learned else {}
    progress("Grouping values", 1, 1)
    if not learned or not slots:
        return Candidates((), pd.DataFrame())

    rest = learned.finder(tagged.iloc[size:], turns, progress)
    found = pd.concat([learned.spans[rest.columns], rest], ignore_index=True)
    numbers = range(len(learned.finder.classifier.intercepts))
    ids = np.array([slots[number].id if number in slots else "" for number in numbers])
    found = found.assign(candidate=ids[found["group"]]).query("candidate != ''")
    items = tuple(dict.fromkeys(slots.values()))
    mentions = as_mentions(found, _values(found, items, turns))
    return Candidates(items, mentions, {**learned.finder.arrays(), "ids": ids})


def _values(found: pd.DataFrame, slots: Sequence[Candidate], turns: pd.DataFrame) -> pd.Series:
    """Each mention's value, folded among all the slots of its type."""
    values = pd.Series(index=found.index, dtype=object)
    given = found[found["asked"] < 0.5]
    for kind, name in dict.fromkeys((slot.kind, slot.type) for slot in slots):
        ids = [slot.id for slot in slots if (slot.kind, slot.type) == (kind, name)]
        mentions = given[given["candidate"].isin(ids)]
        mentions = mentions.assign(reply=turns["reply"].iloc[mentions["turn"]].array)
        values[mentions.index] = mentions["text"].map(fold_values(mentions, kind, name))
    return values


def _with_concepts(analysis: Analysis) -> Candidates:
    """A kept slot keeps its name and its words. One below the cut gives up both to a concept."""
    slots, mentions = analysis.candidates.items, analysis.candidates.mentions
    kept = {slot.id: slot.name for slot in slots if not slot.cut_reason}
    of_kept = mentions[mentions["candidate"].isin(list(kept))]
    named = concept_mentions(analysis, of_kept)
    named = named[~named["name"].isin(list(kept.values()))]
    ids = {name: candidate_id(f"concept {name}") for name in sorted(named["name"].unique())}
    named = named.assign(candidate=named["name"].map(ids).astype("str")).drop(columns="name")

    def places(some: pd.DataFrame) -> pd.Series:
        return some["turn"] * (1 << 32) + some["end"]

    mentions = pd.concat([mentions[~places(mentions).isin(places(named))], named])
    mentioned = set(mentions["candidate"].unique())
    items = [replace(slot, name=f"{slot.name}_mention") if slot.name in ids else slot for slot in slots]
    items += [
        Candidate(id, name, "concept", keep_probability=_CONCEPT_PROBABILITY) for name, id in ids.items()
    ]
    return Candidates(
        tuple(item for item in items if item.id in mentioned),
        mentions.sort_values(["turn", "start"], ignore_index=True),
        analysis.candidates.arrays,
    )
