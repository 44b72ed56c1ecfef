"""A small helpdesk, whose chats have what real ones do: masks, handles, and asks with no question mark."""

import random

import numpy as np
import pytest

import slotlab
from slotlab import Corpus, Turn
from slotlab.corpus.table import user_turns
from slotlab.induction.analysis import analyse
from slotlab.induction.safe_words import SafeWords
from slotlab.induction.slots.cluster import Groups
from slotlab.induction.slots.extract import Spans
from slotlab.induction.slots.name import foreignness
from slotlab.induction.slots.prompts import names_another
from slotlab.induction.tagging import read_turns
from slotlab.models.readings import SPAN
from tests.analyses import MODELS

GOODS = ["kettle", "toaster", "blender", "desk lamp", "hair dryer", "heater"]
SIDES = ["north", "south", "east", "west"]
PETS = ["Biscuit", "Rex", "Tiger", "Pepper", "Bella", "Milo", "Smokey", "Luna"]
SURNAMES = ["Okafor", "Lindqvist", "Moreau", "Patel", "Kowalski", "Reyes", "Brandt", "Nolan"]
ASKS = {
    "order": "I'll just need the order number then.",
    "maiden": "Please tell me your mother's maiden name.",
    "pet": "And the name of your first pet.",
    "side": "Which of our shops is nearest to you?",
}


def chat(choose):
    side = choose(SIDES)
    return [
        choose(
            [
                "@HomeHelp my {} has not arrived",
                "I want to return the {} https://pic.example/a1",
                "[noise] where is my {}",
            ]
        ).format(choose(GOODS)),
        f"Sorry to hear that. {ASKS['order']} It is on your receipt.",
        choose(["#NUMBER#", "it's #NUMBER#", f"{choose(range(10**6, 10**7))}"]),
        ASKS["maiden"],
        choose(SURNAMES),
        ASKS["pet"],
        choose(PETS),
        ASKS["side"],
        choose([side, f"the {side}", f"the one in the {side} part of town"]),
        "Thanks, all done.",
        "thank you",
    ]


@pytest.fixture(scope="module")
def corpus():
    choose = random.Random(0).choice
    return Corpus(
        tuple(
            Turn(f"{number}-{at}", str(number), ("user", "agent")[at % 2], text)
            for number in range(45)
            for at, text in enumerate(chat(choose))
        )
    )


@pytest.fixture(scope="module")
def helpdesk(corpus, tmp_path_factory):
    return slotlab.Project.induce(tmp_path_factory.mktemp("helpdesk") / "project", corpus)


def slot_of(project, text, prompt=""):
    (found,) = project.decode_text(text, prompt)
    return next(slot for slot in project.ontology().slots if slot.name == found.slot)


def as_one_span(text):
    records, turns = np.zeros(1, SPAN), user_turns(Corpus((Turn("1", "1", "user", text),)))
    records["end"] = len(text)
    return Spans.at(records, np.array([0]), turns), turns


def test_the_businesss_own_nouns_are_one_list(helpdesk):
    slot = slot_of(helpdesk, "my kettle has not arrived")
    assert slot.name in {"product", "item", "appliance", "device"}
    assert {value.value for value in slot.values} >= set(GOODS)


def test_a_name_is_foreign_for_a_word_that_is_neither_said_here_nor_usual_anywhere(helpdesk):
    safe = SafeWords(helpdesk.draft().analysis)
    names = ("kettles", "shop_type", "passengers", "shop_station")
    assert [name for name in names if foreignness(name, MODELS, safe)] == ["passengers", "shop_station"]


def test_a_prompt_needs_no_question_mark_and_may_stand_in_the_middle(helpdesk):
    slot = slot_of(helpdesk, "4471902", ASKS["order"])
    assert (slot.name, slot.question) == ("order_number", ASKS["order"])


@pytest.mark.parametrize(
    ("span", "value"),
    [("(4471902)", "4471902"), ("(3 May", "3 May"), ("22 cm)", "22 cm"), ("(020) 7946", "(020) 7946")],
)
def test_a_value_keeps_only_its_own_brackets(span, value):
    assert as_one_span(span)[0].table["text"].tolist() == [value]


@pytest.mark.parametrize(("span", "value"), [('bed "', "bed"), ('" Oslo "', "Oslo"), ('55"', '55"')])
def test_a_value_loses_a_loose_quotation_mark_but_not_its_inches(span, value):
    assert as_one_span(span)[0].table["text"].tolist() == [value]


@pytest.mark.parametrize(("edges", "value"), [((0, 5), "carry"), ((6, 8), "carry on")])
def test_a_span_is_never_cut_down_to_a_linking_word(edges, value):
    spans, turns = as_one_span("carry on")
    assert spans.moved({0: edges}, turns).table["phrase"].tolist() == [value]


def test_a_mask_counts_for_its_slot_but_is_no_example(helpdesk):
    slot = slot_of(helpdesk, "#NUMBER#", ASKS["order"])
    assert (slot.name, slot.dialogues) == ("order_number", 45)
    assert slot.examples
    assert all(example.isdigit() for example in slot.examples)


def test_slots_that_differ_only_in_the_question_stay_apart(helpdesk):
    maiden, pet = (slot_of(helpdesk, "Morgan", ASKS[ask]) for ask in ("maiden", "pet"))
    assert ("maiden" in maiden.name, "pet" in pet.name) == (True, True)
    assert (maiden.question, pet.question) == (ASKS["maiden"], ASKS["pet"])


