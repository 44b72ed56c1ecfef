"""Logging edits of intents, and playing them over whatever intents the corpus now gives."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import pandas as pd

from slotlab.curation import edits
from slotlab.curation.anchors import MIN_PRECISION, MIN_PRESENT, MIN_RECALL, Ground
from slotlab.curation.describe import describe
from slotlab.curation.intents.apply import MAX_EXAMPLES, apply
from slotlab.curation.intents.curated import Curated, Placed
from slotlab.curation.intents.state import Steered, Steering
from slotlab.curation.replay import Recent
from slotlab.curation.steps import Anchor, Logged, Step
from slotlab.errors import EditError
from slotlab.induction.intents.classify import nearest
from slotlab.induction.intents.induce import Inducer
from slotlab.models.readings import unit_vectors
from slotlab.names import unused

_SAME_PLACE = 0.95
"""The cosine at which an anchor is the whole of an intent, however much that has grown."""


class IntentReplayer:
    """With recent outcomes kept, a new edit is one step, and an edit of slots is none."""

    def __init__(self, inducer: Inducer, ground: Ground) -> None:
        self.inducer, self._ground = inducer, ground
        self._recent = Recent[Curated]()

    def play(self, log: Sequence[Logged]) -> Curated:
        own = [logged for logged in log if any(step.of_intents for step in logged.entry.steps)]
        return self._recent.play(own, lambda: self._start, lambda outcome, one, _: self._next(outcome, one))

    def record(self, steering: Steering, edit: edits.IntentEdit) -> Step:
        """Carry out a new edit on `steering`, and anchor it."""
        step = Step(edit=edit).redirected(steering.find)
        if isinstance(step.edit, edits.MergeIntents) and len(step.references()) < 2:
            raise EditError("Choose at least two to merge.")
        if isinstance(step.edit, edits.SplitIntent) and not step.edit.examples:
            half = Curated(steering, self._placed).smaller_half(step.edit.intent)[:MAX_EXAMPLES]
            step = Step(edit=step.edit.model_copy(update={"examples": tuple(half)}))
        anchors = {id: self._anchor(steering, id) for id in step.references()}
        step = step.model_copy(update={"anchors": anchors})
        self._apply(steering, step, displace=False)
        return step

    @cached_property
    def _start(self) -> Curated:
        return Curated(Steering.unedited(self.inducer), self._placed)

    @cached_property
    def _placed(self) -> Placed:
        return Placed.of(self.inducer.requests.turns, self.inducer.requests)

    def _next(self, outcome: Curated, logged: Logged) -> Curated:
        steering, problems = outcome.steering, []
        for step in (step for step in logged.entry.steps if step.of_intents):
            attempt = steering.copy()
            try:
                problems += [f"{describe(step)}: {why}" for why in self._apply(attempt, step, displace=True)]
                steering = attempt
            except EditError as error:
                problems.append(f"{describe(step)}: {error}")
        found = {logged.number: tuple(problems)} if problems else {}
        return Curated(steering, self._placed, {**outcome.problems, **found})

    def _apply(self, steering: Steering, step: Step, displace: bool) -> list[str]:
        """Apply as much of a step as can be, and say what could not."""
        heirs = {id: self._keep(steering, id, anchor) for id, anchor in step.anchors.items()}
        lost = {
            id: f"nothing like {step.anchors[id].name} is found any more." for id in heirs if not heirs[id]
        }
        for id in step.essentials():
            if id in lost:
                raise EditError(lost[id])
        edit = step.redirected(heirs.__getitem__, frozenset(lost)).edit
        assert isinstance(edit, edits.IntentEdit)
        apply(steering, edit, displace)
        return list(lost.values())

    def _members(self, steering: Steering) -> pd.Series:
        """The id of each request's intent, by row."""
        placed = self._placed
        owners = steering.owners(placed.vectors, placed.labels.iloc[placed.rows].tolist())
        return pd.Series(owners, placed.rows, dtype="str")[placed.is_request[placed.rows]]

    def _anchor(self, steering: Steering, id: str) -> Anchor:
        intent = steering.intents[id]
        rows = intent.core if intent.kept else self._members(steering).loc[lambda own: own == id].index
        texts = pd.array(self.inducer.requests.texts(np.asarray(rows)), "str")
        mentions = pd.DataFrame({"turn": rows, "start": 0, "end": 1, "text": texts, "candidate": id})
        return self._ground.anchor(mentions, id, intent.name).model_copy(update={"named": intent.named})

    def _keep(self, steering: Steering, id: str, anchor: Anchor) -> str:
        """Make one kept intent of what an anchor stood for, and return its id; "" if nothing is left of it.

        Whatever the requests are now grouped into, they come together again as the designer saw them.
        """
        if id in steering.intents and (steering.intents[id].kept or not anchor.sample):
            steering.change(id, kept=True)
            return id
        members = self._members(steering)
        spots = self._spots(steering, anchor)
        heirs = self._heirs(steering, anchor, spots, members)
        if kept := [heir for heir in heirs[:1] if steering.intents[heir].kept]:
            return kept[0]
        heirs = [heir for heir in heirs if not steering.intents[heir].kept]
        present = spots[spots["row"] >= 0]
        if not heirs and len(present) <= MIN_PRESENT * len(spots):
            return ""

        name = steering.intents[heirs[0]].name if heirs and anchor.named else anchor.name
        if id in steering.intents and id not in heirs:
            stranger = steering.intents.pop(id)
            steering.intents[unused(id, {id, *steering.intents})] = stranger
        if id not in heirs:
            steering.intents[id] = Steered("")
        steering.fold_into(id, [heir for heir in heirs if heir != id])
        rows = members.index[members.isin(heirs)] if heirs else present["row"]
        steering.change(id, kept=True, members=np.asarray(rows), core=np.asarray(rows))
        if not heirs:  # It is now only a corner of a larger intent.
            steering.teach(present["text"].tolist(), id)
        taken = {intent.name for other, intent in steering.intents.items() if intent.kept and other != id}
        steering.name(id, unused(name, taken), displace=True)
        return id

    def _spots(self, steering: Steering, anchor: Anchor) -> pd.DataFrame:
        """For each of an anchor's turns: its `row`, if it is still here, its `text` and its `owner` now."""
        keys, requests = pd.Series(self._ground.keys), self.inducer.requests
        firsts = pd.Series(keys.index, keys)[~keys.duplicated().to_numpy()]
        rows = firsts.reindex([spot.turn for spot in anchor.sample], fill_value=-1).to_numpy(np.int64)
        texts = np.where(rows >= 0, requests.texts(rows), [spot.text for spot in anchor.sample]).tolist()
        labels = np.where(rows >= 0, self._placed.labels.iloc[rows], "").tolist()
        return pd.DataFrame(
            {"row": rows, "text": texts, "owner": steering.owners(requests.place(texts), labels)}
        )

    def _heirs(
        self, steering: Steering, anchor: Anchor, spots: pd.DataFrame, members: pd.Series
    ) -> list[str]:
        """The intents that consist mostly of what the anchor stood for, the one with most of it first."""
        sizes = Counter(members[~pd.Index(self._ground.keys[members.index]).duplicated()])
        heirs, held = [], 0.0
        for owner, votes in Counter(spots.loc[spots["owner"] != "", "owner"]).most_common():
            share = votes / len(spots)
            expected = share * anchor.size / anchor.corpus_size * self._ground.size
            vectors = self.inducer.requests.place(spots.loc[spots["owner"] == owner, "text"].tolist())
            (fit,) = nearest(unit_vectors(vectors.sum(axis=0)[None]), steering.intents[owner].prototypes).fit
            if expected >= MIN_PRECISION * sizes[owner] or (share >= MIN_RECALL and fit >= _SAME_PLACE):
                heirs.append(owner)
                held += share
        return heirs if held >= MIN_RECALL else []
