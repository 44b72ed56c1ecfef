"""Contact Lens, Connect chat, Transcribe Call Analytics and Lex transcript input, which share one shape."""

from slotlab.corpus.source import Source
from slotlab.corpus.transcript import NOTICE, Transcript, identifier


def recognises(source: Source) -> bool:
    items = source.first_object.get("Transcript")
    if not isinstance(items, list):
        return False
    return all(
        isinstance(item, dict) and {"ParticipantId", "ParticipantRole", "Type"} & {*item}
        for item in items[:1]
    )


def read(source: Source, transcript: Transcript) -> None:
    for contact in source.records():
        given = identifier(
            (contact.get("CustomerMetadata") or contact).get("ContactId") or contact.get("JobName")
        )
        if not source.line:
            transcript.contact = given
            transcript.redacted = (contact.get("ContentMetadata") or {}).get("Output") == "Redacted"
        roles = {
            who.get("ParticipantId"): who.get("ParticipantRole") for who in contact.get("Participants") or ()
        }
        for item in contact["Transcript"]:
            who = item.get("ParticipantId")
            label = item.get("ParticipantRole") or roles.get(who) or who or ""
            # A Lex bot has the role of the notices, and only its name tells it from them.
            if label == "SYSTEM" and not (item.get("DisplayName") or label).upper().startswith("SYSTEM"):
                label = "BOT"
            if (item.get("ContentType") or "text/plain") not in ("text/plain", "text/markdown"):
                transcript.skip("an event, attachment or interactive message")
            elif label == "SYSTEM":
                transcript.skip(NOTICE)
            else:
                transcript.add_message(given or source.place, label, item.get("Content") or "")
