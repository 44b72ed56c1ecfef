"""Schema-Guided Dialogue and MultiWOZ 2.2. Their labels are left unread."""

from slotlab.corpus.source import Source
from slotlab.corpus.transcript import Transcript, identifier


def recognises(source: Source) -> bool:
    keys = source.first_object.keys()
    return {"dialogue_id", "services", "turns"} <= keys or {"service_name", "slots"} <= keys


def read(source: Source, transcript: Transcript) -> None:
    if "turns" not in source.first_object:
        raise source.error("a schema, not dialogues.")
    source.check_turns('"utterance":')
    for dialogue in source.records():
        name = identifier(dialogue["dialogue_id"]) or source.place
        name = f"{source.place}:{name}" if name in transcript.dialogues else name
        for turn in dialogue["turns"]:
            transcript.add(name, turn["speaker"], turn["utterance"])
