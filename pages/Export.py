"""The ontology in each platform's format."""

import streamlit as st

from slotlab.ui.panels.export import choose_format, export_preview
from slotlab.ui.shell import page

with page(
    "Export",
    "Take the design to your team or platform. Personal data is left out, as far as slotlab can tell it.",
) as project:
    listing, details = st.columns([1, 3.2], gap="medium")
    with listing:
        chosen = choose_format()
    with details:
        export_preview(project, chosen)
