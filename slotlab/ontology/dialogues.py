"""Whole dialogues with their intents, slots and steps marked, and where the design would lose customers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from slotlab.corpus.model import Speaker
from slotlab.errors import ProjectError
from slotlab.induction.flows.episodes import Episode
from slotlab.induction.flows.transitions import Pair, edges_of
from slotlab.induction.flows.turns import values_given
from slotlab.ontology.design import USER_COLUMNS, Design
from slotlab.ontology.schema import Gap

_SPAN = ["row", "start", "end", "candidate"]


class MarkedTurn(NamedTuple):
    speaker: Speaker
    text: str
    label: str | None = None
    """The name of an agent's step, or of the intent of a user's request."""
    spans: tuple[tuple[int, int, str], ...] = ()
    """Start, end and the slot's name."""
    loss: str | None = None
    """Why the design would lose the customer here."""
    row: int = -1
    """Its place in the corpus."""


class Dialogue(NamedTuple):
    id: str
    turns: tuple[MarkedTurn, ...]
    has_request: bool

    @property
    def losses(self) -> list[str]:
        return [turn.loss for turn in self.turns if turn.loss]


class Sighting(NamedTuple):
    """Some turns of one of the project's dialogues."""

    dialogue: int
    rows: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Dialogues:
    """Steps and intents go by id."""

    design: Design

    def taking(self, step: str, intent: str | None = None) -> list[Sighting]:
        """The dialogues, of one intent or of all, in which the agent takes a step; typical words first."""
        episodes = self.design.episodes_with(intent) if intent else self.design.episodes
        rows = (
            (one, tuple(move.deed.row for move in one.moves if move.deed.step == step)) for one in episodes
        )
        fits = self.design.draft.workbench.repertoire.fits_by_row
        found = (Sighting(episode.dialogue, own) for episode, own in rows if own)
        return sorted(found, key=lambda sighting: -fits[sighting.rows[0]])

    def along(self, intent: str, pair: Pair, detail: int = 0, when: str | None = None) -> list[Sighting]:
        """Each time that an edge of an intent's flow is taken; or only `when` with one reply or outcome."""
        steps = self.design.chart(intent, detail).steps
        return [
            Sighting(episode.dialogue, rows)
            for episode in self.design.episodes_with(intent)
            for edge, rows in edges_of(episode, steps)
            if edge[:2] == pair and when in (None, edge.when)
        ]

    def lost_to(self, gap: Gap) -> list[Sighting]:
        return [
            Sighting(episode.dialogue, (self.design.first_losses[episode].row,))
            for episode in self.design.gaps[gap]
        ]

    def sighting(self, text: str, dialogue: str | None = None) -> Sighting:
        """Of something that a user said: in the dialogue with this id, or else in the first that has it."""
        turns = self.design.draft.analysis.turns
        found = turns[turns["text"].eq(text) & (dialogue is None or turns["dialogue_id"].eq(dialogue))]
        if found.empty:
            raise ProjectError("None of the project's dialogues has these words.")
        first = int(found["dialogue"].iloc[0])
        return Sighting(first, tuple(found["row"][found["dialogue"] == first].tolist()))

    def whole(self, dialogue: int) -> Dialogue:
        draft = self.design.draft
        users, agents = (
            own[own["dialogue"] == dialogue] for own in (draft.analysis.turns, draft.analysis.agent_turns)
        )
        mentions = draft.curation.mentions
        assignment = draft.curated_intents.assignment.loc[users.index]
        return next(self.marked(users, assignment, mentions[mentions["turn"].isin(users.index)], agents))

    def marked(
        self, users: pd.DataFrame, assignment: pd.DataFrame, mentions: pd.DataFrame, agents: pd.DataFrame
    ) -> Iterator[Dialogue]:
        """Any dialogues, from the users' turns with their intents and mentions, and the agents' turns."""
        design, slots = self.design, self.design.draft.kept
        texts = {row: text for side in (users, agents) for row, text in side[["row", "text"]].to_numpy()}
        spans = defaultdict(list)
        shown = mentions[mentions["candidate"].isin(list(slots)) & (mentions["start"] >= 0)]
        for row, start, end, slot in shown.assign(row=shown["turn"].map(users["row"]))[_SPAN].to_numpy():
            spans[row].append((start, end, slots[slot]))
        turns: dict[int, list[MarkedTurn]] = defaultdict(list)
        requested: set[int] = set()
        stated = users[USER_COLUMNS].join(assignment)
        for episode in design.episodes_of(stated, values_given(mentions, slots), agents):
            requested |= {episode.dialogue} if episode.request else set()
            losses = {loss.row: design.explain(loss) for loss in design.losses(episode)}
            turns[episode.dialogue] += [
                MarkedTurn(speaker, texts[row], label, tuple(spans[row]), losses.get(row), row)
                for speaker, row, label in self._labels(episode)
            ]
        ids = dict(users[["dialogue", "dialogue_id"]].to_numpy().tolist())
        for number in sorted(turns, key=lambda number: turns[number][0].row):
            yield Dialogue(ids[number], tuple(turns[number]), number in requested)

    def _labels(self, episode: Episode) -> Iterator[tuple[Speaker, int, str | None]]:
        intents, steps = self.design.intents, self.design.steps
        yield from (("user", said.row, intents.get(said.intent or "")) for said in episode.opening)
        for deed, answers in episode.moves:
            yield "agent", deed.row, steps[deed.step].name if deed.step else None
            yield from (("user", said.row, intents.get(said.intent or "")) for said in answers)
