"""The browser tests share one server and one Chromium. Each works on its own copy of the sample's project."""

import pytest

from .driver import Server, Tab, chromium


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server():
    with Server() as server:
        yield server


@pytest.fixture
def new_tab(browser):
    """Opens tabs. The test fails if one of them makes an outside request, or its JavaScript raises."""
    tabs = []

    def open_tab(server):
        tabs.append(Tab(browser, server.url))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.close()
    assert [problem for tab in tabs for problem in (*tab.outside, *tab.errors)] == []


@pytest.fixture
def tab(new_tab, server):
    return new_tab(server)
