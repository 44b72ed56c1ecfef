"""Today's intents beside those of earlier transcripts, or of an existing bot."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from slotlab.ontology.intent_changes import IntentChange
from slotlab.ui.text import Tone, badge, html, show, table
from slotlab.ui.wording import percent

if TYPE_CHECKING:
    from slotlab.importers.seeds import Additions

_TONES: dict[str, Tone] = {"new": "good", "growing": "warn", "shrinking": "plain"}


def intent_changes(changes: Sequence[IntentChange]) -> None:
    rows = [
        (
            html("<b>{}</b>", one.name),
            badge(one.change, _TONES[one.change]),
            f"{percent(one.share_before)} ({one.dialogues_before:,})",
            f"{percent(one.share_added)} ({one.dialogues_added:,})",
        )
        for one in changes
    ]
    if rows:
        show(table(("Intent", "", "Of the earlier dialogues", "Of those added"), rows))


def seeded_intents(found: "Additions") -> None:
    """Those that the bot lacks come first."""
    rows = [
        (
            one.name,
            badge("known") if one.seed_name else badge("lacking", "good"),
            percent(one.share),
            one.seed_name or "",
        )
        for one in sorted(found.intents, key=lambda one: one.seed_name is not None)
    ]
    rows += [("", badge("never mentioned", "warn"), "", name) for name in found.unseen_intents]
    if rows:
        show(table(("Intent", "", "Of dialogues", "In the bot"), rows))
