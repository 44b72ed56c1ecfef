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

ACTS: dict[str, tuple[str, ...]] = {"user": get_args(UserAct), "agent": get_args(AgentAct)}
"""By speaker."""
