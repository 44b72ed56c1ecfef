"""The one view of an ontology that leaves the project: the only place where personal data is removed."""

from collections.abc import Iterable, Iterator, Mapping

from slotlab.kinds import Kind
from slotlab.names import unused
from slotlab.ontology.schema import Group, Intent, Ontology, Relation, Slot, Value, named_items
from slotlab.privacy.answers import Answers
from slotlab.privacy.examples import Examples, safe_prompt
from slotlab.privacy.found import Sort
from slotlab.privacy.screen import Screen
from slotlab.text import counted, listed

_ANSWERS, _STAND_INS = 15, 6
_KINDS: dict[Sort, Kind] = {
    "name": "person",
    "email": "email",
    "phone": "phone",
    "number": "pattern",
    "address": "text",
    "birth": "date",
    "other": "text",
}


def public_view(ontology: Ontology, screen: Screen) -> Ontology:
    """The ontology without its customers' personal data, and without what the designer rejected."""
    names = public_names(ontology, screen)
    slots = [slot for slot in ontology.slots if slot.status != "rejected"]
    below_cut = [slot for slot in ontology.below_cut if slot.status != "rejected"]
    kept = {slot.name: names[slot.name] for slot in slots}
    examples = Examples(screen, {slot.name: slot.id for slot in slots}, names)
    answers = Answers(screen.turns, screen.mentions, {slot.id: slot.name for slot in slots})
    ends = kept | {concept.name: names[concept.name] for concept in ontology.concepts}
    # Built afresh, so that a part added to the ontology stays private until it is screened here.
    view = Ontology(
        settings=ontology.settings,
        slots=tuple(
            _slot(slot, names, screen).model_copy(
                update={"answers": examples.choose(answers.of(slot.id), _ANSWERS)}
            )
            for slot in slots
        ),
        below_cut=tuple(_slot(slot, names, screen) for slot in below_cut),
        concepts=tuple(
            concept.model_copy(update={"name": names[concept.name]}) for concept in ontology.concepts
        ),
        relations=tuple(_relations(ontology.relations, ends, screen)),
        hierarchy=tuple(_groups(ontology.hierarchy, kept, screen)),
        intents=tuple(_intents(ontology.intents, kept, examples, screen)),
        uncovered=ontology.uncovered,
    )
    omissions = _omissions([*slots, *below_cut], ontology.intents, view)
    return view.model_copy(update={"omissions": tuple(omissions)})


def public_names(ontology: Ontology, screen: Screen) -> dict[str, str]:
    """The name that exports give each slot and concept: its own, unless that holds personal data."""
    items = named_items(ontology)
    names = {item.name: item.name for item in items}
    for item in items:
        # A name that is its own id comes from a model's fixed inventory, not from the transcripts.
        if item.name != item.id and not screen.is_safe_name(item.name):
            sensitive = screen.sensitive.get(item.id)
            blank = sensitive.sort if sensitive else "slot" if isinstance(item, Slot) else "concept"
            names[item.name] = unused(_blanked(item.name, blank, screen), names.values())
    return names


def _blanked(name: str, blank: str, screen: Screen) -> str:
    return "_".join(filter(screen.is_safe_name, name.split("_"))) or blank


def _slot(slot: Slot, names: Mapping[str, str], screen: Screen) -> Slot:
    update: dict[str, object] = {
        "name": names[slot.name],
        "type": slot.type if screen.is_safe_name(slot.type) else names[slot.name],
        "question": slot.question and safe_prompt(slot.question, screen),
        "asked_as": tuple(filter(screen.is_safe, slot.asked_as)),
        "reason": slot.reason if screen.is_safe_name(slot.reason or "") else None,
    }
    if sensitive := screen.sensitive.get(slot.id):
        update |= {"sensitive": True, "kind": _KINDS[sensitive.sort], "pattern": sensitive.pattern}
        update |= {"values": (), "examples": sensitive.stand_ins[:_STAND_INS]}
    else:
        update["values"] = tuple(_values(slot, screen))
        update["examples"] = tuple(text for text in slot.examples if screen.allows(slot.id, text))
        update["pattern"] = slot.pattern if screen.is_safe_name(slot.pattern or "") else None
    return slot.model_copy(update=update)


def _values(slot: Slot, screen: Screen) -> Iterator[Value]:
    for value in slot.values:
        if wordings := [text for text in (value.value, *value.synonyms) if screen.allows(slot.id, text)]:
            yield value.model_copy(update={"value": wordings[0], "synonyms": tuple(wordings[1:])})


def _relations(relations: Iterable[Relation], names: Mapping[str, str], screen: Screen) -> Iterator[Relation]:
    for relation in relations:
        # A type such as prep_to holds a word of the corpus, which a wrong parse can make a name.
        is_safe = screen.has_safe_words(relation.type.partition("_")[2])
        if is_safe and relation.head in names and relation.dependent in names:
            via = relation.via if relation.via and screen.is_safe(relation.via) else None
            update = {"head": names[relation.head], "dependent": names[relation.dependent], "via": via}
            yield relation.model_copy(update=update)


def _groups(groups: Iterable[Group], names: Mapping[str, str], screen: Screen) -> Iterator[Group]:
    for group in groups:
        if children := tuple(_groups(group.children, names, screen)):
            yield Group(name=_blanked(group.name, "group", screen), children=children)
        elif not group.children and group.name in names:
            yield Group(name=names[group.name])


def _intents(
    intents: tuple[Intent, ...], names: Mapping[str, str], examples: Examples, screen: Screen
) -> Iterator[Intent]:
    taken = {intent.name for intent in intents}
    for intent in intents:
        if (name := _blanked(intent.name, "intent", screen)) != intent.name:
            taken.add(name := unused(name, taken))
        slots = tuple(names[slot] for slot in intent.slots if slot in names)
        is_safe = screen.is_safe_name(intent.description) and not screen.find(intent.description)
        update = {"name": name, "slots": slots, "examples": examples.choose(intent.examples)}
        update["description"] = intent.description if is_safe else ""
        yield intent.model_copy(update=update | {"topic": _blanked(intent.topic, "other", screen)})


def _omissions(slots: list[Slot], intents: tuple[Intent, ...], view: Ontology) -> Iterator[str]:
    pairs = list(zip(slots, (*view.slots, *view.below_cut), strict=True))
    if sensitive := [slot.name for slot in view.slots if slot.sensitive]:
        yield f"Gave sensitive slots a pattern and made-up examples in place of values: {listed(sensitive)}."
    lost = {new.name: len(old.values) - len(new.values) for old, new in pairs if not new.sensitive}
    if any(lost.values()):
        where = listed(f"{name} ({count})" for name, count in lost.items() if count)
        yield f"Withheld {counted(sum(lost.values()), 'value')} that may be personal data: {where}."
    if renamed := [new.name for old, new in pairs if old.name != new.name]:
        yield f"Took what may be personal data out of the names of {listed(renamed)}."
    if prompts := [new.name for old, new in pairs if old.question != new.question]:
        yield f"Cut or withheld prompts that may repeat personal data: {listed(prompts)}."
    said = {example.text for intent in view.intents for example in intent.examples}
    if changed := sum(example.text not in said for intent in intents for example in intent.examples):
        yield f"Withheld or gave stand-ins to {counted(changed, 'example')} that may hold personal data."
