"""What agents do, step by step, and the edits of a step."""

import streamlit as st

from slotlab.curation import edits
from slotlab.curation.flows.state import PLACEHOLDER
from slotlab.errors import EditError
from slotlab.names import spoken
from slotlab.ontology.design import Design
from slotlab.ontology.schema import Step
from slotlab.project import Project
from slotlab.text import counted, listed
from slotlab.ui.editing import edit_button, edit_form, rename_form
from slotlab.ui.panels.dialogues import dialogue_browser
from slotlab.ui.text import badge, empty, html, muted, show, table
from slotlab.ui.widgets import choose, list_entry, toolbar

_LOOSE = " Agents say unlike things for it, so a bot says none of them until you reword it."
_LINES_SHOWN = 12


def step_review(project: Project, design: Design) -> None:
    if not design.all_steps:
        empty("No steps", design.why_no_flows or "")
        return
    listing, details, examples = st.columns([1, 1.6, 1.5], gap="medium")
    with listing:
        entries = {id: list_entry(step.name, step.count) for id, step in design.all_steps.items()}
        kept = {id: entries.pop(id) for id in design.steps}
        chosen = choose("step", {"Steps": kept, "Rejected": entries})
    with details:
        step_details(project, design, chosen)
        show(table(("What agents say", "Turns"), design.lines_of(chosen)[:_LINES_SHOWN]))
    if chosen in design.steps:
        with examples:
            dialogue_browser(project, project.dialogues().taking(chosen), chosen)


def step_details(project: Project, design: Design, id: str) -> None:
    step = design.all_steps[id]
    mark = badge(spoken(step.act)) if id in design.steps else badge("rejected", "bad")
    asks = f" It asks for {', '.join(step.slots)}." if step.act == "ask" and step.slots else ""
    size = muted(
        f"{counted(step.count, 'turn')} in {counted(step.dialogues, 'dialogue')} of all intents.{asks}"
        + _LOOSE * step.loose
    )
    template = '<div class="sl-row"><h3>{}</h3>{}</div><p>“{}”</p><p class="sl-small">{}</p>'
    show(html(template, step.name, mark, step.text, size))
    if id in design.steps:
        _actions(project, design, step)
    else:
        edit_button(project, "Restore", [edits.RestoreStep(step=id)], icon=":material/restore:")


def _actions(project: Project, design: Design, step: Step) -> None:
    with toolbar():
        edit_button(project, "Reject", [edits.RejectStep(step=step.id)])
        rename_form(project, step.id, step.name, lambda name: edits.RenameStep(step=step.id, name=name))
        with edit_form(project, "Reword", (step.id, step.text)) as form:
            advice = "A slot's name in braces stands for its value. Leave it empty for the agents' own words."
            text = form.field(st.text_area, "What the bot says", step.text, help=advice)
            form.submit("Save the wording", lambda: _reworded(design, step, text()))
        with edit_form(project, "Merge", step.id) as form:
            others = sorted(design.steps.values(), key=lambda other: other.act != step.act)
            ids = {other.name: other.id for other in others if other.id != step.id}
            merged = form.field(st.multiselect, "Steps to merge into this one", list(ids))
            form.submit(
                "Merge them", lambda: [edits.MergeSteps(steps=(step.id, *map(ids.__getitem__, merged())))]
            )


def _reworded(design: Design, step: Step, text: str) -> list[edits.Edit]:
    """Saving would refuse an unknown slot too, but as one that another tab has taken away."""
    names = design.draft.kept.values()
    if unknown := [name for name in PLACEHOLDER.findall(text) if name not in names]:
        raise EditError(f"{{{unknown[0]}}} is not the name of a slot. Those in use are {listed(names)}.")
    return [edits.RewordStep(step=step.id, text=text)] if text != step.text else []
