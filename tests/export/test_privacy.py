"""Made-up personal data, written as people type it and as they say it."""

import json
import re
from random import Random

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotlab.corpus.model import Corpus, Turn
from slotlab.corpus.table import user_turns
from slotlab.export.formats import FORMATS, render
from slotlab.induction.model import Candidate, Candidates
from slotlab.ontology.schema import Concept, Group, Intent, Ontology, Relation, Slot, Value
from slotlab.privacy.detect import find_personal
from slotlab.privacy.found import Wording
from slotlab.privacy.public import public_names, public_view
from slotlab.privacy.questions import asked_for
from slotlab.privacy.screen import build_screen
from slotlab.privacy.vocabulary import count_words
from tests.analyses import analysis_from


def found_in(text, prompt=""):
    vocabulary = count_words([f"{prompt} {text}"])
    return [text[start:end] for start, end, _ in find_personal(Wording(text, vocabulary), asked_for(prompt))]


@pytest.mark.parametrize(
    "marked",
    [
        "write to <jo.king+x@mail.example.co.uk>, thanks",
        "it's <jo dot king at gmail dot com>",
        "use <zanele underscore 88 at acme dot co dot uk> please",
        "<jking (at) acme (dot) org>",
        "my email address is <vikramk 42 gmailcom>",
        "send it to <thandiwehotmailcom>",
        "call <(415) 555-0132> after six",
        "<+44 20 7946 0018>",
        "it is <four one five five five five oh one three two>",
        "<oh seven double seven oh, nine>",
        "card <4111 1111 1111 1111> please",
        "<4111-1111-1111-1111>",
        "my card ends in <2019>",
        "the cvv is <737>",
        "ssn <078-05-1120>",
        "<GB29NWBK60161331926819>",
        "booking <X7K2QP>",
        "yes <k 47 tb 9>",
        "the confirmation code is <QZWXRT>",
        "it's <a b one two nine>",
        "my password is <sunshine>",
        "password <moonbeamz>",
        "I live at <221B Baker Street, London NW1 6XE>",
        "bring it to <1600 north maple ave> tonight",
        "<forty two elm street>",
        "<12 5th avenue>",
        "<PO Box 77>",
        "<gandhi nagar 14>",
        "my name is <Will Power> and I need a cab",
        "my name's <oluwaseun adeyemi-brook>",
        "hi this is <xiomara>",
        "I'm <Grace>, can you help",
        "book it for Mr. <Hunter>",
        "that's spelled <k o w a l>",
        "<priya> <9876543210>",
        "I was born on <3 March 1984>",
    ],
)
def test_personal_data_is_found(marked):
    assert found_in(re.sub("[<>]", "", marked)) == re.findall("<(.*?)>", marked)


@pytest.mark.parametrize(
    ("prompt", "reply", "secret"),
    [
        ("Who am I speaking with?", "oh, it's tzipporah", "tzipporah"),
        ("Great. Please give me your full name.", "Rose Baker", "Rose Baker"),
        ("What's your password?", "sunshine", "sunshine"),
        ("Where should we deliver?", "the old mill, little snoring", "old mill, little snoring"),
        ("And the last four digits?", "2000", "2000"),
    ],
)
def test_the_agents_question_gives_a_reply_away(prompt, reply, secret):
    assert found_in(reply, prompt) == [secret]
    assert found_in(reply, "Anything else?") == []


@pytest.mark.parametrize(
    "text",
    [
        "a table for 4 at 7:30 pm on 12/03/2027",
        "send $1,250.50 or 3400 dollars",
        "two large pizzas and one 500 ml coke",
        "flights from charlotte to austin on march 3 2027",
        "I'm hungry and this is important",
        "wake me at six forty five am",
        "a 4x4 for 2 days, one way",
        "what is the phone number and the address",
        "3 tickets for the park",
        "2 x 12 oz from the 1st to 3rd, 5 pm or 6 pm",
        "at 5 p.m. 2 people",
        "the company name is on the card",
    ],
)
def test_harmless_talk_is_left_alone(text):
    assert found_in(text) == []


