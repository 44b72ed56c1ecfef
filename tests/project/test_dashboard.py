"""History and sources through the pages, without a browser."""

import json
import re
from tempfile import gettempdir

import pytest
import streamlit as st

from slotlab import Project, edits
from tests.ui.test_pages import Page

WEEK = "A,B\nP1,I need a van on Monday\nP2,For how long?\nP1,Just {} days please\n"


@pytest.fixture(autouse=True)
def _forget_projects():
    yield
    st.cache_resource.clear()


def names(project):
    return [slot.name for slot in project.ontology().slots]


def upload(page, name, content):
    page.set("file_uploader", "Drop files", [(name, content, "text/plain")]).run()


def test_undo_names_its_step_and_takes_back_that_one_whatever_another_tab_has_done(small):
    first, second, *_ = names(small)
    small.edit(edits.Reject(slot=first))
    page = Page("Overview", small)
    assert f"Undo: Reject {first}" in "".join(html.proto.body for html in page.app.sidebar.get("html"))
    small.edit(edits.Rename(slot=second, name="mine"))
    page.press("Undo")
    assert {first, "mine"} <= set(names(small))
    assert f"Undone: Reject {first}" in page.text


def test_each_row_of_the_history_is_taken_back_and_put_back_by_itself(small):
    before = small.settings
    small.tune(alpha=0.59)
    small.edit(edits.Rename(slot=names(small)[0], name="mine"))
    page = Page("History", small)
    [button for button in page.app.button if button.label == "Take back"][1].click()
    page.run()
    assert (small.settings, "mine" in names(small)) == (before, True)
    page.press("Put back")
    assert small.settings.alpha == 0.59


def test_the_way_back_from_frames_keeps_the_settings_of_values(small):
    small.tune(alpha=0.59, top_n=6)
    before = small.settings
    small.tune(candidates="frames", alpha=0.9, top_n=10)
    Page("Tuning", small).press("Back to values")
    assert small.settings == before


def test_an_upload_is_remembered_read_again_and_erased(small):
    page = Page("Transcripts", small)
    upload(page, "one.csv", WEEK.format("two").encode())
    page.set("selectbox", "What was said", "B").run()
    page.set("selectbox", "Who said it", "A").run()
    page.set("multiselect", "Who is the customer?", ["P1"]).run()
    page.press("Add them to the project")

    page = Page("Transcripts", small)
    upload(page, "two.csv", WEEK.format("five").encode())
    page.press("Add them to the project")
    assert [source.user_turns for source in small.sources()[1:]] == [2, 2]

    page = Page("Transcripts", small)
    page.press("Read again")
    page.set("multiselect", "Who is the customer?", ["P2"]).run()
    page.set("multiselect", "Who are the agents?", ["P1"]).run()
    page.press("Use this reading")
    assert [(source.user_turns, source.uploaded) for source in small.sources()[1:]] == [(2, True), (1, True)]

    Page("Transcripts", small).press("Erase for good")
    assert [source.name for source in small.sources()[1:]] == ["one.csv"]
    assert b"Just five days" not in (small.folder / "project.sqlite").read_bytes()


def test_a_project_starts_from_an_upload_under_the_name_typed_beside_a_damaged_one(dialogues, empty_home):
    damaged = empty_home / "projects" / "old" / "project.sqlite"
    damaged.parent.mkdir(parents=True)
    damaged.write_bytes(b"scribble" * 1000)
    page = Page(None)
    assert "is damaged" in page.text
    turns = (
        {"dialogue": turn.dialogue, "speaker": turn.speaker, "text": turn.text}
        for turn in dialogues(0, 6).turns
    )
    upload(page, "calls.jsonl", "\n".join(map(json.dumps, turns)).encode())
    page.set("text_input", "Project name", "mine").press("Find the slots")
    assert "<h1>Overview</h1>" in page.text
    assert [(one.name, one.uploaded) for one in Project.open(empty_home / "projects" / "mine").sources()] == [
        ("calls.jsonl", True)
    ]


def test_messages_show_no_flag_and_no_temporary_path(small):
    spanish = "".join(
        f"Hola, quiero alquilar un coche para {days} días, por favor\n" for days in range(2, 30)
    )
    pages = [
        Page("Transcripts", small),
        Page("Transcripts", small, {"transcripts-tab": "Start from an existing bot"}),
    ]
    upload(pages[0], "chats.txt", spanish.encode())
    pages[1].upload("An ontology JSON", "old.json", b"{")
    pages[1].press("Start from it")
    pages.append(Page("Evaluate", small))
    pages[2].upload("Labelled turns", "labels.jsonl", b"{")
    for page, name in zip(pages, ("chats.txt", "old.json", "labels.jsonl"), strict=True):
        (alert,) = re.findall('role="alert">(.*?)</div>', page.text)
        assert alert.startswith(name)
        assert "--" not in alert and gettempdir() not in alert
