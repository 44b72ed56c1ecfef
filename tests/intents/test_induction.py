import json
import re
from dataclasses import replace
from itertools import chain

import numpy as np
import pandas as pd
import pytest

import slotlab
from slotlab.cli.reports import intents_report
from slotlab.corpus.model import Corpus, Turn
from slotlab.corpus.table import content_key
from slotlab.curation.intents.curated import Curated, Placed
from slotlab.curation.intents.state import Steering
from slotlab.english.intents import description, with_keywords
from slotlab.induction.analysis import analyse
from slotlab.induction.intents import requests
from slotlab.induction.intents.boilerplate import Boilerplate
from slotlab.induction.intents.classify import NOWHERE, nearest
from slotlab.induction.intents.cluster import HEIGHTS, build_tree, cut, find_prototypes
from slotlab.induction.intents.context import contexts
from slotlab.induction.intents.induce import Inducer
from slotlab.induction.intents.name import Bid, Group, describe, distinct_names
from slotlab.models.readings import unit_vectors
from tests.analyses import MODELS
from tests.intents.shop import REASONS, SHOP, STRAYS, counts, dialogues, intents_of, named


def texts_of(project, intent):
    return {request.text for request in project.intent_evidence().requests(intent)}


def grouped(vectors, around, common=None):
    branches = cut(build_tree(vectors, around), HEIGHTS[0])
    common = vectors[:0] if common is None else common
    return nearest(vectors, find_prototypes(vectors, around, branches, HEIGHTS[0], common)).prototype


def test_requests_group_by_what_is_wanted_whatever_is_around_it(induced_shop):
    found = {frozenset(texts_of(induced_shop, name)) for name in counts(induced_shop)}
    assert found == set(map(frozenset, REASONS.values()))


def test_names_are_a_verb_and_its_object_without_people_or_brands(induced_shop):
    names = {reason: named(induced_shop, reason) for reason in REASONS}
    assert (names["track"], names["password"]) == ("track_order", "reset_password")
    assert names["cancel"] == "cancel_subscription"
    assert "damage" in names["damaged"]
    for intent in induced_shop.ontology(intents=True).intents:
        assert not re.search(
            "dana|whitlock|bramblewick", f"{intent.name} {intent.topic} {intent.description}"
        )


def test_intents_nest_under_the_topics_that_a_designer_would_choose(induced_shop):
    topics = {intent.name: intent.topic for intent in induced_shop.intent_evidence().intents}
    found = {reason: topics[named(induced_shop, reason)] for reason in REASONS}
    assert found == {"track": "delivery", "password": "access", "cancel": "plans", "damaged": "returns"}


def test_no_intent_is_put_under_another_trades_topic_for_a_slight_likeness(tmp_path):
    said = {
        "defer_entry": ["Can I defer my entry to next year?", "I am injured, please defer my entry"],
        "give_away_entry": ["Can my colleague take my entry?", "I want to give my entry to my sister"],
        "chase_parcel": ["My parcel has not arrived", "Where is my parcel?"],
    }
    turns = (
        Turn(hello + text, hello + text, "user", hello + text, intent=label)
        for label, own in said.items()
        for text in own
        for hello in ("", "Hi. ", "Hello. ", "Good morning. ")
    )
    project = slotlab.Project.induce(tmp_path, Corpus(tuple(turns)))
    topics = {intent.name: intent.topic for intent in project.intent_evidence().intents}
    assert topics == {"defer_entry": "entry", "give_away_entry": "entry", "chase_parcel": "delivery"}


def test_small_talk_makes_general_intents_and_answers_make_none(induced_shop):
    general = {one.name: one.count for one in induced_shop.ontology(intents=True).intents if one.general}
    assert general == {"greet": 43, "thank": 43, "affirm": 22, "deny": 21}


def test_what_fits_nowhere_is_in_the_pile_and_in_the_export_with_its_share(induced_shop):
    assert texts_of(induced_shop, None) == set(STRAYS)
    exported = json.loads(induced_shop.export().data)
    assert exported["uncovered"] == {"count": 3, "dialogues": 3, "share": round(3 / 43, 4)}
    track = next(intent for intent in exported["intents"] if intent["name"] == "track_order")
    assert (track["dialogues"], track["share"]) == (10, round(10 / 43, 4))
    assert track["description"].startswith("Customers ask where an order is")
    assert "Whitlock" not in json.dumps(exported)


def test_an_intent_has_the_slots_that_follow_it_and_distinct_examples(induced_shop):
    ontology = induced_shop.ontology(intents=True)
    number = next(slot for slot in ontology.slots if slot.count >= 40)
    cancel = next(intent for intent in ontology.intents if intent.name == "cancel_subscription")
    examples = [example.text for example in cancel.examples]
    assert number.name in cancel.slots
    assert len(examples) == len(set(examples)) >= 5
    assert set(examples) <= set(REASONS["cancel"])


