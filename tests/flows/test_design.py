"""From the parcel desk's chats back to the design that its agents followed."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import slotlab
from slotlab.acts import ACTS
from slotlab.corpus.model import Corpus, Turn
from slotlab.english.words import plain
from slotlab.induction.flows import wording
from slotlab.induction.flows.acts import with_formulas
from slotlab.induction.flows.details import Details, varying
from slotlab.induction.flows.gist import gists
from slotlab.models.readings import unit_vectors
from tests.parcel_desk import (
    COLLECTIONS,
    DECLINED,
    LINES,
    NAMES,
    NO_POSTCODE,
    NO_TRACKING,
    REDIRECTS,
    parcel_desk,
)


def test_each_thing_that_agents_do_is_one_step_whatever_its_words(desk, decoded_steps, step):
    assert [len(counts) for counts in decoded_steps.values()] == [1] * len(LINES)
    counts = {one.name: one.count for one in desk.public_ontology().steps}
    assert counts == {step[key]: decoded.total() for key, decoded in decoded_steps.items()}
    assert len(counts) == len(LINES)


def test_a_step_has_its_act_and_a_wording_for_any_customer(desk, step, slot):
    steps = {one.name: one for one in desk.ontology(intents=True).steps}
    acts = {key: steps[step[key]].act for key in ("tracking", "refuse", "booked", "bye")}
    assert acts == {"tracking": "ask", "refuse": "refuse", "booked": "done", "bye": "bye"}
    assert step["tracking"] == f"ask_{slot['tracking']}"
    assert steps[step["price"]].text == f"A collection on {{{slot['day']}}} costs [...]. Shall I book it?"
    assert steps[step["price"]].slots == (slot["day"],)
    assert "has been redirected" in steps[step["redirected"]].text
    assert not any(name.lower() in str(steps).lower() for name in NAMES)


def test_a_step_that_asks_for_no_slot_is_named_for_what_it_says(step):
    assert "redirect" in step["redirected"] and "book" in step["booked"]


def test_a_wording_does_without_the_courtesies_around_it(desk):
    wanted = {
        "Good morning. Thanks for contacting us. What is your order number?": "What is your order number?",
        "Okay, your refund is on its way Is there anything else?": "your refund is on its way",
        "Open the app and tap on My orders.": "Open the app and tap on My orders.",
        "Thank you. Goodbye!": "Goodbye!",
    }
    assert gists(list(wanted), desk.draft().analysis) == wanted


def test_a_set_phrase_outweighs_a_model_that_hears_a_question_in_it():
    wanted = {
        "Please give me a second to look.": "hold",
        "Do write again if you need anything else.": "bye",
        "Okay, that's right.": "other",
        "Can you bear with me and tell me your name?": "ask",
        "Okay, tell me the second line of the address.": "ask",
    }
    chances = pd.DataFrame(0.01, list(wanted), list(ACTS["agent"])).assign(ask=0.87)
    assert with_formulas(chances).idxmax(axis=1).to_dict() == wanted


def test_a_value_that_customers_give_is_a_detail_unless_the_step_always_says_it(desk):
    details, text = Details(desk.draft().analysis), "Tap Settings on friday, Dr. Okoro."

    def found(shares, **options):
        return [text[slice(*one)] for one in details.find(text, {"dr": 1} | shares, **options)]

    assert found({}) == ["Settings", "Okoro", "friday"]
    assert found({"friday": 0.9}) == ["Settings", "Okoro"]
    assert found({}, are_choices=True) == ["Okoro"]


@pytest.mark.parametrize(
    ("line", "details", "other", "blanks"),
    [
        ("Refunds take 30 days to come", ["30"], "Your refund is on its way", []),
        ("Refunds take 30 days to come", ["30"], "Most refunds take 14 days to arrive", ["30"]),
        ("The limit is 30", ["30"], "The limit is 14", ["30"]),
        (
            "It goes to your gift card today",
            ["gift", "card"],
            "It goes to your bank card today",
            ["gift", "card"],
        ),
        ("There is no Costa near you", ["Costa"], "Sorry about that", ["Costa"]),
        ("Write to ana@shop.example today", ["ana@shop.example"], "Sorry about that", ["ana@shop.example"]),
    ],
)
def test_a_detail_is_kept_if_it_is_no_name_and_nothing_else_is_said_in_its_place(
    line, details, other, blanks
):
    stretches = [(line.index(one), line.index(one) + len(one)) for one in details]

    def blanked(turns, others):
        lines = {plain(line): turns, plain(other): others}
        return [line[slice(*one)] for one in varying(line, stretches, lines)]

    assert blanked(4, 8) == blanks
    assert blanked(2, 8) == blanked(4, 80) == details


def test_the_json_has_the_branches_and_endings(desk, step):
    flows = {flow["intent"]: flow for flow in json.loads(desk.export("json").data)["flows"]}
    counts = {
        (one["from"], one["to"], one["when"]): one["count"]
        for flow in flows.values()
        for one in flow["transitions"]
        if one["main"]
    }
    assert counts[step["tracking"], step["postcode"], "cannot_answer"] == NO_TRACKING
    assert counts[step["tracking"], step["redirected"], "value"] == REDIRECTS - NO_TRACKING
    assert counts[step["postcode"], step["refuse"], "cannot_answer"] == NO_POSTCODE
    assert counts[step["price"], step["booked"], "yes"] == COLLECTIONS - DECLINED
    assert counts[step["price"], step["bye"], "no"] == DECLINED
    endings = {one["outcome"]: one["count"] for one in flows["redirect_parcel"]["endings"]}
    assert endings == {"completed": REDIRECTS - NO_POSTCODE, "refused": NO_POSTCODE}


def test_a_form_has_the_fallback(desk, slot):
    forms = {
        intent.name: [tuple(dict(one).values()) for one in intent.form]
        for intent in desk.public_ontology().intents
    }
    asked = [field for field in forms["redirect_parcel"] if field[1] or field[2]]
    assert asked == [(slot["tracking"], True, ()), (slot["postcode"], False, (slot["tracking"],))]
    assert (slot["day"], True, ()) in forms["book_collection"]


def test_new_lines_are_decoded_and_strange_ones_have_no_step(desk, step):
    texts = ["May I have the tracking number?", "Giraffes sleep standing up for half an hour."]
    corpus = Corpus(tuple(Turn(str(at), "d", "agent", text) for at, text in enumerate(texts)))
    assert [turn.step for turn in desk.decode(corpus, all_turns=True)] == [step["tracking"], None]


def test_a_corpus_without_agents_has_forms_and_says_why_it_has_no_flows(tmp_path):
    corpus = parcel_desk()[0]
    users = replace(corpus, turns=tuple(turn for turn in corpus.turns if turn.speaker == "user"))
    ontology = slotlab.Project.induce(tmp_path / "users", users).public_ontology()
    assert (ontology.steps, ontology.flows) == ((), ())
    assert "no agents' turns" in ontology.why_no_flows
    (booking,) = (intent for intent in ontology.intents if intent.name == "book_collection")
    assert any(field.required for field in booking.form)


def test_the_fallback_of_the_form_is_a_relation_with_excerpts(desk, slot):
    link = slot["tracking"], "instead_of", slot["postcode"]
    relation = next(
        one for one in desk.public_ontology().relations if (one.head, one.kind, one.dependent) == link
    )
    assert relation.sentence == f"{slot['postcode']} is asked when {slot['tracking']} cannot be given"
    excerpts = desk.evidence().excerpts(*link)
    assert excerpts.total == relation.count
    marked = [(line.speaker, name) for line in excerpts.excerpts[0].lines for *_, name in line.spans]
    assert marked == [("agent", slot["tracking"]), ("agent", slot["postcode"])]


def test_all_goodbyes_are_one_step_and_no_greeting_is_among_them(tmp_path):
    corpus, keys = parcel_desk()
    survey = "Please rate this chat with the stars below, it helps our team. Have a lovely day."
    hello, bye = "Hello, thanks for getting in touch!", [t for t in corpus.turns if keys.get(t.id) == "bye"]
    turns = []
    for turn in corpus.turns:
        turns += [Turn(f"{turn.id}-hi", turn.dialogue, "agent", hello)] if turn.intent else []
        turns.append(turn._replace(text=survey) if turn in bye[::3] else turn)
    steps = slotlab.Project.induce(tmp_path / "desk", Corpus(tuple(turns))).design().steps.values()
    counts = [(step.name, step.count) for step in steps if step.act in ("greet", "bye")]
    assert sorted(counts) == [("greet", len(bye)), ("say_goodbye", len(bye))]


@pytest.mark.parametrize(("spread", "is_loose"), [(0.3, False), (1.0, True)])
def test_likeness_to_a_line_is_the_mean_cosine_of_its_groups_turns(spread, is_loose):
    rng = np.random.default_rng(0)
    vectors, counts = unit_vectors(1 + spread * rng.normal(size=(20, 50))), rng.integers(1, 5, 20)
    fits = vectors @ unit_vectors(counts @ vectors)
    speech = wording._Speech(pd.DataFrame({"text": "a line", "count": counts, "fit": fits}), None)
    assert speech.likeness_to(3) == pytest.approx(np.average(vectors @ vectors[3], weights=counts), abs=1e-5)
    assert (speech.likeness_to(3) < wording._SPEAKS_FOR_ALL) == is_loose
