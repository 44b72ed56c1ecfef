"""What the designer typed, which exports never change."""

from collections.abc import Iterable, Iterator

from slotlab.curation import edits
from slotlab.curation.steps import Step

_TYPED_FIELDS = ("name", "group", "topic", "type", "question", "text", "description", "examples", "synonyms")
"""An edit's other fields refer to what is already there, such as the values to delete."""


def typed_texts(steps: Iterable[Step]) -> Iterator[str]:
    for step in steps:
        if isinstance(step.edit, edits.RemoveSynonyms | edits.RemoveExamples):
            continue
        fields = {name: getattr(step.edit, name, None) for name in _TYPED_FIELDS}
        if isinstance(step.edit, edits.AddValues):
            fields["values"] = step.edit.values
        if step.of_intents:  # The others are customers' turns that were picked.
            fields["examples"] = step.typed_examples
        for value in fields.values():
            texts = value if isinstance(value, tuple) else [value]
            yield from (text for text in texts if isinstance(text, str) and text.strip())
