"""Mentions that might be a slot's, to accept or refuse in one go."""

import streamlit as st

from slotlab.curation import edits
from slotlab.ontology.evidence import Proposal
from slotlab.ontology.schema import Slot
from slotlab.project import Project
from slotlab.text import counted
from slotlab.ui.editing import edit_form, show_effects
from slotlab.ui.panels.dialogues import open_dialogue
from slotlab.ui.text import empty, ending, excerpt
from slotlab.ui.widgets import tickable, toolbar

TAB = "More mentions"
_BEFORE, _AFTER, _PROMPT = 60, 40, 60


def proposals(project: Project, slot: Slot) -> None:
    if slot.status == "rejected":
        empty("This slot is rejected", "Restore it to look for more of its mentions.")
        return
    with st.spinner("Looking for like mentions…"):
        offered = project.evidence().proposals(slot.id)
    if not offered:
        empty("Nothing to propose", "No other phrase of the transcripts is used like this slot's values.")
        return
    actions = toolbar()
    columns = {
        "Proposed": lambda one: one.text,
        "The customer said": _in_context,
        "After the agent's": lambda one: ending(one.quote.prompt, _PROMPT),
        "Now in": lambda one: one.slot or "",
    }
    ticked = tickable(
        f"proposals-{slot.id}",
        offered,
        columns,
        len(offered),
        lambda one: open_dialogue(one.quote.text, one.quote.dialogue),
        {"Proposed": 100, "The customer said": 270, "After the agent's": 170},
    )
    accepted = tuple(one.place for one in ticked)
    refused = tuple(one.place for one in offered if one not in ticked)
    edit = edits.Teach(slot=slot.id, accepted=accepted, refused=refused)
    with actions:
        with edit_form(project, "Learn from these", edit, lazy=True, type="primary", size="small") as form:
            if form.open:
                st.caption(f"Accepts {counted(len(accepted), 'mention')}, and refuses {len(refused)}.")
                show_effects(project.side_effects(edit))
                form.submit("Save the answers", lambda: [edit], warn=False)
        st.caption(
            "Tick all that belong to this slot. Those that you leave are refused, and the like follow suit."
        )


def _in_context(proposal: Proposal) -> str:
    text, ((start, end),) = proposal.quote.text, proposal.quote.spans
    marked = f"{text[:start]}«{proposal.text}»"
    return excerpt(marked + text[end:], start, len(marked), _BEFORE, _AFTER)[0]
