"""Mentions of an analysis's value slots in new turns."""

from functools import lru_cache

import numpy as np
import pandas as pd

from slotlab.corpus.model import Corpus
from slotlab.corpus.table import user_turns
from slotlab.induction.model import Candidates
from slotlab.induction.slots.finder import Finder, as_mentions
from slotlab.induction.slots.folding import lone_value, wording_key
from slotlab.induction.slots.spans import tag_turns
from slotlab.progress import Progress, silent

MIN_HYPOTHESIS = 0.03
ADD_ABOVE = 0.15
"""The share of a recogniser's belief that must hold a familiar phrase before it is added."""
FAMILIAR = 5


def find_mentions(candidates: Candidates, corpus: Corpus, progress: Progress = silent) -> pd.DataFrame:
    """A table like `Candidates.mentions`, whose `turn` is a row of `user_turns(corpus)`.

    A phrase that the analysis never met is its own value. `start` and `end` are -1 for a mention that only
    a lower hypothesis of the recogniser has.
    """
    turns = user_turns(corpus)
    readings = pd.concat(
        [turns.assign(of=np.arange(len(turns)), p=1.0), _hypotheses(turns, corpus)], ignore_index=True
    )
    found = Finder.of(candidates.arrays)(tag_turns(readings, progress), readings)
    found = found.assign(candidate=candidates.arrays["ids"][found["group"]])

    known, slots = _known_wordings(candidates), {item.id: item for item in candidates.items}
    found = found[found["candidate"].isin(list(slots))]
    looked_up = [
        known.get((slots[id].kind, slots[id].type, wording_key(text)), (lone_value(text, slots[id].kind), 0))
        for id, text in zip(found["candidate"].tolist(), found["text"].tolist(), strict=True)
    ]
    found = found.assign(**pd.DataFrame(looked_up, found.index, ["value", "uses"]))

    is_best = found["turn"] < len(turns)
    best, lower = found[is_best], found[~is_best]
    lower = lower.assign(
        p=readings["p"].iloc[lower["turn"]].array, turn=readings["of"].iloc[lower["turn"]].array
    )
    found = pd.concat([best, _only_in_lower(lower, best)]).sort_values(["turn", "start"], ignore_index=True)
    return as_mentions(found, found["value"])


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
        (lower["p"] * lower["score"]).groupby([lower[name] for name in (*slot, "value")]).transform("sum")
    )
    lower = lower.assign(score=belief.clip(upper=1), start=-1, end=-1)[belief >= ADD_ABOVE]
    return lower.sort_values("score", ascending=False, kind="stable").drop_duplicates(slot)
