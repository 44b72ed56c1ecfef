"""What each field of the ontology may take into an export. A text that is not named here is withheld.

To export a new field, give it a rule in `POLICY`:

| It holds | Rule |
|---|---|
| Ids, names, and slotlab's own words around names | `as_it_is` |
| slotlab's own words around “quoted” ones | `composed` |
| Users' turns, as `Example`s | `examples` |
| What an agent says. `{slot}` stays, and `[...]` marks a gap | `wording` |
| The same, for a bot to say as it stands | `prompt` |
| A few words of the transcripts, or a tuple of such | `phrase`, `phrases` |
| Values of slots | A rule of its own that asks `Publisher.lists` about each |

Numbers, choices among fixed words and nested records need no rule. A withheld field has its default, and a
record is left out if a field that it cannot do without is withheld. What the designer typed passes any rule.
"""

from collections.abc import Callable
from typing import Any

from slotlab.ontology.schema import (
    Aside,
    Concept,
    Ending,
    Flow,
    FormField,
    Gap,
    Group,
    Intent,
    Ontology,
    Record,
    Relation,
    Slot,
    Start,
    Step,
    Transition,
    ValuePair,
)
from slotlab.privacy.publisher import Publisher

Rule = Callable[[Publisher, Any, Any], Any]
"""Takes the record and the field's value. Returns what is exported, or None to withhold it."""


def as_it_is(_: Publisher, record: Record, value: Any) -> Any:
    return value


def withheld(_: Publisher, record: Record, value: Any) -> None:
    return None


def examples(publisher: Publisher, record: Record, value: Any) -> Any:
    return publisher.examples(value, is_plain=isinstance(record, Intent) and record.general)


def wording(publisher: Publisher, record: Record, value: Any) -> Any:
    return value and publisher.wording(value)


def prompt(publisher: Publisher, record: Record, value: Any) -> Any:
    return publisher.prompt(value)


def phrase(publisher: Publisher, record: Record, value: Any) -> Any:
    return publisher.phrase(value)


def phrases(publisher: Publisher, record: Record, value: Any) -> Any:
    return tuple(filter(None, map(publisher.phrase, value)))


def composed(publisher: Publisher, record: Record, value: Any) -> Any:
    return publisher.composed(value)


def _of_kept_slots(rule: Rule) -> Rule:
    """A candidate below the cut exports no text of the transcripts."""

    def checked(publisher: Publisher, slot: Slot, value: Any) -> Any:
        if not slot.reason:
            return rule(publisher, slot, value)
        if isinstance(value, str) and publisher.screen.is_typed(value):
            return value
        publisher.note("Gave only names and counts for candidates below the cut", bool(value), once=True)
        return None

    return checked


def _of_the_slot(method: Callable[[Publisher, Slot], Any]) -> Rule:
    return _of_kept_slots(lambda publisher, slot, _: method(publisher, slot))


def _relation_type(publisher: Publisher, relation: Relation, type: str) -> str | None:
    """One such as `prep_to` holds a word of the corpus, which a wrong parse can make a name."""
    word = type.partition("_")[2].replace("_", " ")
    is_own = type == relation.kind or (relation.status == "accepted" and relation.kind == "other")
    if is_own or publisher.phrase(word) is not None:
        return type
    return None if relation.kind == "other" else relation.kind


def _value_pairs(publisher: Publisher, relation: Relation, pairs: tuple[ValuePair, ...]) -> Any:
    lists = publisher.lists
    public = [
        one for one in pairs if lists(relation.head, one.head) and lists(relation.dependent, one.dependent)
    ]
    publisher.note("Left out pairs with a value that its slot does not list", len(pairs) - len(public))
    return tuple(public)


def _step_text(publisher: Publisher, step: Step, text: str) -> Any:
    """The designer's wording follows the names of its slots, so it may no longer be just as it was typed."""
    return text if step.reworded else wording(publisher, step, text)


def _unchanged(*fields: str) -> dict[str, Rule]:
    return dict.fromkeys(fields, as_it_is)


POLICY: dict[type[Record], dict[str, Rule]] = {
    Ontology: {**_unchanged("settings", "why_no_flows"), "omissions": withheld},
    Slot: {
        **_unchanged("id", "name", "type", "reason"),
        "sensitive": lambda publisher, slot, _: slot.id in publisher.screen.sensitive,
        "kind": lambda publisher, slot, _: publisher.kind(slot),
        "question": _of_kept_slots(prompt),
        "asked_as": _of_kept_slots(phrases),
        "values": _of_the_slot(Publisher.values),
        "examples": _of_the_slot(Publisher.made_up_examples),
        "answers": _of_the_slot(Publisher.answers),
        "pattern": _of_the_slot(Publisher.pattern),
    },
    Concept: _unchanged("id", "name"),
    Relation: {
        # A sentence has no word of the corpus but its type's, and goes where that goes.
        **_unchanged("head", "dependent", "sentence"),
        "type": _relation_type,
        "via": phrase,
        "pairs": _value_pairs,
    },
    ValuePair: _unchanged("head", "dependent"),
    Group: _unchanged("name"),
    Intent: {**_unchanged("id", "name", "topic", "slots"), "description": composed, "examples": examples},
    FormField: _unchanged("slot", "instead_of"),
    Step: {**_unchanged("id", "name", "slots"), "text": _step_text},
    Flow: _unchanged("intent"),
    Start: _unchanged("step"),
    Transition: _unchanged("source", "target"),
    Ending: _unchanged("step"),
    Aside: _unchanged("step"),
    Gap: _unchanged("intent", "reason"),
}
