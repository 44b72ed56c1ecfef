"""The general intents, on which every script relies whether or not the transcripts show them."""

from collections.abc import Iterator

from slotlab.english.bots import GENERAL_EXAMPLES, LACKING
from slotlab.english.intents import GENERAL_INTENTS
from slotlab.english.words import plain
from slotlab.export.bot.requests import is_sayable
from slotlab.names import spoken
from slotlab.ontology.schema import Example, Intent, Ontology
from slotlab.text import listed


def general_intents(view: Ontology, notes: list[str]) -> dict[str, Intent]:
    """By act. Those of the ontology keep their names, and their examples follow the stock ones."""
    stock = {plain(text) for texts in GENERAL_EXAMPLES.values() for text in texts}
    found: dict[str, Intent] = {intent.acts[0]: intent for intent in view.intents if intent.acts}
    labelled = {intent.name: intent for intent in view.intents if not intent.acts}
    general, added = {}, []
    for act, (name, description) in GENERAL_INTENTS.items():
        if not (intent := found.get(act) or labelled.get(name)):
            intent = Intent(id=name, name=name, description=description)
            added.append(name)
        # A stock example has its own intent, wherever the transcripts' reader put the same words.
        said = (
            example.text
            for example in filter(is_sayable, intent.examples)
            if plain(example.text) not in stock
        )
        texts = (*GENERAL_EXAMPLES[act], *(_lacking(view) if act == "cannot_answer" else ()), *said)
        examples = tuple(Example(text=text) for text in texts)
        general[act] = intent.model_copy(update={"examples": examples, "form": ()})
    if added:
        notes.append(f"Added general intents that any bot needs: {listed(added)}.")
    return general


def _lacking(view: Ontology) -> Iterator[str]:
    """Ways to say that a slot with a stand-in is missing, but for those with which users make a request."""
    requests = {plain(one.text) for intent in view.intents if not intent.acts for one in intent.examples}
    slots = (slot for intent in view.intents for field in intent.form for slot in field.instead_of)
    texts = (template.format(slot=spoken(slot)) for slot in dict.fromkeys(slots) for template in LACKING)
    return (text for text in texts if plain(text) not in requests)