def test_decoding_its_own_transcripts_gives_what_the_dashboard_shows(induced_shop):
    said = {turn.id: turn.text for turn in SHOP.turns}
    decoded = list(induced_shop.decode(SHOP))
    for intent in induced_shop.intent_evidence().intents:
        own = [said[turn.id] for turn in decoded if turn.intent == intent.name]
        assert (len(own), set(own)) == (intent.count, texts_of(induced_shop, intent.id))


def test_new_turns_get_an_intent_or_none_and_agents_turns_a_line_on_request(induced_shop):
    new = ["whereabouts is the order I placed last week", "I want to book a flight to Lisbon"]
    assert intents_of(induced_shop, new) == ["track_order", None]
    lines = [json.loads(turn.json()) for turn in induced_shop.decode(dialogues(new[:1]), all_turns=True)]
    assert [line["id"] for line in lines] == [f"shop-0-{at}" for at in range(9)]
    assert [list(line) for line in lines[:2]] == [["id", "slots", "intent"], ["id", "slots", "step"]]


def test_neither_the_order_of_the_dialogues_nor_the_cache_changes_anything(induced_shop):
    turns = sorted(SHOP.turns, key=lambda turn: turn.dialogue, reverse=True)
    shuffled = slotlab.induce(replace(SHOP, turns=tuple(turns)), intents=True)
    assert shuffled.intents == induced_shop.ontology(intents=True).intents


def test_requests_beyond_the_sample_are_classified(monkeypatch):
    monkeypatch.setattr(requests, "SAMPLE", 32)
    intents = slotlab.induce(SHOP, intents=True).intents
    assert [intent.count for intent in intents if not intent.general] == [10] * 4


@pytest.mark.parametrize("said", [["Thanks"] * 8, ["Where is my order?", *["Thanks"] * 7]])
def test_a_corpus_with_too_few_requests_has_only_general_intents_until_one_is_added(said, tmp_path):
    project = slotlab.Project.induce(tmp_path / "few", dialogues(said))
    evidence = project.intent_evidence()
    assert (counts(project), evidence.suggestions, evidence.confusions) == ({}, [], [])
    assert len(evidence.map) == len(evidence.requests(None))
    project.edit(slotlab.edits.SetIntentDetail(detail=1))
    project.edit(slotlab.edits.AddIntent(name="track", examples=tuple(REASONS["track"][1:4])))
    assert intents_of(project, REASONS["track"][:1]) == ["track"]


@pytest.mark.parametrize("sizes", [[200], [150, 150], [12] * 150, [400, 400, 5]])
def test_planted_groups_are_found_however_many_and_however_rare(sizes):
    random = np.random.default_rng(0)
    planted = np.repeat(np.arange(len(sizes)), sizes)
    middles, noise = (unit_vectors(random.normal(size=(count, 384))) for count in (len(sizes), len(planted)))
    vectors = unit_vectors(middles[planted] + 0.7 * noise)
    found = grouped(vectors, np.zeros_like(vectors))
    assert len(set(zip(found, planted, strict=True))) == len(set(found)) == len(sizes)


@pytest.mark.parametrize(("handled", "count"), [([0, 0], 1), ([0, 1], 2)])
def test_two_wordings_are_one_intent_only_if_agents_handle_them_alike(handled, count):
    random = np.random.default_rng(0)
    wording = np.repeat([0, 1], 40)
    shared, own, replies, noise = (unit_vectors(random.normal(size=(rows, 384))) for rows in (1, 2, 2, 80))
    vectors = unit_vectors(shared + 0.9 * own[wording] + 0.5 * noise)
    assert len(set(grouped(vectors, replies[np.take(handled, wording)]))) == count


def test_a_few_loosely_like_requests_make_no_intent_but_many_do():
    random = np.random.default_rng(0)
    planted = np.repeat([0, 1], [600, 4])
    middles, noise = (unit_vectors(random.normal(size=(count, 384))) for count in (2, len(planted)))
    vectors = unit_vectors(middles[planted] + noise)
    assert grouped(vectors, np.zeros_like(vectors)).tolist() == [0] * 600 + [NOWHERE] * 4


def test_a_few_loosely_like_requests_do_make_an_intent_if_many_businesses_have_it():
    random = np.random.default_rng(0)
    planted = np.repeat([0, 1], [600, 5])
    middles, noise = (unit_vectors(random.normal(size=(count, 384))) for count in (2, len(planted)))
    vectors = unit_vectors(middles[planted] + 0.9 * noise)
    assert set(grouped(vectors, np.zeros_like(vectors))[600:]) == {NOWHERE}
    assert NOWHERE not in grouped(vectors, np.zeros_like(vectors), middles)


