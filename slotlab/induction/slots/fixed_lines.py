"""Values that software writes into customers' turns: "Visitor uploaded: scan.png Size: 48211"."""

from collections import Counter

import pandas as pd

from slotlab.corpus.table import texts_at

_LEAD = 16
"""The characters before a mention that are the same in a fixed line."""
_MENTIONS_READ, _MIN_FIXED, _FIXED_SHARE = 100, 20, 0.7


def is_in_a_fixed_line(mentions: pd.DataFrame, turns: pd.DataFrame) -> bool:
    """Whether most mentions of one slot, each with its `turn` and `start`, follow the very same words."""
    read = mentions.head(_MENTIONS_READ)
    texts = texts_at(turns, read["turn"])
    leads = Counter(
        text[start - _LEAD : start]
        for text, start in zip(texts, read["start"].tolist(), strict=True)
        if start >= _LEAD
    )
    return max(leads.values(), default=0) >= max(_MIN_FIXED, _FIXED_SHARE * len(read))


def is_in_a_notice(mentions: pd.DataFrame, turns: pd.DataFrame) -> bool:
    """A fixed line that neither opens its dialogue, as a contact form does, nor gives what was asked for."""
    opens = turns["position"].take(mentions["turn"].to_numpy()).eq(0).to_numpy()
    is_wanted = opens | (mentions["prompted"] >= 0.5)
    return is_wanted.mean() < 0.5 and is_in_a_fixed_line(mentions, turns)
