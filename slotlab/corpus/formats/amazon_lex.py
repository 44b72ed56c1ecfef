"""Amazon Lex V2 conversation logs: one record an exchange."""

from slotlab.corpus.ordering import in_order
from slotlab.corpus.source import Source
from slotlab.corpus.transcript import AGENT, CUSTOMER, Transcript, identifier


def recognises(source: Source) -> bool:
    return any(
        isinstance(record, dict) and {"inputTranscript", "sessionId"} <= record.keys()
        for record in source.first_records[:20]
    )


def read(source: Source, transcript: Transcript) -> None:
    sessions: dict[str, list[tuple[str, str, str]]] = {}
    for record in source.records():
        reply = " ".join(message.get("content") or "" for message in record.get("messages") or ())
        exchange = str(record.get("timestamp", "")), record.get("inputTranscript") or "", reply
        sessions.setdefault(identifier(record["sessionId"]) or source.place, []).append(exchange)
    source.line = 0
    for session, exchanges in sessions.items():
        for _, said, reply in in_order(exchanges, [time for time, _, _ in exchanges]):
            transcript.add(session, CUSTOMER, said)
            if reply:
                transcript.add(session, AGENT, reply)
