"""A shirt shop, whose customers both ask about a slot and give its values."""

import random

import pandas as pd
import pytest

import slotlab
from slotlab import Corpus, Turn
from slotlab.induction.slots.name import distinct_names

SIZES, COLOURS = ["small", "medium", "large", "extra large"], ["red", "navy", "green", "white", "black"]


def chat(choose):
    return [
        choose(["what size should I get", "which size do you have", "I need a shirt in another size"]),
        "We have them all. What size would you like?",
        choose(["{}", "{} please", "I'd like {}"]).format(choose(SIZES)),
        "And which colour?",
        choose(["{}", "{} I think", "make it {}"]).format(choose(COLOURS)),
    ]


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    choose = random.Random(0).choice
    turns = (
        Turn(f"{number}-{at}", str(number), ("user", "agent")[at % 2], text)
        for number in range(40)
        for at, text in enumerate(chat(choose))
    )
    return slotlab.Project.induce(tmp_path_factory.mktemp("shop") / "project", Corpus(tuple(turns)))


def test_requests_for_a_slot_and_its_values_are_one_slot(shop):
    (asked,), (given,) = shop.decode_text("which size do you have"), shop.decode_text("medium please")
    assert (asked.slot, asked.value, given.slot, given.value) == ("size", None, "size", "medium")


def test_a_slot_takes_the_name_that_customers_use_and_does_not_list_it(shop):
    values = {slot.name: {value.value for value in slot.values} for slot in shop.ontology().slots}
    assert values["size"] == set(SIZES)
    assert values.get("colour", values.get("color")) == set(COLOURS)


@pytest.mark.parametrize("twin", ["doctor_name", "doctors"])
def test_two_slots_get_no_names_that_a_designer_would_take_for_one(twin):
    rankings = [pd.Series({"doctor": 0.0, "clinic": -3.0}), pd.Series({twin: 0.0, "patient_name": -1.0})]
    assert distinct_names(rankings, ["person", "text"], 2) == ["doctor", "patient_name"]
