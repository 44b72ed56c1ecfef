"""The `values` source on the model-written samples, whose slots are known from the script that wrote them."""

import json
import random
from itertools import groupby

import pytest

import slotlab
from slotlab import Corpus, Settings, Turn
from slotlab.corpus.model import Hypothesis
from slotlab.errors import CorpusError
from slotlab.induction.analysis import analyse
from tests.analyses import MODELS


@pytest.fixture(scope="module")
def induced(induced_folder):
    return slotlab.Project.open(induced_folder)


@pytest.fixture(scope="module")
def slots(induced):
    return {slot.name: slot for slot in induced.ontology().slots}


def decoded(project, text, prompt=""):
    return {found.text: found for found in project.decode_text(text, prompt)}


def dialogues(corpus):
    return [list(turns) for _, turns in groupby(corpus.turns, lambda turn: turn.dialogue)]


def corpus_of(some_dialogues):
    return Corpus(tuple(turn for turns in some_dialogues for turn in turns))


def test_the_two_ends_of_a_journey_are_two_slots_of_one_type(induced, slots):
    found = decoded(induced, "I need a car from Leeds to Bristol")
    origin, destination = slots[found["Leeds"].slot], slots[found["Bristol"].slot]
    assert origin.name != destination.name
    assert (origin.kind, origin.type) == ("place", destination.type)


def test_a_value_that_the_corpus_never_had_is_found(induced, sample_corpus):
    assert not any("Ullapool" in turn.text for turn in sample_corpus.turns)
    found = decoded(induced, "I need a car from Ullapool to Bristol")
    assert found["Ullapool"].slot == decoded(induced, "I need a car from Leeds to Bristol")["Leeds"].slot
    assert (found["Ullapool"].start, found["Ullapool"].end) == (18, 26)


@pytest.mark.parametrize(
    ("prompt", "text", "kind"),
    [
        ("What is your email address?", "ana.ruiz@example.com", "email"),
        ("What number can we reach you on?", "07700 900123", "phone"),
        ("What time would you like to collect it?", "10:30 am", "time"),
        ("What date do you need it?", "next Friday", "date"),
    ],
)
def test_open_kinds_are_recognised_and_never_listed(induced, slots, prompt, text, kind):
    slot = slots[decoded(induced, text, prompt)[text].slot]
    assert (slot.kind, slot.values) == (kind, ())


@pytest.mark.parametrize("text", ["Hello there", "Thanks, that's all. Goodbye!", "yes please", "", "?!"])
def test_small_talk_fills_no_slot(induced, text):
    assert induced.decode_text(text) == ()


def test_a_request_has_no_value(induced, slots):
    (found,) = induced.decode_text("What is the total price?")
    assert found.value is None
    assert slots[found.slot].asked > 0


@pytest.mark.parametrize("mask", ["[PII]", "<PERSON>", "#NAME#", "NAME-F", "****"])
def test_a_mask_fills_a_slot(induced, slots, mask):
    found = decoded(induced, f"My name is {mask}", "Can I take your name?")
    assert slots[found[mask].slot].kind == "person"


def test_a_long_turn_is_read_to_its_end(induced):
    text = "Sorry, bear with me a moment. " * 40 + "I need a car from Leeds to Bristol"
    found = decoded(induced, text)["Bristol"]
    assert text[found.start : found.end] == "Bristol"


def test_a_lower_hypothesis_supplies_what_the_best_one_lost(induced):
    best, other = "I need a car from Leeds to", "I need a car from Leeds to Bristol"

    def mentions(p):
        turn = Turn("1", "1", "user", best, (Hypothesis(best, 1 - p), Hypothesis(other, p)))
        (line,) = induced.decode(Corpus((turn,)))
        return [(found.text, found.start) for found in line.slots]

    assert mentions(0.45) == [("Bristol", None), ("Leeds", 18)]
    assert mentions(0.01) == [("Leeds", 18)]


def test_a_typical_question_is_one_that_agents_asked(slots, sample_corpus):
    asked = [turn.text for turn in sample_corpus.turns if turn.speaker == "agent"]
    questions = [slot.question for slot in slots.values() if slot.question]
    assert len(questions) >= 5
    assert all(any(question in text for text in asked) for question in questions)


def test_every_candidate_below_the_cut_has_a_reason(induced):
    below = induced.ontology().below_cut
    assert below
    assert all(slot.reason for slot in below)


def test_shuffled_dialogues_give_the_same_ontology(sample_corpus):
    some = dialogues(sample_corpus)[:30]
    shuffled = random.Random(0).sample(some, len(some))
    first, second = (slotlab.induce(corpus_of(each)) for each in (some, shuffled))
    assert len(first.slots) >= 5
    assert json.loads(first.model_dump_json()) == json.loads(second.model_dump_json())


def test_added_turns_are_the_only_new_work_and_give_what_a_fresh_run_gives(sample_corpus, tmp_path):
    old, grown = (corpus_of(dialogues(sample_corpus)[:size]) for size in (30, 33))

    def run(corpus, cache):
        totals = {}
        analysis = analyse(
            corpus, Settings(), MODELS, cache, lambda stage, _, total: totals.setdefault(stage, total)
        )
        return analysis, next(iter(totals.values()))

    _, old_work = run(old, tmp_path)
    (added, added_work), (fresh, fresh_work) = run(grown, tmp_path), run(grown, None)
    assert 0 < added_work == fresh_work - old_work
    assert added.candidates.items == fresh.candidates.items
    assert added.candidates.mentions.equals(fresh.candidates.mentions)
    assert added.tokens.equals(fresh.tokens)


@pytest.mark.parametrize("text", ["yes", "thank you", "...", "[noise]"])
def test_a_corpus_without_values_gets_a_message(text):
    corpus = Corpus(tuple(Turn(str(at), str(at), "user", text) for at in range(30)), ("calls.txt",))
    with pytest.raises(CorpusError, match=r"calls\.txt: nothing that could be a slot"):
        analyse(corpus, Settings(), MODELS)


def test_one_sentence_said_again_and_again_still_gives_its_slot():
    corpus = Corpus(tuple(Turn(str(at), str(at), "user", "I live in Paris") for at in range(30)))
    assert [[value.value for value in slot.values] for slot in slotlab.induce(corpus).slots] == [["Paris"]]


def test_a_log_that_never_says_where_calls_end_still_gives_its_slots(sample_corpus):
    turns = tuple(turn._replace(dialogue="all") for some in dialogues(sample_corpus)[:40] for turn in some)
    slots = slotlab.induce(Corpus(turns)).slots
    assert {"place", "date", "person"} <= {slot.kind for slot in slots}
    assert len(slots) < 30


def test_a_concept_that_is_accepted_as_a_slot_is_decoded(project):
    assert "car" not in decoded(project, "I need a car")
    project.edit(slotlab.edits.Accept(slot="car"))
    assert decoded(project, "I need a car")["car"].slot == "car"


def test_names_merged_into_a_list_stay_out_of_exports(project, slots):
    names, cars = (next(slot for slot in slots.values() if slot.kind == kind) for kind in ("person", "list"))
    project.edit(slotlab.edits.Merge(slots=(cars.id, names.id)))
    (merged,) = (slot for slot in project.public_ontology().slots if slot.id == cars.id)
    assert (merged.sensitive, merged.values) == (True, ())
