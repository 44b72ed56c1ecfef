"""Small ontologies written out in full, so that every expected answer can be read off them."""

import re

import pytest

from slotlab.ontology.schema import (
    Concept,
    Ending,
    Example,
    Flow,
    FormField,
    Group,
    Intent,
    Ontology,
    Reach,
    Relation,
    Share,
    Slot,
    Span,
    Start,
    Step,
    Transition,
    Value,
)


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
    count = sum(value.count for value in listed) or 20
    return Slot(**{"id": f"id-{name}", "score": 0.1, "count": count, "values": listed} | fields, name=name)


def _flow(intent, start, *transitions, **fields):
    ways = [Transition(source=a, target=b, when=when, count=count) for a, b, when, count in transitions]
    return Flow(intent=intent, starts=[Start(step=start, count=ways[0].count)], transitions=ways, **fields)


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
                form=[
                    *(FormField(slot=name) for name in ("destination", "origin", "day")),
                    FormField(slot="cabin", required=False),
                ],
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
                form=[FormField(slot="reference")],
                examples=[_example("cancel booking <reference:QX4821>"), _example("I can't travel any more")],
            ),
        ],
    )


@pytest.fixture
def library():
    """A renewal needs a card and its code, or else a postcode and a surname; then a branch, and a yes."""
    secret = {"kind": "pattern", "sensitive": True}
    steps = [
        ("ask_card", "ask", "Your card number?"),
        ("ask_code", "ask", "And its code?"),
        ("ask_postcode", "ask", "Your postcode?"),
        ("ask_surname", "ask", "Your surname?"),
        ("ask_branch", "ask", "Which branch?"),
        ("confirm", "confirm", "Renew at {branch}, then?"),
        ("renewed", "done", "Renewed until [...]."),
        ("overdue", "refuse", "It is overdue, so I cannot."),
        ("unverified", "refuse", "I cannot tell that the card is yours."),
        ("more", "anything_else", "Anything more today?"),
        ("bye", "bye", "Happy reading!"),
        ("bye_by_name", "bye", "Bye, [...]!"),
        ("sorry", "apologise", "Sorry to hear that."),
        ("ask_title", "ask", "Which title?"),
        ("to_desk", "handoff", "The front desk will take it from here."),
    ]
    instead = {"required": False, "instead_of": ["card", "code"]}
    return Ontology(
        slots=[
            _slot(
                "card",
                pattern="[0-9]{8}",
                examples=["20417765", "88310452"],
                question="Your card number?",
                **secret,
            ),
            _slot("code", pattern="[0-9]{4}", examples=["4821", "9075"], question="And its code?", **secret),
            _slot("postcode", examples=["QX4 8LM", "ZB9 1TT"], question="Your postcode?", **secret),
            _slot(
                "surname", kind="person", sensitive=True, examples=["Arden", "Moss"], question="Your surname?"
            ),
            _slot("branch", ["central", "main"], ["harbour"], question="Which branch?"),
            _slot("weeks", kind="number", examples=["2", "3"]),
            _slot("title", kind="text", examples=["the atlas"], question="Which title?"),
        ],
        intents=[
            Intent(
                id="id-renew",
                name="renew_loan",
                count=60,
                dialogues=60,
                share=0.6,
                topic="loans",
                description="Customers want to keep a book for longer.",
                form=[
                    FormField(slot="card"),
                    FormField(slot="code"),
                    FormField(slot="branch"),
                    FormField(slot="weeks", required=False),
                    FormField(slot="postcode", **instead),
                    FormField(slot="surname", **instead),
                ],
                examples=[
                    _example("I would like to renew my loan"),
                    _example("renew it for <weeks:2> weeks"),
                ],
            ),
            Intent(
                id="id-lost",
                name="report_lost_book",
                count=25,
                dialogues=25,
                share=0.25,
                topic="loans",
                form=[FormField(slot="title")],
                examples=[_example("I have lost a book"), _example("my book has gone missing")],
            ),
            Intent(
                id="id-person",
                name="wants_staff",
                general=True,
                acts=["human"],
                examples=[_example("get me a librarian")],
            ),
        ],
        coverage=Reach(dialogues=100, covered=73),
        uncovered=Share(count=15, dialogues=15, share=0.15),
        steps=[
            Step(
                name=name,
                act=act,
                text=text,
                slots=[name[4:]] if act == "ask" else [],
                count=90 if name == "bye_by_name" else 50,
            )
            for name, act, text in steps
        ],
        flows=[
            _flow(
                "renew_loan",
                "ask_card",
                ("ask_card", "ask_code", "value", 60),
                ("ask_code", "ask_postcode", "cannot_answer", 35),
                ("ask_postcode", "ask_surname", "value", 30),
                ("ask_branch", "overdue", "value", 26),
                ("ask_code", "ask_branch", "value", 25),
                ("ask_surname", "ask_branch", "value", 25),
                ("ask_branch", "confirm", "value", 24),
                ("confirm", "renewed", "yes", 22),
                ("renewed", "more", None, 22),
                ("more", "bye", "no", 20),
                ("ask_postcode", "unverified", "cannot_answer", 5),
                dialogues=60,
                covered=48,
                endings=[
                    Ending(step="overdue", outcome="refused", count=26),
                    Ending(step="bye", outcome="completed", count=24),
                    Ending(step="unverified", outcome="refused", count=10),
                ],
            ),
            _flow(
                "report_lost_book",
                "sorry",
                ("sorry", "ask_title", None, 25),
                ("ask_title", "to_desk", "value", 25),
                dialogues=25,
                covered=25,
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
        steps=[Step(name=f"<i>{at}", act="done", text=text, count=1) for at, text in enumerate(awkward)],
        flows=[_flow("faq/../ask", "<i>10", ("<i>10", "<i>6", None, 2), ("<i>6", "<i>12", None, 2))],
        intents=[
            Intent(
                id="1",
                name="faq/../ask",
                slots=["thing", *names],
                form=[FormField(slot=name) for name in ("thing", *names)],
                examples=examples,
            ),
            Intent(id="2", name="restart", examples=[Example(text="please no now")]),
        ],
    )
