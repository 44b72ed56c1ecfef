"""What the project was made from."""

from slotlab.ui.panels.transcripts import add_transcripts, contents, seed
from slotlab.ui.shell import page
from slotlab.ui.widgets import tabs

with page(
    "Transcripts", "What this project was made from. Add more at any time: your edits stay."
) as project:
    contents(project)
    tabs(
        "transcripts-tab",
        {
            "Add transcripts": lambda: add_transcripts(project),
            "Start from an existing bot": lambda: seed(project),
        },
    )
