"""Edits and settings outlast tabs and servers, and any page can be the first that a server shows."""

from playwright.sync_api import expect

from slotlab import Settings
from slotlab.project.folders import changing

from .driver import PAGES, Server


def test_two_tabs_keep_each_others_edits(new_tab, server, project):
    first, second = project.ontology().slots[:2]
    one = new_tab(server).open("Slots", project=project.folder, slot=first.id)
    other = new_tab(server).open("Slots", project=project.folder, slot=second.id)
    one.rename("named_in_one")
    other.rename("named_in_the_other")
    one.press("Accept")
    for tab in one, other:
        expect(tab.main.locator(".sl-list")).to_contain_text("named_in_one")
        expect(tab.main.locator(".sl-list")).to_contain_text("named_in_the_other")

    # The other tab still offers to accept a slot that this one has just merged away.
    one.merge("named_in_the_other")
    other.press("Accept")
    expect(other.main.locator(".sl-list")).not_to_contain_text("named_in_the_other")
    assert project.ontology().slots[0].count == first.count + second.count


def test_a_slow_change_goes_on_when_something_else_is_clicked(tab, project):
    project.tune(alpha=0.7)
    tab.open("Tuning", project=project.folder)
    with changing(project.folder):  # Keeps the change waiting, as an analysis would.
        tab.button("Defaults").click()
        expect(tab.main).to_contain_text("This goes on if you click elsewhere")
        tab.page.get_by_role("tab", name="Convergence").click()
        tab.page.get_by_test_id("stSidebar").get_by_role("link", name="History").click()
        expect(tab.main.locator("h1")).to_have_text("History")
    expect(tab.main.locator(".sl-toast")).to_contain_text("The settings are saved")
    assert project.settings == Settings()


def test_a_killed_server_loses_nothing_and_every_page_opens_from_its_own_url(new_tab, project):
    with Server(project.folder) as server:
        tab = new_tab(server).open()
        expect(tab.main.locator("h1")).to_have_text("Overview")
        tab.go("Tuning")
        tab.nudge("Neighbours heard", "Home")
        tab.click(tab.button("Off"))
        tab.go("Slots")
        tab.rename("before_the_crash")

        server.kill()
        server.start()
        tab.refresh()
        expect(tab.main.locator("h2")).to_have_text("before_the_crash")
        # This server has never been asked for the first page, and these URLs name no project.
        for page in PAGES:
            tab.open(page)
            expect(tab.main.locator("h1")).to_have_text(page.replace("_", " "))
            expect(tab.page.get_by_test_id("stSidebar")).to_contain_text("car_hire")
            expect(tab.main.get_by_role("alert")).to_have_count(0)
            if page == "Tuning":
                expect(tab.page.get_by_role("slider", name="Neighbours heard")).to_have_value("1")
