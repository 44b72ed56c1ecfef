"""No click, tick or form acts on anything but what the designer saw."""

from playwright.sync_api import expect

from slotlab.curation import edits
from tests.reviewer import Reviewer


def test_a_double_click_on_reject_rejects_one_intent(tab, project):
    *others, quick, slow = project.ontology(intents=True).intents
    tab.open("Intents", project=project.folder, intent=quick.id)
    with tab.running():
        tab.button("Reject").dblclick()

    # This time the page is redrawn between the two clicks, with its Restore in the same place.
    tab.open("Intents", project=project.folder, intent=slow.id)
    tab.click(tab.button("Reject"))
    tab.button("Restore").hover()
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    tab.go("Slots")
    left = project.ontology(intents=True).intents
    assert {intent.id for intent in left} == {intent.id for intent in others}
    assert len([entry for entry in project.history() if entry.description.startswith("Reject")]) == 2


def test_ticks_go_once_their_rows_are_dealt_with(tab, project):
    first, second = project.ontology().slots[:2]
    tab.open("Bulk_edit", project=project.folder)
    tab.tick(0)
    tab.press("Accept")
    expect(tab.button("Reject")).to_be_disabled()
    tab.tick(1)
    tab.press("Reject")
    ontology = project.ontology()
    statuses = {slot.id: slot.status for slot in (*ontology.slots, *ontology.below_cut)}
    assert (statuses[first.id], statuses[second.id]) == ("accepted", "rejected")


def synonyms(project, slot):
    return {value.value: set(value.synonyms) for value in project.evidence().values(slot.id)}


def add_synonym(tab, text):
    tab.button("Edit").click()
    box = tab.page.get_by_role("combobox", name="Also said as")
    box.fill(text)
    tab.page.get_by_role("option").filter(has_text=text).first.click()
    tab.page.evaluate("document.activeElement.blur()")
    tab.press("Save the value")


def test_a_stale_form_keeps_the_other_tabs_synonym_and_a_swallowed_value_is_announced(
    new_tab, server, project
):
    slot = next(slot for slot in project.ontology().slots if len(slot.values) > 3)
    first, second = (value.value for value in slot.values[:2])
    one, other = (new_tab(server).open("Slots", project=project.folder, slot=slot.id) for _ in range(2))
    one.tick(0)
    other.tick(0)
    add_synonym(one, "zeppelin")
    add_synonym(other, "blimp")
    assert synonyms(project, slot)[first] >= {"zeppelin", "blimp"}

    other.tick(0)
    add_synonym(other, second)
    expect(other.page.get_by_text(f"becomes a synonym of {first}")).to_be_visible()
    assert second in synonyms(project, slot)
    other.press("Save the value anyway")
    assert second not in synonyms(project, slot)


def test_a_review_sheet_shows_its_changes_before_any_is_made(tab, project, tmp_path):
    view = project.public_ontology()
    first, second = view.slots[:2]
    sheet = Reviewer(view).set("Slots", 2, Slot="too late").set("Slots", 3, Slot="in time")
    (tmp_path / "back.xlsx").write_bytes(sheet.saved())
    project.edit(edits.Merge(slots=(first.id, second.id)))

    tab.open("Export", project=project.folder, format="xlsx")
    tab.main.locator("input[type=file]").set_input_files(tmp_path / "back.xlsx")
    expect(tab.main.get_by_role("row", name="Slots, row 4")).to_contain_text("to in time")
    expect(tab.main.get_by_role("row", name="Slots, row 3")).to_contain_text(f"merged into {first.name}")
    assert "in_time" not in project.draft().kept.values()
    tab.press("Apply its edits")
    assert "in_time" in project.draft().kept.values()
