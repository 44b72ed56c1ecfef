"""What each slot's mentions show: which wordings came as personal data, and which slots hold little else."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import pandas as pd

from slotlab.curation.wording import folded
from slotlab.kinds import Kind
from slotlab.privacy.evidence import CorpusFindings
from slotlab.privacy.found import Sort

SORT_OF_KIND: dict[Kind, Sort] = {"person": "name", "email": "email", "phone": "phone"}
_CONTEXT_CHARACTERS = 3


@dataclass
class Usage:
    """How one wording was used in one slot."""

    mentions: int = 0
    personal: int = 0
    """Mentions inside a stretch of personal data."""
    explained: int = 0
    """Other mentions that have a sentence around them or a question before them."""
    dialogues: set[int] = field(default_factory=set)


@dataclass
class SlotUsage:
    wordings: dict[str, Usage] = field(default_factory=dict)
    """By what was said, folded."""
    meanings: dict[str, set[str]] = field(default_factory=dict)
    """The wordings of each value."""
    sorts: Counter[Sort] = field(default_factory=Counter)
    mentions: int = 0

    def taint(self, sort: Sort | None = None) -> float:
        """The share of its mentions that lie inside personal data, of one sort or of any."""
        return (self.sorts[sort] if sort else self.sorts.total()) / max(self.mentions, 1)

    def share(self, wordings: Iterable[str]) -> float:
        return sum(self.wordings[text].mentions for text in wordings) / max(self.mentions, 1)


def slot_usages(
    turns: pd.DataFrame, mentions: pd.DataFrame, evidence: CorpusFindings
) -> dict[str, SlotUsage]:
    """By candidate id. Mentions in which a slot is asked for give nothing away, and are not counted."""
    given = mentions[mentions["value"].notna()]
    rows = given["turn"].to_numpy()
    context = turns["text"].str.len().to_numpy()[rows] - (given["end"] - given["start"]).to_numpy()
    explained = (context >= _CONTEXT_CHARACTERS) | (turns["prompt"] != "").to_numpy()[rows]
    columns = (
        given["candidate"],
        folded(given["text"]),
        folded(given["value"]),
        given["start"],
        given["end"],
    )
    usages: dict[str, SlotUsage] = {}
    for row, dialogue, is_explained, id, text, value, start, end in zip(
        *(column.tolist() for column in (rows, turns["dialogue"].to_numpy()[rows], explained, *columns)),
        strict=True,
    ):
        slot = usages.get(id) or usages.setdefault(id, SlotUsage())
        usage = slot.wordings.get(text) or slot.wordings.setdefault(text, Usage())
        slot.meanings.setdefault(value, set()).add(text)
        slot.mentions += 1
        usage.mentions += 1
        usage.dialogues.add(dialogue)
        sort = next(
            (sort for first, last, sort in evidence.found.get(row, ()) if first < end and start < last), None
        )
        if sort:
            slot.sorts[sort] += 1
            usage.personal += 1
        else:
            usage.explained += is_explained
    return usages
