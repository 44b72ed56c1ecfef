"""The result at a glance."""

import streamlit as st
from markupsafe import Markup

from slotlab.ontology.schema import Intent, Ontology, Share, Slot
from slotlab.project import Project
from slotlab.text import counted
from slotlab.ui import navigation
from slotlab.ui.components import pickable, picker
from slotlab.ui.text import badge, bar, empty, figures, html, joined, muted, notice
from slotlab.ui.wording import KINDS, percent, status_badge, value_chips

_REASONS_SHOWN = 12


def headline(project: Project, ontology: Ontology) -> None:
    coverage = project.evidence().coverage()
    accepted = sum(slot.status == "accepted" for slot in ontology.slots)
    below = sum(slot.status != "rejected" for slot in ontology.below_cut)
    with st.spinner("Finding intents…"):
        intents = project.intent_evidence().intents
    figures(
        (sum(not intent.general for intent in intents), "reasons for getting in touch"),
        (percent(project.draft().uncovered.share), "of dialogues have an uncovered request"),
        (len(ontology.slots), f"slots found, and {below:,} more below the cut" if below else "slots found"),
        (f"{coverage.share:.0%}", f"of {coverage.turns:,} turns mention a slot"),
        (f"{accepted} of {len(ontology.slots)}", "slots accepted by you"),
    )
    if stale := project.stale_edits():
        notice(f"{counted(len(stale), 'edit')} no longer applied in full. They are kept in History.", "warn")


def reasons(project: Project) -> None:
    intents = [intent for intent in project.intent_evidence().intents if not intent.general]
    if not intents:
        return
    uncovered, rest = project.draft().uncovered, intents[_REASONS_SHOWN:]
    longest = max(intents[0].share, uncovered.share) or 1
    rows = [
        pickable(one.id, _reason(one.name, one.description, one, longest)) for one in intents[:_REASONS_SHOWN]
    ]
    if rest:
        rows.append(pickable(rest[0].id, muted(f"and {counted(len(rest), 'rarer reason')}")))
    if uncovered.count:
        rows.append(
            pickable(
                "pile", _reason("Uncovered", "Requests that no intent has. See the pile.", uncovered, longest)
            )
        )
    st.subheader("Why they get in touch")
    if chosen := picker(html('<div class="sl-list sl-reasons">{}</div>', joined(rows)), "reasons"):
        st.session_state["intents-tab"] = "Pile" if chosen == "pile" else "Review"
        navigation.go("Intents", intent=chosen)


def _reason(name: str, description: str, size: Intent | Share, longest: float) -> Markup:
    return html(
        '<span class="sl-reason"><b class="sl-clip">{0}</b>{1}<span>{2}</span>'
        '<span class="sl-clip sl-muted sl-small" title="{3}">{3}</span></span>',
        name,
        bar(size.share / longest),
        percent(size.share),
        description,
    )


def slot_cards(ontology: Ontology) -> None:
    if not ontology.slots:
        empty("No slot is above the cut", "Look at the candidates under Missed, or add more transcripts.")
        return
    cards = joined(pickable(slot.id, _card(slot)) for slot in ontology.slots)
    if chosen := picker(html('<div class="sl-cards">{}</div>', cards), "cards"):
        navigation.go("Slots", slot=chosen)


def _card(slot: Slot) -> Markup:
    return html(
        '<div class="sl-stack"><div><div class="sl-row"><b class="sl-clip">{}</b>{}'
        '<span class="sl-end">{}</span></div><p class="sl-small">{}</p></div>{}</div>',
        slot.name,
        status_badge(slot),
        badge(KINDS[slot.kind]),
        muted(f"in {counted(slot.dialogues, 'dialogue')}"),
        value_chips(slot, 5 if slot.values else 3),
    )
