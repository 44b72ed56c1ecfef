"""What every page has around it.

With `pages/` beside `app.py`, a page's own URL skips `app.py`. So each page sets itself up from here.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from slotlab.errors import SlotlabError
from slotlab.project import Project
from slotlab.ui import navigation, workspace
from slotlab.ui.components import WEB, ignore_double_clicks
from slotlab.ui.editing import outcome
from slotlab.ui.text import empty, html, muted, reporting, show
from slotlab.ui.undo import undo_buttons
from slotlab.ui.working import after_work


def set_up(title: str, summary: str) -> Project | None:
    """Draw the sidebar and the heading. Returns the project at hand, if there is one."""
    logo = str(WEB / "logo.svg")
    st.set_page_config(f"{title} · slotlab", logo, layout="wide", initial_sidebar_state=215)
    st.logo(logo)
    st.html(WEB / "style.css")
    heading = html("<h1>{}</h1><p>{}</p>", title, muted(summary))
    with after_work(heading):
        show(heading, outcome())
    ignore_double_clicks()
    project = None
    with reporting():
        try:
            project = workspace.current_project()
        except SlotlabError:
            workspace.deselect()
            raise
    with st.sidebar:
        _sidebar(project, title)
    return project


@contextmanager
def page(title: str, summary: str) -> Iterator[Project]:
    """Set up a page that needs a project, and show any failure inside it as a message."""
    project = set_up(title, summary)
    if not project:
        empty("No project is open", "Load some transcripts, or try the sample, and this page fills in.")
        navigation.link(navigation.START, "Start a project")
        st.stop()
    with reporting(stop=True):
        with st.spinner("Working out the ontology…"):
            project.outline()
        with st.sidebar:
            undo_buttons(project)
        yield project
        workspace.prepare(project)


def _sidebar(project: Project | None, current: str) -> None:
    with st.container(gap="xxsmall"):
        navigation.link(navigation.START)
        if not project:
            return
        for section, pages in navigation.SECTIONS.items():
            show(html('<p class="sl-section">{}</p>', section))
            for name in pages:
                navigation.link(name)
                if (under := navigation.UNDER.get(name)) and current in (name, *under):
                    with st.container(key="pages-under", gap="xxsmall"):
                        for other in under:
                            navigation.link(other)
    show(html('<b class="sl-clip" title="{0}">{0}</b>', project.folder.name))
