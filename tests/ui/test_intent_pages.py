"""Steering intents from the dashboard."""

import pytest
import streamlit as st

from slotlab import edits
from tests.intents.conftest import induced_shop, shop  # noqa: F401
from tests.intents.shop import REASONS, STRAYS, counts

from .test_pages import Page


@pytest.fixture
def project(shop):  # noqa: F811
    yield shop
    st.cache_resource.clear()


def id_of(project, name):
    return project.draft().curated_intents.steering.find(name)


def texts_of(project, intent):
    return {request.text for request in project.intent_evidence().requests(intent)}


def test_a_rejected_intent_stays_listed_and_is_restored(project):
    page = Page("Intents", project, intent=id_of(project, "track_order"))
    page.press("Reject")
    assert "track_order" not in counts(project)
    page.press("Restore")
    assert counts(project)["track_order"] == 10


def test_the_slider_changes_the_detail(project):
    Page("Intents", project).set("select_slider", "Detail", 2).run()
    assert project.intent_evidence().detail == 2


def test_a_ticked_request_is_moved(project):
    state = {"intent-tab": "Correct its requests"}
    first = project.intent_evidence().requests("track_order")[0].text
    page = Page("Intents", project, state, intent=id_of(project, "track_order")).tick(0)
    page.set("selectbox", "To the intent", "reset_password").press("Move them")
    assert first in texts_of(project, "reset_password")


def test_a_suggestion_from_the_pile_is_accepted(project):
    Page("Intents", project, {"intents-tab": "Pile"}).press("Accept")
    assert texts_of(project, None) == {STRAYS[2]}


def test_an_intent_is_added_from_a_search(project):
    page = Page("Intents", project, {"intents-tab": "Add an intent"})
    page.set("text_input", "Name", "pets").set("text_input", "Or search", "dog in the showroom").run()
    page.tick(0).press("Add the intent")
    assert texts_of(project, "pets") == {STRAYS[2]}


def test_a_confused_pair_is_merged(project):
    project.edit(edits.AddIntent(name="twin", examples=tuple(REASONS["password"][::2])))
    Page("Intents", project, {"intents-tab": "Confusions"}).press("Merge the two")
    assert sorted(counts(project).values()) == [10] * 4


def test_a_region_of_the_map_is_made_an_intent(tab, project):
    points = project.intent_evidence().map
    tab.open("Intents", project=project.folder)
    tab.show("Map")
    chart = tab.main.get_by_test_id("stVegaLiteChart").locator("svg.marks, canvas").first
    box = chart.bounding_box()
    with tab.running():
        tab.page.mouse.move(box["x"] + 10, box["y"] + 10)
        tab.page.mouse.down()
        tab.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] - 10, steps=3)
        tab.page.mouse.up()
    tab.press("Make an intent")
    tab.page.get_by_label("Name of the new intent").fill("west")
    tab.press("Make the intent")
    made = texts_of(project, "west")
    assert set(points.loc[points["x"] < 0.45, "text"]) <= made < set(points["text"])
