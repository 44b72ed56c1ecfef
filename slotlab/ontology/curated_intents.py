"""Intents as candidates whose mentions are whole turns, so that edits and anchors serve them too."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from slotlab.curation.state import Curation
from slotlab.induction.intents import InducedIntent
from slotlab.induction.model import Candidate, Candidates
from slotlab.ontology.intents import describe_intent
from slotlab.ontology.schema import Example, Intent
from slotlab.ontology.structure import Structure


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


def kept_intents(curation: Curation, structure: Structure, slots: Mapping[str, str]) -> tuple[Intent, ...]:
    """The intents that are not rejected, the commonest first. `slots` names those above the cut, by id."""
    owners, rows = curation.mentions["candidate"], curation.mentions["turn"].to_numpy()
    intents = []
    for id in filter(curation.is_kept, curation.items):
        own = rows[(owners == id).to_numpy()]
        key = own.tobytes(), tuple(slots)
        # Described with ids for names, so that no rename calls for the work again.
        if key not in structure.intents:
            by_id = {slot: slot for slot in slots}
            structure.intents[key] = describe_intent(id, id, own, curation.turns, structure.candidates, by_id)
        intents.append(_named(structure.intents[key], curation.items[id], slots))
    return tuple(sorted(intents, key=lambda intent: (-intent.count, intent.id)))


def _named(intent: Intent, item: Candidate, slots: Mapping[str, str]) -> Intent:
    examples = tuple(
        Example(
            text=example.text,
            spans=tuple(span.model_copy(update={"slot": slots[span.slot]}) for span in example.spans),
        )
        for example in intent.examples
    )
    own = tuple(slots[slot] for slot in intent.slots)
    return intent.model_copy(update={"id": item.id, "name": item.name, "slots": own, "examples": examples})
