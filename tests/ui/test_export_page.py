"""The Export page, in Chromium."""

from playwright.sync_api import expect


def test_the_reports_preview_is_the_page_and_its_links_stay_within_it(tab, project):
    tab.open("Export", project=project.folder, format="html")
    report = tab.main.frame_locator("iframe")
    expect(report.get_by_role("heading", name="Why customers get in touch")).to_be_visible()
    report.get_by_role("link", name="Not covered").click()
    expect(report.get_by_role("heading", name="What is not covered")).to_be_in_viewport()
