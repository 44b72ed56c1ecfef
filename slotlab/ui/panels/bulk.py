"""Slots and relations in tables, to be dealt with many at a time."""

from collections.abc import Sequence
from textwrap import shorten

import streamlit as st

from slotlab.curation import edits
from slotlab.english.relations import SENTENCES
from slotlab.ontology.schema import Ontology, Slot
from slotlab.project import Project
from slotlab.ui.editing import edit_button, edit_form
from slotlab.ui.text import empty
from slotlab.ui.widgets import tickable, toolbar
from slotlab.ui.wording import KINDS, how_often, lift, sample, standing, why_no_sample


def slot_table(project: Project, slots: Sequence[Slot], key: str, reasons: bool = False) -> None:
    actions = toolbar()
    ticked = tickable(
        key,
        slots,
        {
            "Slot": lambda slot: slot.name,
            "Kind": lambda slot: KINDS[slot.kind],
            "Dialogues": lambda slot: slot.dialogues,
            "Values": lambda slot: shorten(
                ", ".join(sample(slot, 6)) or why_no_sample(slot), 45 if reasons else 80, placeholder="…"
            ),
            **({"Why it was left out": lambda slot: slot.reason} if reasons else {"Status": standing}),
        },
        max_rows=14,
    )
    ids = tuple(slot.id for slot in ticked)
    with actions:
        edit_button(project, "Accept", [edits.Accept(slot=id) for id in ids], type="primary", size="small")
        edit_button(project, "Reject", [edits.Reject(slot=id) for id in ids], size="small")
        decided = [edits.Reset(slot=slot.id) for slot in ticked if slot.status != "proposed"]
        edit_button(project, "Reset", decided, size="small", help="Take back an acceptance or a rejection.")
        with edit_form(project, "Merge", ids, size="small", disabled=len(ids) < 2) as form:
            name = form.field(st.text_input, "Name of the merged slot", ticked[0].name if ticked else "")
            form.submit("Merge them", lambda: [edits.Merge(slots=ids, name=name())])
        with edit_form(project, "Change kind", ids, size="small", disabled=not ids) as form:
            kind = form.field(st.selectbox, "Kind", list(KINDS), format_func=KINDS.get)
            form.submit("Change it", lambda: [edits.SetKind(slot=id, kind=kind()) for id in ids])
        st.caption(f"{len(ids)} ticked" if ids else "Tick rows to act on them together.")


def relation_editor(project: Project, key: str, of: str | None = None) -> None:
    """All relations, or those `of` one slot."""
    ontology = project.ontology(intents=True)
    relations = [one for one in ontology.relations if of in (None, one.head, one.dependent)]
    actions = toolbar()
    ticked = []
    if relations:
        ticked = tickable(
            key,
            relations,
            {
                "Relation": lambda relation: relation.sentence,
                "Kind": lambda relation: relation.link,
                "Holds": how_often,
                "Lift": lift,
                "Status": lambda relation: "kept by you" if relation.status == "accepted" else "proposed",
            },
        )
    else:
        empty("No relations", "Nothing ties this to anything else more often than chance would.")
    with actions:
        keep = [edits.KeepRelation(head=one.head, type=one.link, dependent=one.dependent) for one in ticked]
        edit_button(project, "Keep", keep, size="small", help="Keep it however its score changes.")
        drop = [edits.DropRelation(head=one.head, type=one.link, dependent=one.dependent) for one in ticked]
        edit_button(project, "Drop", drop, size="small")
        with edit_form(project, "Add a relation", size="small") as form:
            names = [item.name for item in ontology.slots] + [item.name for item in ontology.concepts]
            head = form.field(st.selectbox, "From", names)
            type = form.field(
                st.selectbox, "Kind (or type your own)", ["related_to", *SENTENCES], accept_new_options=True
            )
            dependent = form.field(st.selectbox, "To", names)
            form.submit(
                "Add it", lambda: [edits.KeepRelation(head=head(), type=type(), dependent=dependent())]
            )


def concept_table(project: Project, ontology: Ontology) -> None:
    if not ontology.concepts:
        empty("No concepts", "With frames as the source, every candidate is listed as a slot.")
        return
    actions = toolbar()
    columns = {"Concept": lambda concept: concept.name, "Mentions": lambda concept: concept.count}
    ticked = tickable("concepts", ontology.concepts, columns)
    with actions:
        edit_button(project, "Make it a slot", [edits.Accept(slot=item.id) for item in ticked], size="small")
        edit_button(project, "Reject", [edits.Reject(slot=item.id) for item in ticked], size="small")
        with edit_form(project, "Rename", ticked, size="small", disabled=len(ticked) != 1) as form:
            name = form.field(st.text_input, "New name", ticked[0].name if ticked else "")
            form.submit("Save the name", lambda: [edits.Rename(slot=ticked[0].id, name=name())])
        st.caption("Concepts are what slots attach to, such as the thing being booked. No bot fills them.")
