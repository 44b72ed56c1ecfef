"""Steps, and the effects of new transcripts or settings."""

from slotlab.ui.panels.history import changes, stale_edits, step_log
from slotlab.ui.shell import page
from slotlab.ui.widgets import tabs

SUMMARY = "Any change can be taken back by itself, and put back later. Only erasing is for good."

with page("History", SUMMARY) as project:
    stale_edits(project)
    tabs("history-tab", {"Log": lambda: step_log(project), "What changed": lambda: changes(project)})
