"""A seed's intents set against the reasons that the transcripts show."""

from collections.abc import Sequence

import numpy as np

from slotlab.curation.intents.curated import Curated
from slotlab.importers.seeds.read import SeedIntent
from slotlab.models.readings import unit_vectors
from slotlab.names import snake_case, spoken
from slotlab.ontology.curated_intents import summaries
from slotlab.ontology.schema import Record

_TEXTS_COMPARED = 20
_ALIKE = 0.6
"""The cosine at which a seed's intent covers one of the transcripts'."""


class SeededIntent(Record):
    """An intent of the transcripts."""

    name: str
    dialogues: int
    share: float
    seed_name: str | None
    """The seed's intent that covers it, if any does."""


def seeded_intents(seeds: Sequence[SeedIntent], curated: Curated) -> tuple[list[SeededIntent], list[str]]:
    """The transcripts' intents, and the names of the seed's that are like none of them."""
    steered, requests = curated.steering.intents, curated.requests
    intents = [one for one in summaries(curated).values() if one.count and not steered[one.id].rejected]
    if not intents:
        return [], [seed.name for seed in seeds]

    def middle(name: str, texts: Sequence[str]) -> np.ndarray:
        return unit_vectors(requests.place([spoken(snake_case(name)), *texts[:_TEXTS_COMPARED]]).sum(axis=0))

    ours = [middle(one.name, requests.texts(curated.rows(one.id)[:_TEXTS_COMPARED])) for one in intents]
    theirs = [middle(seed.name, [example.text for example in seed.examples]) for seed in seeds]
    same_name = np.array([[one.name == snake_case(seed.name) for seed in seeds] for one in intents])
    likeness = np.stack(ours) @ np.stack(theirs).T + same_name
    found = [
        SeededIntent(
            name=intent.name,
            dialogues=intent.dialogues,
            share=intent.share,
            seed_name=seeds[row.argmax()].name if row.max() >= _ALIKE else None,
        )
        for intent, row in zip(intents, likeness, strict=True)
    ]
    return found, [seed.name for seed, column in zip(seeds, likeness.T, strict=True) if column.max() < _ALIKE]
