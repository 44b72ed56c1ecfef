"""The result at a glance."""

from markupsafe import Markup

from slotlab.ontology.schema import Ontology, Slot
from slotlab.project import Project
from slotlab.ui import navigation
from slotlab.ui.components import pickable, picker
from slotlab.ui.text import badge, counted, empty, figures, html, joined, muted, notice
from slotlab.ui.wording import KINDS, status_badge, value_chips


def headline(project: Project, ontology: Ontology) -> None:
    coverage = project.evidence().coverage()
    accepted = sum(slot.status == "accepted" for slot in ontology.slots)
    figures(
        (len(ontology.slots), "slots found"),
        (f"{sum(len(slot.values) for slot in ontology.slots):,}", "listed values"),
        (f"{coverage.share:.0%}", f"of {coverage.turns:,} turns mention a slot"),
        (f"{accepted} of {len(ontology.slots)}", "slots accepted by you"),
    )
    if stale := project.stale_edits():
        notice(f"{counted(len(stale), 'edit')} no longer applied in full. They are kept in History.", "warn")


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
