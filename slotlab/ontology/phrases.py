"""Phrases that might be the values of a slot that was missed."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.curation.wording import fold, folded
from slotlab.induction.model import Analysis
from slotlab.models.protocols import Encoder

_CONTENT = ["NOUN", "PROPN", "ADJ", "NUM"]
_MOST_COMPARED = 1000
_MIN_COSINE = 0.4


def unassigned_phrases(analysis: Analysis, assigned: pd.DataFrame) -> list[tuple[str, int]]:
    """Runs of nouns, adjectives and numbers outside `assigned` mentions, with counts, the commonest first."""
    keys = analysis.turns["key"]
    texts = (
        analysis.turns[["key", "text"]]
        .drop_duplicates("key")
        .join(keys.value_counts(), on="key")
        .set_index("key")
    )
    tokens = analysis.tokens.loc[
        analysis.tokens["pos"].isin(_CONTENT), ["key", "start", "end", "pos"]
    ].reset_index()
    spans = assigned[["start", "end"]].assign(key=keys.to_numpy()[assigned["turn"].to_numpy()])
    pairs = tokens.merge(spans.drop_duplicates(), on="key", suffixes=("", "_span"))
    inside = pairs["index"][(pairs["start"] < pairs["end_span"]) & (pairs["start_span"] < pairs["end"])]
    free = tokens[~tokens["index"].isin(inside)]
    starts_run = (free["index"].diff() != 1) | (free["key"] != free["key"].shift(fill_value=0))
    starts_run |= (free["pos"] == "ADJ") & (free["pos"].shift() != "ADJ")
    runs = (
        free.groupby(starts_run.cumsum())
        .agg({"key": "first", "start": "min", "end": "max"})
        .join(texts, on="key")
    )

    places = zip(*(runs[column].tolist() for column in ("text", "start", "end")), strict=True)
    runs["phrase"] = folded(pd.Series([text[start:end] for text, start, end in places], runs.index, "str"))
    counts = runs.groupby("phrase")["count"].sum().sort_values(ascending=False, kind="stable")
    # One place where a phrase stands tells whether it is the inside of a redaction mark.
    examples = runs.drop_duplicates("phrase")[["phrase", "text", "start", "end"]].to_numpy(object).tolist()
    redacted = {
        phrase
        for phrase, text, start, end in examples
        if any(mask.start() < end and start < mask.end() for mask in MASK.finditer(text))
    }
    return [
        entry
        for entry in zip(counts.index.tolist(), counts.tolist(), strict=True)
        if entry[0] not in redacted
    ]


def nearest_phrases(
    examples: Sequence[str], phrases: Iterable[tuple[str, int]], encoder: Encoder, limit: int
) -> list[tuple[str, int]]:
    """Of the commonest `phrases`, those closest in meaning to `examples`, the closest first."""
    given = sorted({fold(example) for example in examples} - {""})
    counts: Counter[str] = Counter()
    for phrase, count in phrases:
        if phrase not in given:
            counts[phrase] += count
    common = counts.most_common(_MOST_COMPARED)
    if not given or not common:
        return []
    cosines = (encoder.embed([phrase for phrase, _ in common]) @ encoder.embed(given).T).mean(axis=1)
    return [common[at] for at in np.argsort(-cosines, kind="stable")[:limit] if cosines[at] >= _MIN_COSINE]
