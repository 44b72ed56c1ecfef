"""Values that callers give in parts."""

import random

import numpy as np
import pytest

import slotlab
from slotlab import Corpus, Turn
from slotlab.corpus.table import user_turns
from slotlab.induction.slots.dictation import with_parts_as_their_first
from slotlab.kinds import KINDS
from slotlab.models.readings import SPAN

PHONE = ("your phone number please", "0 7 1", "phone")
NAME = ("and your name", "nadia", "person")


def read_as(*answers, dialogues=None):
    """For each answer to a prompt, with the kind that a tagger gives it: whose reading it ends up with."""
    turns = (
        Turn(f"{at}{speaker}", (dialogues or "a" * len(answers))[at], speaker, text)
        for at, (prompt, said, _) in enumerate(answers)
        for speaker, text in (("agent", prompt), ("user", said))
        if text
    )
    table = user_turns(Corpus(tuple(turns)))
    places = [int(id[0]) for id in table["id"]]
    records = np.zeros(len(answers), SPAN)
    records["end"], records["score"], records["prompted"] = table["text"].str.len(), 1, 1
    records["use"][:, 0] = places
    records["kinds"] = np.eye(len(KINDS))[[KINDS.index(answers[at][2]) for at in places]]
    new = with_parts_as_their_first(records, np.arange(len(answers)), table)
    assert records["use"][:, 0].tolist() == places
    return new["use"][np.argsort(places), 0].tolist()


@pytest.mark.parametrize("between", ["", "okay", "mmhmm go ahead", "071", "zero seven one yes"])
def test_the_parts_of_a_number_are_read_as_the_first(between):
    assert read_as(PHONE, (between, "double 4 9", "pattern"), (between, "2 6", "number")) == [0, 0, 0]


def test_a_new_question_starts_a_new_value():
    postcode = ("thanks and the postcode", "c b 1", "pattern")
    assert read_as(PHONE, postcode, ("okay", "4 d p", "pattern")) == [0, 1, 1]


def test_a_value_does_not_go_on_in_the_next_dialogue():
    assert read_as(PHONE, ("", "4 4 9", "pattern"), dialogues="ab") == [0, 1]


def test_numbers_that_are_typed_whole_stay_apart():
    assert read_as(("account number and PIN?", "4471", "pattern"), ("", "9031", "pattern")) == [0, 1]


@pytest.mark.parametrize(
    ("said", "first"),
    [("n a d i a", 0), ("n for november a for alpha", 0), ("k x 4 1", 1), ("c b one", 1), ("smith", 1)],
)
def test_only_a_spelling_is_read_as_the_name_before_it(said, first):
    assert read_as(NAME, ("could you say that again", said, "pattern")) == [0, first]


def test_a_phone_number_in_three_breaths_fills_one_slot(tmp_path):
    rng, turns = random.Random(0), []
    for number in range(40):
        parts = [" ".join(rng.choices("0123456789", k=size)) for size in (3, 3, 4)]
        said = ["hi my boiler is broken", "can i take your phone number", f"yes it's {parts[0]}"]
        said += ["okay", parts[1], "go ahead", parts[2], "thank you someone will ring you"]
        turns += (
            Turn(f"{number}-{at}", str(number), ("user", "agent")[at % 2], text)
            for at, text in enumerate(said)
        )
    slots = slotlab.Project.induce(tmp_path / "calls", Corpus(tuple(turns))).ontology().slots
    assert [(slot.kind, slot.count) for slot in slots if slot.count > 50] == [("phone", 120)]
