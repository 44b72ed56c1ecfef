"""One module a format. Each has `recognises(source)` and `read(source, transcript)`."""

from typing import Protocol

from slotlab.corpus.formats import (
    amazon_connect,
    amazon_lex,
    amazon_transcribe,
    captions,
    ccai,
    delimited,
    dstc2,
    json_records,
    mailbox,
    native,
    plain_text,
    rasa_nlu,
    rasa_tracker,
    sgd,
    whisper,
    xlsx,
    xml_records,
)
from slotlab.corpus.source import Source
from slotlab.corpus.transcript import Transcript


class Format(Protocol):
    def recognises(self, source: Source) -> bool: ...

    def read(self, source: Source, transcript: Transcript) -> None: ...


FORMATS: dict[str, Format] = {
    "XLSX": xlsx,
    "mail": mailbox,
    "XML": xml_records,
    "Amazon Connect": amazon_connect,
    "Amazon Transcribe": amazon_transcribe,
    "Amazon Lex": amazon_lex,
    "Google CCAI": ccai,
    "Whisper": whisper,
    "Rasa tracker": rasa_tracker,
    "DSTC2": dstc2,
    "SGD": sgd,
    "native JSON Lines": native,
    "JSON records": json_records,
    "captions": captions,
    "Rasa NLU": rasa_nlu,
    "CSV": delimited,
    "text": plain_text,
}
"""A file goes to the first format that recognises it, so particular ones come before general ones."""