@pytest.mark.parametrize(
    ("sizes", "known", "count"), [([900, 100], 1, 1), ([900, 100], 2, 2), ([500, 500], 1, 2)]
)
def test_a_small_group_joins_a_large_one_only_if_they_are_one_common_reason(sizes, known, count):
    random = np.random.default_rng(0)
    planted = np.repeat(np.arange(42), [*sizes, *[10] * 40])
    middles, noise = (unit_vectors(random.normal(size=(rows, 384))) for rows in (42, len(planted)))
    middles[1] = unit_vectors(middles[0] + middles[1])
    vectors = unit_vectors(middles[planted] + 0.5 * noise)
    assert len(set(grouped(vectors, np.zeros_like(vectors), middles[:known])[planted < 2])) == count


def with_opinions(said, act, chance):
    """The intents of texts that follow the shop's requests, if the tagger gave them this act and chance."""
    analysis = analyse(SHOP, slotlab.Settings(), MODELS)
    turns = analysis.turns.astype({"request": float})
    turns.loc[turns["id"].str.endswith("-2"), ["act", "request"]] = "request", 1
    rows = turns.index[turns["id"].str.endswith("-4")][: len(said)]
    turns.loc[rows, ["text", "act", "request"]] = pd.DataFrame(
        {"text": said, "act": act, "request": chance}, rows
    )
    turns.loc[rows, "key"] = [content_key(text) for text in said]
    found = requests.Requests(replace(analysis, turns=turns))
    curated = Curated(Steering.unedited(Inducer(found)), Placed.of(turns, found))
    names = {id: intent.name for id, intent in curated.steering.intents.items()} | {"": None}
    return [names[id] for id in curated.assignment["intent"][rows]], curated.assignment["is_request"][rows]


def test_greetings_that_the_tagger_takes_for_requests_are_still_greetings():
    said = [f"{hello}, how are you{when}?" for hello in ("Hi", "Hey", "Hello") for when in ("", " today")]
    intents, is_request = with_opinions(said, "request", 0.99)
    assert set(intents) == {"greet"}
    assert not is_request.any()


@pytest.mark.parametrize(("certain", "is_intent"), [(4, False), (16, True)])
def test_what_is_only_said_in_passing_is_an_intent_only_if_it_is_surely_a_request(certain, is_intent):
    said = [
        f"{who} read about your shop on a {kind} blog"
        for who in ("I", "We", "My wife", "My son")
        for kind in ("garden", "design", "travel", "food")
    ]
    intents, _ = with_opinions(said, "other", [0.99] * certain + [0.4] * (len(said) - certain))
    assert {intent is not None for intent in intents} == {is_intent}


WELCOME = "You are chatting with [NAME] of Bramblewick. May I have your first name and your account name?"


def test_a_passage_that_the_channel_puts_into_requests_is_neither_an_intent_nor_a_request():
    reasons = REASONS | {"password": [*REASONS["password"], "Password reset"]}
    wanted = {frozenset(f"{WELCOME} {text}" for text in texts) for texts in reasons.values()}
    bare = [f"{WELCOME} {hello}" for hello in ("Hi", "Hello", "Hey", "Good morning")]
    analysis = analyse(dialogues([*sorted(chain(*wanted)), *bare]), slotlab.Settings(), MODELS)
    found = requests.Requests(analysis)
    curated = Curated(Steering.unedited(Inducer(found)), Placed.of(analysis.turns, found))
    stated = curated.assignment["intent"][curated.assignment["is_request"]]
    assert {frozenset(own) for _, own in analysis.turns["text"].groupby(stated)} == wanted


def test_a_long_request_that_many_make_in_the_same_words_is_not_boilerplate():
    stock = "I would like to cancel my subscription from the end of the current month."
    said = [f"{stock} My customer number is {7100 + number}." for number in range(12)]
    analysis = analyse(dialogues([*said, *REASONS["track"]]), slotlab.Settings(), MODELS)
    assert requests.Requests(analysis).boilerplate.blanked(said[0]) == said[0]


def test_a_question_in_mid_dialogue_is_a_request_only_if_it_is_like_others():
    intents, _ = with_opinions(["And where is my order now?", "Is it raining in Lisbon?"], "question", 0.1)
    assert intents == ["track_order", None]


def test_names_that_differ_only_in_a_like_verb_are_not_distinct():
    bids = [[Bid(0.9, "report_card_problem")], [Bid(0.8, "fix_card_problem"), Bid(0.7, "replace_card")]]
    assert distinct_names(bids, []) == ["report_card_problem", "replace_card"]


