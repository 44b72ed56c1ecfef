"""Trying the ontology on a typed sentence."""

import streamlit as st

from slotlab.project import Project
from slotlab.ui.text import chip, empty, highlighted, html, muted, quote, show, table


def decode_box(project: Project) -> None:
    text = st.text_input(
        "What a customer says", placeholder="Type a sentence and press Enter", max_chars=1000
    )
    prompt = st.text_input(
        "What the agent had just asked (optional)",
        placeholder="A question gives a bare answer its meaning",
        max_chars=1000,
    )
    if not text.strip():
        empty("Type a sentence above", "Its intent, slots and values appear here, as your edits define them.")
        return
    with st.spinner("Decoding…"):
        turn = project.decode_turn(text, prompt)
    found = turn.slots
    spans = [(slot.start, slot.end, slot.slot) for slot in found if slot.start is not None and slot.end]
    show(html('<div class="sl-large">{}</div>', quote(highlighted(text, spans), prompt)))
    show(html("<p>{} {}</p>", muted("Intent"), chip(turn.intent) if turn.intent else muted("none")))
    if not found:
        empty("No slot in this sentence", "If there should be one, add the value on that slot's page.")
        return
    rows = [
        (slot.slot, slot.text, slot.value or muted("asked for"), f"{slot.confidence:.0%}") for slot in found
    ]
    show(table(("Slot", "Said as", "Value", "Confidence"), rows))
