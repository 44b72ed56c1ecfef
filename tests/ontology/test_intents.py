from itertools import cycle, product

import numpy as np
import pytest
from sklearn.metrics import silhouette_score

from slotlab.induction.intents import grouping, induce_intents
from slotlab.induction.intents.requests import find_requests
from slotlab.induction.intents.spectral import partitions, silhouette
from slotlab.induction.intents.templates import templates
from slotlab.models.encoder import MiniLM
from slotlab.ontology.intents import describe_intent
from tests.graphs.annotated import annotated

OPENINGS = [
    "I want to",
    "I need to",
    "Can you help me",
    "I would like to",
    "Hi, I'd like to",
    "Please help me",
]
ENDINGS = ["", " please", " today", " for my wife", " as soon as possible"]
CITIES = ["Oslo", "Rome", "Lima", "Perth", "Delhi", "Cairo", "Paris"]


def booking(opening, ending, city):
    return [
        f"{opening} book a [table](TABLE){ending}",
        "> Which city?",
        f"[{city}](city)",
        "> For how many people?",
        "[four](people)",
        "> Your table is booked.",
        "Thanks, bye",
    ]


def resetting(opening, ending):
    return [
        f"{opening} reset my password{ending}",
        "> What is your user name?",
        "[kim7](user)",
        "> Done.",
        "Thanks",
    ]


BOOKINGS = [booking(*words, city) for words, city in zip(product(OPENINGS, ENDINGS), cycle(CITIES))]
RESETS = [resetting(*words) for words in product(OPENINGS, ENDINGS[:4])]
SLOTS = {"city": "town", "people": "party_size", "user": "user_name"}


@pytest.fixture(scope="module")
def analysis():
    return annotated(*BOOKINGS, *RESETS)


@pytest.fixture(scope="module")
def intents(analysis):
    return induce_intents(analysis)


def described(analysis, intent, slots=SLOTS):
    return describe_intent(intent.id, intent.name, intent.turns, analysis.turns, analysis.candidates, slots)


def summary(analysis, intents):
    return [(intent.id, intent.name, analysis.turns["text"][intent.turns].tolist()) for intent in intents]


def test_answers_and_thanks_are_not_requests(analysis):
    assert find_requests(analysis).tolist() == np.flatnonzero(analysis.turns["position"] == 0).tolist()


def test_requests_are_grouped_and_named_by_what_they_ask(analysis, intents):
    assert [(intent.name, len(intent.turns)) for intent in intents] == [
        ("book_table", 30),
        ("reset_password", 24),
    ]
    assert analysis.turns["text"][intents[1].turns].str.contains("password").all()


def test_many_wordings_of_one_request_are_one_intent():
    assert [intent.name for intent in induce_intents(annotated(*BOOKINGS))] == ["book_table"]


def test_requests_beyond_the_sample_are_placed_without_the_encoder(analysis, intents, monkeypatch):
    encoded, embed = [], MiniLM.embed
    monkeypatch.setattr(MiniLM, "embed", lambda self, texts: encoded.extend(texts) or embed(self, texts))
    monkeypatch.setattr(grouping, "SAMPLE", 36)
    assert [set(intent.turns) for intent in induce_intents(analysis)] == [
        set(intent.turns) for intent in intents
    ]
    assert len(encoded) == 36


def test_neither_the_order_of_the_dialogues_nor_the_cache_changes_anything(
    analysis, intents, tmp_path, monkeypatch
):
    shuffled = annotated(*reversed(RESETS), *reversed(BOOKINGS))
    assert summary(shuffled, induce_intents(shuffled, tmp_path)) == summary(analysis, intents)
    monkeypatch.delattr(grouping, "text_vectors")
    assert summary(shuffled, induce_intents(shuffled, tmp_path)) == summary(analysis, intents)


def test_an_intent_keeps_its_id_when_transcripts_are_added(intents):
    assert induce_intents(annotated(*RESETS))[0].id == intents[1].id


def test_slots_come_in_the_order_that_agents_ask_for_them(analysis, intents):
    assert [described(analysis, intent).slots for intent in intents] == [
        ("town", "party_size"),
        ("user_name",),
    ]
    assert described(analysis, intents[0], {"people": "party_size"}).slots == ("party_size",)


def test_a_later_request_does_not_lend_its_slots_to_an_earlier_one():
    analysis = annotated([*RESETS[0][:3], "> Done. Anything else?", *BOOKINGS[0]])
    assert describe_intent("", "", np.array([0]), analysis.turns, analysis.candidates, SLOTS).slots == (
        "user_name",
    )


def test_examples_are_distinct_and_mark_their_values():
    analysis = annotated(*["Book a [table](TABLE) in [New York](city) for [two](people)"] * 2)
    (intent,) = induce_intents(analysis)
    (example,) = described(analysis, intent).examples
    marked = [(span.slot, example.text[span.start : span.end]) for span in example.spans]
    assert marked == [("town", "New York"), ("party_size", "two")]


def test_values_give_way_to_their_slots_unless_they_may_be_what_is_requested():
    sizes = ["small", "medium", "large"]
    analysis = annotated(
        *(f"[Send](SENDING) a [{size}](size) [pizza](dish) to [New York](city)" for size in sizes)
    )
    assert {" ".join(text.split()) for text in templates(analysis, np.arange(3))} == {
        "Send a _size pizza to _city"
    }


def test_a_corpus_that_labels_its_turns_keeps_its_own_intents():
    labels = {"yo": "Greet", "where is it": "TrackOrder", "track it": "TrackOrder", "cancel": "取消/order"}
    analysis = annotated(*labels, "I want to book a [table](TABLE)", intents=labels)
    found = {intent.name: len(intent.turns) for intent in induce_intents(analysis)}
    assert found == {"track_order": 2, "greet": 1, "取消_order": 1}


@pytest.mark.parametrize("turns", [["yes", "[two](people)", "thanks"], ["?", "[!](mark)"]])
def test_a_corpus_without_requests_has_no_intents(turns):
    assert induce_intents(annotated(turns)) == ()


def test_spectral_partitions_find_planted_groups_and_their_silhouette():
    planted = np.arange(60) % 3
    points = 3 * np.eye(3)[planted] + np.random.default_rng(0).normal(0, 0.3, (60, 3))
    similarity = points @ points.T
    labels = partitions(similarity, 5)[2]
    assert len(set(zip(labels, planted, strict=True))) == len(set(labels)) == 3
    assert silhouette(similarity, labels) == pytest.approx(
        silhouette_score(points, labels, metric="sqeuclidean")
    )
