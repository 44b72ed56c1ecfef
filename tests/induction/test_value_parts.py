import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotlab.induction.slots.folding import fold_values
from slotlab.induction.slots.groups import Groups
from slotlab.induction.slots.kinds import kind_of
from slotlab.induction.slots.lexicon import Lexicon
from slotlab.induction.slots.phrasing import Phrasebook
from slotlab.induction.slots.spans import plain
from slotlab.models.value_tagger import KINDS


def said(*rows):
    """Mentions from (text, times) or (text, times, the agent's reply)."""
    texts = [(text, "".join(reply)) for text, times, *reply in rows for _ in range(times)]
    table = pd.DataFrame(texts, columns=["text", "reply"])
    return table.assign(phrase=table["text"].map(plain), asked=0.0)


@pytest.mark.parametrize(
    ("variant", "value"),
    [("Sandwiches", "sandwich"), ("sandwhich", "sandwich"), ("berries", "berry"), ("ice-cream", "ice cream")],
)
def test_plurals_and_misspellings_fold_into_the_common_form(variant, value):
    assert fold_values(said((value, 9), (variant, 2)), "list", "food")[variant] == value


@pytest.mark.parametrize(
    ("common", "rare"),
    [
        ("Australia", "Austria"),
        ("north", "south"),
        ("cheese", "cheese pizza"),
        ("economy", "premium economy"),
    ],
)
def test_different_values_stay_apart(common, rare):
    assert fold_values(said((common, 20), (rare, 2)), "list", "thing")[rare] == rare


def test_the_agents_own_word_for_a_value_makes_a_synonym():
    others = [(city, 6, f"Going to {city}.") for city in ("Boston", "Denver", "Austin", "Philadelphia")]
    values = fold_values(said(*others, ("Philly", 5, "Going to Philadelphia. When?")), "place", "city")
    assert (values["Philly"], values["Boston"]) == ("Philadelphia", "Boston")


def test_a_city_takes_its_region_only_if_it_has_but_one():
    rows = [("Leeds", 5), ("Leeds, UK", 2), ("Portland", 5), ("Portland, OR", 2), ("Portland, ME", 2)]
    values = fold_values(said(*rows), "place", "city")
    assert [values[phrase] for phrase in ("Leeds, UK", "Portland, ME")] == ["Leeds", "Portland, ME"]


@pytest.mark.parametrize(
    ("kind", "one", "other"), [("money", "$50", "£50"), ("list", "C++", "C#"), ("number", "1.5", "1/5")]
)
def test_signs_tell_values_apart(kind, one, other):
    assert fold_values(said((one, 9), (other, 2)), kind, "thing") == {one: one, other: other}


def test_an_alternative_that_the_agent_offers_is_no_synonym():
    others = [(drink, 6, f"One {drink}.") for drink in ("tea", "juice", "water", "milk", "cola")]
    assert fold_values(said(*others, ("ale", 5, "We only have cola.")), "list", "drink")["ale"] == "ale"


def test_number_words_fold_into_digits():
    assert fold_values(said(("two", 3), ("2", 1)), "number", "number") == {"two": "2", "2": "2"}


@pytest.mark.parametrize(
    ("texts", "kind"),
    [
        (["AB-1234", "XK-9921", "QP-0017"], "pattern"),
        (["$40", "15 euros", "£9.50"], "money"),
        (["a@example.com", "b@example.org"], "email"),
        (["2", "3", "12"], "number"),
        (["red", "blue", "red", "blue"], "list"),
        (["a torn seam", "never arrived", "wrong colour"], "text"),
    ],
)
def test_the_form_of_values_overrules_a_tagger_that_sees_a_list(texts, kind):
    assert kind_of(said(*((text, 1) for text in texts)).assign(kind=KINDS.index("list"))) == kind


def test_spans_lose_their_linking_words_and_carriers():
    sides = ["left", "right", "middle"]
    texts = [
        *sides * 3,
        *(f"on the {side} side of the ship" for side in sides),
        "The Who",
        "a 4 g",
        "dine in",
        "-5",
    ]
    turns = pd.DataFrame({"text": [f"ok {text}" for text in texts]})
    tagged = pd.DataFrame({"turn": turns.index, "start": 3, "end": turns["text"].str.len()})
    _, spans = Phrasebook.learn(tagged.assign(score=0.9, asked=0.0, kind=KINDS.index("list")), turns)
    assert spans["text"].tolist() == [*sides * 4, "The Who", "a 4 g", "dine in", "-5"]


def test_the_lexicon_prefers_the_longest_phrase_and_whole_words():
    lexicon = Lexicon(["new york", "new york city", "york", "art"])
    assert list(lexicon.find("Departing New York City for York")) == ["new york city", "york"]


@given(st.lists(st.integers(0, 2), min_size=6, max_size=20), st.integers(0, 99))
def test_merging_two_groups_equals_summing_their_mentions_afresh(labels, seed):
    labels = np.array([0, 1, 2, *labels])
    random = np.random.default_rng(seed)
    families = {
        name: random.random((len(labels), 4)) for name in ("use", "turn", "list", "dialogue", "repeat")
    }
    traits = random.random((len(labels), 9))
    merged, afresh = (
        Groups(families, traits, labels),
        Groups(families, traits, np.where(labels == 2, 0, labels)),
    )
    regrouped = merged.regrouped(np.array([0, 1, 0]))
    merged.merge(0, 2)
    pair = np.array([0]), np.array([1])
    assert merged.compare(*pair) == pytest.approx(afresh.compare(*pair), abs=1e-4)
    assert regrouped.compare(*pair) == pytest.approx(afresh.compare(*pair), abs=1e-4)
