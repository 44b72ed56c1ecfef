"""The bot is restated as a CloudFormation resource, whose names, lengths and enums cfn-lint checks."""

import json
import re

import botocore.session
import pytest
from cfnlint import lint

from slotlab.export.formats import render
from slotlab.ontology.schema import FormField, Intent, Ontology


def load(view):
    files = {name: json.loads(data) for name, data in render(view, "lex").files.items()}

    def under(folder, ending):
        return [content for name, content in files.items() if folder in name and name.endswith(ending)]

    intents = [
        intent | {"slots": under(f"/Intents/{intent['name']}/", "/Slot.json")}
        for intent in under("", "/Intent.json")
    ]
    return under("", "/Bot.json")[0], under("", "/BotLocale.json")[0], intents, under("", "/SlotType.json")


def restated(node):
    if isinstance(node, dict):
        kept = {key: value for key, value in node.items() if value and key not in ("identifier", "version")}
        if attributes := kept.get("sessionAttributes"):
            kept["sessionAttributes"] = [{"key": key, "value": value} for key, value in attributes.items()]
        return {key[0].upper() + key[1:]: restated(value) for key, value in kept.items()}
    return [restated(item) for item in node] if isinstance(node, list) else node


def complaints(bot, locale, intents, types):
    settings = {"localeId": locale["identifier"], "nluConfidenceThreshold": locale["nluConfidenceThreshold"]}
    properties = restated(bot | {"botLocales": [settings | {"intents": intents, "slotTypes": types}]})
    properties |= {
        "DataPrivacy": {"ChildDirected": bot["dataPrivacy"]["childDirected"]},
        "RoleArn": {"Ref": "Role"},
    }
    template = {
        "Parameters": {"Role": {"Type": "String"}},
        "Resources": {"Bot": {"Type": "AWS::Lex::Bot", "Properties": properties}},
    }
    return [
        match.message for match in lint(json.dumps(template, ensure_ascii=False)) if match.rule.id[0] == "E"
    ]


def test_cfn_lint_accepts_the_bot_and_would_not_accept_a_bad_one(trips, library):
    assert complaints(*load(library)) == []
    bot, locale, intents, types = load(trips)
    assert complaints(bot, locale, intents, types) == []
    intents[0]["name"] = "book  flight"
    assert complaints(bot, locale, intents, types)


def test_cfn_lint_accepts_awkward_names_and_long_values(hostile, slot):
    view = hostile.model_copy(update={"slots": (*hostile.slots, slot("long", ["x" * 141], ["short"]))})
    assert complaints(*load(view)) == []
    assert any(note.startswith("Left out 1 wording of long") for note in render(view, "lex").notes)


@pytest.mark.parametrize("ontology", ["trips", "library", "hostile"])
def test_ids_and_placeholders_are_valid(ontology, request):
    _, _, intents, types = load(request.getfixturevalue(ontology))
    api = botocore.session.get_session().get_service_model("lexv2-models")
    ids = [
        item["identifier"] for item in (*intents, *types, *(slot for one in intents for slot in one["slots"]))
    ]
    assert len(set(ids)) == len(ids)
    assert all(re.fullmatch(api.shape_for("Id").metadata["pattern"], id) and len(id) == 10 for id in ids)
    for intent in intents[:-1]:
        slots = [slot["name"] for slot in intent["slots"]]
        assert [priority["slotName"] for priority in intent["slotPriorities"]] == slots
        assert intent["sampleUtterances"]
        for sample in intent["sampleUtterances"]:
            assert set(re.findall(r"\{(.*?)\}", sample["utterance"])) <= set(slots)
            assert not re.search(r"[^\w '{}-]|\d", sample["utterance"])


def test_utterances_types_and_obfuscation(trips):
    _, _, intents, types = load(trips)
    intents, types = ({item["name"]: item for item in items} for items in (intents, types))
    assert [sample["utterance"] for sample in intents["book_flight"]["sampleUtterances"]] == [
        "I want to fly from {origin} to {destination}",
        "A seat to {destination} {day} please",
    ]
    assert [slot["slotTypeName"] for slot in intents["book_flight"]["slots"]] == [
        "city",
        "city",
        "AMAZON.Date",
        "cabin",
    ]
    assert types["reference"]["valueSelectionSetting"]["regexFilter"] == {"pattern": "[A-Za-z]{2}[0-9]{4}"}
    assert intents["cancel"]["slots"][0]["obfuscationSetting"] == {
        "obfuscationSettingType": "DefaultObfuscation"
    }
    assert [slot["name"] for slot in intents["inform"]["slots"]] == ["meal"]


def test_only_a_complete_list_refuses_new_values(trips):
    strategies = {one["name"]: one["valueSelectionSetting"]["resolutionStrategy"] for one in load(trips)[3]}
    assert (strategies["city"], strategies["cabin"]) == ("ORIGINAL_VALUE", "TOP_RESOLUTION")


def test_a_whole_name_is_not_typed_as_a_part_of_one(slot):
    names = {"full_name": "Ada Moss", "first_name": "Ada", "maiden_name": "Moss"}
    slots = [slot(name, kind="person", examples=[sample]) for name, sample in names.items()]
    _, _, intents, (learned,) = load(Ontology(slots=slots))
    assert [one["slotTypeName"] for one in intents[0]["slots"]] == [
        "full_name",
        "AMAZON.FirstName",
        "AMAZON.LastName",
    ]
    assert learned["valueSelectionSetting"] == {"resolutionStrategy": "ORIGINAL_VALUE"}


def test_the_quotas_are_those_of_us_english(slot):
    slots = [slot(f"slot_{at}", [f"a{at}"], [f"b{at}"]) for at in range(260)]
    forms = ([FormField(slot=slots[(5 * at + k) % 260].name) for k in range(5)] for at in range(1010))
    view = Ontology(
        slots=slots, intents=[Intent(id=str(at), name=f"i{at}", form=form) for at, form in enumerate(forms)]
    )
    names = render(view, "lex").files
    counts = [
        sum(name.endswith(f"/{kind}.json") for name in names) for kind in ("Intent", "Slot", "SlotType")
    ]
    assert counts == [1000, 4000, 250]


def test_a_failed_slot_leads_to_its_stand_ins_and_they_to_a_refusal(library):
    renew = load(library)[2][0]
    captures = {one["name"]: one["valueElicitationSetting"]["slotCaptureSetting"] for one in renew["slots"]}

    def after(slot, outcome):
        action = captures[slot][f"{outcome}NextStep"]["dialogAction"]
        return action.get("slotToElicit", action["type"])

    assert {
        slot: (after(slot, "capture"), after(slot, "failure")) for slot in captures if captures[slot]
    } == {
        "card": ("code", "postcode"),
        "code": ("branch", "postcode"),
        "postcode": ("surname", "ElicitIntent"),
        "surname": ("branch", "ElicitIntent"),
        "branch": ("ConfirmIntent", "ElicitIntent"),
    }
    assert "I cannot tell that the card is yours." in str(captures["surname"]["failureResponse"])
    assert "Renew at {branch}, then?" in str(renew["intentConfirmationSetting"]["promptSpecification"])
    assert "Renewed until … Anything more today?" in str(renew["intentClosingSetting"])
