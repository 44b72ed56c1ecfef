"""Edits, and the effects of new transcripts or settings."""

from slotlab.ui.panels.history import changes, edit_log, stale_edits
from slotlab.ui.shell import page
from slotlab.ui.widgets import tabs

with page("History", "Your edits outlast new settings and new transcripts. None is ever dropped.") as project:
    stale_edits(project)
    tabs("history-tab", {"Your edits": lambda: edit_log(project), "What changed": lambda: changes(project)})
