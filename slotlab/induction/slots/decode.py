"""Mentions of an analysis's value slots in new turns."""

from functools import lru_cache

import pandas as pd

from slotlab.corpus.model import Corpus
from slotlab.induction.mentions import NOWHERE, as_mentions
from slotlab.induction.model import Candidates
from slotlab.induction.slots.finder import Finder
from slotlab.induction.slots.name import gives_a_value, is_a_concepts_word
from slotlab.induction.slots.normalise import lone_value, wording_key
from slotlab.induction.tagging import TaggedCorpus, read_turns
from slotlab.models.protocols import Models
from slotlab.models.readings import Readings
from slotlab.progress import Progress

MIN_HYPOTHESIS = 0.03
ADD_ABOVE = 0.15
"""The share of a recogniser's belief that must hold a familiar phrase before it is added."""
FAMILIAR = 5


def decode_mentions(
    candidates: Candidates, new: TaggedCorpus, models: Models, progress: Progress
) -> pd.DataFrame:
    """A phrase that the analysis never met is its own value."""
    found = _find(candidates, new.readings, new.turns, models, progress)
    hypotheses = _hypotheses(new.turns, new.corpus)
    if len(hypotheses):
        lower = _find(
            candidates, read_turns(hypotheses, models.tagger, progress), hypotheses, models, progress
        )
        heard = hypotheses.iloc[lower["turn"]]
        found = pd.concat(
            [found, _only_in_lower(lower.assign(p=heard["p"].array, turn=heard["of"].array), found)]
        )
    return as_mentions(found.assign(value=found["value"].where(gives_a_value(found, candidates.items))))


def _find(
    candidates: Candidates, readings: Readings, turns: pd.DataFrame, models: Models, progress: Progress
) -> pd.DataFrame:
    """Each mention with its `value`, and the number of `uses` that the analysis saw of its wording."""
    found = Finder.of(candidates.arrays).find(readings, turns, models.scorer, progress)
    found = found.assign(candidate=candidates.arrays["ids"][found["group"]])
    known, slots = _known_wordings(candidates), {item.id: item for item in candidates.items}
    concepts = (item.name for item in candidates.items if item.role == "concept")
    found = found[found["candidate"].isin(list(slots)) & ~is_a_concepts_word(found, concepts)]
    looked_up = [
        known.get((slots[id].kind, slots[id].type, wording_key(text)), (lone_value(text, slots[id].kind), 0))
        for id, text in zip(found["candidate"].tolist(), found["text"].tolist(), strict=True)
    ]
    return found.assign(**pd.DataFrame(looked_up, found.index, ["value", "uses"]))


@lru_cache(maxsize=1)
def _known_wordings(candidates: Candidates) -> dict[tuple[str, str, str], tuple[str, int]]:
    """The value and the number of mentions of each wording, by kind and type."""
    slots = {item.id: item for item in candidates.items}
    counts = candidates.mentions.value_counts(["candidate", "text", "value"], dropna=False, ascending=True)
    known: dict[tuple[str, str, str], tuple[str, int]] = {}
    for (id, text, value), count in zip(counts.index.tolist(), counts.tolist(), strict=True):
        key = slots[id].kind, slots[id].type, wording_key(text)
        known[key] = value if isinstance(value, str) else text, known.get(key, ("", 0))[1] + count
    return known


def _hypotheses(turns: pd.DataFrame, corpus: Corpus) -> pd.DataFrame:
    """The likely lower hypotheses as turns of their own, each `of` a turn and with its share `p`."""
    rows = [
        (at, text, p / total)
        for at, turn in enumerate(corpus.turns[row] for row in turns["row"].tolist())
        if (total := sum(p for _, p in turn.nbest))
        for text, p in turn.nbest
        if text != turn.text and p >= MIN_HYPOTHESIS * total
    ]
    lower = pd.DataFrame(rows, columns=["of", "text", "p"]).astype({"of": int, "text": "str", "p": float})
    return turns.iloc[lower["of"]].reset_index(drop=True).assign(**lower)


def _only_in_lower(lower: pd.DataFrame, best: pd.DataFrame) -> pd.DataFrame:
    """For each slot that a turn's best reading lacks, the familiar value that the others most believe in."""
    slot = ["turn", "candidate"]
    filled = pd.MultiIndex.from_frame(lower[slot]).isin(pd.MultiIndex.from_frame(best[slot]))
    lower = lower[~filled & (lower["uses"] >= FAMILIAR)]
    belief = (
        (lower["p"] * lower["confidence"])
        .groupby([lower[name] for name in (*slot, "value")])
        .transform("sum")
    )
    lower = lower.assign(confidence=belief.clip(upper=1), start=NOWHERE, end=NOWHERE)[belief >= ADD_ABOVE]
    return lower.sort_values("confidence", ascending=False, kind="stable").drop_duplicates(slot)
