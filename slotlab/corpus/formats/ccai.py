"""Google CCAI Insights conversation data."""

from slotlab.corpus.source import Source
from slotlab.corpus.text.ordering import in_order
from slotlab.corpus.transcript import Transcript


def recognises(source: Source) -> bool:
    entries = source.first_object.get("entries")
    return isinstance(entries, list) and any(
        isinstance(entry, dict) and "text" in entry and {"role", "user_id", "start_timestamp_usec"} & {*entry}
        for entry in entries[:5]
    )


def read(source: Source, transcript: Transcript) -> None:
    for conversation in source.records():
        entries = conversation["entries"]
        for entry in in_order(entries, [str(entry.get("start_timestamp_usec")) for entry in entries]):
            label = entry.get("role") or f"participant {entry.get('user_id', '')}"
            transcript.add_message(source.place, label, entry.get("text") or "")