def test_words_that_go_with_every_value_are_no_part_of_it(helpdesk):
    slot = slot_of(helpdesk, "the one in the west part of town", ASKS["side"])
    assert sorted(value.value for value in slot.values) == sorted(SIDES)


def test_handles_links_and_marks_fill_no_slot(helpdesk, corpus):
    said = " ".join(found.text for turn in helpdesk.decode(corpus) for found in turn.slots)
    assert "kettle" in said
    assert not any(noise in said for noise in ("HomeHelp", "pic.example", "noise"))


def test_the_next_best_names_are_free_and_none_is_a_value(helpdesk):
    ontology = helpdesk.ontology()
    for slot in ontology.slots:
        others = helpdesk.evidence().other_names(slot.id)
        assert others
        assert not set(others) & {other.name for other in ontology.slots}
        assert not {slot.name, *others} & {value.value.replace(" ", "_") for value in slot.values}


@pytest.mark.parametrize("seed", range(3))
def test_merging_two_groups_equals_summing_their_mentions_afresh(corpus, seed):
    turns = user_turns(corpus).head(40)
    spans = Spans.of(read_turns(turns, MODELS.tagger), turns)
    labels = np.random.default_rng(seed).permutation(len(spans)) % 3
    merged, afresh = Groups(spans, turns, labels), Groups(spans, turns, labels % 2)
    merged.merge(0, 2)
    pair = np.array([0]), np.array([1])
    assert merged.compare(*pair) == pytest.approx(afresh.compare(*pair), abs=1e-3)


def test_a_prompt_asks_for_one_thing_although_agents_oftener_ask_for_two(tmp_path):
    both, day, time = "What date and what time would suit you?", "What date would suit you?", "What time?"
    choose, turns = random.Random(0).choice, []
    for number in range(40):
        date, hour = f"{choose(range(2, 28))} {choose(['May', 'June'])}", f"{choose(range(1, 7))} pm"
        said = [both, f"{date} at {hour}"] if number % 5 else [day, date, time, hour]
        turns += (
            Turn(f"{number}-{at}", str(number), ("user", "agent")[at % 2], text)
            for at, text in enumerate(["I need to book a repair", *said])
        )
    slots = slotlab.Project.induce(tmp_path / "project", Corpus(tuple(turns))).ontology().slots
    assert {slot.kind: slot.question for slot in slots if slot.question} == {"date": day, "time": time}


def slot_of_line(line, place):
    """The candidate that has the line's codes, once every chat has the line at some place."""
    rng, turns = random.Random(1), []
    for number in range(45):
        said = [(("user", "agent")[at % 2], text) for at, text in enumerate(chat(rng.choice))]
        said.insert(place, ("user", line.format(f"KX-{rng.randrange(10**4, 10**5)}")))
        turns += [Turn(f"{number}-{at}", str(number), *turn) for at, turn in enumerate(said)]
    candidates = analyse(Corpus(tuple(turns)), slotlab.Settings(), MODELS).candidates
    id = candidates.mentions.loc[candidates.mentions["text"].str.contains("KX-"), "candidate"].mode()[0]
    return next(item for item in candidates.items if item.id == id)


def test_a_notice_in_mid_chat_makes_no_slot_but_a_form_that_opens_it_does():
    line = "Attachment received with reference {}"
    assert "fixed line" in slot_of_line(line, place=10).cut_reason
    assert slot_of_line(line, place=0).cut_reason is None


@pytest.mark.parametrize(
    ("sentence", "own", "is_anothers"),
    [
        ("Do you have the order number?", "phone_number", True),
        ("Do you have the order number?", "order_number", False),
        ("Your phone and order number, please.", "phone_number", False),
        ("Which city are you leaving from?", "origin", False),
    ],
)
def test_a_prompt_that_names_only_another_slot_is_that_ones(sentence, own, is_anothers):
    assert names_another(sentence, own, ["order_number", "phone_number", "city", "origin"]) == is_anothers


@pytest.mark.parametrize("commoner", ["Which day in May will you arrive?", "And which day?"])
def test_a_prompt_names_no_customers_date_and_can_be_asked_first(commoner, tmp_path):
    choose, turns = random.Random(0).choice, []
    for number in range(40):
        question = commoner if number % 5 < 3 else "Which day will you arrive?"
        day = choose(["Monday", "Tuesday", "Friday", "Saturday", "Sunday"])
        said = [f"I would like a room for {number % 4 + 2} people", question, f"On {day}"]
        turns += [
            Turn(f"{number}-{at}", str(number), "agent" if at % 2 else "user", text)
            for at, text in enumerate(said)
        ]
    slots = slotlab.Project.induce(tmp_path, Corpus(tuple(turns))).ontology().slots
    assert [slot.question for slot in slots if slot.kind == "date"] == ["Which day will you arrive?"]


@pytest.mark.parametrize(
    "asking",
    ["What date would suit you what date would suit you?", "Dr. Okafor is free, so what date suits you?"],
)
def test_a_doubled_question_or_one_that_names_a_person_is_no_prompt(asking):
    choose, turns = random.Random(0).choice, []
    for number in range(40):
        said = [
            "I need an appointment",
            asking if number % 5 else "Which date?",
            f"{choose(range(2, 28))} May",
        ]
        turns += (
            Turn(f"{number}-{at}", str(number), ("user", "agent")[at % 2], text)
            for at, text in enumerate(said)
        )
    items = analyse(Corpus(tuple(turns)), slotlab.Settings(), MODELS).candidates.items
    assert [item.question for item in items if item.kind == "date"] == ["Which date?"]
