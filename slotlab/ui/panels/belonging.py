"""What belongs with a slot or an intent, by a walk that restarts from it."""

import streamlit as st

from slotlab.ontology.schema import Ontology
from slotlab.project import Project
from slotlab.ui.text import badge, bar, empty, html, show, table
from slotlab.ui.wording import percent

_LEAST_SHARE = 0.01


def belonging(project: Project, ontology: Ontology) -> None:
    starts = {slot.id: slot.name for slot in ontology.slots if slot.count}
    starts |= {id: f"{name} (intent)" for id, name in project.design().intents.items()}
    if not starts:
        empty("Nothing to start from", "It takes a slot or an intent that customers mention.")
        return
    start = st.selectbox("What belongs with", list(starts), format_func=starts.__getitem__, key="walk-start")
    found = [
        one for one in project.evidence().belonging(start, project.settings) if one.share >= _LEAST_SHARE
    ]
    if not found:
        empty("It stands alone", "Nothing in the transcripts ties it to a slot, a concept or an intent.")
        return
    rows = (
        (
            html("{} {}", name, badge(role) if role != "slot" else ""),
            bar(share / found[0].share),
            percent(share),
        )
        for name, role, share in found
    )
    show(table(("Belongs with it", "Share of the walk", ""), rows))
    st.caption("This walk keeps returning to your choice, along the links of the graph and through intents.")
