"""Finding the slots of a project's own export again, by the turns that it quotes.

Ids and names would not do: new transcripts can hand both to another slot.
"""

from collections import Counter

import pandas as pd

from slotlab.curation.layers import overlaps
from slotlab.curation.state import Curation
from slotlab.importers.seeds.read import Seed, SeedSlot
from slotlab.names import snake_case

_MIN_VOTES, _MIN_SHARE = 2, 0.6


def traced(seed: Seed, curation: Curation) -> Seed:
    """The seed with the ids that its slots have now, and without its quotes."""
    seed = _without_requests(seed, curation)
    heirs = {slot.name: _heir(slot, curation) for slot in seed.slots}
    # Of slots that have since become one, that whose id it has keeps its say.
    by_claim = sorted(seed.slots, key=lambda slot: slot.id == heirs[slot.name])
    speakers = {heir: slot.name for slot in by_claim if (heir := heirs[slot.name])}

    def now(slot: SeedSlot) -> SeedSlot:
        heir = heirs[slot.name]
        id = heir or (None if slot.id in speakers else slot.id)
        return slot.model_copy(
            update={"id": id, "is_merged": speakers.get(heir or "", slot.name) != slot.name, "answers": ()}
        )

    return seed.model_copy(update={"slots": tuple(map(now, seed.slots))})


def _without_requests(seed: Seed, curation: Curation) -> Seed:
    """A bot has one slot for what users ask about. Its values name the slots that it stands for."""
    slots = {slot.name: slot for slot in seed.slots}
    for slot in seed.slots:
        names = [name for value in slot.values if (name := snake_case(value.value)) in curation.ids]
        named = curation.mentions[curation.mentions["candidate"].isin([curation.ids[name] for name in names])]
        are_asked_for = named["candidate"][named["value"].isna()].nunique() > _MIN_SHARE * len(slot.values)
        if are_asked_for and slot.name not in curation.ids:
            del slots[slot.name]
            slots |= {name: SeedSlot(name=name) for name in names if name not in slots}
    return seed.model_copy(update={"slots": tuple(slots.values())})


def _heir(slot: SeedSlot, curation: Curation) -> str | None:
    if slot.id and slot.id in curation.merged:
        return curation.merged[slot.id].heir
    spans = [
        (answer.text, span.start, span.end)
        for answer in slot.answers
        for span in answer.spans
        if span.slot == slot.name
    ]
    if not spans:
        return None
    quoted = pd.DataFrame(spans, columns=["text", "start", "end"]).reset_index(names="quote")
    texts = curation.turns["text"]
    said = texts[texts.isin(quoted["text"])].rename_axis("turn").reset_index().merge(quoted)
    # The same words may answer several questions, so a quote votes for each slot that has it somewhere.
    owners = overlaps(said, curation.mentions).drop_duplicates(["quote", "candidate"])["candidate"]
    votes = Counter(owners.tolist())
    best = max(votes, key=lambda id: (votes[id], id == slot.id), default="")
    return best if votes[best] >= max(_MIN_VOTES, _MIN_SHARE * said["quote"].nunique()) else None
