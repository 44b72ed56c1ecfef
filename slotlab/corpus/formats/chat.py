"""JSON with a list of messages a conversation: OpenAI, ShareGPT, Taskmaster, ABCD, Azure and the like."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from slotlab.corpus import columns, labelled, limits
from slotlab.corpus.cleaning import as_text
from slotlab.corpus.options import ReadOptions
from slotlab.corpus.source import Source
from slotlab.corpus.speakers import role_of
from slotlab.corpus.transcript import Transcript, identifier

_LISTS = {"messages", "utterances", "turns", "conversation", "conversations", "conversationitems", "log"}
_TEXTS = ("content", "text", "utterance", "message", "value", "body", "transcript", "parts")
_NOT_SPOKEN = {"developer", "tool", "function", "action", "observation"}
_DEPTH = 4


def recognises(source: Source) -> bool:
    return any(any(_conversations(record)) for record in source.first_records[:20])


def read(source: Source, transcript: Transcript) -> None:
    for key in ("role", "speaker", "from"):
        source.check_turns(f'"{key}":')
    for record in source.records():
        number = 0
        for number, (holder, messages) in enumerate(_conversations(record), 1):
            limits.check_turns(len(messages), source.place)
            key = _id_key(tuple(holder))
            place = source.place if number == 1 else f"{source.place}#{number}"
            dialogue = identifier(holder.get(key)) or place
            if dialogue in transcript.dialogues:
                dialogue = f"{place}:{dialogue}"
            if isinstance(messages[0], str):
                labelled.read_cell("\n".join(map(as_text, messages)), dialogue, None, transcript)
            else:
                _read_messages(messages, dialogue, transcript)
        if not number:
            transcript.skip("a record without messages")


def _read_messages(messages: list[Any], dialogue: str, transcript: Transcript) -> None:
    for position, message in enumerate(messages):
        if isinstance(message, list):
            message = dict(zip(("speaker", "text"), message, strict=False))
        keys = tuple(message.keys())
        chosen = _message_keys(keys, transcript.options)
        if not transcript.columns and "text_column" in chosen:
            transcript.headers += keys
            transcript.columns |= chosen
        label = as_text(message.get(chosen.get("speaker_column")))
        is_prompt = (
            position == 0 and label.lower() == "system" and chosen["speaker_column"] in ("role", "from")
        )
        if is_prompt or label.lower() in _NOT_SPOKEN:
            transcript.skip("a system prompt, tool call or action")
            continue
        transcript.add(
            identifier(message.get(chosen.get("dialogue_column"))) or dialogue,
            label,
            as_text(message.get(chosen.get("text_column"))),
            intent=as_text(message.get(chosen.get("intent_column"))),
        )


def _conversations(value: Any, depth: int = 0) -> Iterator[tuple[dict[str, Any], list[Any]]]:
    """Each list of messages in a record, with the object that holds it."""
    if isinstance(value, dict):
        lists = [(key, child) for key, child in value.items() if _are_messages(child, key)]
        if lists:
            # Data sets keep processed copies beside the original.
            yield value, min(lists, key=lambda pair: columns.squeeze(pair[0]) not in {*_LISTS, "original"})[1]
            return
    elif _are_messages(value, ""):
        yield {}, value
        return
    if depth < _DEPTH and isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            if isinstance(child, dict | list):
                yield from _conversations(child, depth + 1)


def _are_messages(value: Any, key: str) -> bool:
    if not isinstance(value, list) or not value:
        return False
    first = value[0]
    if isinstance(first, dict):
        # A call to a tool has no text, so the first message alone does not tell.
        needed = {"text_column"} if columns.squeeze(key) in _LISTS else {"text_column", "speaker_column"}
        return any(
            isinstance(item, dict) and needed <= _message_keys(tuple(item), None).keys() for item in value[:3]
        )
    if isinstance(first, list):
        return len(first) == 2 and all(isinstance(part, str) for part in first) and bool(role_of(first[0]))
    return isinstance(first, str) and len(value) > 1 and labelled.is_labelled(map(as_text, value[:20]))


@lru_cache(maxsize=1024)
def _message_keys(keys: tuple[str, ...], options: ReadOptions | None) -> dict[str, str]:
    by_name = {columns.squeeze(key): key for key in keys}
    found = {
        "text_column": [by_name[name] for name in _TEXTS if name in by_name],
        **{option: columns.named(option, keys) for option in ("speaker_column", "dialogue_column")},
    }
    for option in (*found, "intent_column"):
        given = getattr(options, option, None)
        if given is not None and (not given or columns.squeeze(given) in by_name):
            found[option] = [by_name[columns.squeeze(given)]] if given else []
    return {option: names[0] for option, names in found.items() if names}


@lru_cache(maxsize=1024)
def _id_key(keys: tuple[str, ...]) -> str:
    names = [key for key in columns.named("dialogue_column", keys) if columns.squeeze(key).endswith("id")]
    return names[0] if names else "id"
