"""Markup in a corpus is shown as it was written, on every page, and makes no request."""

import json

import pytest
from playwright.sync_api import expect

import slotlab
from slotlab.curation import edits

from .driver import PAGES

MARKUP = '![](/leak) <img src=/leak onerror="leaked=1"> </script><a href=/leak>a</a> $x$ :smile: *b*'
NAME = "![](leak) <img src=leak> $x$"
SHOWN_IN = {"Overview", "Slots", "Slots Quotes", "Graphs", "Decode", "History"}


@pytest.fixture
def hostile(sample_corpus, tmp_path):
    """A project with markup in its folder's and file's names, ids, turns, values, edits and relations."""
    path = tmp_path / f"{NAME}.jsonl"
    with path.open("w", encoding="utf-8") as file:
        for turn in sample_corpus.turns[:400]:
            fields = {
                "dialogue": turn.dialogue + MARKUP,
                "speaker": turn.speaker,
                "text": f"{turn.text} {MARKUP}",
            }
            print(json.dumps(fields), file=file)
    project = slotlab.Project.induce(tmp_path / NAME, slotlab.read_corpus(path))
    first, second = project.ontology().slots[:2]
    project.edit(
        edits.SetKind(slot=first.id, kind="list"),
        edits.RenameValue(slot=first.id, value=project.evidence().values(first.id)[0].value, name=MARKUP),
        edits.SetQuestion(slot=first.id, question=MARKUP),
        edits.Rename(slot=second.id, name=f"href {NAME}"),
        edits.Regroup(slots=(first.id,), group=f"{NAME} group"),
        edits.KeepRelation(head=first.id, type=NAME, dependent=second.id),
    )
    return project


def test_markup_stays_text_on_every_page(tab, hostile):
    shown_in = set()

    def check(place):
        assert tab.page.locator("img[src*=leak], a[href$=leak], .katex, em").count() == 0, place
        assert tab.page.evaluate("window.leaked") is None, place
        if MARKUP in tab.main.text_content():
            shown_in.add(place)

    tab.open(project=hostile.folder)
    tab.enter("Or give the path", f"{hostile.folder}.jsonl")
    check("preview")
    tab.enter("Or give the path", MARKUP)
    expect(tab.main.get_by_role("alert")).to_contain_text("$x$ :smile: *b*")
    expect(tab.page.get_by_test_id("stSidebar")).to_contain_text(NAME)

    for page in PAGES:
        tab.go(page.replace("_", " "))
        if page == "Graphs":
            tab.click_in_graph("view.network.getPosition(view.nodes.getIds()[0])")
        if page == "Decode":
            tab.enter("What a customer says", f"A van on Friday {MARKUP}")
        check(page)
        # Backwards, so that tabs inside the first one are visited while they are there.
        for name in tab.main.get_by_role("tab").all_inner_texts()[:0:-1]:
            tab.show(name)
            check(f"{page} {name}")
    tab.press("Undo")
    expect(tab.main.locator(".sl-toast")).to_contain_text("Undone")
    check("undo")

    assert shown_in >= SHOWN_IN
    assert [url for url in tab.requests if "leak" in url.partition("?")[0]] == []
