"""Google's own message classes read the files, and refuse any unknown key or enum."""

import json
import re

import pytest
from google.cloud import dialogflowcx_v3 as cx

from slotlab.export.formats import render
from slotlab.ontology.schema import FormField, Intent, Ontology

EXPORT_ONLY = {"languageCode", "numTrainingPhrases"}


def load(view):
    def without_export_keys(pairs):
        return {key: value for key, value in pairs if key not in EXPORT_ONLY}

    export = render(view, "dialogflow-cx")
    files = {
        name: json.loads(data, object_pairs_hook=without_export_keys) for name, data in export.files.items()
    }

    def messages(kind, pattern, extra=""):
        found = {match[1]: match[0] for name in files if (match := re.fullmatch(pattern, name))}
        return {
            name: kind.from_json(json.dumps(files[path] | files.get(path.rsplit("/", 1)[0] + extra, {})))
            for name, path in found.items()
        }

    types = messages(cx.EntityType, r"entityTypes/([^/]+)/\1\.json", "/entities/en.json")
    intents = messages(cx.Intent, r"intents/([^/]+)/\1\.json", "/trainingPhrases/en.json")
    pages = messages(cx.Page, r"flows/[^/]+/pages/(.+)\.json")
    flow = messages(cx.Flow, r"flows/([^/]+)/\1\.json")[files["agent.json"]["startFlow"]]
    return types, intents, pages, flow


@pytest.mark.parametrize("ontology", ["trips", "library", "hostile"])
def test_every_reference_resolves(ontology, request):
    types, intents, pages, flow = load(request.getfixturevalue(ontology))
    assert all(re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", name) for name in types)
    routes = [route for page in (flow, *pages.values()) for route in page.transition_routes]
    assert {route.target_page for route in routes} == {"", "End Session", *pages}
    assert {route.intent for route in routes} == {"", *intents} - {"Default Negative Intent"}
    for intent in intents.values():
        used = {part.parameter_id for phrase in intent.training_phrases for part in phrase.parts}
        assert used <= {"", *(parameter.id for parameter in intent.parameters)}
        assert all(p.entity_type[1:] in types or p.entity_type.startswith("@sys.") for p in intent.parameters)
    ids = [message.name for message in (*types.values(), *intents.values(), *pages.values(), *routes)]
    assert len(set(ids)) == len(ids)


def test_values_patterns_and_built_in_types(trips):
    types, _, pages, _ = load(trips)
    assert {entry.value: entry.synonyms for entry in types["cabin"].entities} == {
        "business": ["business"],
        "economy": ["economy", "coach", "standard"],
    }
    assert types["reference"].kind == cx.EntityType.Kind.KIND_REGEXP
    assert pages["cancel"].form.parameters[0].redact
    assert [(p.display_name, p.entity_type, p.required) for p in pages["book_flight"].form.parameters] == [
        ("destination", "@city", True),
        ("origin", "@city", True),
        ("day", "@sys.date", True),
        ("cabin", "@cabin", False),
    ]


def test_a_phrase_is_its_parts_end_to_end(trips):
    parts = load(trips)[1]["book_flight"].training_phrases[1].parts
    assert "".join(part.text for part in parts) == "A seat to Lima tomorrow, please 🙂"
    assert [(part.text, part.parameter_id) for part in parts if part.parameter_id] == [
        ("Lima", "destination"),
        ("tomorrow", "day"),
    ]


def test_limits_are_kept_and_the_cuts_reported(slot):
    slots = [
        slot(f"slot_{letter}", [letter, *(f"{letter}{n}" for n in range(250))])
        for letter in "abcdefghijklmnopqrstuv"
    ]
    view = Ontology(
        slots=slots, intents=[Intent(id="1", name="order", form=[FormField(slot=one.name) for one in slots])]
    )
    types, intents, _, _ = load(view)
    assert len(types["slot_a"].entities[0].synonyms) == 200
    assert [len(intents[name].parameters) for name in ("order", "inform")] == [20, 2]
    notes = "\n".join(render(view, "dialogflow-cx").notes)
    assert "Left out 51 wordings of slot_a" in notes and "limit: slot_u, slot_v" in notes


def test_pages_fall_back_confirm_and_end_where_values_are_cleared(library):
    pages = load(library)[2]

    def after(page, intent=""):
        (route,) = (route for route in page.transition_routes if route.intent == intent)
        return pages.get(route.target_page)

    def asked(page):
        return [parameter.display_name for parameter in page.form.parameters if parameter.required]

    first = pages["renew_loan"]
    instead, branch = after(first, "cannot_answer"), after(first)
    assert [asked(first), asked(instead), asked(branch)] == [
        ["card", "code"],
        ["postcode", "surname"],
        ["branch"],
    ]
    assert after(instead) == branch
    assert after(branch).entry_fulfillment.messages[0].text.text == ["Renew at $session.params.branch, then?"]
    end = after(after(branch), "affirm")
    assert end == after(instead, "cannot_answer")
    cleared = {
        action.parameter for action in end.entry_fulfillment.set_parameter_actions if action.value is None
    }
    assert cleared == {slot.name for slot in library.slots}
    assert (
        "live_agent_handoff"
        in pages["report_lost_book"].transition_routes[-1].trigger_fulfillment.messages[-1]
    )
