"""No click, tick or form acts on anything but what the designer saw."""

from playwright.sync_api import expect


def test_a_double_click_on_reject_rejects_one_intent(tab, project):
    *others, quick, slow = project.ontology(intents=True).intents
    tab.open("Intents", project=project.folder, intent=quick.id)
    with tab.running():
        tab.button("Reject").dblclick()

    # This time the page is redrawn between the two clicks, with another intent's Reject in the same place.
    tab.open("Intents", project=project.folder, intent=slow.id)
    tab.click(tab.button("Reject"))
    tab.button("Reject").hover()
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
