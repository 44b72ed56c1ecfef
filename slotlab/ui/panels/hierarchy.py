"""Groups of like slots: the tree that is exported, the clustering behind it, and the merges it suggests."""

from collections.abc import Iterator, Sequence

import streamlit as st
from markupsafe import Markup

from slotlab.curation import edits
from slotlab.ontology.schema import Group, Ontology
from slotlab.project import Project
from slotlab.text import counted, listed
from slotlab.ui import charts
from slotlab.ui.editing import edit_button, edit_form
from slotlab.ui.graph.look import colours
from slotlab.ui.palette import ACCENT
from slotlab.ui.panels.settings import coherence_control
from slotlab.ui.text import badge, chip, chips, empty, html, joined, muted, show, table
from slotlab.ui.widgets import toolbar
from slotlab.ui.wording import all_slots, value_chips

_MERGES_SHOWN = 10


def groups(project: Project, ontology: Ontology) -> None:
    names = list(_group_names(ontology.hierarchy))
    with toolbar():
        with edit_form(project, "Move slots", size="small") as form:
            slots = form.field(st.multiselect, "Slots", [slot.name for slot in ontology.slots])
            label = "To this group (type a name to make a new one)"
            to = form.field(st.selectbox, label, names, None, accept_new_options=True, placeholder="No group")
            form.submit("Move them", lambda: [edits.Regroup(slots=slots(), group=to())])
        with edit_form(project, "Rename a group", size="small", disabled=not names) as form:
            group = form.field(st.selectbox, "Group", names)
            name = form.field(st.text_input, "New name")
            form.submit("Save the name", lambda: [edits.RenameGroup(group=group(), name=name())])
    paint = colours(ontology)
    boxes = [_box(group, paint.get(group.name, ACCENT)) for group in ontology.hierarchy if group.children]
    if alone := tuple(group for group in ontology.hierarchy if not group.children):
        boxes.append(_box(Group(name="In no group", children=alone), "var(--sl-line)"))
    show(html('<div class="sl-groups">{}</div>', joined(boxes)))


def clustering(project: Project, ontology: Ontology) -> None:
    hierarchy = project.draft().hierarchy
    kept = {slot.id: slot.name for slot in ontology.slots}
    names = {leaf: kept[id] for leaf, id in enumerate(hierarchy.ids) if id in kept}
    if len(names) < 2:
        empty("Too few slots to cluster", "It takes two that customers mention.")
        return
    levels = hierarchy.levels
    tree, scores = st.columns([1.15, 1], gap="large")
    with tree:
        with st.container(gap=6):
            level = st.slider("Level", 0, levels.shape[1] - 1, 2, key="level", bind="query-params")
            st.caption("At level 0 each slot stands alone; higher levels join less alike slots.")
        st.altair_chart(charts.dendrogram(hierarchy.linkage, names, levels[level].tolist()))
    with scores:
        coherence_control(project)
        importance = hierarchy.level_scores(project.settings.coherence_weight).iloc[list(names)]
        rows = [
            (
                kept[str(id)],
                *(html("<b>{:.2f}</b>", s) if at == level else muted(f"{s:.2f}") for at, s in row.items()),
            )
            for id, row in importance.loc[importance[level].nlargest(len(names)).index].iterrows()
        ]
        show(table(("Importance (log)", *(f"Level {at}" for at in levels)), rows))


def suggested_merges(project: Project, ontology: Ontology) -> None:
    slots, merges = all_slots(ontology), project.evidence().merges()
    if not merges:
        empty(
            "No merges to suggest", "No two slots have much the same values without being roles of one type."
        )
    for first, second, _, shared in merges[:_MERGES_SHOWN]:
        with st.container(border=True, gap="xsmall"):
            for column, slot in zip(st.columns(2), (slots[first], slots[second]), strict=True):
                mark = badge("below the cut") if slot.reason else ""
                with column:
                    show(
                        html(
                            '<div class="sl-stack"><p><b>{}</b> {}</p>{}</div>',
                            slot.name,
                            mark,
                            value_chips(slot, 4),
                        )
                    )
            with toolbar():
                edit_button(project, "Merge", [edits.Merge(slots=(first, second))], size="small")
                edit_button(project, "Keep apart", [edits.KeepApart(slots=(first, second))], size="small")
                both = f"They share {counted(len(shared), 'value')}: {listed(shared)}." if shared else ""
                show(muted(both or "They are of one kind, and named alike."))


def _group_names(groups: Sequence[Group]) -> Iterator[str]:
    for group in groups:
        if group.children:
            yield group.name
            yield from _group_names(group.children)


def _box(group: Group, colour: str) -> Markup:
    slots = [chip(child.name) for child in group.children if not child.children]
    inner = [_box(child, colour) for child in group.children if child.children]
    template = '<div class="sl-group sl-stack" style="border-left-color:{}"><b>{}</b>{}{}</div>'
    return html(template, colour, group.name, chips(slots) if slots else "", joined(inner))
