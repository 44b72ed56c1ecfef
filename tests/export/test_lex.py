"""The bot is restated as a CloudFormation resource, whose names, lengths and enums cfn-lint checks."""

import json
import re

import botocore.session
import pytest
from cfnlint import lint

from slotlab.export.formats import render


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


def test_cfn_lint_accepts_the_bot_and_would_not_accept_a_bad_one(trips):
    bot, locale, intents, types = load(trips)
    assert complaints(bot, locale, intents, types) == []
    intents[0]["name"] = "book  flight"
    assert complaints(bot, locale, intents, types)


def test_cfn_lint_accepts_awkward_names_and_long_values(hostile, slot):
    view = hostile.model_copy(update={"slots": (*hostile.slots, slot("long", ["x" * 141], ["short"]))})
    assert complaints(*load(view)) == []
    assert any(note.startswith("Left out 1 wording of long") for note in render(view, "lex").notes)


@pytest.mark.parametrize("ontology", ["trips", "hostile"])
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
