"""Amazon Lex conversation logs: one record an exchange, bare or inside CloudWatch's events."""

from collections.abc import Iterator
from typing import Any

from slotlab.corpus.nested.paths import opened
from slotlab.corpus.source import Source
from slotlab.corpus.transcript import AGENT, CUSTOMER, Transcript, identifier

_ENVELOPES = ("events", "logEvents", "message", "@message")


def recognises(source: Source) -> bool:
    return "inputTranscript" in source.head and any(
        "inputTranscript" in exchange for exchange in _exchanges(source.first_records[:20])
    )


def read(source: Source, transcript: Transcript) -> None:
    for record in source.records():
        for exchange in _exchanges(record):
            session = identifier(exchange["sessionId"]) or source.place
            replies = (message.get("content") or "" for message in exchange.get("messages") or ())
            kept = transcript.add_message(session, CUSTOMER, exchange.get("inputTranscript") or "")
            reply = " ".join(replies) or exchange.get("botResponse") or ""
            replied = bool(reply) and transcript.add_message(session, AGENT, reply)
            # One session is spread over the log's streams.
            transcript.times.setdefault(session, []).extend(
                [str(exchange.get("timestamp", ""))] * (kept + replied)
            )


def _exchanges(value: Any) -> Iterator[dict[str, Any]]:
    value = opened(value)
    if isinstance(value, dict) and "sessionId" in value:
        yield value
    elif isinstance(value, dict | list):
        for inner in map(value.get, _ENVELOPES) if isinstance(value, dict) else value:
            yield from _exchanges(inner)
