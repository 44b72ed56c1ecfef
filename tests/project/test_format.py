import gzip
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from slotlab import Project
from slotlab.corpus.model import Skipped
from slotlab.ontology.groups import members_of

from .make_format_1 import STEPS


def test_a_project_of_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "project.sqlite")) as file:
        file.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
    project = Project.open(tmp_path)

    corpus, settings = project.corpus(), project.settings
    assert (len(corpus.turns), corpus.files) == (36, ("tents.jsonl",))
    assert corpus.skipped == (Skipped("tents.jsonl", "empty turns", 2),)
    assert (corpus.turns[0].intent, corpus.turns[2].nbest[1]) == ("rent", ("On Sunday", 0.25))
    assert corpus.turns[2].cnet[1] == (("monday", 0.75), ("sunday", 0.25))
    assert (settings.candidates, settings.alpha, settings.top_n) == ("frames", 0.5, 5)
    assert project.changes().cause == "Changed top_n from 10 to 5."

    assert [(entry.undone, entry.problems) for entry in project.history()] == [(False, ())] * 3 + [(True, ())]
    slots = {slot.name: slot for slot in project.ontology().slots}
    assert (slots["day"].kind, slots["day"].count) == ("date", 12)
    assert {value.value for value in slots["expensiveness"].values} == {"cheap", "inexpensive"}
    assert [(value.value, value.count) for value in slots["item"].values] == [("tent", 12), ("stove", 0)]
    assert project.redo() == "Reject item"
    assert "item" not in [slot.name for slot in project.ontology().slots]


@pytest.fixture(scope="module")
def released(induced_folder, tmp_path_factory):
    """The project of make_format_1.py. It starts from the sample's cache, so that nothing is parsed again."""
    folder = tmp_path_factory.mktemp("released")
    saved = gzip.decompress(Path(__file__).with_name("format_1.sqlite.gz").read_bytes())
    (folder / "project.sqlite").write_bytes(saved)
    shutil.copytree(induced_folder / "cache", folder / "cache")
    return Project.open(folder)


def test_a_released_project_keeps_its_transcripts_settings_and_history(released):
    summary, history = released.summary(), released.history()
    assert (len(released.corpus().turns), summary.files) == (2918, ("car_hire.jsonl", "later.jsonl"))
    assert (released.settings.candidates, released.settings.alpha) == ("values", 0.4)
    assert [source.name for source in released.sources()] == ["car_hire.jsonl and 1 more"]
    assert [entry.waits_for for entry in history] == ["frames"] + [None] * len(STEPS)
    assert [entry.undone for entry in history] == [False] * len(STEPS) + [True]
    assert released.stale_edits() == []


def test_a_released_projects_edits_find_the_slots_that_are_now_induced(released):
    ontology = released.ontology()
    slots = {slot.name: slot for slot in (*ontology.slots, *ontology.below_cut)}

    def values(name):
        return {value.value.lower(): value for value in released.evidence().values(name)}

    assert [slot.kind for slot in slots.values() if slot.status == "rejected"] == ["number"]
    assert (slots["total_price"].status, slots["total_price"].kind) == ("accepted", "money")
    assert "manchester" in values("from_town")
    assert slots["booking_reference"].kind == "text"
    (personal,) = (
        slot for slot in slots.values() if slot.kind == "place" and slot.id in released.screen().sensitive
    )
    assert personal.name != "from_town"
    assert {"suv", "mpv"} == {"suv", "mpv", "minivan", "coupe", "van", "pickup truck"} & values(
        "vehicle"
    ).keys()
    assert {"van", "pickup truck"} <= values("goods_vehicle").keys()
    assert {"bike rack", "cycle rack", "ski rack"} <= values("rack").keys()
    assert {"@" in value for value in values("contact")} == {True, False}
    fuel = next(slot.name for slot in slots.values() if slot.question == "What should it run on?")
    assert ("hydrogen" in values(fuel), "EV" in values(fuel)["electric"].synonyms) == (True, True)
    assert ("vehicle", "prep_with", "rack") in [(r.head, r.type, r.dependent) for r in ontology.relations]
    assert "vehicle" in members_of(ontology.hierarchy, "the_car")
    assert "date" in {slots[name].kind for name in members_of(ontology.hierarchy, "period")}


def test_a_released_projects_edits_find_the_intents_that_are_now_induced(released):
    def intent(text):
        return released.decode_turn(text).intent

    assert intent("Can I hire a car from Birmingham to Manchester?") == "rent"
    assert intent("Help, the hire car has a flat tyre.") == "amend"
    assert intent("Could you add a roofbox to my booking?") == "amend"
    assert released.redo() == "Reject the intent amend"
    assert intent("Could you add a roofbox to my booking?") != "amend"
    released.undo()


def test_a_project_of_format_1_that_can_only_be_read_opens_unchanged(tmp_path, monkeypatch):
    saved = gzip.decompress(Path(__file__).with_name("format_1.sqlite.gz").read_bytes())
    (tmp_path / "project.sqlite").write_bytes(saved)
    monkeypatch.setattr("os.access", lambda path, mode: False)  # Permissions do not bind root.
    assert Project.open(tmp_path).summary().edits == len(STEPS) - 1
    assert (tmp_path / "project.sqlite").read_bytes() == saved
