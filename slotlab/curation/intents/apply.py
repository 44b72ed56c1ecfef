"""What each edit of intents does."""

from collections.abc import Sequence

import numpy as np

from slotlab.curation import edits
from slotlab.curation.intents.state import Steering
from slotlab.curation.wording import fold, proper_name
from slotlab.errors import EditError
from slotlab.induction.intents.classify import centres, nearest
from slotlab.induction.intents.cluster import HEIGHTS
from slotlab.induction.intents.induce import Reason
from slotlab.text import one_line

MAX_EXAMPLES, MAX_EXAMPLE_LENGTH, MAX_DESCRIPTION_LENGTH = 5000, 10_000, 300


def apply(steering: Steering, edit: edits.IntentEdit, displace: bool) -> None:
    """Carry out an edit whose references are ids of kept intents. `displace` is as for `Steering.name`."""
    match edit:
        case edits.RenameIntent():
            _rename(steering, edit.intent, edit.name, displace)
        case edits.DescribeIntent():
            _describe(steering, edit)
        case edits.RejectIntent() | edits.RestoreIntent():
            steering.change(edit.intent, rejected=isinstance(edit, edits.RejectIntent))
        case edits.MergeIntents():
            if not edit.intents:
                raise EditError("Nothing is left to merge.")
            target, *others = edit.intents
            steering.merge(target, others)
            steering.change(target, rejected=False)
            if edit.name is not None:
                _rename(steering, target, edit.name, displace)
        case edits.AddIntent():
            steering.teach(_checked(edit.examples), _make(steering, edit.name, displace))
        case edits.SplitIntent():
            steering.teach(_checked(edit.examples), _make(steering, edit.name, displace))
            _recentre(steering, edit.intent, edit.examples)
        case edits.MoveExamples():
            steering.teach(_checked(edit.examples), edit.intent)
        case edits.RemoveExamples():
            steering.teach(_checked(edit.examples), "")
        case edits.SetIntentDetail():
            _regroup(steering, edit.detail)


def _rename(steering: Steering, id: str, wish: str, displace: bool) -> None:
    steering.name(id, proper_name(wish), displace)
    steering.change(id, named=True)


def _checked(examples: Sequence[str]) -> list[str]:
    texts = [text for text in examples if text.strip()]
    if not texts:
        raise EditError("Give at least one example of what customers say.")
    if len(texts) > MAX_EXAMPLES or max(map(len, texts)) > MAX_EXAMPLE_LENGTH:
        raise EditError(
            f"An edit takes at most {MAX_EXAMPLES:,} examples of {MAX_EXAMPLE_LENGTH:,} characters."
        )
    return texts


def _describe(steering: Steering, edit: edits.DescribeIntent) -> None:
    if edit.description is not None:
        if len(edit.description) > MAX_DESCRIPTION_LENGTH:
            raise EditError(f"A description has at most {MAX_DESCRIPTION_LENGTH} characters.")
        steering.change(edit.intent, description=one_line(edit.description).strip())
    if edit.topic is not None:
        steering.change(edit.intent, topic=edit.topic.strip() and proper_name(edit.topic))


def _make(steering: Steering, name: str, displace: bool) -> str:
    # No induced name has a space, so this id is the same whatever the corpus gives.
    id = steering.add(Reason(f"made {proper_name(name)}"))
    _rename(steering, id, name, displace)
    steering.change(id, kept=True)
    return id


def _recentre(steering: Steering, id: str, gone: Sequence[str]) -> None:
    """Move an intent's prototypes to the middle of the members that it has left."""
    intent, requests, taken = steering.intents[id], steering.inducer.requests, set(map(fold, gone))
    vectors = requests.place([text for text in requests.texts(intent.members) if fold(text) not in taken])
    steering.change(id, prototypes=centres(vectors, nearest(vectors, intent.prototypes).prototype))


def _regroup(steering: Steering, detail: int) -> None:
    inducer = steering.inducer
    if detail not in HEIGHTS:
        raise EditError(f"The level of detail goes from {min(HEIGHTS)} to {max(HEIGHTS)}, not to {detail}.")
    if inducer.requests.is_labelled:
        raise EditError("These intents are the transcripts' own labels. Merge or split them instead.")
    steering.detail = detail
    steering.intents = {id: one for id, one in steering.intents.items() if one.kept or one.acts}
    claimed = np.concatenate([[], *(intent.members for intent in steering.intents.values())])
    free = ~np.isin(inducer.requests.sample, claimed)
    for reason in inducer.grouped(detail, free, steering.prototypes()[0], steering.ids):
        steering.add(reason)
