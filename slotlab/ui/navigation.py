"""The pages, and the ways from one to another."""

from typing import Any, NoReturn

import streamlit as st

START = "Projects"

SECTIONS = {
    "Design": ("Overview", "Intents", "Slots", "Flows"),
    "Explore": ("Graphs", "Tuning"),
    "Project": ("Transcripts", "History", "Export"),
}

UNDER = {"Slots": ("Missed", "Bulk edit", "Hierarchy", "Decode"), "Tuning": ("Evaluate",)}
"""Pages that the sidebar lists only while one of their family is open."""

_ICONS = {
    START: "folder_open",
    "Overview": "dashboard",
    "Slots": "label",
    "Bulk edit": "checklist",
    "Missed": "search_off",
    "Intents": "flag",
    "Flows": "schema",
    "Hierarchy": "account_tree",
    "Graphs": "hub",
    "Tuning": "tune",
    "Decode": "chat",
    "Evaluate": "rule",
    "Transcripts": "description",
    "History": "history",
    "Export": "download",
}


def link(page: str, label: str | None = None, **query: str) -> None:
    st.page_link(**_target(page, query), label=label or page, icon=f":material/{_ICONS[page]}:")


def go(page: str, **query: str) -> NoReturn:
    st.switch_page(**_target(page, query))


def _target(page: str, query: dict[str, str]) -> dict[str, Any]:
    project = {"project": st.session_state["project"]} if "project" in st.session_state else {}
    return {
        "page": "app.py" if page == START else f"pages/{page.replace(' ', '_')}.py",
        "query_params": project | query,
    }
