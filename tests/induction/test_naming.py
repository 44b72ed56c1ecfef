"""A shirt shop, whose customers both ask about a slot and give its values."""

import random

import pytest

import slotlab
from slotlab import Corpus, Turn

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
