"""What a turn does."""

from typing import Literal, get_args

UserAct = Literal[
    "request",
    "human",
    "answer",
    "cannot_answer",
    "question",
    "yes",
    "no",
    "greet",
    "thanks",
    "complain",
    "other",
]
"""A `request` states a reason for getting in touch; `human` asks for a person."""

AgentAct = Literal[
    "greet", "ask", "confirm", "offer", "inform", "instruct", "hold", "apologise", "done", "refuse",
    "handoff", "anything_else", "bye", "other",
]  # fmt: skip

Reply = Literal["value", "yes", "no", "cannot_answer", "request", "question", "human", "thanks", "other"]
"""What a user says between two of an agent's steps."""

Outcome = Literal["completed", "refused", "handed_over", "abandoned"]
"""How a request ends."""

ACTS: dict[str, tuple[str, ...]] = {"user": get_args(UserAct), "agent": get_args(AgentAct)}
"""By speaker."""