@settings(max_examples=60)
@given(
    st.lists(
        st.text(max_size=6) | st.sampled_from(["my name is", "@", "at", "gmail", "12", "st", "İ"]), max_size=9
    )
)
def test_any_text_gives_stretches_in_order(pieces):
    text = " ".join(pieces)
    found = find_personal(Wording(text, count_words([text])), ("name", "address", "email", "number", "birth"))
    edges = [0, *(edge for start, end, _ in found for edge in (start, end)), len(text)]
    assert edges == sorted(edges)


GIVEN = [
    "Tzipporah",
    "Oluwaseun",
    "Mirembe",
    "Kaveh",
    "Siobhan",
    "Priya",
    "Thaddeus",
    "Xiomara",
    "Jerome",
    "Anwar",
]
FAMILY = ["Adeyemi", "Vantongeren", "Okonjo", "Szczepanski", "Quill", "Rosenqvist", "Nakagawa", "Baker"]
CITIES = ["Charlotte", "Austin", "Oslo", "Tiruchirappalli", "Lima", "Ouagadougou"]
DISHES = ["chicken biryani", "gnocchi", "rose lassi", "7 up"]
SAID = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def dialogue(number):
    """Lines of (agent, user), and the customer's secrets."""
    random = Random(number)
    first, last = random.choice(GIVEN), random.choice(FAMILY)
    phone, account = (str(random.randrange(10 ** (length - 1), 10**length)) for length in (10, 6))
    spoken, house = " ".join(SAID[int(digit)] for digit in phone), random.randrange(100, 999)
    email = random.choice(
        [f"{first}.{last}@mail.org", f"{first} dot {last} at gmail dot com", f"{first}{house}gmailcom"]
    )
    address = f"{house} {random.choice(['Wrenfield', 'Maple', 'Orchard'])} Road"
    city, dish = CITIES[number % len(CITIES)], random.choice(DISHES)
    lines = [
        (
            "Hello, how can I help?",
            f"Hi, this is {first}, I want <dish:{dish}> on my flight to <city:{city}>",
        ),
        ("Sure. Anything else?", random.choice([f"a flight to <city:{city}>", f"charge account {account}"])),
        ("What is your name?", f"it is <customer:{first} {last}>"),
        (f"Thanks, {first}. Any other details?", f"reach me on <contact:{random.choice([phone, spoken])}>"),
        ("Go on.", f"{email} is the best way"),
        ("Go on.", f"I am at <where:{address}>"),
    ]
    return lines, {first, last, phone, spoken, account, address, "Wrenfield"}


@pytest.fixture
def shop(example):
    """Builds an ontology that hides nothing, and its screen. No slot's kind says that it is personal."""

    def build(extra=(), marks=None, cache=None, change=str, kinds=None):
        scripts = [dialogue(number) for number in range(40)] + [(lines, set()) for lines in extra]
        turns, examples = [], {}
        for number, (lines, _) in enumerate(scripts):
            for prompt, marked in lines:
                said = example(change(marked))
                examples[said.text] = said
                turns += [
                    Turn("", str(number), "agent", change(prompt)),
                    Turn("", str(number), "user", said.text),
                ]
        table = user_turns(Corpus(tuple(turns)))
        rows = [
            (row, span.start, span.end, span.value, span.value, span.slot)
            for row, text in enumerate(table["text"])
            for span in examples[text].spans
        ]
        mentions = pd.DataFrame(rows, columns=["turn", "start", "end", "text", "value", "candidate"])
        kinds = dict.fromkeys(mentions["candidate"], "list") | {"city": "place"} | (kinds or {})
        candidates = Candidates(tuple(Candidate(id, id, kind=kind) for id, kind in kinds.items()), mentions)
        slots = [
            Slot(
                id=id,
                name=id,
                score=1,
                count=len(own),
                kind=kinds[id],
                values=[Value(value=text, count=count) for text, count in own.value_counts().items()],
            )
            for id, own in mentions.groupby("candidate")["value"]
        ]
        intent = Intent(id="1", name="order", slots=list(kinds), examples=list(examples.values()))
        screen = build_screen(analysis_from(table, pd.DataFrame(), candidates), candidates, cache, marks)
        return (
            Ontology(slots=slots, intents=[intent]),
            screen,
            set().union(*(secrets for _, secrets in scripts)),
        )

    return build


def leaked(secrets, text):
    return {secret for secret in secrets if secret.lower() in text.lower()}


def values(view, name):
    return {value.value for slot in view.slots if slot.name == name for value in slot.values}


