"""The one view of an ontology that leaves the project, built field by field under the policy."""

from collections.abc import Iterator
from functools import cache
from types import NoneType
from typing import Any, Literal, TypeVar, get_args, get_origin

from slotlab.ontology.schema import Ontology, Record
from slotlab.privacy.policy import POLICY, Rule
from slotlab.privacy.publisher import Publisher
from slotlab.privacy.screen import Screen

Some = TypeVar("Some", bound=Record)
_TEXTLESS = (bool, int, float, NoneType, Ellipsis)


def public_view(ontology: Ontology, screen: Screen) -> Ontology:
    """The ontology with only what is known to be safe, and without what the designer rejected."""
    said = [step.text for step in ontology.steps] + [slot.question or "" for slot in ontology.slots]
    screen.detector.read_ahead(filter(None, said), "agent")
    publisher = Publisher(ontology, screen)
    view = published(ontology, publisher)
    assert view
    return view.model_copy(update={"omissions": tuple(publisher.omissions())})


def published(record: Some, publisher: Publisher) -> Some | None:
    """None if it is rejected, or cannot do without a field that is withheld."""
    if getattr(record, "status", None) == "rejected":
        return None
    outer, fields = publisher.owner, {}
    publisher.owner = getattr(record, "name", None) or getattr(record, "head", None) or outer
    for name, field in type(record).model_fields.items():
        value = getattr(record, name)
        if rule := rule_for(type(record), name):
            value = rule(publisher, record, value)
        elif value:
            publisher.note(f"Left out {name}, which no rule lets into exports")
            value = None
        if value is not None or (getattr(record, name) is None and field.is_required()):
            fields[name] = value
    publisher.owner = outer
    required = {name for name, field in type(record).model_fields.items() if field.is_required()}
    return type(record)(**fields) if required <= fields.keys() else None


def rule_for(record: type[Record], field: str) -> Rule | None:
    """None for a field that could hold text, and that the policy does not name."""
    return POLICY.get(record, {}).get(field, _nested if _is_textless(record, field) else None)


@cache
def _is_textless(record: type[Record], field: str) -> bool:
    leaves = _leaves(record.model_fields[field].annotation)
    return all(leaf in _TEXTLESS or (isinstance(leaf, type) and issubclass(leaf, Record)) for leaf in leaves)


def _leaves(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) is not Literal:
        arguments = get_args(annotation)
        yield from (
            (leaf for argument in arguments for leaf in _leaves(argument)) if arguments else [annotation]
        )


def _nested(publisher: Publisher, owner: Record, value: Any) -> Any:
    if isinstance(value, Record):
        return published(value, publisher)
    if isinstance(value, dict):
        return {key: _nested(publisher, owner, one) for key, one in value.items()}
    if isinstance(value, tuple | list):
        pairs = ((one, _nested(publisher, owner, one)) for one in value)
        return tuple(new for old, new in pairs if new is not None or old is None)
    return value
