"""Why customers write, intent by intent."""

from collections import defaultdict
from functools import partial

import streamlit as st
from markupsafe import Markup

from slotlab.curation import edits
from slotlab.curation.describe import INTENT_DETAILS
from slotlab.english.intents import OTHER_TOPIC
from slotlab.ontology.curated_intents import whole_intent
from slotlab.ontology.intent_evidence import IntentEvidence
from slotlab.ontology.intents import TYPICAL_EXAMPLES
from slotlab.ontology.schema import Example, Intent
from slotlab.project import Project
from slotlab.text import counted
from slotlab.ui.editing import attempt, edit_button, edit_form, rename_form
from slotlab.ui.panels.dialogues import opening_dialogues
from slotlab.ui.panels.requests import request_table
from slotlab.ui.text import badge, chip, chips, empty, highlighted, html, joined, muted, quote, show
from slotlab.ui.widgets import choose, list_entry, tabs, toolbar
from slotlab.ui.wording import percent

_EXAMPLES_SHOWN, _SPLIT_SHOWN = 20, 4


def detail_control(project: Project, evidence: IntentEvidence) -> None:
    summary, control = st.columns([2.2, 1], gap="large", vertical_alignment="center")
    reasons, pile = [intent for intent in evidence.intents if not intent.general], evidence.pile
    with summary:
        topics = counted(len({intent.topic for intent in reasons}), "topic")
        left = f"The pile has {counted(pile.count, 'request')}, from {percent(pile.share)} of dialogues."
        show(html("<p><b>{} under {}.</b> {}</p>", counted(len(reasons), "reason"), topics, muted(left)))
    if evidence.detail is None:
        return
    # With the level in its key, the slider follows an undo or another tab.
    key = f"intent-detail-{evidence.detail}"

    def regroup() -> str:
        return f"Saved: {project.edit(edits.SetIntentDetail(detail=st.session_state[key]))}"

    control.select_slider(
        "Detail of the intents that you have not edited",
        list(INTENT_DETAILS),
        evidence.detail,
        format_func=INTENT_DETAILS.__getitem__,
        key=key,
        on_change=attempt,
        args=(regroup,),
    )


def intent_review(project: Project, evidence: IntentEvidence) -> None:
    sections: dict[str, dict[str, Markup]] = defaultdict(dict)
    for intent in sorted(evidence.intents, key=lambda one: (one.general, one.topic == OTHER_TOPIC)):
        sections[intent.topic][intent.id] = list_entry(intent.name, intent.dialogues)
    sections["Rejected"] = {one.id: list_entry(one.name, one.dialogues) for one in evidence.rejected}
    if not any(sections.values()):
        empty("No intents", "Too few turns state a request. Add transcripts, or add an intent from examples.")
        return
    listing, details = st.columns([1, 2.6], gap="medium")
    with listing:
        chosen = choose("intent", sections)
    with details:
        if rejected := [intent for intent in evidence.rejected if intent.id == chosen]:
            _heading(rejected[0], badge("rejected", "bad"))
            edit_button(project, "Restore", [edits.RestoreIntent(intent=chosen)], icon=":material/restore:")
            request_table(project, evidence, evidence.requests(chosen), chosen)
            return
        draft = project.draft()
        intent = whole_intent(evidence.curated, chosen, draft.structure, draft.kept)
        _heading(intent, badge("general" if intent.general else intent.topic))
        _actions(project, evidence, intent)
        every = partial(request_table, project, evidence, evidence.requests(chosen), chosen)
        tabs("intent-tab", {"Examples": partial(_examples, intent), "Correct its requests": every})


def _heading(intent: Intent, mark: Markup) -> None:
    size = f"{percent(intent.share)} of dialogues ({intent.dialogues:,}), in {counted(intent.count, 'turn')}"
    template = '<div class="sl-row"><h2>{}</h2>{}</div><p>{}</p><p>{}</p>'
    show(html(template, intent.name, mark, intent.description, muted(size)))


def _actions(project: Project, evidence: IntentEvidence, intent: Intent) -> None:
    with toolbar():
        edit_button(project, "Reject", [edits.RejectIntent(intent=intent.id)], icon=":material/close:")
        rename_form(
            project, intent.id, intent.name, lambda name: edits.RenameIntent(intent=intent.id, name=name)
        )
        with edit_form(project, "Merge", intent.id) as form:
            others = sorted(evidence.intents, key=lambda other: other.topic != intent.topic)
            names = {other.name: other.id for other in others if other.id != intent.id}
            merged = form.field(st.multiselect, "Intents to merge into this one", list(names))
            form.submit(
                "Merge them",
                lambda: [edits.MergeIntents(intents=(intent.id, *map(names.__getitem__, merged())))],
            )
        if not intent.general and len(evidence.requests(intent.id)) > 1:
            _split_form(project, evidence, intent)
        _describe_form(project, intent)


def _split_form(project: Project, evidence: IntentEvidence, intent: Intent) -> None:
    with edit_form(project, "Split", intent.id, lazy=True) as form:
        if not form.open:
            st.form_submit_button("Split them off", disabled=True)
            return
        half = evidence.half(intent.id)
        shown = (html('<p class="sl-small sl-clip">{}</p>', one.text) for one in half.requests[:_SPLIT_SHOWN])
        show(html("<p><b>{} stand apart, such as:</b></p>", counted(len(half.requests), "request")), *shown)
        name = form.field(st.text_input, "Name of the new intent", half.name)
        texts = tuple(request.text for request in half.requests)
        form.submit(
            "Split them off", lambda: [edits.SplitIntent(intent=intent.id, name=name(), examples=texts)]
        )


def _describe_form(project: Project, intent: Intent) -> None:
    with edit_form(project, "Describe", (intent.id, intent.description, intent.topic)) as form:
        fields = {
            "description": form.field(st.text_area, "Description", intent.description),
            "topic": form.field(st.text_input, "Topic", intent.topic),
        }

        def changes() -> list[edits.Edit]:
            new = {name: read() for name, read in fields.items() if read() != getattr(intent, name)}
            return [edits.DescribeIntent(intent=intent.id, **new)] if new else []

        form.submit("Save the description", changes)


def _examples(intent: Intent) -> None:
    if intent.slots:
        order = joined(map(chip, intent.slots), muted("→"))
        show(html("<h3>Slots that customers give, the earliest first</h3>{}", chips([order])))
    parts = {
        "Typical": intent.examples[:TYPICAL_EXAMPLES],
        "Other ways to put it": intent.examples[TYPICAL_EXAMPLES:_EXAMPLES_SHOWN],
    }
    for title, examples in parts.items():
        if examples:
            show(html("<h3>{}</h3>", title))
            opening_dialogues([(_quoted(one), one.text, None) for one in examples], title)


def _quoted(example: Example) -> Markup:
    return quote(highlighted(example.text, ((span.start, span.end, span.slot) for span in example.spans)))
