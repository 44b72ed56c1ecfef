import pandas as pd
import pytest

from slotlab.english.words import plain
from slotlab.induction.lexicon import Lexicon
from slotlab.induction.slots.normalise import fold_values
from tests.analyses import MODELS


def folded(mentions, kind, name):
    return fold_values(mentions, kind, name, {"sandwiches": "sandwich", "berries": "berry"}, MODELS.encoder)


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
    assert folded(said((value, 9), (variant, 2)), "list", "food")[variant] == value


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
    assert folded(said((common, 20), (rare, 2)), "list", "thing")[rare] == rare


def test_the_agents_own_word_for_a_value_makes_a_synonym():
    others = [(city, 6, f"Going to {city}.") for city in ("Boston", "Denver", "Austin", "Philadelphia")]
    values = folded(said(*others, ("Philly", 5, "Going to Philadelphia. When?")), "place", "city")
    assert (values["Philly"], values["Boston"]) == ("Philadelphia", "Boston")


def test_a_city_takes_its_region_only_if_it_has_but_one():
    rows = [("Leeds", 5), ("Leeds, UK", 2), ("Portland", 5), ("Portland, OR", 2), ("Portland, ME", 2)]
    values = folded(said(*rows), "place", "city")
    assert [values[phrase] for phrase in ("Leeds, UK", "Portland, ME")] == ["Leeds", "Portland, ME"]


@pytest.mark.parametrize(
    ("kind", "one", "other"), [("money", "$50", "£50"), ("list", "C++", "C#"), ("number", "1.5", "1/5")]
)
def test_signs_tell_values_apart(kind, one, other):
    assert folded(said((one, 9), (other, 2)), kind, "thing") == {one: one, other: other}


def test_an_alternative_that_the_agent_offers_is_no_synonym():
    others = [(drink, 6, f"One {drink}.") for drink in ("tea", "juice", "water", "milk", "cola")]
    assert folded(said(*others, ("ale", 5, "We only have cola.")), "list", "drink")["ale"] == "ale"


@pytest.mark.parametrize(
    ("kind", "spoken", "typed"),
    [
        ("pattern", "p s double four nine", "PS449"),
        ("pattern", "d for delta e as in echo 4", "DE4"),
        ("pattern", "4 1 um 7 b", "417B"),
        ("phone", "oh seven seven zero zero", "07700"),
        ("email", "ana dot ruiz at example dot com", "ana.ruiz@example.com"),
        ("phone", "020 7946 0072", "020 7946 0072"),
        ("pattern", "the one from last week", "the one from last week"),
    ],
)
def test_spelled_letters_and_spoken_digits_make_one_value(kind, spoken, typed):
    assert folded(said((spoken, 1)), kind, kind) == {spoken: typed}


def test_two_spellings_of_a_word_are_one_value():
    assert folded(said(("centre", 9), ("center", 6)), "place", "area")["center"] == "centre"


def test_a_mask_is_not_folded_with_the_word_in_it():
    assert folded(said(("email", 9), ("<EMAIL>", 2)), "list", "channel")["<EMAIL>"] == "<EMAIL>"


def test_number_words_fold_into_digits():
    assert folded(said(("two", 3), ("2", 1)), "number", "number") == {"two": "2", "2": "2"}


def test_the_lexicon_prefers_the_longest_phrase_and_whole_words():
    lexicon = Lexicon(["new york", "new york city", "york", "art"])
    assert list(lexicon.find("Departing New York City for York")) == ["new york city", "york"]
