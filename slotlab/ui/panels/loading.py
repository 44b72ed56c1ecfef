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
from slotlab.corpus.options import ReadOptions
from slotlab.corpus.preview import Preview, preview
from slotlab.corpus.read import summarise
from slotlab.errors import CorpusError
from slotlab.ui.text import counted, figures, notice
from slotlab.ui.widgets import on_disk

_COLUMNS = {
    "text_column": "What was said",
    "speaker_column": "Who said it",
    "dialogue_column": "Which dialogue",
    "order_column": "Order of turns",
    "intent_column": "Intent",
    "agent_column": "Agent's reply",
}
_ROLES = {"user": "customer", "agent": "agent", None: "?"}

Files = Callable[[], AbstractContextManager[list[Path]]]


def choose_transcripts(key: str) -> tuple[str, Corpus] | None:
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
        corpus = _check(source, lambda: on_disk(uploads))
    elif typed:
        name, path = typed, Path(os.path.expanduser(typed))  # noqa: PTH111 - Path's raises for ~nobody
        corpus = _check((typed,), lambda: nullcontext([path]))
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
        rows = [(entry.source, entry.reason, entry.count) for entry in skipped]
        st.dataframe(pd.DataFrame(rows, columns=["Where", "Why", "How many"]), hide_index=True)


def _check(source: tuple[str, ...], files: Files) -> Corpus | None:
    """Show how `source` reads, with the controls to put it right."""
    if st.session_state.get("reading", {}).get("source") != source:
        st.session_state["reading"] = {"source": source, "options": ReadOptions()}
    reading = st.session_state["reading"]
    if "result" not in reading:
        with st.spinner("Reading…"), files() as paths:
            try:
                reading["result"] = reading["last_good"] = preview(*paths, options=reading["options"])
            except CorpusError as error:
                reading["result"] = error
    result = reading["result"]
    if isinstance(result, CorpusError):
        notice(result, "bad")
        _retry(reading["options"])
    elif result.question:
        notice(result.question.question, "warn")
        if (option := result.question.option) != "customer":
            _control(st.selectbox, "Your answer", result.question.choices, None, lambda it: {option: it})
    # After a failure the controls stay, since one of them may have caused it.
    if (read := reading.get("last_good")) and read.speakers:
        _customer(read)
    if read and read.headers and read.rows:
        _columns(read, reading["options"])
    if isinstance(result, CorpusError):
        return None
    _rows(result)
    if result.corpus:
        counts = summarise(result.corpus)
        corpus_figures(
            len(result.corpus.files), counts["dialogues"], counts["user_turns"], counts["agent_turns"]
        )
        skipped_table(result.corpus.skipped)
    return result.corpus


def _retry(options: ReadOptions) -> None:
    """The options that only a failure calls for."""
    with st.container(horizontal=True):
        st.button("Read again", on_click=_set_options)
        with st.popover("Reading options"), st.form("reading-options", border=False):
            encoding = st.text_input("Encoding", options.encoding, placeholder="utf-8")
            separator = st.text_input("How the line between two dialogues begins", options.separator)
            any_language = st.checkbox("Read it even if it is not in English", options.any_language)
            if st.form_submit_button("Read with these"):
                _set_options(
                    encoding=encoding or None, separator=separator or None, any_language=any_language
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
            chosen = getattr(options, option)
            _control(
                st.selectbox,
                label,
                ("", *read.headers),
                read.columns.get(option, "") if chosen is None else chosen,
                partial(_column_options, option),
                format_func=lambda header: header or "(none)",
            )


def _column_options(option: str, header: str) -> dict[str, Any]:
    # Another speaker column has other labels, so the choice among the old ones is void.
    return {option: header} | ({"customer": (), "agent": ()} if option == "speaker_column" else {})


def _customer(read: Preview) -> None:
    about = {s.label: f"{s.label}: “{shorten(s.example, 45, placeholder='…')}”" for s in read.speakers}

    def sides(customers: list[str]) -> dict[str, Any]:
        agents = (label for label in about if customers and label not in customers)
        return {"customer": tuple(customers), "agent": tuple(agents)}

    found = [speaker.label for speaker in read.speakers if speaker.role == "user"]
    _control(st.multiselect, "Who is the customer?", list(about), found, sides, format_func=about.get)


def _rows(read: Preview) -> None:
    rows = [(row.dialogue, row.label, _ROLES[row.role], row.text) for row in read.rows]
    if rows:
        table = pd.DataFrame(rows, columns=["Dialogue", "Speaker", "Read as", "Text"])
        st.dataframe(table, hide_index=True, height=250)
