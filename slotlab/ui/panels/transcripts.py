"""What a project was made from, and giving it more: transcripts, or an ontology to start from."""

from functools import partial

import streamlit as st

from slotlab.corpus.options import ReadOptions
from slotlab.project import Project
from slotlab.project.recall import recalled
from slotlab.ui.editing import change_button
from slotlab.ui.panels.history import value_list
from slotlab.ui.panels.intent_news import seeded_intents
from slotlab.ui.panels.loading import choose_transcripts, corpus_figures, skipped_table
from slotlab.ui.panels.sources import show_changes
from slotlab.ui.text import badge, html, muted, show, table
from slotlab.ui.widgets import on_disk
from slotlab.ui.wording import sample
from slotlab.ui.working import work_button


def contents(project: Project) -> None:
    summary = project.summary()
    corpus_figures(len(summary.files), summary.dialogues, summary.user_turns, summary.agent_turns)
    skipped_table(summary.skipped)
    show(html("<p>{} {}</p>", muted("Kept in"), project.folder))


def add_transcripts(project: Project) -> None:
    earlier = [source.options for source in project.sources()]
    if chosen := choose_transcripts("more", lambda paths: recalled(earlier, paths, ReadOptions())[0]):
        add = partial(project.add, chosen[1])
        work_button("Add them to the project", add, show_changes, key="add", type="primary")


def seed(project: Project) -> None:
    upload = st.file_uploader(
        "An ontology JSON or a Rasa domain. Its names, values and prompts are taken over as one edit."
    )

    def use() -> str:
        assert upload
        with on_disk([upload]) as (path,):
            return f"Started from {project.seed(path).source}."

    change_button("Start from it", use, type="primary", disabled=not upload)
    if not (found := project.additions()):
        return
    rows = [(slot.name, badge("new", "good"), value_list("", sample(slot, 50))) for slot in found.new_slots]
    for known in found.known_slots:
        values = value_list("new", [value.value for value in known.new_values])
        values += value_list(
            "new synonyms", [text for texts in known.new_synonyms.values() for text in texts]
        )
        rows.append((known.name, badge("known"), values + value_list("never said", known.unseen_values)))
    rows += [(name, badge("never mentioned", "warn"), html("")) for name in found.unseen_slots]
    show(html("<h3>What the transcripts add to {}</h3>", found.source))
    seeded_intents(found)
    show(table(("Slot", "", "Values"), rows))
