"""The curated intents as the ontology's records, with their shares, descriptions and topics."""

from collections.abc import Mapping
from functools import lru_cache
from typing import cast

import numpy as np

from slotlab.acts import UserAct
from slotlab.curation.intents.curated import Curated
from slotlab.english.intents import GENERAL_INTENTS, GENERAL_TOPIC
from slotlab.induction.intents.name import Group, describe
from slotlab.induction.intents.topics import find_topics
from slotlab.models.readings import unit_vectors
from slotlab.ontology.intents import MAX_EXAMPLES, slots_and_examples
from slotlab.ontology.schema import Example, Intent, Share
from slotlab.ontology.structure import Structure

_DIGITS = 4


@lru_cache(4)
def summaries(curated: Curated) -> dict[str, Intent]:
    """Every intent by id, without slots and examples: the commonest first, and general ones last."""
    steered = curated.steering.intents
    shown = [id for id, intent in steered.items() if intent.kept or len(curated.rows(id))]
    general = {id for id in shown if steered[id].is_general}
    groups = {id: _group(curated, id) for id in shown if id not in general}
    topics = _topics(curated, groups)
    intents = [
        Intent(
            id=id,
            name=steered[id].name,
            description=steered[id].description
            or (
                GENERAL_INTENTS[steered[id].acts[0]][1]
                if id in general
                else describe(steered[id].name, groups[id], curated.requests.known)
            ),
            topic=steered[id].topic or topics.get(id, GENERAL_TOPIC),
            general=id in general,
            acts=cast(tuple[UserAct, ...], steered[id].acts) if id in general else (),
            **dict(share_of(curated, curated.rows(id))),
        )
        for id in shown
    ]
    intents.sort(key=lambda intent: (intent.general, -intent.dialogues, -intent.count, intent.id))
    return {intent.id: intent for intent in intents}


def kept_intents(curated: Curated, structure: Structure, slots: Mapping[str, str]) -> tuple[Intent, ...]:
    """The intents that are not rejected. `slots` names those above the cut, by id."""
    kept = [id for id in summaries(curated) if not curated.steering.intents[id].rejected]
    return tuple(whole_intent(curated, id, structure, slots) for id in kept)


def whole_intent(curated: Curated, id: str, structure: Structure, slots: Mapping[str, str]) -> Intent:
    """One of the `summaries`, with its slots and examples."""
    intent = summaries(curated)[id]
    key = curated.rows(id).tobytes(), intent.general, tuple(slots)
    # Described with ids for names, so that no rename calls for the work again.
    if key not in structure.intents:
        structure.intents[key] = slots_and_examples(curated, intent, structure.candidates, list(slots))
    own, examples = structure.intents[key]
    examples = (*_typed(curated, id), *(_named(example, slots) for example in examples))[:MAX_EXAMPLES]
    return intent.model_copy(update={"slots": tuple(map(slots.get, own)), "examples": examples})


def uncovered(curated: Curated) -> Share:
    """The requests that no exported intent has: the pile, and those of rejected intents."""
    table = curated.assignment
    exported = [id for id, intent in curated.steering.intents.items() if not intent.rejected]
    return share_of(curated, np.flatnonzero(table["is_request"] & ~table["intent"].isin(exported)))


def share_of(curated: Curated, rows: np.ndarray) -> Share:
    dialogues = curated.placed.turns["dialogue"].to_numpy()
    count = len(np.unique(dialogues[rows]))
    return Share(count=len(rows), dialogues=count, share=round(count / (int(dialogues[-1]) + 1), _DIGITS))


def _group(curated: Curated, id: str) -> Group:
    prototypes, owners = curated.classifier
    middle = unit_vectors(prototypes[np.isin(owners, id)].sum(axis=0, keepdims=True))[0]
    return Group(middle, curated.steering.inducer.words.usage(curated.rows(id)))


def _topics(curated: Curated, groups: Mapping[str, Group]) -> dict[str, str]:
    if not groups:
        return {}
    names = [curated.steering.intents[id].name for id in groups]
    return dict(zip(groups, find_topics(names, list(groups.values()), curated.requests), strict=True))


def _typed(curated: Curated, id: str) -> list[Example]:
    """The designer's examples that no customer has said."""
    taught = {key: lesson.text for key, lesson in curated.steering.lessons.items() if lesson.intent == id}
    said = set(curated.placed.folded.iloc[curated.rows(id)]) if taught else ()
    return [Example(text=text) for key, text in taught.items() if key not in said]


def _named(example: Example, slots: Mapping[str, str]) -> Example:
    spans = tuple(span.model_copy(update={"slot": slots[span.slot]}) for span in example.spans)
    return Example(text=example.text, spans=spans)
