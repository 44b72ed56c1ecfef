"""Small controls that several pages share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import pandas as pd
import streamlit as st
from markupsafe import Markup
from streamlit.runtime.uploaded_file_manager import UploadedFile

from slotlab.files import SCRATCH_PREFIX
from slotlab.progress import Progress
from slotlab.ui.components import pickable, picker
from slotlab.ui.editing import saves
from slotlab.ui.text import bar, html, joined, muted, show

Item = TypeVar("Item")

_ROW_HEIGHT = 33
_TALL_ROW = 75
"""Holds four lines. Streamlit wraps text only in rows of more than 4 rem."""
_OPEN = "Open the dialogue"


def toolbar() -> Any:
    return st.container(horizontal=True, gap="xsmall", vertical_alignment="center")


def tabs(key: str, panels: Mapping[str, Callable[[], object]]) -> None:
    """Tabs of which only the open one is worked out."""
    for tab, panel in zip(st.tabs(list(panels), key=key, on_change="rerun"), panels.values(), strict=True):
        if tab.open:
            with tab:
                panel()


def list_entry(name: str, count: int, mark: object = "") -> Markup:
    label = html('<span class="sl-clip" title="{0}">{0}</span>', name)
    return html(
        '<span class="sl-row">{}{}<small class="sl-end sl-muted">{:,}</small></span>', label, mark, count
    )


def choose(parameter: str, sections: Mapping[str, Mapping[str, Markup]]) -> str:
    """A list of entries by id, under headings. The id chosen is in the URL, so a refresh comes back to it."""
    ids = [id for entries in sections.values() for id in entries]
    if st.query_params.get(parameter) not in ids:
        st.query_params[parameter] = ids[0]
    chosen = st.query_params[parameter]
    parts = []
    for title, entries in sections.items():
        parts += [html('<p class="sl-section">{}</p>', title)] if entries else []
        parts += [pickable(id, entry, id == chosen) for id, entry in entries.items()]
    listing = html('<div class="sl-list">{}</div>', joined(parts))
    picker(listing, f"{parameter}-list", lambda id: st.query_params.update({parameter: id}))
    return chosen


def one_page(items: Sequence[Item], size: int, key: str) -> Sequence[Item]:
    """Some of `items`, with a control for the rest if there are any."""
    pages = ceil(len(items) / size)
    first = (st.pagination(pages, key=f"{key}-{pages}") - 1) * size if pages > 1 else 0
    return items[first : first + size]


def pager(caption: str, pages: int, subject: object, pages_shown: int = 0) -> int:
    """The index of the page chosen, which is the first again for a new `subject`."""
    with st.container(horizontal=True, vertical_alignment="center"):
        show(muted(caption))
        key = f"page-{hash((subject, pages))}"
        return st.pagination(pages, key=key, max_visible_pages=pages_shown) - 1 if pages > 1 else 0


def search_box(label: str, key: str, where: Any = st) -> str:
    """A box that searches as one types, labelled only by its placeholder."""
    return where.text_input(
        label, key=key, type="search", live=True, placeholder=label, label_visibility="collapsed"
    )


def words_field(label: str, words: Sequence[str] = (), **options: Any) -> list[str]:
    """A box for any number of typed phrases."""
    placeholder = "Type one and press Enter"
    return st.multiselect(label, words, words, accept_new_options=True, placeholder=placeholder, **options)


def tickable(
    key: str,
    items: Sequence[Item],
    columns: Mapping[str, Callable[[Item], object]],
    max_rows: int = 12,
    on_open: Callable[[Item], object] | None = None,
    wrapped: Mapping[str, int] | None = None,
) -> list[Item]:
    """A table with a row an item. Returns the items that are ticked. `on_open` gives rows a button.

    `wrapped` has the least width, in pixels, of each column whose text is to run over several lines.
    """
    table = pd.DataFrame({header: [cell(item) for item in items] for header, cell in columns.items()})
    # Ticks are row numbers, so they must go when the rows come to mean something else, or are dealt with.
    rows = hash((table.to_csv(), saves()))
    row_height = _TALL_ROW if wrapped else _ROW_HEIGHT
    in_view = min(len(items), max_rows + 0.5)  # Half a row shows that there are more.
    config: dict[str, Any] = {
        header: st.column_config.Column(alignment="left", width=(wrapped or {}).get(header))
        for header in columns
    }
    opener = f"{key}-{rows}-open"
    if on_open:
        table.insert(0, _OPEN, ":material/forum:")
        config[_OPEN] = st.column_config.ButtonColumn(
            "", width=_ROW_HEIGHT, help=_OPEN, pinned=True, type="tertiary", key=opener
        )
    event = st.dataframe(
        table,
        key=f"{key}-{rows}",
        hide_index=True,
        column_config=config,
        on_select="rerun",
        row_height=row_height,
        height=round(_ROW_HEIGHT + row_height * in_view) + 3,
    )
    if on_open and (click := st.session_state.get(opener)):
        on_open(items[click.row])
    return [items[row] for row in event.selection.rows]


@contextmanager
def stages() -> Iterator[Progress]:
    """A list of the stages of some long work, each with its bar, that goes when the work ends."""
    place = st.empty()
    percents: dict[str, int] = {}

    def progress(stage: str, done: int, total: int) -> None:
        percent = 100 * done // max(total, 1)
        if percents.get(stage) == percent:
            return
        percents.update(dict.fromkeys(percents, 100) | {stage: percent})
        rows = (
            html('<div><p class="sl-row">{}{}</p>{}</div>', name, muted(f"{share}%"), bar(share / 100))
            for name, share in percents.items()
        )
        with place:
            show(html('<div class="sl-stack" role="progressbar">{}</div>', joined(rows)))

    try:
        yield progress
    finally:
        place.empty()


@contextmanager
def on_disk(uploads: Sequence[UploadedFile]) -> Iterator[list[Path]]:
    """Uploads as files under their own names, for no longer than it takes to read them."""
    with TemporaryDirectory(prefix=SCRATCH_PREFIX) as scratch:
        paths: list[Path] = []
        for upload in uploads:
            path = Path(scratch, Path(upload.name).name)
            if path.exists():
                path = Path(scratch, f"{len(paths) + 1}-{path.name}")
            path.write_bytes(upload.getbuffer())
            paths.append(path)
        yield paths
