"""The flows are run by a small interpreter. benchmarks/rasa_calm_check.py holds them to Rasa Pro's schema."""

import re

import pytest
import yaml

from slotlab.export.formats import render


def load(view):
    files = {name: yaml.safe_load(data) for name, data in render(view, "rasa-calm").files.items()}
    return files["data/flows.yml"]["flows"], files["domain.yml"]


def run(flow, **answers):
    """The slots asked for and the actions taken, when the user gives `answers` or else some value."""
    done, steps, at = [], flow["steps"], 0

    def holds(condition):
        slot, value = re.fullmatch(r'slots\.(\w+)(?: = "(.*)")?|False', condition).groups()
        return slot and answers.get(slot, True) == (value or True)

    while at < len(steps):
        step = steps[at]
        done += [step[key] for key in ("collect", "action", "link") if key in step]
        then = "END" if "link" in step else step.get("next")
        if isinstance(then, list):
            then = next(way.get("else") or way["then"] for way in then if "else" in way or holds(way["if"]))
        if then == "END":
            break
        if isinstance(then, list):
            steps, at = then, 0
        elif then:
            steps, at = flow["steps"], [one.get("id") for one in flow["steps"]].index(then)
        else:
            at += 1
    return done


def nested(steps):
    for step in steps:
        yield step
        for way in step["next"] if isinstance(step.get("next"), list) else ():
            if isinstance(inner := way.get("then", way.get("else")), list):
                yield from nested(inner)


def test_a_flow_falls_back_confirms_and_refuses(library):
    flow = load(library)[0]["renew_loan"]
    assert run(flow) == ["card", "code", "branch", "confirmed", "utter_done_renew_loan"]
    assert run(flow, card="not_known", confirmed=False) == [
        *("card", "postcode", "surname", "branch", "confirmed", "utter_declined")
    ]
    assert run(flow, code="not_known", postcode="not_known") == [
        "card",
        "code",
        "postcode",
        "utter_refuse_renew_loan",
    ]


def test_a_handover_goes_to_rasas_pattern(library):
    flows, _ = load(library)
    assert run(flows["report_lost_book"])[-2:] == ["utter_done_report_lost_book", "pattern_human_handoff"]
    assert run(flows["wants_staff"]) == ["utter_handover", "pattern_human_handoff"]


def test_slots_are_described_and_only_complete_lists_refuse_other_values(library, trips):
    flows, domain = load(library)
    described = {
        step["collect"]: step["description"]
        for step in nested(flows["renew_loan"]["steps"])
        if "collect" in step
    }
    assert '"Which branch?" Use "central" for main.' in described["branch"]
    assert "a number" in described["weeks"] and "not_known" not in described["weeks"]
    assert domain["slots"]["branch"]["values"] == ["central", "harbour", "not_known"]
    assert load(trips)[1]["slots"]["origin"]["type"] == "text"


@pytest.mark.parametrize("ontology", ["trips", "library", "hostile"])
def test_all_that_flows_use_is_declared(ontology, request):
    flows, domain = load(request.getfixturevalue(ontology))
    assert len({flow["description"] for flow in flows.values()}) == len(flows)
    for flow in flows.values():
        steps = list(nested(flow["steps"]))
        ids = [step["id"] for step in steps if "id" in step]
        assert len(ids) == len(set(ids)) and run(flow)
        for step in steps:
            assert "{" not in step.get("description", "") + flow["description"]
            if "collect" in step:
                assert step["collect"] in domain["slots"]
                assert step.get("utter", f"utter_ask_{step['collect']}") in domain["responses"]
            elif "action" in step:
                assert step["action"] in (*domain["responses"], "action_restart")
