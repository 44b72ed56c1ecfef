"""Taking out of logged edits what they quote of erased transcripts, so that they still find their slots."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from pydantic import BaseModel

from slotlab.corpus.model import Corpus
from slotlab.corpus.table import content_key, user_turns
from slotlab.curation import edits
from slotlab.curation.anchors import Anchor, Spot, turn_keys
from slotlab.curation.steps import Step
from slotlab.curation.wording import fold
from slotlab.induction.intents.classify import nearest
from slotlab.ontology.workbench import Workbench

_ALIKE = 0.8
"""The cosine from which one request can stand in for another."""
_NOWHERE = Spot(0, 0, 0, "", "")


class Scrubber:
    """`kept` are the sources that stay, in use or not; `workbench` has the turns of those in use."""

    def __init__(self, erased: Iterable[Corpus], kept: Iterable[Corpus], workbench: Workbench) -> None:
        kept = list(kept)
        tables = [user_turns(corpus) for corpus in kept]
        texts = {fold(text) for turns in tables for text in turns["text"].unique().tolist()}
        self.keys = {key for turns in tables for key in turn_keys(turns).tolist()}
        self.keys |= {content_key(turn.text) for one in kept for turn in one.turns if turn.speaker == "agent"}
        self._is_said = cache("\n".join(texts).__contains__)
        self._erased = {fold(turn.text) for corpus in erased for turn in corpus.turns} - texts
        self._workbench = workbench

    def scrubbed(self, part: Any) -> Any:
        """Any part of an entry, whatever kinds of edit it has."""
        match part:
            case Step() if part.of_intents:
                return self._of_intents(part)
            case Step():
                typed = fold(part.edit.model_dump_json())
                wordings = tuple(one for one in part.wordings if one in typed or self._is_said(one))
                return self._each_field(part).model_copy(update={"wordings": wordings})
            case Spot() if part.turn not in self.keys:
                # A wording that is still said goes on counting for its slot, as it would have.
                is_said = self._is_said(part.text) and self._is_said(part.before)
                return _NOWHERE._replace(before=part.before, text=part.text) if is_said else _NOWHERE
            case BaseModel():
                return self._each_field(part)
            case dict():
                return {key: self.scrubbed(value) for key, value in part.items()}
            case tuple() if type(part) is tuple:
                return tuple(map(self.scrubbed, part))
        return part

    def _each_field(self, model: BaseModel) -> BaseModel:
        return model.model_copy(update={name: self.scrubbed(value) for name, value in model})

    def _of_intents(self, step: Step) -> Step:
        """These quote whole turns, which seldom recur. The likest of those that stay take their places."""
        edit = step.edit
        if isinstance(edit, edits.ExampleEdit):
            lost = [text for text in edit.examples if fold(text) in self._erased]
            kept = [text for text in edit.examples if fold(text) not in self._erased]
            examples = dict.fromkeys([*kept, *(spot.text for spot in self._stand_ins(lost))])
            edit = edit.model_copy(update={"examples": tuple(examples)})
        anchors = {id: self._recast(anchor) for id, anchor in step.anchors.items()}
        return step.model_copy(update={"edit": edit, "anchors": anchors})

    def _recast(self, anchor: Anchor) -> Anchor:
        kept = [spot for spot in anchor.sample if spot.turn in self.keys]
        lost = [spot.text for spot in anchor.sample if spot.turn not in self.keys]
        return anchor.model_copy(update={"sample": (*kept, *self._stand_ins(lost))})

    def _stand_ins(self, texts: Sequence[str]) -> list[Spot]:
        if not texts:
            return []
        requests = self._workbench.intents.inducer.requests
        found = nearest(requests.place(texts), requests.sampled)
        rows = requests.sample[found.prototype[found.fit >= _ALIKE]]
        keys = self._workbench.ground.keys[rows].tolist()
        return [Spot(key, 0, 1, "", text) for key, text in zip(keys, requests.texts(rows), strict=True)]
