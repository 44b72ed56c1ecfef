"""Choosing transcripts, and checking how they are read before anything is induced."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from textwrap import shorten
from typing import Any

import pandas as pd
import streamlit as st

from slotlab.corpus.model import Corpus, Skipped
from slotlab.corpus.options import COLUMN_OPTIONS, AmbiguousCorpus, NotDialogue, ReadOptions, flag
from slotlab.corpus.preview import Preview, preview
from slotlab.corpus.read import summarise
from slotlab.corpus.speakers import role_of
from slotlab.corpus.transcript import Excerpt
from slotlab.errors import CorpusError
from slotlab.project.sources import as_uploaded
from slotlab.text import counted
from slotlab.ui.messages import OPTION_LABELS, for_dashboard
from slotlab.ui.text import figures, notice
from slotlab.ui.widgets import on_disk

_COLUMNS = {option: label for option, label in OPTION_LABELS.items() if option in COLUMN_OPTIONS}
_SIDES = {side: OPTION_LABELS[side] for side in ("agent", "customer")}
_OVERRULING = ("any_language", "as_is")
_OFFERED_SPEAKERS = 2000
"""The busiest; customers who go by their names follow from the agents."""
_TABLE_HEIGHT = 250
_ROLES = {"user": "customer", "agent": "agent", None: "?"}

Files = Callable[[], AbstractContextManager[list[Path]]]
Recall = Callable[[list[Path]], ReadOptions]
"""The options with which to read some files at first."""


def choose_transcripts(key: str, recall: Recall | None = None) -> tuple[str, Corpus] | None:
    """Once transcripts are given and no question is open: a name for them, and the corpus."""
    uploads = st.file_uploader(
        "Drop files or a zip: spreadsheets, chat logs, JSON, subtitles, or a platform's export",
        accept_multiple_files=True,
        key=f"{key}-uploads",
    )
    typed = st.text_input(
        "Or give the path of a file or folder on this computer",
        key=f"{key}-path",
        placeholder="~/transcripts",
        disabled=bool(uploads),
    ).strip("\"' ")
    if uploads:
        name, source = uploads[0].name, tuple(upload.file_id for upload in uploads)
        corpus = check_reading(source, lambda: on_disk(uploads), recall, uploaded=True)
    elif typed:
        name, path = typed, Path(os.path.expanduser(typed))  # noqa: PTH111 - Path's raises for ~nobody
        corpus = check_reading((typed,), lambda: nullcontext([path]), recall)
    else:
        st.session_state.pop("reading", None)
        return None
    return (Path(name).stem, corpus) if corpus else None


def corpus_figures(files: int, dialogues: int, user_turns: int, agent_turns: int) -> None:
    figures(
        (f"{user_turns:,}", "customer turns"),
        (f"{agent_turns:,}", "agent turns"),
        (f"{dialogues:,}", "dialogues"),
        (f"{files:,}", "file" if files == 1 else "files"),
    )


def skipped_table(skipped: Sequence[Skipped]) -> None:
    if skipped:
        notice(f"{counted(sum(entry.count for entry in skipped), 'item')} could not be used:", "warn")
        rows = [(entry.source, for_dashboard(entry.reason), entry.count) for entry in skipped]
        st.dataframe(pd.DataFrame(rows, columns=["Where", "Why", "How many"]), hide_index=True)


def check_reading(
    source: tuple[str, ...], files: Files, recall: Recall | None = None, uploaded: bool = False
) -> Corpus | None:
    """Show how files read, with the controls to put it right. Another `source` starts afresh."""
    if st.session_state.get("reading", {}).get("source") != source:
        st.session_state["reading"] = {"source": source}
    reading = st.session_state["reading"]
    if "result" not in reading:
        with st.spinner("Reading…"), files() as paths:
            if "options" not in reading:
                reading["options"] = recall(paths) if recall else ReadOptions()
            try:
                found = preview(*paths, options=reading["options"])
                if uploaded and found.corpus:
                    found = replace(found, corpus=as_uploaded(found.corpus))
                reading["result"] = reading["last_good"] = found
            except CorpusError as error:
                reading["result"] = error
    result, options = reading["result"], reading["options"]
    if isinstance(result, CorpusError):
        notice(result, "bad")
        _retry(options)
    elif result.question:
        _ask(result, result.question)
    # After a failure the controls stay, since one of them may have caused it.
    if (read := reading.get("last_good")) and read.speakers:
        _sides(read)
    if read and read.headers:
        _columns(read, options)
    if isinstance(result, CorpusError):
        return None
    _rows(result)
    if result.corpus:
        counts = summarise(result.corpus)
        corpus_figures(
            len(result.corpus.files), counts["dialogues"], counts["user_turns"], counts["agent_turns"]
        )
        skipped_table(result.corpus.skipped)
        if any(flag(option) in entry.reason for entry in result.corpus.skipped for option in _OVERRULING):
            _retry(options)
    return result.corpus


def _ask(read: Preview, question: AmbiguousCorpus) -> None:
    notice(question.question, "warn")
    if question.option in _COLUMNS:
        answer = partial(_column_options, question.option)
        label = f"The column for “{_COLUMNS[question.option]}”"
        _control(st.selectbox, label, question.choices, None, answer)
    if isinstance(question, NotDialogue):
        st.button("Read it anyway", on_click=_set_options, kwargs={"as_is": True})
    if read.excerpt and question.option not in _SIDES:
        _excerpt(read.excerpt)


def _retry(options: ReadOptions) -> None:
    """The options that only a failure calls for."""
    with st.container(horizontal=True):
        st.button("Read again", on_click=_set_options)
        with st.popover("Reading options"), st.form("reading-options", border=False):
            encoding = st.text_input(OPTION_LABELS["encoding"], options.encoding, placeholder="utf-8")
            separator = st.text_input(OPTION_LABELS["separator"], options.separator)
            any_language = st.checkbox(OPTION_LABELS["any_language"], options.any_language)
            as_is = st.checkbox(OPTION_LABELS["as_is"], options.as_is)
            if st.form_submit_button("Read with these"):
                _set_options(
                    encoding=encoding or None,
                    separator=separator or None,
                    any_language=any_language,
                    as_is=as_is,
                )
                st.rerun()


def _set_options(**changes: Any) -> None:
    reading = st.session_state["reading"]
    reading["options"] = replace(reading["options"], **changes)
    reading.pop("result", None)


def _control(
    widget: Callable[..., Any],
    label: str,
    choices: Sequence[str],
    shown: Any,
    changes: Callable[[Any], dict[str, Any]],
    **options: Any,
) -> None:
    """A control that shows how the files were read. `changes` turns its value into reading options."""
    key = f"read-{label}"
    st.session_state[key] = shown
    widget(
        label, choices, key=key, on_change=lambda: _set_options(**changes(st.session_state[key])), **options
    )


def _columns(read: Preview, options: ReadOptions) -> None:
    with st.grid(3, min_column_width=140):
        for option, label in _COLUMNS.items():
            chosen = read.columns.get(option) or getattr(options, option)
            _control(
                st.selectbox,
                label,
                ("", *read.headers),
                chosen if chosen in read.headers else "",
                partial(_column_options, option),
                format_func=lambda header: header or "(none)",
            )
    if read.excerpt and not (read.question and read.question.option not in _SIDES):
        with st.expander("The first rows, as the file has them"):
            _excerpt(read.excerpt)


def _excerpt(excerpt: Excerpt) -> None:
    st.dataframe(pd.DataFrame(excerpt.rows, columns=excerpt.headers), hide_index=True, height=_TABLE_HEIGHT)


def _column_options(option: str, header: str) -> dict[str, Any]:
    options = st.session_state["reading"]["options"]
    freed = {other: None for other in _COLUMNS if header and getattr(options, other) == header}
    # Another speaker column has other labels, so the choice among the old ones is void.
    return freed | {option: header} | ({"customer": (), "agent": ()} if option == "speaker_column" else {})


def _sides(read: Preview) -> None:
    """Naming one side is enough: reading finds the other among those who talk to it."""
    shown = {"agent": read.agents, "customer": read.customers}
    about = {s.label: f"{s.label}: “{shorten(s.example, 45, placeholder='…')}”" for s in read.speakers}
    offered = dict.fromkeys([*list(about)[:_OFFERED_SPEAKERS], *read.agents, *read.customers])

    def changes(side: str, labels: list[str]) -> dict[str, Any]:
        (other,) = shown.keys() - {side}
        # A label such as "Doctor" would go back to its usual side, unless it is put on the other.
        moved = [label for label in shown[side] if label not in labels and role_of(label)]
        return {
            side: tuple(labels),
            other: tuple(label for label in (*shown[other], *moved) if label not in labels),
        }

    with st.grid(2, min_column_width=240):
        for side, question in _SIDES.items():
            _control(
                st.multiselect,
                question,
                list(offered),
                list(shown[side]),
                partial(changes, side),
                format_func=lambda label: about.get(label, label),
                wrap=True,
                placeholder="Whoever talks to the other side",
            )
    options = st.session_state["reading"]["options"]
    is_confirmed = all(set(getattr(options, side)) == set(labels) for side, labels in shown.items())
    if read.question and read.question.option in _SIDES and not is_confirmed:
        st.button("That is right", type="primary", on_click=_set_options, kwargs=shown)


def _rows(read: Preview) -> None:
    rows = [(row.dialogue, row.label, _ROLES[row.role], row.text) for row in read.rows]
    if rows:
        table = pd.DataFrame(rows, columns=["Dialogue", "Speaker", "Read as", "Text"])
        st.dataframe(table, hide_index=True, height=_TABLE_HEIGHT)
