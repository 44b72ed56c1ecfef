"""A designer's whole job, in Chromium."""

import csv
import json

from playwright.sync_api import expect

from slotlab import Project
from slotlab.home import slotlab_home


def test_load_tune_click_merge_refresh_export(tab, sample_corpus, tmp_path):
    turns = sample_corpus.turns[:700]
    calls = tmp_path / "calls.csv"
    with calls.open("w", newline="", encoding="utf-8") as file:
        rows = [(turn.dialogue, "spk_1" if turn.speaker == "user" else "spk_0", turn.text) for turn in turns]
        csv.writer(file).writerows([("conversation", "speaker", "text"), *rows])

    tab.open()
    tab.main.locator("input[type=file]").set_input_files(calls)
    expect(tab.main.get_by_role("status")).to_contain_text("customer")
    expect(tab.button("Find the slots")).to_have_count(0)
    tab.choose("Who is the customer?", "spk_1")
    customer_turns = sum(turn.speaker == "user" for turn in turns)
    expect(tab.main.locator(".sl-figures")).to_contain_text(f"{customer_turns}customer turns")
    tab.press("Find the slots")
    project = Project.open(slotlab_home() / "projects" / "calls")
    expect(tab.main.locator(".sl-cards > button")).to_have_count(len(project.ontology().slots))

    tab.go("Tuning")
    tab.nudge("alpha", "End")
    assert project.settings.alpha == 0.99
    first, second = project.ontology().slots[:2]
    expect(tab.main.locator(".sl-race > div", has_text=first.name).first).to_contain_text(
        f"{first.score:.3f}"
    )

    tab.go("Graphs")
    tab.click_in_graph(f"view.network.getPosition({json.dumps(first.id)})")
    expect(tab.main.get_by_role("heading", name=first.name, exact=True)).to_be_visible()
    quote = project.evidence().quotes(first.id).quotes[0]
    expect(tab.main.locator("mark").first).to_have_text(quote.text[slice(*quote.spans[0])])

    tab.click(tab.main.get_by_role("link", name="Open this slot"))
    tab.merge(second.name)
    tab.refresh()
    expect(tab.main.get_by_text(f"{first.count + second.count:,} mentions")).to_be_visible()

    tab.go("Export")
    exported = json.loads(tab.download("Download").read_bytes())
    counts = {slot["name"]: slot["count"] for slot in exported["slots"]}
    assert counts[first.name] == first.count + second.count
    assert second.name not in counts
    assert exported["settings"]["alpha"] == 0.99
    assert exported["relations"]


def test_ticked_slots_are_accepted_together_and_undone_together(tab, project):
    first, _, third = (slot.id for slot in project.ontology().slots[:3])

    def accepted():
        return [slot.id for slot in project.ontology().slots if slot.status == "accepted"]

    tab.open("Bulk_edit", project=project.folder)
    tab.tick(0)
    tab.tick(2)
    tab.press("Accept")
    assert accepted() == [first, third]
    tab.press("Undo")
    assert accepted() == []
    tab.press("Redo")
    assert accepted() == [first, third]
