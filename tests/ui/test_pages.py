"""Each form and button does to the project what it says. These run the pages without a browser."""

import json
import re

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from slotlab.curation import edits
from slotlab.project import Project, list_projects
from slotlab.settings import PAPER
from slotlab.ui.launch import app_script
from slotlab.ui.wording import names

from .driver import PAGES, PATIENCE


class Page:
    def __init__(self, name, project=None, state=None, **query):
        self.app = AppTest.from_file(str(app_script()), default_timeout=PATIENCE)
        if name:
            self.app.switch_page(f"pages/{name}.py")
        self.app.query_params.update(query, **({"project": str(project.folder)} if project else {}))
        self.state = state or {}
        self.run()

    def run(self):
        for key, value in self.state.items():
            self.app.session_state[key] = value
        self.app.run()
        assert not self.app.exception

    def set(self, kind, label, value):
        self._find(kind, label).set_value(value)
        return self

    def upload(self, label, name, data):
        self.set("file_uploader", label, (name, data, "application/octet-stream")).run()

    def tick(self, *rows):
        self.state[self.app.dataframe[0].key] = {"selection": {"rows": list(rows)}}
        self.run()
        return self

    def press(self, label):
        self._find("button", label).click()
        self.run()

    @property
    def text(self):
        return " ".join(element.proto.body for element in self.app.main.get("html"))

    def _find(self, kind, label):
        fitting = [widget for widget in getattr(self.app, kind) if widget.label.startswith(label)]
        return next((widget for widget in fitting if widget.label == label), fitting[0])


@pytest.fixture(autouse=True)
def _forget_projects():
    yield
    st.cache_resource.clear()


@pytest.fixture
def listed(project):
    """A slot with several values."""
    return next(slot for slot in project.ontology().slots if len(slot.values) > 3)


def slot_named(project, name):
    return next(slot for slot in project.ontology().slots if slot.name == name)


@pytest.mark.parametrize("name", PAGES)
def test_without_a_project_a_page_says_how_to_start_one(name, empty_home):
    assert "No project is open" in Page(name).text


def test_pages_stand_when_every_slot_and_concept_is_rejected(project):
    ontology = project.ontology()
    project.edit(*(edits.Reject(slot=id) for id in names(ontology)))
    for name in PAGES:
        page = Page(name, project)
        assert 'role="alert"' not in page.text or name == "Export"
        for tab in page.app.tabs[1:]:
            Page(name, project, {f"{name}-tab".lower(): tab.label})
    for layer in ("Semantic", "Lexical", "Joined"):
        assert Page("Graphs", project, layer=layer).app.session_state["layer"] == layer.lower()


def test_a_url_that_names_no_project_gets_a_message(tmp_path):
    page = Page("Overview", Project(tmp_path / "gone"))
    assert "is not a slotlab project" in page.text


def test_a_project_is_listed_reopened_and_deleted(project, empty_home):
    (empty_home / "projects").mkdir()
    project.folder.rename(empty_home / "projects" / "car_hire")
    page = Page(None)
    assert "car_hire" in page.text
    page.press("Open")
    assert "slots found" in page.text
    Page(None).press("Delete for good")
    assert list_projects() == []


def test_a_refused_edit_says_why_and_changes_nothing(project):
    first, second = project.ontology().slots[:2]
    page = Page("Slots", project, slot=first.id)
    page.set("text_input", "New name", second.name).press("Save the name")
    assert 'role="alert"' in page.text
    assert project.history() == []


def test_a_slot_lists_the_intents_whose_forms_have_it(project):
    slot, stand_in = project.ontology().slots[:2]
    intent = project.ontology(intents=True).intents[0]
    project.edit(
        edits.SetFormSlot(intent=intent.id, slot=stand_in.id, required=True),
        edits.SetFormSlot(intent=intent.id, slot=slot.id, instead_of=(stand_in.id,)),
    )
    text = Page("Slots", project, {"slots-tab": "Intents"}, slot=slot.id).text
    assert re.search(rf"<b>{intent.name}</b>((?!<tr).)*instead of {stand_in.name}", text)


def test_one_click_takes_a_next_best_name(project):
    first = project.ontology().slots[0]
    offered = project.evidence().other_names(first.id)[0]
    Page("Slots", project).press(offered)
    assert (project.ontology().slots[0].id, project.ontology().slots[0].name) == (first.id, offered)


def test_details_save_only_what_was_changed(project, listed):
    page = Page("Slots", project, slot=listed.id)
    page.set("selectbox", "Kind", "text").press("Save the details")
    assert slot_named(project, listed.name).kind == "text"
    page.press("Save the details")
    assert len(project.history()) == 1


