"""A corpus that names its own intents."""

from dataclasses import replace

import pytest

from slotlab import Project, edits
from slotlab.errors import EditError
from tests.intents.shop import REASONS, SHOP, counts, intents_of


def labelled(names, skipped=()):
    """Each reason's requests get one of `names`."""
    labels = {text: name for name, texts in zip(names, REASONS.values(), strict=True) for text in texts}
    turns = (
        turn if turn.text in skipped else turn._replace(intent=labels.get(turn.text)) for turn in SHOP.turns
    )
    return replace(SHOP, turns=tuple(turns))


def test_labels_are_the_intents_and_teach_the_classifier(shop):
    Project.induce(shop.folder, labelled(("TrackOrder", "Login", "取消/plan", "Login"), REASONS["track"][:2]))
    assert {one.name: one.count for one in shop.ontology(intents=True).intents} == {
        "login": 20, "track_order": 10, "取消_plan": 10,
    }  # fmt: skip
    assert intents_of(shop, ["I wish to cancel the subscription"]) == ["取消_plan"]
    with pytest.raises(EditError, match="own labels"):
        shop.edit(edits.SetIntentDetail(detail=1))


def test_intents_are_renamed_merged_and_rejected_by_their_turns_not_their_names(shop):
    Project.induce(shop.folder, labelled(("book", "change", "cancel", "complain")))
    shop.edit(
        edits.RenameIntent(intent="book", name="Hire a car"),
        edits.MergeIntents(intents=("change", "cancel"), name="amend"),
        edits.RejectIntent(intent="complain"),
    )
    edited = {"hire_a_car": 10, "amend": 20}
    assert counts(shop) == edited

    Project.induce(shop.folder, labelled(("complain", "book", "other", "change")))
    assert (counts(shop), shop.stale_edits()) == (edited, [])
    assert {intent.name for intent in shop.public_ontology().intents} == edited.keys()
