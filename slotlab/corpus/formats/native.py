"""slotlab's own JSON Lines: a turn a line, of which only `text` is required."""

from sys import intern
from typing import Any

from slotlab.corpus.formats import json_records
from slotlab.corpus.model import ConfusionNetwork, Hypothesis
from slotlab.corpus.nested.records import columns_of, message_shapes
from slotlab.corpus.options import ReadOptions
from slotlab.corpus.source import Source
from slotlab.corpus.text.cleaning import as_text, storable
from slotlab.corpus.text.mail import own_words
from slotlab.corpus.transcript import CUSTOMER, Transcript, identifier

_COLUMNS = {f"{key}_column": key for key in ("text", "speaker", "dialogue", "intent")}
_KEYS = {*_COLUMNS.values(), "id", "nbest", "cnet"}


def recognises(source: Source) -> bool:
    """Records with `text`, unless other keys give the speaker or the dialogue."""
    records = [record for record in source.first_records if isinstance(record, dict)]
    keys = {key for record in records for key in record}
    if "text" not in keys or all(isinstance(record.get("text"), dict | None) for record in records):
        return False
    if keys <= _KEYS:
        # An array of speakers' turns without ids is one call, as in any other table.
        return source.is_json_lines or "dialogue" in keys or "speaker" not in keys
    if message_shapes(records, ReadOptions(), source.name):
        return False
    found = columns_of(records, "text", source.name)
    return all(found.get(option, key) == key for option, key in _COLUMNS.items() if key != "intent")


def read(source: Source, transcript: Transcript) -> None:
    if any(getattr(transcript.options, option) not in (None, key) for option, key in _COLUMNS.items()):
        json_records.read(source, transcript)
        return
    for record in source.records():
        if not isinstance(record, dict) or "text" not in record:
            found = f"; it has {', '.join(map(repr, record))}" if record and isinstance(record, dict) else ""
            raise source.error(f"not a JSON object with a 'text' field{found}.")
        get = record.get
        text, speaker, intent = record["text"], get("speaker"), get("intent")
        if isinstance(text, list | dict):
            raise source.error("'text' must be a string.")
        text = as_text(text)
        transcript.add(
            identifier(get("dialogue")) or source.place,
            as_text(speaker) or CUSTOMER,
            own_words(text) if "\n" in text and not transcript.verbatim else text,
            identifier(get("id")),
            _nbest(record["nbest"], source) if get("nbest") else (),
            _cnet(record["cnet"], source) if get("cnet") else (),
            as_text(intent) if intent is not None else None,
        )


def _nbest(entries: Any, source: Source) -> tuple[Hypothesis, ...]:
    try:
        return tuple([Hypothesis(storable(entry["text"]), _probability(entry["p"])) for entry in entries])
    except (AttributeError, KeyError, TypeError, ValueError):
        raise source.error(
            """'nbest' must be a list of {"text": ..., "p": ...} with p from 0 to 1."""
        ) from None


def _cnet(bins: Any, source: Source) -> ConfusionNetwork:
    try:
        return tuple(
            [tuple([(intern(storable(word)), _probability(p)) for word, p in arcs]) for arcs in bins]
        )
    except (AttributeError, TypeError, ValueError):
        raise source.error("'cnet' must be a list of bins of [word, probability from 0 to 1].") from None


def _probability(value: float) -> float:
    # Recognisers round, so a sure word may come out a little above 1.
    if not 0 <= value <= 1.01:
        raise ValueError(value)
    return value