def test_ticked_values_are_joined_moved_and_deleted(project, listed):
    a, b, c, d = (value.value for value in listed.values[:4])
    other = next(slot for slot in project.ontology().slots if slot != listed)

    def values(slot):
        return {value.value: value for value in project.evidence().values(slot.id)}

    Page("Slots", project, slot=listed.id).tick(3).press("Delete")
    assert d not in values(listed)
    Page("Slots", project, slot=listed.id).tick(2).set("selectbox", "To this slot", other.name).press(
        "Move them"
    )
    assert c in values(other).keys() - values(listed).keys()
    Page("Slots", project, slot=listed.id).tick(0, 1).press("Join them")
    assert b.lower() in values(listed)[a].synonyms


def test_two_added_values_are_joined_without_loss(project, listed):
    project.edit(edits.AddValues(slot=listed.id, values=("zeppelin", "blimp")))
    last = len(project.evidence().values(listed.id)) - 1
    Page("Slots", project, slot=listed.id).tick(last - 1, last).press("Join them")
    joined = project.evidence().values(listed.id)[-1]
    assert (joined.value, joined.synonyms) == ("zeppelin", ("blimp",))


def test_rejecting_an_added_slot_returns_what_it_took(project, listed):
    project.edit(edits.AddSlot(name="taker", examples=(listed.values[0].value,)))
    assert slot_named(project, listed.name).count < listed.count
    Page("Slots", project, slot=slot_named(project, "taker").id).press("Reject")
    assert slot_named(project, listed.name).values == listed.values


def test_a_group_is_not_renamed_to_a_name_in_use(project):
    first, second = project.ontology().slots[:2]
    project.edit(
        edits.Regroup(slots=(first.id,), group="one"), edits.Regroup(slots=(second.id,), group="two")
    )
    before = project.ontology().hierarchy
    page = Page("Hierarchy", project).set("selectbox", "Group", "one").set("text_input", "New name", "two")
    page.press("Save the name")
    assert "already a group called two" in page.text
    assert project.ontology().hierarchy == before


def test_a_dropped_relation_leaves_the_ontology(project):
    def triples():
        return [
            (relation.head, relation.type, relation.dependent)
            for relation in project.ontology(intents=True).relations
        ]

    best = triples()[0]
    Page("Bulk_edit", project, {"bulk_edit-tab": "Relations"}).tick(0).press("Drop")
    assert best not in triples()


def test_an_unassigned_phrase_becomes_a_slot(project):
    phrase, _ = project.evidence().unassigned_phrases()[1]
    page = Page("Missed", project, {"missed-tab": "Unassigned phrases"}).tick(1)
    page.set("text_input", "Name of the new slot", "my slot").press("Make the slot")
    assert [value.value for value in slot_named(project, "my_slot").values] == [phrase]


def test_an_intent_is_renamed_and_another_rejected(project):
    first, second = project.ontology(intents=True).intents[:2]
    Page("Intents", project, intent=first.id).set("text_input", "New name", "hire").press("Save the name")
    Page("Intents", project, intent=second.id).press("Reject")
    names = {intent.name for intent in project.ontology(intents=True).intents}
    assert names & {"hire", first.name, second.name} == {"hire"}


def test_pinned_settings_are_compared_with_the_current_ones(project):
    before = project.ontology().slots[0]
    page = Page("Tuning", project, {"tuning-tab": "Compare"})
    page.press("Pin these settings")
    page.set("slider", "Pull of neighbours", 0.95).run()
    assert "Now: alpha 0.95" in page.text
    assert f"({before.score:.3f})" in page.text
    assert f"({slot_named(project, before.name).score:.3f})" in page.text


def test_the_ranking_says_which_slots_a_strong_walk_has_cut(project):
    before = {slot.name for slot in project.ontology().slots}
    page = Page("Tuning", project)
    assert "by the walk" not in page.text
    project.tune(walk="single", alpha=0.95, top_n=1)
    page.run()
    cut = before - {slot.name for slot in project.ontology().slots}
    said = page.text.partition("Pushed below the cut by the walk")[2]
    assert cut and all(name in said for name in cut)
    assert {slot.name for slot in project.public_ontology().slots}.isdisjoint(cut)


def test_what_belongs_with_an_intent_starts_with_a_slot_of_its_own(project):
    intent = next(one for one in project.ontology(intents=True).intents if one.slots)
    best = project.evidence().belonging(intent.name, project.settings)[0]
    assert best.name in intent.slots
    page = Page("Tuning", project, {"tuning-tab": "What belongs", "walk-start": intent.id})
    assert f"<tbody><tr><td>{best.name} " in page.text


