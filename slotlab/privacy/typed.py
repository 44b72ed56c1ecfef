"""What the designer typed, which exports never change."""

from collections.abc import Iterable, Iterator

from slotlab.curation import edits
from slotlab.curation.steps import Step
from slotlab.privacy.detector import Detector

_TYPED_FIELDS = ("name", "group", "topic", "type", "question", "text", "description", "examples", "synonyms")
"""An edit's other fields refer to what is already there, such as the values to delete."""


def as_typed(step: Step) -> edits.Edit:
    """A logged edit without the customers' turns that were picked as its examples."""
    has_picks = isinstance(step.edit, edits.ExampleEdit)
    return step.edit.model_copy(update={"examples": step.typed_examples}) if has_picks else step.edit


def typed_texts(made: Iterable[edits.Edit], detector: Detector) -> Iterator[str]:
    for edit in made:
        if isinstance(edit, edits.RemoveSynonyms | edits.RemoveExamples):
            continue
        for field in (*_TYPED_FIELDS, *(["values"] if isinstance(edit, edits.AddValues) else [])):
            value = getattr(edit, field, None)
            for text in value if isinstance(value, tuple) else [value]:
                # A customer's turn that was picked as an intent's example was not typed.
                is_picked = field == "examples" and isinstance(edit, edits.IntentEdit)
                if isinstance(text, str) and text.strip() and not (is_picked and len(detector.rows_of(text))):
                    yield text
