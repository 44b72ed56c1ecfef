"""Dialogues as episodes: one request, and the moves with which the agent deals with it."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from slotlab.acts import AgentAct, Outcome, Reply

COURTESIES = frozenset({"greet", "hold", "apologise", "anything_else", "bye", "other"})
"""Acts that bring a request no further."""
PROPOSALS = frozenset({"confirm", "offer"})
WAITING = PROPOSALS | {"ask", "instruct", "anything_else"}
"""After these acts it is the user's turn."""
SETBACKS = ("no", "cannot_answer", "human")
"""The replies after which an agent cannot just carry on."""
DECISIVE = ("yes", *SETBACKS)
"""The replies that decide which way a flow goes."""
_CLOSINGS = frozenset({"anything_else", "bye"})
_SETTLING = _CLOSINGS | {"done", "handoff"}
"""Until an agent has done one of these, a user who requests something is still explaining the same matter."""
_OUTCOMES: dict[str, Outcome] = {
    "refuse": "refused",
    "handoff": "handed_over",
    "done": "completed",
    "inform": "completed",
    "instruct": "completed",
}
_REPLIES: dict[str, Reply] = {
    "human": "human",
    "cannot_answer": "cannot_answer",
    "no": "no",
    "yes": "yes",
    "request": "request",
    "answer": "value",
    "question": "question",
    "thanks": "thanks",
}
"""By a user's act. Of several turns in a row, the one that comes first here decides what the agent does."""


class Said(NamedTuple):
    """A user's turn."""

    row: int
    """Its place in the corpus."""
    act: str
    gives: frozenset[str] = frozenset()
    """Slots."""
    intent: str | None = None
    """Of a request: "" if it has none. None for any other turn."""
    verdict: str | None = None
    """The "yes" or "no" that it opens with."""


class Deed(NamedTuple):
    """An agent's turn."""

    row: int
    step: str = ""
    """Empty if it has none."""
    act: AgentAct = "other"
    asks: tuple[str, ...] = ()
    """Slots."""


class Move(NamedTuple):
    """An agent's turn, with all that the user says before the next."""

    deed: Deed
    answers: list[Said]

    @property
    def gives(self) -> frozenset[str]:
        answers = self.answers
        return answers[0].gives if len(answers) == 1 else frozenset().union(*(said.gives for said in answers))

    @property
    def reply(self) -> Reply | None:
        if not self.answers:
            return None
        acts = {said.act for said in self.answers}
        if self.deed.act in PROPOSALS and "question" not in acts:
            acts |= {said.verdict for said in self.answers[:1] if said.verdict}
        reply = next((_REPLIES[act] for act in _REPLIES if act in acts), None)
        if reply not in ("human", "cannot_answer") and not self.gives.isdisjoint(self.deed.asks):
            return "value"
        return reply or ("value" if self.gives else "other")


@dataclass(eq=False)
class Episode:
    dialogue: int
    request: Said | None = None
    """The turn that gives it its intent; failing that, its first request."""
    opening: list[Said] = field(default_factory=list)
    """What the user says before the first move."""
    moves: list[Move] = field(default_factory=list)

    @property
    def intent(self) -> str:
        return (self.request and self.request.intent) or ""

    @property
    def given(self) -> frozenset[str]:
        """The slots that the user gives."""
        return frozenset().union(*(said.gives for said in self.opening), *(move.gives for move in self.moves))

    @property
    def outcome(self) -> Outcome:
        """By the last move that matters. A question that no closing follows was left hanging."""
        is_closed = False
        for move in reversed(self.moves):
            if move.deed.act in _OUTCOMES:
                return _OUTCOMES[move.deed.act]
            if move.deed.act not in COURTESIES and not is_closed:
                break
            if move.deed.act in PROPOSALS:
                return "abandoned" if move.reply == "no" else "completed"
            is_closed |= move.deed.act in _CLOSINGS
        return "abandoned"

    def path(self, steps: Container[str]) -> list[tuple[Deed, Reply | None]]:
        """Its moves that take one of `steps`, each with the first reply before the next such move."""
        path: list[tuple[Deed, Reply | None]] = []
        for move in self.moves:
            is_unanswered = bool(path) and path[-1][1] is None
            is_repeat = bool(path) and path[-1][0].step == move.deed.step
            if move.deed.step in steps and not (is_repeat and (is_unanswered or move.deed.act in COURTESIES)):
                path.append((move.deed, move.reply))
            elif is_unanswered:
                path[-1] = path[-1][0], move.reply
        return path


def find_episodes(dialogues: Mapping[int, Iterable[Said | Deed]]) -> list[Episode]:
    """A dialogue's turns may come in any order."""
    return [
        episode
        for number, turns in dialogues.items()
        for episode in _episodes(number, sorted(turns, key=lambda turn: turn.row))
    ]


def _episodes(dialogue: int, turns: Sequence[Said | Deed]) -> Iterator[Episode]:
    episode, is_settled = Episode(dialogue), False
    for turn in turns:
        if isinstance(turn, Deed):
            episode.moves.append(Move(turn, []))
            if turn.act in _SETTLING or turn.act not in COURTESIES:
                is_settled = bool(episode.request) and turn.act in _SETTLING
            continue
        if is_settled and episode.intent and turn.intent not in (None, "", episode.intent):
            yield episode
            episode, is_settled = Episode(dialogue), False
        if turn.intent is not None and not episode.intent and (turn.intent or not episode.request):
            episode.request = turn
        (episode.moves[-1].answers if episode.moves else episode.opening).append(turn)
    yield episode