def test_a_suggested_merge_can_be_dismissed(project, listed):
    project.edit(edits.Split(slot=listed.id, name=f"{listed.name}s", values=(listed.values[0].value,)))
    pair = {listed.id, slot_named(project, f"{listed.name}s").id}

    def suggested():
        return [{one.first, one.second} for one in project.evidence().merges()]

    assert pair in suggested()
    while before := suggested():
        Page("Hierarchy", project, {"hierarchy-tab": "Suggested merges"}).press("Keep apart")
        assert suggested() == before[1:]
    project.undo()
    assert suggested()


def test_evaluate_keeps_its_labels_between_trials_and_says_what_it_rests_on(project, listed):
    quotes = project.evidence().quotes(listed.id, page_size=12).quotes
    labels = "\n".join(json.dumps({"id": quote.id, "slots": ["mine"]}) for quote in quotes)
    page = Page("Evaluate", project)
    page.upload("Labelled turns", "labels.jsonl", labels.encode())
    page.app.switch_page("pages/Tuning.py")
    page.run()
    page.set("slider", "Pull of neighbours", 0.55).run()
    page.app.switch_page("pages/Evaluate.py")
    page.run()
    assert "Yours (Walk: Slots · Link weights: Counts)</td><td>0.55</td><td>10</td><td>12<" in page.text
    assert "so it was guessed" in page.text
    page.press("Remove")
    assert "Nothing to measure against" in page.text


def test_the_papers_preset_keeps_the_edits_of_values_in_the_history(project, listed):
    project.edit(edits.RenameValue(slot=listed.id, value=listed.values[-1].value, name="kept"))
    Page("Tuning", project).press("The paper's")
    assert project.settings == PAPER
    assert "kept" in Page("History", project).text


def test_added_transcripts_lead_to_what_changed(project, listed):
    turns = project.summary().user_turns
    quotes = project.evidence().quotes(listed.id, page_size=5).quotes
    lines = [json.dumps({"dialogue": f"new {quote.id}", "text": quote.text}) for quote in quotes]
    page = Page("Transcripts", project)
    page.set("file_uploader", "Drop files", [("more.jsonl", "\n".join(lines).encode(), "text/plain")]).run()
    page.press("Add them to the project")
    assert project.summary().user_turns == turns + 5
    assert "The last change:" in page.text


def test_a_seed_brings_its_names_and_shows_what_is_new(project, listed):
    seed = json.loads(project.export("json").data)
    seed["slots"] = [
        slot | {"name": "from_the_seed"} for slot in seed["slots"] if slot["name"] == listed.name
    ]
    seed |= {"relations": [], "hierarchy": [], "intents": []}
    page = Page("Transcripts", project, {"transcripts-tab": "Start from an existing bot"})
    page.upload("An ontology JSON", "old.json", json.dumps(seed).encode())
    page.press("Start from it")
    assert slot_named(project, "from_the_seed").id == listed.id
    assert "What the transcripts add to old.json" in page.text


def test_a_slot_marked_personal_is_exported_without_its_values(project, listed):
    Page("Export", project).set("multiselect", "Slots whose values", [listed.name]).press("Save")
    exported = next(
        slot for slot in json.loads(project.export().data)["slots"] if slot["name"] == listed.name
    )
    assert exported["sensitive"]
    assert exported["values"] == []


def test_a_value_that_is_held_back_can_be_let_out(project):
    def labels(ontology):
        return {f"{slot.name}: {value.value}" for slot in ontology.slots for value in slot.values}

    page = Page("Export", project)
    held = page._find("multiselect", "Values that are safe").options
    assert set(held) <= labels(project.ontology()) - labels(project.public_ontology())
    page.set("multiselect", "Values that are safe", held[:1]).press("Export them too")
    assert labels(project.public_ontology()) & set(held) == {held[0]}


def test_a_file_that_is_no_review_sheet_gets_a_message(project):
    page = Page("Export", project, format="xlsx")
    page.upload("When it comes back", "sheet.xlsx", b"not a workbook")
    assert 'role="alert"' in page.text
    page.upload("When it comes back", "sheet.xlsx", project.export("xlsx").data)
    assert "The sheet has no edits" in page.text


def test_a_mapping_of_the_second_slot_alone_scores_a_half(project):
    second = project.ontology().slots[1]
    page = Page("Evaluate", project)
    page.upload("Or a mapping", "mapping.json", json.dumps({second.name: "reference"}).encode())
    yours = page.text.partition("<td>Yours")[2].partition("</tr>")[0]
    assert re.search("none</span></td><td>(<b>)?50.0", yours)
    assert "&lt;" not in page.text
