"""Intents as candidates whose mentions are whole turns, so that edits and anchors serve them too."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from slotlab.candidates.model import Candidate, Candidates
from slotlab.curation.state import Curation
from slotlab.ontology.intents import InducedIntent, describe_intent
from slotlab.ontology.schema import Intent


def as_curation(intents: Sequence[InducedIntent], turns: pd.DataFrame) -> Curation:
    """The most typical turns come first, so that a merged intent starts with the best of each part."""
    sizes = [len(intent.turns) for intent in intents]
    rows = np.concatenate([np.empty(0, np.int64), *(intent.turns for intent in intents)])
    depths = np.concatenate([np.empty(0), *(np.arange(size) / size for size in sizes)])
    owners = pd.array([intent.id for intent in intents], "str").repeat(sizes)
    texts = turns["text"].array.take(rows)
    mentions = pd.DataFrame({"turn": rows, "start": 0, "end": 1, "text": texts, "candidate": owners})
    items = tuple(Candidate(intent.id, intent.name) for intent in intents)
    return Curation.unedited(turns, Candidates(items, mentions.take(np.argsort(depths, kind="stable"))))


def kept_intents(curation: Curation, candidates: Candidates, slots: Mapping[str, str]) -> tuple[Intent, ...]:
    """The intents that are not rejected, the commonest first. `slots` names those above the cut, by id."""
    owners, rows = curation.mentions["candidate"], curation.mentions["turn"].to_numpy()
    intents = (
        describe_intent(id, item.name, rows[(owners == id).to_numpy()], curation.turns, candidates, slots)
        for id, item in curation.items.items()
        if curation.is_kept(id)
    )
    return tuple(sorted(intents, key=lambda intent: (-intent.count, intent.id)))