@pytest.mark.parametrize(
    "change", [str, lambda text: re.sub("[.,@?]", "", text.lower())], ids=["typed", "heard"]
)
def test_nothing_personal_leaves_and_the_harmless_values_stay(shop, change):
    ontology, screen, secrets = shop(change=change)
    view = public_view(ontology, screen)
    assert len(leaked(secrets, ontology.model_dump_json())) > 80
    assert leaked(secrets, view.model_dump_json()) == set()
    assert values(view, "city") == set(map(change, CITIES)) and values(view, "dish") == set(DISHES)
    assert not any(screen.is_safe(word) for word in [*GIVEN, *FAMILY, "wrenfield", "thaddeu"])
    assert all(map(screen.is_safe, ["flight", "gnocchi", "ouagadougou"]))


def test_sensitive_slots_get_a_pattern_and_stand_ins(shop):
    view = public_view(*shop()[:2])
    sensitive = [slot for slot in view.slots if slot.sensitive]
    assert {slot.name: slot.kind for slot in sensitive} == {
        "contact": "phone",
        "customer": "person",
        "where": "text",
    }
    for slot in sensitive:
        assert not slot.values and slot.examples
        assert all(re.fullmatch(slot.pattern, made_up) for made_up in slot.examples)
    answer = sensitive[1].answers[0]
    (span,) = answer.spans
    assert (
        answer.text == f"it is {span.value}" == answer.text[: span.start] + answer.text[span.start : span.end]
    )
    assert "contact, customer, where" in view.omissions[0]


def test_safe_examples_are_preferred_and_others_repaired_only_when_few(shop, example):
    ontology, screen, _ = shop()
    (intent,) = ontology.intents
    plain = [example(f"{number} tickets to <city:Oslo>") for number in range(20)]
    mixed = intent.model_copy(
        update={"examples": [one for one in intent.examples if "this is" in one.text] + plain}
    )
    assert (
        list(public_view(ontology.model_copy(update={"intents": [mixed]}), screen).intents[0].examples)
        == plain
    )
    openers = intent.model_copy(update={"examples": mixed.examples[:-20]})
    repaired = public_view(ontology.model_copy(update={"intents": [openers]}), screen).intents[0].examples
    assert len(repaired) == 20
    assert all(one.text[one.spans[1].start :] == one.spans[1].value in CITIES for one in repaired)


def test_a_stray_in_a_harmless_slot_is_withheld_but_a_city_survives_its_namesake(shop):
    strays = [
        [
            ("What is your name?", "<city:Bartholomew>"),
            ("Go on.", "<dish:4471 9920>"),
            ("Go on.", "<dish:[PII]>"),
        ]
    ]
    view = public_view(*shop([*strays, [("What is your name?", "Austin")]])[:2])
    assert values(view, "city") == set(CITIES) and values(view, "dish") == set(DISHES)
    assert "Withheld 3 values that may be personal data: city (1), dish (2)." in view.omissions


def test_what_a_person_slot_holds_is_withheld_everywhere(shop):
    extra = [[("Go on.", "pay <payee:Zephyrine> now"), ("Go on.", "some <dish:Zephyrine>")]]
    ontology, screen, _ = shop(extra, kinds={"payee": "person"})
    assert not leaked({"Zephyrine"}, public_view(ontology, screen).model_dump_json())


@pytest.mark.parametrize(
    ("question", "public"),
    [
        ("Which city?", "Which city?"),
        ("Thanks, Mirembe. Which city?", "Which city?"),
        ("Which city, Mr. Baker?", "Which city?"),
        ("I have 415-555-0132. Where to?", "Where to?"),
        ("Is it Okonjo?", None),
    ],
)
def test_prompts_lose_what_agents_repeat(shop, question, public):
    ontology, screen, _ = shop()
    asking = ontology.slots[0].model_copy(update={"question": question})
    assert public_view(Ontology(slots=[asking]), screen).slots[0].question == public


