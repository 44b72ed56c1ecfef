"""A project's sources, each of which can be read again or erased."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import streamlit as st
from markupsafe import Markup

from slotlab.corpus.model import Corpus
from slotlab.progress import Progress
from slotlab.project import Project, Source
from slotlab.text import counted
from slotlab.ui import navigation
from slotlab.ui.panels.loading import check_reading, choose_transcripts
from slotlab.ui.text import badge, html, joined, muted, notice, show
from slotlab.ui.widgets import one_page
from slotlab.ui.working import work_button

_SOURCES_A_PAGE = 8
_CHOSEN = "source-to-reread"


def source_list(project: Project) -> None:
    sources = project.sources()[::-1]
    in_use = sum(source.in_use for source in sources)
    for source in one_page(sources, _SOURCES_A_PAGE, "sources-page"):
        key = f"{source.name}-{source.read}"
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
            show(_about(source))
            if source.in_use:
                st.button("Read again", key=f"reread-{key}", on_click=_choose, args=(source,), size="small")
            with st.popover("Remove", key=f"remove-{key}", size="small", type="tertiary"):
                if source.in_use and in_use == 1:
                    st.write(
                        "This is the project's only source in use. Add another first, or delete the project."
                    )
                else:
                    _confirm_erasure(project, source, key)


def chosen_source(project: Project) -> Source | None:
    """The source that this tab is reading again."""
    chosen = st.session_state.get(_CHOSEN)
    return next((source for source in project.sources() if source == chosen), None) if chosen else None


def read_again(project: Project, source: Source) -> None:
    @contextmanager
    def files() -> Iterator[list[Path]]:
        with project.source_file(source.name) as path:
            yield [path]

    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        show(html("<h3>Read {} again</h3>", source.name))
        st.button("Cancel", on_click=_choose, args=(None,), size="small")
    corpus: Corpus | None
    if source.at_hand:
        corpus = check_reading((source.name,), files, lambda _: source.options, source.uploaded)
    else:
        notice("The project has its turns, but cannot find its file. Give that once more.")
        chosen = choose_transcripts("again", lambda _: source.options)
        corpus = chosen[1] if chosen else None
    if corpus:
        replace = partial(project.add, corpus, instead_of=source.name)
        work_button("Use this reading", replace, show_changes, key="use-reading", type="primary")


def show_changes(_: object) -> None:
    st.session_state.pop("reading", None)
    st.session_state["history-tab"] = "What changed"
    navigation.go("History")


def _choose(source: Source | None) -> None:
    st.session_state[_CHOSEN] = source
    st.session_state.pop("reading", None)


def _about(source: Source) -> Markup:
    facts = [
        counted(source.dialogues, "dialogue"),
        counted(source.user_turns, "customer turn"),
        f"read {source.read.astimezone():%d %b %Y}",
    ]
    if not source.in_use:
        facts.append("kept so that History can bring it back")
    elif source.uploaded:
        facts.append("the project keeps a copy of the file")
    return html(
        '<div class="sl-row"><b class="sl-clip" title="{}">{}</b>{}</div><p class="sl-small">{}</p>',
        source.path or source.name,
        source.name,
        "" if source.in_use else badge("set aside"),
        muted(joined(facts, " · ")),
    )


def _confirm_erasure(project: Project, source: Source, key: str) -> None:
    def erase(progress: Progress) -> str:
        project.remove(source.name, progress=progress)
        return f"Erased: {source.name}."

    show(
        html(
            '<div class="sl-stack"><p>Erase <b>{}</b> from the project and its caches? '
            "<b>This cannot be undone.</b></p><p>{}</p></div>",
            source.name,
            muted(
                "Your own file is not touched. Dialogues that another source has too stay, "
                "and so do your edits, with any values that they name."
            ),
        )
    )
    work_button("Erase for good", erase, key=f"erase-{key}", type="primary")
