"""Each kind of relation is found where it was planted, with the right figures, and not where it was not."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from slotlab.induction.flows.episodes import Deed, Said, find_episodes
from slotlab.induction.flows.forms import find_stand_ins
from slotlab.ontology.draft import Draft
from slotlab.ontology.evidence import Evidence
from slotlab.ontology.excerpts import Line
from slotlab.ontology.workbench import Workbench
from slotlab.relations.asking import find_fallbacks, find_orders
from slotlab.settings import Settings
from tests.graphs.annotated import annotated

MODELS = {"Ford": ["Fiesta", "Focus"], "Honda": ["Civic", "Jazz"], "Fiat": ["Panda", "Punto"]}
CHATTER = ["thank you", "that is all", "goodbye"] * 10


def draft_of(*dialogues, parsed=True, **kinds):
    analysis = annotated(*dialogues)
    items = tuple(
        replace(item, kind=kinds.get(item.id, "list"), type=item.id) for item in analysis.candidates.items
    )
    tokens = analysis.tokens if parsed else analysis.tokens[:0]
    return Draft(
        Workbench(replace(analysis, tokens=tokens, candidates=replace(analysis.candidates, items=items)))
    )


def relations(draft):
    return {(one.head, one.kind, one.dependent): one for one in draft.ontology(Settings()).relations}


def car(make, model):
    return ["> Which make?", f"[{make}](make)", "> And the model?", f"[{model}](model)"]


def test_a_make_narrows_its_models_and_one_slip_is_no_pair():
    cars = [car(make, model) for make, models in MODELS.items() for model in models] * 4
    found = relations(draft_of(*cars, car("Ford", "Panda"), parsed=False))
    assert list(found) == [("make", "narrows", "model")]
    (relation,) = found.values()
    assert {(pair.head, pair.dependent, pair.count) for pair in relation.pairs} == {
        (make, model, 4) for make, models in MODELS.items() for model in models
    }
    assert (relation.count, relation.occasions, relation.support) == (24, 25, 24)
    assert relation.lift == pytest.approx(24 / 9, abs=0.01)  # Guessing Ford is right 9 times.
    assert relation.sentence == "make limits the values of model"


def test_values_that_combine_freely_narrow_nothing():
    cars = [car(make, model) for make, models in product(MODELS, MODELS.values()) for model in models]
    assert not relations(draft_of(*cars * 3))


def test_a_range_is_found_by_its_words_whatever_its_slots_are_called():
    stays = [f"from [May {day}](b) until [May {day + 3}](a)" for day in range(1, 11)]
    found = relations(draft_of(*stays, *CHATTER, a="date", b="date", parsed=False))
    assert list(found) == [("b", "range", "a")]
    # A quarter of the turns have the end, and by chance it would come first in half of them.
    assert (found["b", "range", "a"].count, found["b", "range", "a"].lift) == (10, 8)


def test_a_stay_runs_from_arrival_to_departure():
    stays = [[f"[May {day}](arrival)", "> And until?", f"[May {day + 3}](departure)"] for day in range(1, 11)]
    assert list(relations(draft_of(*stays, *CHATTER, arrival="date", departure="date"))) == [
        ("arrival", "range", "departure")
    ]


def test_two_dates_without_a_start_or_an_end_are_only_given_together():
    lines = [f"born [May {day}](birth), joined [June {day}](joined)" for day in range(1, 11)]
    found = relations(draft_of(*lines, *CHATTER, birth="date", joined="date", parsed=False))
    assert [(kind, one.lift) for (_, kind, _), one in found.items()] == [("given_with", 4)]


def test_slots_that_meet_by_chance_have_no_relation():
    random, words = Random(0), {"size": "large", "colour": "red", "day": "Monday", "price": "cheap"}
    lines = [
        " ".join(["well", *(f"[{word}]({slot})" for slot, word in words.items() if random.random() < 0.5)])
        for _ in range(200)
    ]
    assert not relations(draft_of(*lines, parsed=False))


@pytest.mark.parametrize(
    ("together", "chatter", "expected"),
    [
        (15, 5, ["colour and size are often given in one turn"]),
        (9, 20, ["colour and size are sometimes given in one turn"]),
        (9, 7, []),  # Significant, but under three times chance.
    ],
)
def test_a_sentence_claims_no_more_than_its_share(together, chatter, expected):
    lines = ["[red](colour), [large](size)"] * together
    lines += ["[red](colour)"] * (31 - together) + ["[large](size)"] * (30 - together)
    found = relations(draft_of(*lines, *CHATTER * chatter, parsed=False))
    assert [one.sentence for one in found.values()] == expected


def test_slots_that_customers_ask_for_together_are_not_said_to_be_given():
    lines = ["the [address](address?) and [postcode](postcode?)"] * 10 + ["the [address](address?)"]
    (relation,) = relations(draft_of(*lines, *CHATTER, parsed=False)).values()
    assert relation.sentence == "customers ask for address and postcode in one turn"
    assert (relation.kind, relation.count, relation.occasions) == ("given_with", 10, 10)


def test_two_places_are_an_origin_and_a_destination():
    trips = [f"from [town {at}](a) to [town {at + 1}](b)" for at in range(10)]
    (relation,) = relations(draft_of(*trips, *CHATTER, a="place", b="place", parsed=False)).values()
    assert relation.kind == "range"
    assert relation.sentence == "a and b are the origin and the destination in one request"


def test_a_few_slips_of_the_parser_do_not_hide_that_two_slots_are_given_together():
    lines = ["I want a [red](colour) [sofa](item)."] * 6 + ["The dog ate my ticket and my map."] * 150
    assert list(relations(draft_of(*lines))) == [("item", "attribute_of", "colour")]
    listed = ["[Sofa](item). Is it [red](colour)?"] * 40
    assert [kind for _, kind, _ in relations(draft_of(*lines, *listed))] == ["given_with"]


def test_a_chat_windows_fixed_line_makes_no_relation():
    notices = [f"[dent {at}](fault) The visitor has uploaded [f{at}.png](file)" for at in range(25)]
    assert not relations(draft_of(*notices, *CHATTER * 2, fault="text", file="pattern", parsed=False))


def test_a_slot_is_an_attribute_of_its_noun_and_the_dependency_stays_as_a_detail():
    lines = [
        "I want a [cheap](price) [hotel](HOTEL).",
        "Is the [hotel](HOTEL) open?",
        "A [hotel](HOTEL), please.",
    ]
    found = relations(draft_of(*lines * 10, *["The dog ate my ticket and my map."] * 10))
    assert list(found) == [("hotel", "attribute_of", "price")]
    (relation,) = found.values()
    # In the four sentences, others hang on nine words, of which three are "hotel".
    assert (relation.type, relation.count, relation.lift) == ("amod", 10, 3)


@pytest.mark.parametrize(
    ("line", "kind", "expected"),
    [
        ("Put the [hotel](HOTEL) in the [north](x) part.", "place", True),
        ("What is the [rating](x) of the [hotel](HOTEL)?", "number", True),
        ("I am leaving the [hotel](HOTEL) on [Friday](x).", "date", False),
        ("I need a [hotel](HOTEL). I am flying from [Oslo](x).", "place", False),
    ],
)
def test_an_attribute_lies_in_its_nouns_phrase_and_a_date_stays_with_the_verb(line, kind, expected):
    found = relations(draft_of(*[line, "The dog ate my ticket and my map."] * 15, x=kind))
    assert list(found) == [("hotel", "attribute_of", "x")] * expected


def test_a_question_makes_its_answer_an_attribute_unless_it_is_a_date():
    dialogue = [
        "I lost my [card](CARD).",
        *["> Which colour is the card?", "[red](colour)", "> When did you lose the card?", "[May 1](day)"],
        *["> Where are you?", "[Oslo](city)", "> And who is calling?", "[Ann](name)"],
    ]
    found = relations(draft_of(*[dialogue] * 12, day="date"))
    assert list(found) == [("card", "attribute_of", "colour")]


@pytest.mark.parametrize(("slot", "expected"), [("room_size", 1), ("hotel_room", 0)])
def test_a_slot_is_no_attribute_of_what_its_name_says_it_is(slot, expected):
    lines = [
        f"I want a [large]({slot}) [room](ROOM).",
        "Is the [room](ROOM) free?",
        "A [room](ROOM), please.",
    ]
    assert len(relations(draft_of(*lines * 10, *["The dog ate my ticket and my map."] * 10))) == expected


def test_a_unit_has_no_attributes():
    lines = ["We are [four](party) [people](PEOPLE).", "The dog ate my ticket and my map."]
    assert not relations(draft_of(*lines * 20, party="number"))


def test_an_excerpt_shows_both_ends_and_leaves_out_what_lies_between():
    aside = ["> One moment.", "ok", "> Still there?", "yes"]
    cars = [[*car(make, one)[:2], *aside, *car(make, one)[2:]] for make in MODELS for one in MODELS[make]]
    evidence = Evidence(draft_of(*cars * 3))
    found = evidence.excerpts("make", "narrows", "model", search="jazz")
    assert found.total == 3 < evidence.excerpts("make", "narrows", "model").total
    assert found.excerpts[0].lines == (
        Line("agent", "Which make?"),
        Line("user", "Honda", ((0, 5, "make"),)),
        Line("agent", "And the model?", skipped=4),
        Line("user", "Jazz", ((0, 4, "model"),)),
    )


def test_a_link_across_turns_is_one_excerpt():
    dialogue = ["I need a [flight](FLIGHT).", "> From where?", "I am leaving from [Oslo](origin)."]
    (excerpt,) = Evidence(draft_of(dialogue)).excerpts("flight", "prep_from", "origin").excerpts
    assert [line.spans for line in excerpt.lines] == [((9, 15, "flight"),), (), ((18, 22, "origin"),)]


def episodes(*scripts):
    """A script names the slots that are asked for, in order. One that ends in `!` cannot be given."""
    dialogues = {}
    for number, script in enumerate(scripts):
        dialogues[number] = turns = []
        for at, word in enumerate(script.split()):
            slot, row = word.rstrip("!"), 100 * number + 2 * at
            turns.append(Deed(row, f"ask_{slot}", "ask", (slot,)))
            turns.append(
                Said(row + 1, "answer", frozenset([slot])) if word == slot else Said(row + 1, "cannot_answer")
            )
    return find_episodes(dialogues)


def figures(findings):
    return {(one.head, one.dependent): (len(one.cases), one.occasions) for one in findings}


def fallbacks(some):
    return find_fallbacks(some, find_stand_ins(some))


def test_only_the_steady_order_of_neighbours_is_kept():
    found = find_orders(episodes(*["name day time"] * 15, "day name time", *["tea cake", "cake tea"] * 10))
    assert figures(found) == {("name", "day"): (15, 16), ("day", "time"): (16, 16)}


def test_a_few_dialogues_prove_no_order():
    assert not list(find_orders(episodes(*["name day"] * 5)))


def test_a_question_that_follows_only_a_failure_stands_in():
    (found,) = fallbacks(episodes(*["pin amount"] * 18, *["pin! birth amount"] * 8, *["pin!"] * 2))
    assert figures([found]) == {("pin", "birth"): (8, 10)}
    assert found.lift == pytest.approx(0.8 / (1 / 20))


def test_a_stand_in_that_the_user_offers_unasked_is_not_missed():
    offered = [Deed(0, "ask_pin", "ask", ("pin",)), Said(1, "cannot_answer", frozenset(["birth"]))]
    usual = episodes(*["pin amount"] * 18, *["pin! birth amount"] * 8)
    assert figures(fallbacks([*usual, *find_episodes({99: offered})])) == {("pin", "birth"): (8, 8)}


def test_one_question_for_both_ends_of_a_range_counts_for_its_start():
    turns = [
        *(Deed(0, "ask_name", "ask", ("name",)), Said(1, "answer", frozenset(["name"]))),
        *(Deed(2, "ask_stay", "ask", ("start", "end")), Said(3, "answer", frozenset(["start", "end"]))),
    ]
    stays = find_episodes(dict.fromkeys(range(12), turns))
    assert set(figures(find_orders(stays))) == {("name", "start"), ("name", "end")}
    assert set(figures(find_orders(stays, [("start", "end")]))) == {("name", "start")}