def test_names_relations_and_synonyms_are_screened_in_every_format(shop):
    ontology, screen, secrets = shop()
    city, contact, *rest = ontology.slots
    city = city.model_copy(
        update={
            "type": "okonjo",
            "asked_as": ("kaveh",),
            "values": [Value(value="Oslo", count=1, synonyms=["415 555 0132"])],
        }
    )
    named = Ontology(
        slots=[city, contact.model_copy(update={"name": "priya_number"}), *rest],
        below_cut=[Slot(id="x", name="gone", score=0, count=1, status="rejected")],
        concepts=[Concept(id="c", name="mirembe", score=0)],
        relations=[
            Relation(head="mirembe", type="sibling", dependent="city", score=1, via="anwar"),
            Relation(head="city", type="prep_xiomara", dependent="dish", score=1),
        ],
        hierarchy=[Group(name="jerome", children=[Group(name="priya_number")])],
        intents=[ontology.intents[0].model_copy(update={"name": "greet_siobhan"})],
    )
    view = public_view(named, screen)
    assert (
        public_names(named, screen)["priya_number"]
        == view.slots[1].name
        == view.hierarchy[0].children[0].name
        == "number"
    )
    assert [(one.head, one.via) for one in view.relations] == [("concept", None)] and not view.below_cut
    for format in FORMATS:
        export = render(view, format)
        text = b"".join((export.files or {"": export.data}).values()).decode(errors="ignore")
        assert not leaked(
            {*secrets, "0132"} if format == "json" else secrets,
            " ".join([text, export.preview, *export.notes]),
        )


def test_the_designer_has_the_last_word(shop):
    ontology, screen, _ = shop(marks={"dish": True, "where": False})
    view = public_view(ontology, screen)
    assert not leaked({"biryani", "chicken", "gnocchi"}, view.model_dump_json()) and not screen.is_safe(
        "chicken"
    )
    assert values(view, "where") == values(ontology, "where")


def test_a_cache_or_a_damaged_one_changes_nothing(shop, tmp_path):
    expected = public_view(*shop(cache=tmp_path)[:2])
    assert public_view(*shop(cache=tmp_path)[:2]) == expected
    (saved,) = tmp_path.glob("*/*.json")
    saved.write_text("{")
    assert public_view(*shop(cache=tmp_path)[:2]) == expected


def test_the_samples_contact_details_stay_in_the_project(project, sample_corpus):
    said = " ".join(turn.text for turn in sample_corpus.turns)
    secrets = {*re.findall(r"[\w.]+@[\w.]+\w|\d{6,}", said), *re.findall(r"[Mm]y name is \w+ (\w{4,})", said)}
    exported = json.loads(project.export().data, parse_float=lambda _: 0)
    assert len(secrets) > 100 and leaked(secrets, json.dumps(exported)) == set()


@pytest.fixture
def bare():
    """The screen of customers' turns alone, a dialogue each, in which no slot was found."""

    def build(*texts):
        table = user_turns(Corpus(tuple(Turn("", str(at), "user", text) for at, text in enumerate(texts))))
        columns = {"turn": int, "start": int, "end": int, "text": str, "value": str, "candidate": str}
        candidates = Candidates((), pd.DataFrame(columns=list(columns)).astype(columns))
        return build_screen(analysis_from(table, pd.DataFrame(), candidates), candidates)

    return build


def test_a_bare_name_is_withheld_however_many_say_it_but_a_brand_is_no_name(bare):
    screen = bare(*["priya", "kathiravan", "kia rio", "my kia rio broke", "sell my kia now"] * 6)
    assert not screen.is_safe("priya") and not screen.is_safe("kathiravan")
    assert screen.find("priya") and not screen.find("kia rio")


def test_a_rare_word_is_suspect_unless_it_was_used_as_a_noun(bare):
    screen = bare("I have a cracked windscreen", "please ask vantongeren about it")
    assert screen.is_safe("windscreen") and not screen.is_safe("vantongeren")


def test_a_street_that_is_run_together_with_its_town_is_withheld():
    texts = ["send it to elm avenuewestbrookmaine"] * 9 + ["send it to the office"] * 30
    turns = user_turns(Corpus(tuple(Turn(str(at), str(at), "user", text) for at, text in enumerate(texts))))
    said = turns["text"].str[15:]
    mentions = pd.DataFrame({"turn": turns.index, "start": 15, "end": turns["text"].str.len(), "text": said})
    candidates = Candidates((Candidate("a", "place"),), mentions.assign(value=said, candidate="a"))
    screen = build_screen(analysis_from(turns, pd.DataFrame(), candidates), candidates)
    assert not screen.allows("a", "avenuewestbrookmaine")
    assert not screen.is_safe("avenuewestbrookmaine")
    assert screen.allows("a", "office")
