"""Rasa trackers, and event logs with one event a record."""

from collections import Counter

from slotlab.corpus.source import Source
from slotlab.corpus.tables.headers import squeeze
from slotlab.corpus.transcript import Transcript, identifier


def recognises(source: Source) -> bool:
    keys = source.first_object.keys()
    return "sender_id" in keys and ("events" in keys or "event" in keys)


def read(source: Source, transcript: Transcript) -> None:
    sessions: Counter[str] = Counter()
    for tracker in source.records():
        sender = identifier(tracker.get("sender_id")) or source.place
        for event in tracker.get("events", [tracker]):
            dialogue = f"{sender}#{sessions[sender] + 1}" if sessions[sender] else sender
            kind, text = squeeze(event["event"]), event.get("text") or ""
            if kind == "sessionstarted":
                sessions[sender] += dialogue in transcript.dialogues
            if kind not in ("user", "bot"):
                transcript.skip("an event that is not a message")
            else:
                transcript.add_message(dialogue, kind, text)
