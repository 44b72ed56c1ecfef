"""Messages as the dashboard shows them: with controls for flags, and an upload's name for its path."""

import re
from pathlib import Path
from tempfile import gettempdir

from slotlab.corpus.options import flag
from slotlab.curation.state import NotFoundError
from slotlab.files import SCRATCH_PREFIX

OPTION_LABELS = {
    "text_column": "What was said",
    "speaker_column": "Who said it",
    "dialogue_column": "Which dialogue",
    "order_column": "Order of turns",
    "intent_column": "Intent",
    "agent_column": "Agent's reply",
    "agent": "Who are the agents?",
    "customer": "Who is the customer?",
    "separator": "How the line between two dialogues begins",
    "encoding": "Encoding",
    "any_language": "Read it even if it is not in English",
    "as_is": "Read it even if it does not look like dialogue",
}
_CONTROLS = {flag(option): f"“{label}”" for option, label in OPTION_LABELS.items()}
_FLAG = re.compile(r"(?<![\w-])--[a-z]+(?:-[a-z]+)*")


def for_dashboard(message: object) -> str:
    if isinstance(message, NotFoundError):  # Its own words would show an id.
        return "Nothing was saved: what this page showed had been changed since."
    scratch = re.escape(str(Path(gettempdir(), SCRATCH_PREFIX))) + r"\w+[/\\]"
    return _FLAG.sub(lambda found: _CONTROLS.get(found[0], found[0]), re.sub(scratch, "", str(message)))
