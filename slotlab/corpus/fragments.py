"""Turns from the captions, segments or words into which recognisers cut speech."""

from collections.abc import Iterable

from slotlab.corpus.transcript import Transcript

_LONG_TURN = 2000
_LONG_SENTENCE = 200


def add_fragments(fragments: Iterable[tuple[str, str]], dialogue: str, transcript: Transcript) -> None:
    """Join neighbouring (label, text) of one speaker. Without a label, each sentence is a turn."""
    label, parts, length = "", list[str](), 0
    for its_label, text in fragments:
        if not (text := text.strip()):
            transcript.skip("no text")
            continue
        is_over = (
            length > _LONG_TURN if label else length > _LONG_SENTENCE or (parts and parts[-1][-1] in ".?!")
        )
        if parts and (its_label != label or is_over):
            transcript.add(dialogue, label, " ".join(parts))
            parts, length = [], 0
        label = its_label
        parts.append(text)
        length += len(text)
    if parts:
        transcript.add(dialogue, label, " ".join(parts))
