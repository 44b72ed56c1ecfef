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
    by_role, by_question, _ = domain["slots"]["origin"]["mappings"]
    assert by_role.items() >= {"type": "from_entity", "entity": "city", "role": "origin"}.items()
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
    assert [mapping.get("entity") for mapping in domain["slots"]["day"]["mappings"]] == ["day", "time", None]
    config = render(trips, "rasa").files["config.yml"].decode().split("\n", 1)[1]
    assert yaml.safe_load(config.replace("# ", ""))["pipeline"][-1]["dimensions"] == ["time"]


@pytest.mark.parametrize("ontology", ["trips", "library", "hostile"])
def test_all_that_is_used_is_declared_and_trained(ontology, request):
    domain, nlu, rules = load(request.getfixturevalue(ontology))
    intents = {name: examples for (kind, name), examples in nlu.items() if kind == "intent"}
    steps = [step for rule in rules for step in rule["steps"]]
    assert set(intents) == set(domain["intents"]) == {step["intent"] for step in steps if "intent" in step}
    assert "restart" not in intents and "requested_slot" not in domain["slots"]
    assert {step["action"] for step in steps if "action" in step} <= {
        *domain["forms"],
        *domain["responses"],
        "action_restart",
        "action_deactivate_loop",
    }
    examples = [example for own in intents.values() for example in own]
    assert len(examples) == len(set(examples)) and min(map(len, intents.values())) >= 2
    for name, form in domain["forms"].items():
        for slot in form["required_slots"]:
            assert {f"utter_ask_{slot}", f"utter_ask_{name}_{slot}"} & domain["responses"].keys()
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


def follow(rules, form, first):
    """What the bot does, by the rule that starts with the step `first` while `form` is active."""
    (rule,) = (
        rule
        for rule in rules
        if rule["steps"][0] == first
        and rule.get("condition", [{"active_loop": form}]) == [{"active_loop": form}]
    )
    return [step["action"] for step in rule["steps"][1:] if "action" in step]


def test_stand_ins_are_asked_for_only_when_an_answer_is_missing(library):
    domain, _, rules = load(library)
    asks = {form: content["required_slots"] for form, content in domain["forms"].items()}
    (first,) = follow(rules, None, {"intent": "renew_loan"})
    (branch,) = follow(rules, first, {"action": first})
    _, instead = follow(rules, first, {"intent": "cannot_answer"})
    assert (asks[first], asks[instead], asks[branch]) == (
        ["card", "code"],
        ["postcode", "surname"],
        ["branch"],
    )
    assert follow(rules, instead, {"action": instead}) == [branch]
    refusal = follow(rules, instead, {"intent": "cannot_answer"})[1]
    assert domain["responses"][refusal] == [{"text": "I cannot tell that the card is yours."}]


def test_every_end_of_a_request_clears_its_slots(library):
    domain, _, rules = load(library)
    ends = ("utter_done", "utter_refuse", "utter_declined", "utter_handover")
    actions = [[step["action"] for step in rule["steps"] if "action" in step] for rule in rules]
    ending = [own for own in actions if any(action.startswith(ends) for action in own)]
    assert len(ending) == 7 and all(own[-1] == "action_restart" for own in ending)
    assert not domain["session_config"]["carry_over_slots_to_new_session"]


def test_a_confirmation_takes_only_a_yes(library):
    domain, _, rules = load(library)
    (form,) = (
        form for form, content in domain["forms"].items() if content["required_slots"] == ["confirmed"]
    )
    assert domain["responses"][f"utter_ask_{form}_confirmed"] == [{"text": "Renew at {branch}, then?"}]
    assert [mapping["intent"] for mapping in domain["slots"]["confirmed"]["mappings"]] == [["affirm"]]
    assert follow(rules, form, {"action": form})[:2] == ["utter_done_renew_loan", "utter_anything_else"]
    assert "utter_declined" in follow(rules, form, {"intent": "deny"})


def test_a_person_can_be_asked_for_during_any_form(library):
    domain, nlu, rules = load(library)
    assert follow(rules, "renew_loan_form", {"intent": "wants_staff"})[0] == "utter_handover"
    assert "get me a librarian" in nlu["intent", "wants_staff"]
    assert domain["responses"]["utter_handover"][0]["custom"] == {"handover": True}


def test_a_bare_code_cannot_overwrite_the_card_number(library):
    by_entity = load(library)[0]["slots"]["card"]["mappings"][0]
    asked = {"active_loop": "renew_loan_form", "requested_slot": "card"}
    assert by_entity["conditions"] == [{"active_loop": None}, asked]


@pytest.mark.parametrize(
    ("marked", "written"),
    [
        ("at <day:5 p.m.>", "at [5 p.m](day)."),
        ("about <day:20%> off", "about [20](day)% off"),
        ("a table (<day:4> people)", "a table ( [4](day) people)"),
        ("under <day:$20>!", "under [$20](day)!"),
        ("under $<day:20>", "under [$20](day)"),
        ('the <day:"red one">', 'the "[red one](day)"'),
    ],
)
def test_spans_move_to_the_boundaries_of_rasas_tokens(trips, example, marked, written):
    intent = Intent(id="1", name="go", examples=[example(marked), example("any flight")])
    assert load(trips.model_copy(update={"intents": (intent,)}))[1]["intent", "go"][0] == written


def test_a_new_name_is_taken_even_if_it_is_classed_as_a_greeting(library):
    by_text = load(library)[0]["slots"]["surname"]["mappings"][-1]
    assert by_text["type"] == "from_text" and by_text["intent"] == ["inform", "greet", "thank", "affirm"]
