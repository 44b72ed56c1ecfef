"""Rasa needs an older Python, so benchmarks/rasa_check.py runs the real thing."""

import re

import pytest
import yaml

from slotlab.export.formats import render
from slotlab.ontology.schema import Intent


def load(view):
    files = {name: yaml.safe_load(data) for name, data in render(view, "rasa").files.items()}
    nlu = {
        (kind, item[kind]): [line[2:] for line in item["examples"].splitlines()]
        for item in files["data/nlu.yml"]["nlu"]
        for kind in item.keys() - {"examples"}
    }
    return files["domain.yml"], nlu, files["data/rules.yml"]["rules"]


def test_slots_of_one_type_are_roles_of_one_entity(trips):
    domain, nlu, _ = load(trips)
    assert {"city": {"roles": ["origin", "destination"]}} in domain["entities"]
    assert nlu["intent", "book_flight"][0] == (
        'I want to fly from [nyc]{"entity": "city", "role": "origin"} '
        'to [Oslo]{"entity": "city", "role": "destination"}.'
    )
    by_role, by_question = domain["slots"]["origin"]["mappings"]
    assert by_role == {"type": "from_entity", "entity": "city", "role": "origin"}
    assert by_question["conditions"] == [{"active_loop": "book_flight_form", "requested_slot": "origin"}]


def test_a_form_asks_in_the_agents_order_and_words(trips):
    domain, _, rules = load(trips)
    assert domain["forms"]["book_flight_form"] == {"required_slots": ["destination", "origin", "day"]}
    assert domain["responses"]["utter_ask_destination"] == [{"text": "Where to?"}]
    start = [{"intent": "book_flight"}, {"action": "book_flight_form"}, {"active_loop": "book_flight_form"}]
    assert start in [rule["steps"] for rule in rules]


def test_synonyms_lookups_and_patterns_are_written(trips):
    _, nlu, _ = load(trips)
    assert nlu["synonym", "economy"] == ["coach", "standard"]
    assert set(nlu["lookup", "city"]) == {"New York", "nyc", "Oslo", "Lima"}
    assert re.search(nlu["regex", "reference"][0], "it is ab-1234.")
    assert nlu["synonym", "fare"] == ["price", "cost"]


def test_dates_are_ready_for_duckling(trips):
    domain, _, _ = load(trips)
    assert [mapping["entity"] for mapping in domain["slots"]["day"]["mappings"]] == ["day", "time"]
    config = render(trips, "rasa").files["config.yml"].decode().split("\n", 1)[1]
    assert yaml.safe_load(config.replace("# ", ""))["pipeline"][-1]["dimensions"] == ["time"]


@pytest.mark.parametrize("ontology", ["trips", "hostile"])
def test_all_that_is_used_is_declared_and_trained(ontology, request):
    domain, nlu, rules = load(request.getfixturevalue(ontology))
    intents = {name: examples for (kind, name), examples in nlu.items() if kind == "intent"}
    steps = [step for rule in rules for step in rule["steps"]]
    assert set(intents) == set(domain["intents"]) == {step["intent"] for step in steps if "intent" in step}
    assert "restart" not in intents and "requested_slot" not in domain["slots"]
    assert {step["action"] for step in steps if "action" in step} <= {*domain["forms"], *domain["responses"]}
    examples = [example for own in intents.values() for example in own]
    assert len(examples) == len(set(examples)) and min(map(len, intents.values())) >= 2
    for form in domain["forms"].values():
        assert all(f"utter_ask_{slot}" in domain["responses"] for slot in form["required_slots"])
        assert set(form["required_slots"]) <= set(domain["slots"])


def test_text_is_neither_an_annotation_nor_a_yaml_type(hostile, awkward):
    domain, nlu, _ = load(hostile)
    assert "please (x)(y) now" in nlu["intent", "faq_ask"]
    assert not re.search(r"[\[\]{}]", "".join(nlu["intent", "faq_ask"]))
    plain = {text for text in awkward if not re.search(r"[\[\]{}]", text)}
    assert set(domain["slots"]["thing"]["values"]) == plain | {"bell ring line"}
    assert "Wrote brackets as parentheses in 4 examples." in render(hostile, "rasa").notes


def test_a_synonym_that_is_another_entitys_value_is_not_mapped(trips, slot):
    view = trips.model_copy(update={"slots": (*trips.slots, slot("transport", ["coach"], ["rail"]))})
    assert load(view)[1]["synonym", "economy"] == ["standard"]
    assert any(note.endswith("more than one entity: coach.") for note in render(view, "rasa").notes)


def test_an_entity_inside_a_token_is_not_taught(trips, example):
    examples = [example("<origin:Oslo>'s airport"), example("to <origin:Oslo>!"), example("any flight")]
    _, nlu, _ = load(trips.model_copy(update={"intents": (Intent(id="1", name="go", examples=examples),)}))
    assert len(nlu["intent", "go"]) == 2 and "airport" not in "".join(nlu["intent", "go"])