def test_a_requests_context_is_what_its_own_agent_says_next():
    said = {
        "a": ["Hello", None, "One", "Two"],
        "b": [None],
        "c": [None, "One", "Two"],
        "d": [None, "Goodbye"],
    }
    turns = [
        Turn(
            f"{id}{at}", id, "agent" if text else "user", text or f"I need to reset my password for site {id}"
        )
        for id, texts in said.items()
        for at, text in enumerate(texts)
    ]
    corpus = Corpus((*turns, *dialogues(["Thanks"] * 8).turns))
    found = requests.Requests(analyse(corpus, slotlab.Settings(), MODELS))
    context = dict(zip(found.turns["dialogue_id"].iloc[found.sample], contexts(found), strict=True))
    assert not context["b"].any()
    assert np.allclose(context["a"], context["c"])
    assert context["a"] @ context["d"] < 0


@pytest.mark.parametrize(
    ("name", "is_deed", "determiners", "expected"),
    [
        ("renew_permit", True, {"permit": "my"}, "want to renew their permit"),
        ("report_outage", True, {"outage": "a"}, "report an outage"),
        ("ask_about_price", True, {"price": "the"}, "ask about the price"),
        ("order_problem", True, {}, "have a problem with the order"),
        ("fix_door_lock_problem", True, {}, "have a problem with the door lock"),
        ("give_postcode", True, {}, "give their postcode"),
        ("log_out", True, {}, "want to log out"),
        ("billing", False, {}, "write about billing"),
    ],
)
def test_descriptions_are_sentences(name, is_deed, determiners, expected):
    assert description(name, is_deed, determiners) == f"Customers {expected}."


def test_a_description_ends_with_the_customers_own_words_if_any_stand_out():
    assert with_keywords("It is.", []) == "It is."
    assert with_keywords("It is.", ["a"]) == "It is. Many say “a”."
    assert with_keywords("It is.", ["a", "b", "c"]) == "It is. Many say “a”, “b” and “c”."


def described(texts, name, rows):
    """The description of some of `texts` as one group."""
    inducer = Inducer(requests.Requests(analyse(dialogues(texts), slotlab.Settings(), MODELS)))
    own = np.flatnonzero(inducer.requests.turns["text"].isin(texts[rows]))
    middle = unit_vectors(inducer.requests.at(own).sum(axis=0, keepdims=True))[0]
    return describe(name, Group(middle, inducer.words.usage(own)), inducer.requests.known)


def test_a_description_quotes_customers_and_not_the_chats_own_lines():
    endings = ("on the lid", "near its base", "right across it", "as you can see", "at one end")
    texts = [
        f"{text}, with a dent {ending}. Guest attached a file of type photo (ready)"
        for text, ending in zip(REASONS["damaged"], endings, strict=False)
    ]
    said = described(
        [*texts, *REASONS["track"], *REASONS["cancel"]], "report_damaged_item", slice(len(texts))
    )
    assert "“dent”" in said and not re.search("file|type|photo|guest", said)


def test_a_common_name_is_not_described_in_a_sense_that_its_customers_do_not_use():
    stock = [f"Is the {thing} back in stock?" for thing in ("kettle", "blue rug", "oak shelf", "teapot")]
    rooms = [f"Is a room free on that date in {month}?" for month in ("May", "June", "July", "March")]
    assert "date" not in described(stock + rooms, "check_availability", slice(4))
    assert "whether a date" in described(stock + rooms, "check_availability", slice(4, 8))


def test_a_sentence_has_one_vector_in_any_batch_and_whoever_it_is_addressed_to():
    texts = ["Where is my order?", "Who am I talking to?", "@Shop Where is my order? https://example.com/a"]
    together, alone = MODELS.sentences.embed(texts), MODELS.sentences.embed(texts[:1])
    assert (together[0] == alone[0]).all()
    assert (together[0] == together[2]).all()


def test_agents_acts_are_read_from_their_vectors():
    turns = ["What is your postcode?", "Is there anything else I can do for you?", "One moment, I'll check."]
    acts = MODELS.sentences.agent_acts(MODELS.sentences.embed(turns))
    assert acts.idxmax(axis=1).tolist() == ["ask", "anything_else", "hold"]


def test_show_lists_each_intent_with_its_topic_and_share(induced_shop):
    lines = "\n".join(intents_report(induced_shop)).splitlines()
    assert lines[0] == "4 reasons for getting in touch; 7% of dialogues have a request that none covers."
    assert ["track_order", "delivery", "23.3%", "10"] in map(str.split, lines)


def test_of_overlapping_boilerplate_the_first_is_blanked_and_then_the_longest():
    boilerplate = Boilerplate([("Sent from ", "."), ("Sent from",), ("from my phone",), ("", " wrote:")])
    text = "[NAME] wrote: Help! Sent from <device>. Sent from my phone"
    assert boilerplate.blanked(text).split() == ["Help!", "my", "phone"]
    assert boilerplate.blanked(text).index("Help!") == text.index("Help!")
