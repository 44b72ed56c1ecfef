"""A slot from a few examples, in the browser."""

from playwright.sync_api import expect


def test_a_new_slot_shows_what_it_takes_and_then_learns_from_its_proposals(tab, project):
    source = next(slot for slot in project.ontology().slots if len(slot.values) > 5)
    tab.open("Missed", project=project.folder)
    tab.show("Add a slot")
    with tab.running():
        tab.page.get_by_label("Name").fill("mine")
    with tab.running():
        tab.page.get_by_role("combobox", name="A few example values").fill(source.values[0].value)
        tab.page.get_by_role("option").filter(has_text=source.values[0].value).first.click()
    tab.page.keyboard.press("Escape")
    expect(tab.main.get_by_role("status").filter(has_text="Takes")).to_contain_text(f"from {source.name}")
    tab.press("Add the slot")

    proposals = project.evidence().proposals("mine")
    row = next(at for at, one in enumerate(proposals) if one.slot not in ("mine", None))
    tab.tick(row)
    tab.press("Learn from these")
    expect(tab.page.get_by_text("mine goes from")).to_be_visible()
    tab.press("Save the answers")
    quotes = project.evidence().quotes("mine", page_size=1000).quotes
    assert proposals[row].quote.id in {quote.id for quote in quotes}
