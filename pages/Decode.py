"""The ontology at work on a typed sentence."""

from slotlab.ui.panels.decode import decode_box
from slotlab.ui.shell import page

with page(
    "Decode", "Try the ontology on a sentence of your own, even with values it has never seen."
) as project:
    decode_box(project)
