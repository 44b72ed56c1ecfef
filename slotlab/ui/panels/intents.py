"""Why customers write, with examples."""

import streamlit as st

from slotlab.curation import edits
from slotlab.ontology.schema import Intent, Ontology
from slotlab.project import Project
from slotlab.ui.editing import edit_button, edit_form
from slotlab.ui.text import chip, chips, counted, highlighted, html, joined, muted, quote, show
from slotlab.ui.widgets import choose, list_entry, toolbar

_EXAMPLES_SHOWN = 30


def choose_intent(ontology: Ontology) -> Intent:
    entries = {intent.id: list_entry(intent.name, intent.count) for intent in ontology.intents}
    chosen = choose("intent", {"Intents · turns": entries})
    return next(intent for intent in ontology.intents if intent.id == chosen)


def intent_details(project: Project, ontology: Ontology, intent: Intent) -> None:
    show(html("<h2>{}</h2><p>{}</p>", intent.name, muted(f"Stated in {counted(intent.count, 'turn')}")))
    with toolbar():
        edit_button(project, "Reject", [edits.RejectIntent(intent=intent.id)], icon=":material/close:")
        with edit_form(project, "Rename", intent.name) as form:
            name = form.field(st.text_input, "New name", intent.name)
            form.submit("Save the name", lambda: [edits.RenameIntent(intent=intent.id, name=name())])
        with edit_form(project, "Merge", intent.id) as form:
            names = [other.name for other in ontology.intents if other is not intent]
            others = form.field(st.multiselect, "Intents to merge into this one", names)
            form.submit("Merge them", lambda: [edits.MergeIntents(intents=(intent.id, *others()))])
    if intent.slots:
        order = joined(map(chip, intent.slots), muted("→"))
        show(html("<h3>Slots, in the order that agents ask</h3>{}", chips([order])))
    examples = (
        quote(highlighted(example.text, ((span.start, span.end, span.slot) for span in example.spans)))
        for example in intent.examples[:_EXAMPLES_SHOWN]
    )
    show(html("<h3>Examples</h3>"), *examples)
