"""Taking out of logged edits what they quote of erased transcripts, so that they still find their slots."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from pydantic import BaseModel

from slotlab.corpus.model import Corpus
from slotlab.corpus.table import turn_keys, user_turns
from slotlab.curation import edits
from slotlab.curation.steps import Anchor, Spot, Step
from slotlab.curation.wording import fold
from slotlab.induction.intents.classify import nearest
from slotlab.ontology.workbench import Workbench

_ALIKE = 0.8
"""The cosine from which one request can stand in for another."""
_NOWHERE = Spot(0, 0, 0, "", "")


class Scrubber:
    """`kept` are the sources that stay, in use or not; `workbench` has the turns of those in use."""

    def __init__(self, erased: Iterable[Corpus], kept: Iterable[Corpus], workbench: Workbench) -> None:
        (keys, texts), (kept_keys, kept_texts) = _said_in(erased), _said_in(kept)
        self.erased_keys, self._erased_texts = keys - kept_keys, texts - kept_texts
        self._is_said = cache("\n".join(kept_texts).__contains__)
        self._workbench = workbench

    def scrubbed(self, part: Any) -> Any:
        """Any part of an entry, whatever kinds of edit it has."""
        match part:
            case Step():
                return self._each_field(self._with_stand_ins(part), wordings=self._wordings(part))
            case Spot() if part.turn in self.erased_keys:
                # A wording that is still said goes on counting for its slot, as it would have.
                is_said = self._is_said(part.text) and self._is_said(part.before)
                return _NOWHERE._replace(before=part.before, text=part.text) if is_said else _NOWHERE
            case edits.Teach():
                answers = {"accepted": part.accepted, "refused": part.refused}
                kept = {
                    verdict: tuple(place for place in places if place.turn not in self.erased_keys)
                    for verdict, places in answers.items()
                }
                return part.model_copy(update=kept)
            case BaseModel():
                return self._each_field(part)
            case dict():
                return {key: self.scrubbed(value) for key, value in part.items()}
            case tuple() if type(part) is tuple:
                return tuple(map(self.scrubbed, part))
        return part

    def _each_field(self, model: BaseModel, **others: Any) -> BaseModel:
        return model.model_copy(update={name: self.scrubbed(value) for name, value in model} | others)

    def _wordings(self, step: Step) -> tuple[str, ...]:
        typed = fold(step.edit.model_dump_json())
        return tuple(wording for wording in step.wordings if wording in typed or self._is_said(wording))

    def _with_stand_ins(self, step: Step) -> Step:
        """Intents are known by whole turns, which seldom recur. The likest that stay take their places."""
        edit = step.edit
        intents = step.anchors.keys() if step.of_intents else {getattr(edit, "intent", None)}
        anchors = {
            id: self._recast(anchor) if id in intents else anchor for id, anchor in step.anchors.items()
        }
        if isinstance(edit, edits.ExampleEdit):
            lost = [text for text in edit.examples if fold(text) in self._erased_texts]
            kept = [text for text in edit.examples if fold(text) not in self._erased_texts]
            examples = dict.fromkeys([*kept, *(spot.text for spot in self._stand_ins(lost))])
            edit = edit.model_copy(update={"examples": tuple(examples)})
        return step.model_copy(update={"edit": edit, "anchors": anchors})

    def _recast(self, anchor: Anchor) -> Anchor:
        kept = [spot for spot in anchor.sample if spot.turn not in self.erased_keys]
        lost = [spot.text for spot in anchor.sample if spot.turn in self.erased_keys]
        return anchor.model_copy(update={"sample": (*kept, *self._stand_ins(lost))})

    def _stand_ins(self, texts: Sequence[str]) -> list[Spot]:
        if not texts:
            return []
        requests = self._workbench.intents.inducer.requests
        found = nearest(requests.place(texts), requests.sampled)
        rows = requests.sample[found.prototype[found.fit >= _ALIKE]]
        keys = self._workbench.ground.keys[rows].tolist()
        return [Spot(key, 0, 1, "", text) for key, text in zip(keys, requests.texts(rows), strict=True)]


def _said_in(corpora: Iterable[Corpus]) -> tuple[set[int], set[str]]:
    """The keys and the folded texts of all user turns."""
    keys, texts = set[int](), set[str]()
    for turns in map(user_turns, corpora):
        keys.update(turn_keys(turns).tolist())
        texts.update(map(fold, turns["text"].unique().tolist()))
    return keys, texts
