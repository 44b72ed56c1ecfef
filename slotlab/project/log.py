"""A project's history. Any step can be taken back and put back, and stays in the log either way."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property, reduce

from slotlab import choices
from slotlab.curation.steps import Entry, Logged
from slotlab.errors import EditError
from slotlab.project.records import HistoryStep, Setup, State, StepKind
from slotlab.project.tables import DamageError, Tables


@dataclass(frozen=True)
class HistoryEntry:
    """One step: edits that were made together, a change of settings or transcripts, or an erasure."""

    number: int
    description: str
    made: datetime
    undone: bool
    problems: tuple[str, ...]
    """Why some of it no longer applies. It stays in the log, and applies again if it ever can."""
    kind: StepKind
    waits_for: choices.Source | None
    """The candidates that it was made under, if the project now has the others."""
    final: bool
    """It is an erasure, or its transcripts have been erased: it cannot be taken back or put back."""


@dataclass(frozen=True, eq=False)
class Log:
    """The history at one revision."""

    state: State
    start: Setup
    steps: Mapping[int, HistoryStep]
    """By number, oldest first."""
    checksums: Mapping[int, int]

    @classmethod
    def read(cls, tables: Tables, earlier: "Log | None" = None) -> "Log":
        """What an `earlier` reading has is not parsed again."""
        state = tables.state()
        if earlier and earlier.state == state:
            return earlier
        checksums = tables.steps.checksums()
        if len(checksums) != state.steps:
            raise DamageError
        steps = {
            number: earlier.steps[number]
            if earlier and earlier.checksums.get(number) == checksum
            else tables.steps.record(number, HistoryStep)
            for number, checksum in checksums.items()
        }
        return cls(state, tables.records.record("start", Setup), steps, checksums)

    @cached_property
    def setup(self) -> Setup:
        return self.setup_without(frozenset(self.state.taken_back))

    def setup_without(self, numbers: frozenset[int]) -> Setup:
        steps = (step for number, step in self.steps.items() if number not in numbers and not step.edits)
        return reduce(Setup.after, steps, self.start)

    @cached_property
    def erasures(self) -> int:
        return sum(step.kind == "erasure" for step in self.steps.values())

    @cached_property
    def in_force(self) -> tuple[Logged, ...]:
        return self.edits_of(self.state.settings.candidates)

    def edits_of(self, candidates: choices.Source) -> tuple[Logged, ...]:
        return tuple(
            Logged(number, step.made, False, step.edits)
            for number, step in self.steps.items()
            if step.edits and step.candidates in (None, candidates) and number not in self.state.taken_back
        )

    def entry(self, number: int, problems: tuple[str, ...] = ()) -> HistoryEntry:
        if (step := self.steps.get(number)) is None:
            raise EditError(f"The history has no step {number}.")
        undone, intake = number in self.state.taken_back, step.intake
        is_shared = step.candidates is None or intake or "candidates" in step.settings
        waits_for = (
            None if is_shared or step.candidates == self.state.settings.candidates else step.candidates
        )
        # Taking back a replacement still brings the earlier transcripts back.
        is_empty = bool(intake and not intake.versions and (undone or intake.effect != "replace"))
        final = step.kind == "erasure" or (is_empty and not step.settings)
        return HistoryEntry(
            number, step.description, step.made, undone, problems, step.kind, waits_for, final
        )

    def to_undo(self) -> HistoryEntry | None:
        """The latest step in force. Undo stops at an erasure rather than pass on to what came before."""
        entries = map(self.entry, reversed(list(self.steps)))
        return next((entry for entry in entries if not entry.undone and not entry.waits_for), None)

    def to_redo(self) -> HistoryEntry | None:
        """The step that was taken back last, unless a new one has been made since."""
        taken_back, newest = self.state.taken_back, max(self.steps, default=0)
        recent = (number for number, revision in taken_back.items() if revision > newest)
        return self.entry(number) if (number := max(recent, key=taken_back.__getitem__, default=0)) else None


def append(tables: Tables, entry: Entry) -> None:
    """Log edits as a step of the candidates in use. Both have the same intents, and share their edits."""
    is_shared = all(step.of_intents for step in entry.steps)
    candidates = None if is_shared else tables.state().settings.candidates
    step = HistoryStep(
        kind="edits",
        description=entry.description,
        made=datetime.now(UTC),
        candidates=candidates,
        edits=entry,
    )
    append_step(tables, step)


def append_step(tables: Tables, step: HistoryStep) -> None:
    state = tables.advance(steps=tables.state().steps + 1)
    tables.steps.put(state.revision, step)


def mark(tables: Tables, number: int, undone: bool) -> None:
    state = tables.state()
    others = {other: revision for other, revision in state.taken_back.items() if other != number}
    tables.advance(taken_back=others | {number: state.revision + 1} if undone else others)


def discard(tables: Tables, number: int) -> None:
    if number not in tables.steps or not tables.steps.record(number, HistoryStep).edits:
        raise EditError(f"There is no edit number {number}.")
    mark(tables, number, undone=False)
    tables.steps.put(number, None)
    tables.advance(steps=tables.state().steps - 1)


def count_edits(tables: Tables) -> int:
    """How many steps of edits are in force, found without parsing them."""
    state = tables.state()
    query = """SELECT key FROM steps WHERE json_extract(content, '$.kind') = 'edits'
        AND coalesce(json_extract(content, '$.candidates'), :candidates) = :candidates"""
    rows = tables.run(query, {"candidates": state.settings.candidates})
    return sum(number not in state.taken_back for (number,) in rows)
