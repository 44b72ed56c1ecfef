"""Customers' own words, paged and searchable."""

from collections.abc import Callable
from math import ceil
from typing import Any

import streamlit as st

from slotlab.project import Page
from slotlab.text import counted
from slotlab.ui.panels.dialogues import opening_dialogues
from slotlab.ui.text import empty, ending, excerpt, highlighted, html, quote
from slotlab.ui.widgets import pager, search_box

_AROUND, _PROMPT = 160, 180
"""Characters of a long turn that are shown. A click opens the whole dialogue."""


def quotes(
    subject: object, find: Callable[..., Page], page_size: int = 10, pages_shown: int = 7, filters: Any = st
) -> None:
    """`find` takes `search`, `page` and `page_size`. A new `subject` starts again at the first page.

    `filters` is a container for the search box to share with other controls.
    """
    search = search_box("Search the quotes", f"search-{hash(subject)}", filters)
    total = find(search=search, page=0, page_size=1).total
    if not total:
        empty("No quotes", "Try a shorter search." if search else "No customer turn fits.")
        return
    listing = st.container()
    page = pager(counted(total, "quote"), ceil(total / page_size), (subject, search), pages_shown)
    shown = []
    for found in find(search=search, page=page, page_size=page_size).quotes:
        text, moved, prompt = found.text, 0, found.prompt
        if found.spans and not search:
            text, moved = excerpt(text, min(found.spans)[0], max(found.spans)[1], _AROUND, _AROUND)
            prompt = ending(prompt, _PROMPT)
        said = highlighted(text, ((start - moved, end - moved, "") for start, end in found.spans))
        times = html(' <small class="sl-muted">{:,} times</small>', found.count) if found.count > 1 else ""
        shown.append((quote(said + times, prompt), found.text, found.dialogue))
    with listing:
        opening_dialogues(shown, "quotes")
