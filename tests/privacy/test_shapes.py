import re
from datetime import datetime
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotlab.ontology.schema import Example
from slotlab.privacy.formats import addresses, checked_numbers, figures
from slotlab.privacy.lookalikes import like_harmless, lookalike
from slotlab.privacy.patterns import pattern_for


@pytest.mark.parametrize(
    "marked",
    [
        "booking <X7K2QP> for 2 people at 5pm",
        "it is <four one five double five> I think",
        "that's <k o w a l>",
        "born the <third of march nineteen eighty four>",
        "<Aug 12, 1983> is right",
        "ring <07700 900123> first",
        "a 2 litre bottle in May for twenty five pounds",
    ],
)
def test_figures_are_found_whole_and_small_numbers_left(marked):
    text = re.sub("[<>]", "", marked)
    assert [one.of(text) for one in figures(text)] == re.findall("<(.*?)>", marked)


@pytest.mark.parametrize(
    ("text", "sorts"),
    [
        ("write to jo.king+x@mail.example.co.uk", {"email"}),
        ("see shop.example/reset?t=1, or @mad.badger", {"link", "username"}),
        ("card 4111 1111 1111 1111", {"card"}),
        ("to GB29 NWBK 6016 1331 9268 19 this time", {"card"}),
        ("call +44 20 7946 0018", {"phone"}),
        ("it came late.The box had 4111 1111 1111 1112 on it", set()),
    ],
)
def test_formats_are_told_by_their_own_rules(text, sorts):
    found = {one.sort for one in (*addresses(text), *checked_numbers(text))}
    assert sorts <= found and bool(found) == bool(sorts)


@pytest.mark.parametrize("form", ["%d/%m/%Y", "%d.%m.%y", "%Y-%m-%d", "%d %B %Y", "%B %d, %Y", "%d%m%y"])
def test_a_made_up_birth_date_is_a_date_in_the_same_form(form):
    real = datetime(1987, 10, 29).strftime(form)
    made = {lookalike(real, Random(seed), "birth") for seed in range(20)}
    assert len(made) > 15 and real not in made
    assert all(datetime.strptime(text, form) for text in made)


def test_a_made_up_range_does_not_run_backwards():
    made = {like_harmless("14-16 weeks", Random(seed), lambda word: True) for seed in range(50)}
    ranges = [re.fullmatch(r"(\d+)-(\d+) weeks", text).groups() for text in made]
    assert len(ranges) > 5 and all(int(low) < int(high) for low, high in ranges)


@pytest.mark.parametrize(
    "values",
    [
        ["4821", "0093", "seven seven one two", "1180", "no idea"],
        ["KX-482113", "kx 100293", "PL993021"],
        ["X7K2QP", "9QRT4A", "BBX8ZL", "4R5T6Y", "MM1N2K", "Z3ZZZZ", "77AB7C"],
        ["SW1A 1AA", "M1 1AE", "LS29 8HD", "b338th"],
        ["QZWXRT", "LMNBVC", "PPOKJH"],
    ],
)
def test_a_pattern_accepts_the_values_and_refuses_words(values):
    pattern = pattern_for(values, "pattern")
    assert all(re.fullmatch(pattern, value) for value in values if not re.fullmatch("[a-z ]+", value))
    assert not any(re.fullmatch(pattern, word) for word in ("yes", "please", "cancel", "no idea", "Thanks"))


def test_values_that_are_words_get_no_pattern():
    assert pattern_for(["walnut", "blue banana", "tiger7"], "pattern") is None


@settings(max_examples=40)
@given(st.lists(st.text(max_size=5) | st.sampled_from(["Kaveh", "@", "12", "3rd", "May", "İ", "[PII]", "²"])))
def test_any_text_can_be_published(shop, pieces):
    text, publisher = " ".join(pieces), shop.publisher
    results = [publisher.wording(text), *(one.text for one in publisher.examples([Example(text=text)]))]
    assert "Kaveh" not in " ".join(results)
