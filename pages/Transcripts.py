"""What the project was made from."""

from slotlab.ui.panels.sources import chosen_source, read_again, source_list
from slotlab.ui.panels.transcripts import add_transcripts, contents, seed
from slotlab.ui.shell import page
from slotlab.ui.widgets import tabs

SUMMARY = "What this project was made from. Adding and reading again can be undone; removing erases for good."

with page("Transcripts", SUMMARY) as project:
    if source := chosen_source(project):
        read_again(project, source)
    else:
        contents(project)
        source_list(project)
        tabs(
            "transcripts-tab",
            {
                "Add transcripts": lambda: add_transcripts(project),
                "Start from an existing bot": lambda: seed(project),
            },
        )
