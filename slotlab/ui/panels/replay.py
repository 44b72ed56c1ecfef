"""Where the design would lose customers: in the project's dialogues, in new ones, or in a typed one."""

from collections import defaultdict

import streamlit as st
from markupsafe import Markup
from streamlit.runtime.uploaded_file_manager import UploadedFile

from slotlab.decoding.replay import Conversation
from slotlab.ontology.design import Design
from slotlab.ontology.dialogues import Dialogue
from slotlab.ontology.schema import Gap
from slotlab.project import Project
from slotlab.text import counted, listed
from slotlab.ui.components import scrolled
from slotlab.ui.panels.dialogues import dialogue_browser, transcript
from slotlab.ui.text import chip, chips, empty, figures, html, muted, reporting, show
from slotlab.ui.widgets import choose, list_entry, on_disk, stages
from slotlab.ui.wording import percent

_MOST_LISTED, _INTENTS_SHOWN = 200, 4


def coverage_view(project: Project, design: Design) -> None:
    reach, gaps = design.coverage, _by_reason(design)
    _headline(reach.covered, reach.dialogues)
    if design.why_no_flows:
        show(muted("Without flows, a dialogue counts as covered whenever its request has an intent."))
    if not gaps:
        empty("The design loses no one", "Replay other transcripts for a fairer figure.")
        return
    listing, details = st.columns([1.3, 1], gap="medium")
    with listing:
        entries = {
            str(at): list_entry(alike[0].reason, sum(gap.dialogues for gap in alike))
            for at, alike in enumerate(gaps[:_MOST_LISTED])
        }
        alike = gaps[int(choose("gap", {"Where customers are first lost": entries}))]
    with details:
        if intents := [chip(gap.intent, gap.dialogues) for gap in alike if gap.intent]:
            rest = len(intents) - _INTENTS_SHOWN
            show(chips([*intents[:_INTENTS_SHOWN], *([muted(f"and {rest} more")] if rest > 0 else [])]))
        lost = [sighting for gap in alike for sighting in project.dialogues().lost_to(gap)]
        dialogue_browser(project, lost, tuple(alike), losses=True)


def _by_reason(design: Design) -> list[list[Gap]]:
    """The gaps of all intents that have one reason, those that lose the most first."""
    alike = defaultdict(list)
    for gap in design.gaps:
        alike[gap.reason].append(gap)
    return sorted(alike.values(), key=lambda gaps: -sum(gap.dialogues for gap in gaps))


def _files_to_replay(project: Project) -> list[UploadedFile]:
    """They outlast their box, so that the designer can go and mend a gap, and come back to see."""

    def keep() -> None:
        st.session_state["to_replay"] = project.folder, st.session_state["replay-files"]

    label = "Transcripts to replay. They are not added to the project."
    in_the_box = st.file_uploader(label, accept_multiple_files=True, key="replay-files", on_change=keep)
    folder, kept = st.session_state.get("to_replay", (None, []))
    if in_the_box or not kept or folder != project.folder:
        return in_the_box
    show(muted(f"These are the results for {listed(upload.name for upload in kept)}."))
    return kept


def replay_view(project: Project) -> None:
    uploads = _files_to_replay(project)
    if not uploads:
        return
    subject = project.folder, project.revision, [upload.file_id for upload in uploads]
    if st.session_state.get("replayed", (None,))[0] != subject:
        with reporting(stop=True), stages() as progress, on_disk(uploads) as paths:
            st.session_state["replayed"] = subject, project.replay(project.read(*paths), progress)
    dialogues: list[Dialogue] = st.session_state["replayed"][1]
    asked = [dialogue for dialogue in dialogues if dialogue.has_request]
    _headline(sum(not dialogue.losses for dialogue in asked), len(asked))
    sections: dict[str, dict[str, Markup]] = {"Lost · turns": {}, "Not lost": {}}
    for at, one in enumerate(dialogues):
        if len(entries := sections["Lost · turns" if one.losses else "Not lost"]) < _MOST_LISTED:
            entries[str(at)] = list_entry(one.id, len(one.turns))
    if dialogues:
        listing, details = st.columns([1, 2.5], gap="medium")
        with listing:
            chosen = dialogues[int(choose("replayed", sections))]
        with details:
            lost = [turn.row for turn in chosen.turns if turn.loss]
            scrolled(transcript(chosen.turns, lost[:1]), "dialogue")


def conversation_view(project: Project) -> None:
    conversation = _conversation(project)
    talk, beside = st.columns([1.7, 1], gap="medium")
    with talk:
        place = st.container()
        if (text := st.chat_input("Write as a customer", max_chars=1000)) and text.strip():
            with st.spinner("Listening…"):
                conversation.say(text)
        with place:
            if turns := [turn._replace(row=row) for row, turn in enumerate(conversation.turns)]:
                scrolled(transcript(turns, [len(turns) - 1]), "dialogue")
            else:
                empty("Say why you are getting in touch", "The design answers from its forms and flows.")
    with beside:
        st.button("Start again", on_click=lambda: st.session_state.pop("conversation"), disabled=not turns)
        filled = [chip(f"{slot}: {value}") for slot, value in conversation.values.items()]
        show(html("<h3>Slots</h3>{}", chips(filled) if filled else muted("None is filled yet.")))


def _conversation(project: Project) -> Conversation:
    """After an edit, what was typed is said again to the design as it now is."""
    folder, earlier = st.session_state.get("conversation", (None, None))
    if earlier and earlier.draft is project.draft():
        return earlier
    conversation = project.converse()
    for turn in earlier.turns if folder == project.folder else ():
        if turn.speaker == "user":
            conversation.say(turn.text)
    st.session_state["conversation"] = project.folder, conversation
    return conversation


def _headline(covered: int, dialogues: int) -> None:
    figures(
        (
            percent(covered / dialogues) if dialogues else "-",
            f"covered, of {counted(dialogues, 'dialogue')} with a request",
        ),
        (f"{dialogues - covered:,}", "in which the design would lose the customer"),
    )
