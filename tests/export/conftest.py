"""Small ontologies written out in full, so that every expected answer can be read off them."""

import re

import pytest

from slotlab.ontology.schema import Concept, Example, Group, Intent, Ontology, Relation, Slot, Span, Value


def _example(marked):
    """From "to <destination:Oslo>"."""
    text, spans = "", []
    for plain, slot, value in re.findall(r"(?s)(.*?)(?:<(\w+):(.*?)>|$)", marked):
        text += plain
        if slot:
            spans.append(Span(slot=slot, start=len(text), end=len(text + value), value=value))
            text += value
    return Example(text=text, spans=spans)


def _slot(name, *values, **fields):
    listed = [Value(value=value, count=9 - at, synonyms=rest) for at, (value, *rest) in enumerate(values)]
    return Slot(**{"id": f"id-{name}", "score": 0.1, "count": 20, "values": listed} | fields, name=name)


@pytest.fixture
def example():
    return _example


@pytest.fixture
def slot():
    return _slot


@pytest.fixture
def trips():
    city = {"kind": "place", "type": "city"}
    return Ontology(
        slots=[
            _slot("origin", ["New York", "nyc"], ["Oslo"], question="Where from?", **city),
            _slot("destination", ["Oslo"], ["Lima"], question="Where to?", **city),
            _slot("day", kind="date", examples=["tomorrow", "3 May"], question="Which day?"),
            _slot("cabin", ["economy", "coach", "standard"], ["business"]),
            _slot(
                "reference",
                kind="pattern",
                sensitive=True,
                pattern="[A-Za-z]{2}[ -]?[0-9]{4}",
                examples=["QX4821", "LM9075"],
                question="What is your reference?",
            ),
            _slot("meal", ["vegan"], ["halal"]),
            _slot("fare", asked=20, asked_as=["price", "cost"]),
        ],
        below_cut=[_slot("stray", ["thing"], reason="Too rare.")],
        concepts=[Concept(id="id-flight", name="flight", score=0.3, count=40)],
        relations=[
            Relation(head="flight", type="prep_from", dependent="origin", score=0.5, count=12),
            Relation(head="flight", type="prep_to", dependent="destination", score=0.25, count=9),
            Relation(head="origin", type="sibling", dependent="destination", score=0.125, via="flight"),
        ],
        hierarchy=[
            Group(name="route", children=[Group(name="origin"), Group(name="destination")]),
            Group(name="day"),
        ],
        intents=[
            Intent(
                id="id-book",
                name="book_flight",
                count=30,
                slots=["destination", "origin", "day", "cabin"],
                examples=[
                    _example("I want to fly from <origin:nyc> to <destination:Oslo>."),
                    _example("A seat to <destination:Lima> <day:tomorrow>, please 🙂"),
                    _example("2 tickets in <cabin:coach>"),
                ],
            ),
            Intent(
                id="id-cancel",
                name="cancel",
                count=10,
                slots=["reference"],
                examples=[_example("cancel booking <reference:QX4821>"), _example("I can't travel any more")],
            ),
        ],
    )


@pytest.fixture
def awkward():
    """Text that means something to one format or another."""
    return [
        "=1+1",
        "@SUM(A1)",
        "#N/A",
        "007",
        "no",
        "1e3",
        "${HOME}",
        'say "hi"\\users',
        "it's: #1",
        '"""',
        "<img src=x onerror=alert(1)></script>&amp;",
        "a]]>b",
        "[x](y)",
        "{z}",
        "../../etc",
        "naïve 🙂",
    ]


@pytest.fixture
def hostile(awkward):
    names = ["../a/b", "con", "requested_slot", "line_1", "größe", "x" * 40, "x" * 41]
    examples = [Example(text=f"please {text} now") for text in awkward]
    values = [[text, f"also {text}"] for text in awkward]
    return Ontology(
        slots=[
            _slot("thing", *values, ["bell\x07ring\nline"], question='Which <b>"one"</b>: ${HOME}?'),
            *(_slot(name, [f"value {at}"], question="=A1?") for at, name in enumerate(names)),
        ],
        relations=[Relation(head="thing", type='prep_"<', dependent="../a/b", score=0.5, via="<i>")],
        hierarchy=[Group(name="<g>/h", children=[Group(name="thing"), Group(name="con")])],
        intents=[
            Intent(id="1", name="faq/../ask", slots=["thing", *names], examples=examples),
            Intent(id="2", name="restart", examples=[Example(text="please no now")]),
        ],
    )
