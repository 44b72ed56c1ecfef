"""Logging edits, and playing a log over whatever candidates the corpus now gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from threading import Lock
from typing import Generic, TypeVar

from slotlab.corpus.table import content_key
from slotlab.curation import edits
from slotlab.curation.anchors import Ground, Heir
from slotlab.curation.apply import apply
from slotlab.curation.describe import describe
from slotlab.curation.rules import Move, Selection
from slotlab.curation.state import Curation
from slotlab.curation.steps import Anchor, Logged, Step
from slotlab.curation.values import wordings_named
from slotlab.errors import EditError
from slotlab.names import unused

_REMEMBERED_OUTCOMES = 8

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Outcome:
    """Where some entries of a log lead."""

    curation: Curation
    problems: Mapping[int, tuple[str, ...]]
    """Why an entry, by its number, no longer applies in whole or in part."""


def bases(origin: str, log: Sequence[Logged]) -> list[str]:
    """Names for the state before each entry and after the last, given a name for the analysis."""
    names = [origin]
    for logged in log:
        names.append(str(content_key(names[-1], str(logged.number), logged.made.isoformat())))
    return names


class Recent(Generic[T]):
    """The latest outcomes of playing logs, so that a log is played from where it parts from one of them."""

    def __init__(self, origin: str = "") -> None:
        self._origin = origin
        self._outcomes: dict[str, T] = {}
        self._lock = Lock()

    def play(self, log: Sequence[Logged], start: Callable[[], T], step: Callable[[T, Logged, str], T]) -> T:
        """`step` plays one entry over an outcome, whose name among the `bases` it is also given."""
        names, known = bases(self._origin, log), self._outcomes
        with self._lock:
            done = max((at for at, name in enumerate(names) if name in known), default=0)
            outcome = known[names[done]] if done else start()
            for at in range(done, len(log)):
                outcome = known[names[at + 1]] = step(outcome, log[at], names[at])
                if len(known) > _REMEMBERED_OUTCOMES:
                    del known[next(iter(known))]
            return outcome


def record(curation: Curation, ground: Ground, edit: edits.Edit, members: tuple[str, ...]) -> Step:
    """Carry out a new edit on `curation`, and anchor it. `members` are those of the group that it names."""
    step = Step(edit=edit, members=members).redirected(curation.find)
    if isinstance(step.edit, edits.Merge) and len(step.references()) < 2:
        raise EditError("Choose at least two to merge.")
    anchors = {id: _anchor(curation, ground, id) for id in step.references()}
    step = step.model_copy(update={"anchors": anchors, "wordings": wordings_named(curation, step.edit)})
    _apply_as_is(curation, step, displace=False)
    return step


class Replayer:
    """Plays the edits of slots. With recent outcomes kept, a new edit is one step."""

    def __init__(self, unedited: Curation, ground: Ground, origin: str) -> None:
        self._start = Outcome(unedited, {})
        self._ground = ground
        self._recent = Recent[Outcome](origin)

    def play(self, log: Sequence[Logged]) -> Outcome:
        return self._recent.play(log, lambda: self._start, self._next)

    def _next(self, outcome: Outcome, logged: Logged, basis: str) -> Outcome:
        curation, problems = outcome.curation, []
        for step in logged.entry.steps:
            if step.of_intents or step.of_flows:
                continue
            attempt = curation.copy()
            try:
                if logged.entry.basis == basis and all(id in attempt.items for id in step.anchors):
                    _apply_as_is(attempt, step, displace=True)
                else:
                    problems += self._apply_by_anchors(attempt, step, logged.number)
                curation = attempt
            except EditError as error:
                problems.append(f"{describe(step)}: {error}")
        found = {logged.number: tuple(problems)} if problems else {}
        return Outcome(curation, {**outcome.problems, **found})

    def _apply_by_anchors(self, curation: Curation, step: Step, revision: int) -> list[str]:
        """Apply as much of a step as can be, and say what could not."""
        heirs = {id: self._heir(curation, id, anchor, revision) for id, anchor in step.anchors.items()}
        if isinstance(step.edit, edits.Accept | edits.Rename | edits.Teach):
            id = step.edit.slot
            if (heir := heirs[id]) and not heir.faithful:
                heirs[id] = self._split_off(curation, heir.id, id, step.anchors[id], revision) or heir
        names = {id: curation.items[heir.id].name for id, heir in heirs.items() if heir}
        merging = isinstance(step.edit, edits.Merge)
        hiding = isinstance(step.edit, edits.SetSensitive) and step.edit.sensitive
        lost = {}
        for id, heir in heirs.items():
            was = step.anchors[id].name
            if heir is None:
                lost[id] = f"nothing like {was} is found any more."
            elif hiding and not heir.faithful:  # Personal data stays so among other values.
                curation.note(heir.id, sensitive=True)
                return []
            # It is no loss if parts of a merge now come as one.
            elif not heir.faithful and not (merging and list(names.values()).count(names[id]) > 1):
                lost[id] = f"what was {was} is now only a part of {names[id]}."
        for id in step.essentials():
            if id in lost:
                raise EditError(lost[id])
        # Heirs are held by name here, since pinning one can change the id of another.
        ids = {id: curation.pin(curation.ids[name], id) for id, name in names.items() if id not in lost}
        apply(curation, step.redirected(ids.__getitem__, frozenset(lost)), displace=True)
        return [f"{describe(step)}: {why}" for id, why in lost.items() if id not in step.members]

    def _split_off(
        self, curation: Curation, host: str, id: str, anchor: Anchor, revision: int
    ) -> Heir | None:
        """A wanted slot that another has swallowed comes back, if its wordings tell the two apart."""
        part, name = curation.fresh_id(anchor.name), unused(anchor.name, curation.ids)
        curation.items[part] = replace(
            curation.items[host], id=part, name=name, question=None, reworded=False, other_names=()
        )
        wordings = frozenset(spot.text for spot in anchor.sample)
        curation.run(Move(Selection(host, wordings, as_said=True), part))
        if self._ground.heir(curation.mentions, id, anchor, revision) != Heir(part, faithful=True):
            return None
        is_marked = curation.notes_on(host).sensitive  # The mark may have been meant for this part.
        curation.note(part := curation.pin(part, id), sensitive=is_marked or None)
        return Heir(part, faithful=True)

    def _heir(self, curation: Curation, id: str, anchor: Anchor, revision: int) -> Heir | None:
        if curation.notes_on(id).made or (not anchor.sample and id in curation.notes):
            return Heir(id, faithful=True)
        heir = None if anchor.made else self._ground.heir(curation.mentions, id, anchor, revision)
        # An earlier edit has found it already, and it is the same slot however the edits since have left it.
        return Heir(id, faithful=True) if heir and heir.id == id and id in curation.notes else heir


def _anchor(curation: Curation, ground: Ground, id: str) -> Anchor:
    anchor, notes = ground.anchor(curation.mentions, id, curation.items[id].name), curation.notes_on(id)
    return anchor.model_copy(update={"named": notes.named, "made": notes.made})


def _apply_as_is(curation: Curation, step: Step, displace: bool) -> None:
    for id in step.anchors:
        curation.pin(id, id)
    apply(curation, step, displace)
