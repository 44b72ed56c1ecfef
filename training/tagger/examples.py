"""The turns that the tagger learns from, and how often each is drawn."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from slotlab.corpus.table import PROMPT_TURNS
from training.dialogues import Domain, Slot, Span
from training.pool import read_labelled, read_relabelled
from training.written import read_written

SHARES = {
    "written": 40, "hard cases": 14, "written agents": 9, "hard cases agents": 1,
    "relabelled": 11, "sgd": 11, "sgd agents": 1, "multidogo": 2.5,
    "nlupp": 2.5, "snips": 2, "slurp": 2, "top": 2, "luis": 0.4, "bfcl": 1, "sealtools": 0.6,
    "presidio": 0.8, "evi": 0.7, "banking77": 0.7, "bitext": 0.4,
}  # fmt: skip
"""Of all draws, in per cent."""
_POOL = (
    "sgd-*", "multidogo-*", "nlupp-*", "snips-*", "slurp", "top-navigation", "top-event", "top-weather",
    "top-alarm", "luis-calendar", "bfcl-*", "sealtools-*", "presidio-*", "evi-*", "banking77", "bitext-*",
)  # fmt: skip
_FOR_SCORERS_ALONE = (
    "facebook-en", "luis-email", "luis-places", "top-music", "top-messaging", "top-reminder", "top-timer",
    "taskmaster3-movies", "taskmaster4-coffee", "crosswoz-tourist", "risawoz-mixed",
)  # fmt: skip
"""Their spans follow other policies, which would mislead the tagger, but their slots are real."""
_HELD_OUT = (
    "sgd-hotels", "sgd-trains", "sgd-ridesharing", "sgd-restaurants_2", "sgd-payment", "sgd-calendar",
    "multidogo-software", "nlupp-hotels", "snips-screenings", "top-navigation", "taskmaster1-pizza",
    "taskmaster1-uber", "taskmaster1-auto", "dstc10", "tau", "primock",
)  # fmt: skip
_HARD_CASES = ("asking", "roles", "choosing", "edges", "nouns")
"""Files written for the kinds of turn that the tagger got wrong."""
_FILES_OF_A_FIELD_FIRST = 4
_MAX_WORDS = {"written": 120, "hard cases": 120, "relabelled": 80}
_MAX_POOL_WORDS = 40
_ASKS_FOR_A_PERSON = re.compile(r"(?:speak|talk)_to_(?:human|agent|person)")


@dataclass(frozen=True)
class Example:
    domain: Domain
    speaker: str
    text: str
    spans: tuple[Span, ...] | None
    act: str | None
    prompt: str = ""
    prompted: tuple[str, ...] | None = None
    """The slots that `prompt` asks for; None where that is not known."""


def read_collections(pool: Path) -> dict[str, list[Domain]]:
    collections = defaultdict(list, relabelled=list(read_relabelled(pool)))
    for domain in read_written():
        collections["hard cases" if domain.source.startswith(_HARD_CASES) else "written"].append(domain)
    for folder in (folder for pattern in _POOL for folder in sorted(pool.glob(pattern))):
        collections[folder.name.split("-")[0]].append(read_labelled(folder))
    return dict(collections)


def read_for_scorers(pool: Path) -> list[Domain]:
    return [read_labelled(pool / name) for name in _FOR_SCORERS_ALONE]


def examples_of(domain: Domain) -> Iterator[Example]:
    """Every turn, with the same prompt that `user_turns` would give it. An agent's turn is read alone."""
    for dialogue in domain.dialogues:
        agents, answers = [], 0
        for turn in dialogue:
            if turn.speaker == "agent":
                agents, answers = [*([] if answers else agents), turn][-PROMPT_TURNS:], 0
                yield Example(domain, "agent", turn.text, turn.spans, turn.act)
                continue
            answers += 1
            heard = agents if answers <= PROMPT_TURNS else []
            is_known = all(agent.act for agent in heard)
            asks = tuple(slot for agent in heard if agent.act == "ask" for slot in agent.about)
            act = "human" if turn.about and _ASKS_FOR_A_PERSON.fullmatch(turn.about[0]) else turn.act
            prompt = " ".join(agent.text for agent in heard)
            yield Example(domain, "user", turn.text, turn.spans, act, prompt, asks if is_known else None)


def weighted_examples(collections: dict[str, list[Domain]]) -> tuple[list[Example], list[float]]:
    """Within its share, a collection's turns are drawn by merit."""
    parts = defaultdict(list)
    for name, domains in collections.items():
        for example in (example for domain in domains for example in examples_of(domain)):
            fits = 0 < len(example.text.split()) <= _MAX_WORDS.get(name, _MAX_POOL_WORDS)
            if fits and (example.act or example.spans is not None):
                parts[name if example.speaker == "user" else f"{name} agents"].append(example)
    examples, weights = [], []
    for name in sorted(parts.keys() & SHARES.keys()):
        repeats = Counter(example.text.lower() for example in parts[name])
        own = [_merit(example, repeats[example.text.lower()]) for example in parts[name]]
        scale = SHARES[name] / sum(own)
        examples += parts[name]
        weights += [weight * scale for weight in own]
    return examples, weights


def _merit(example: Example, repeats: int) -> float:
    """Distinct texts teach most, and so do spans, answers to an agent, and roles."""
    has_role = any(_has_twin(span.slot, example.domain) for span in example.spans or ())
    return repeats**-0.7 * (1 if example.spans else 0.5) * (1.8 if example.prompt else 1) * (1 + has_role)


def _has_twin(slot: Slot, domain: Domain) -> bool:
    """Whether another slot takes the same values, so that only the context tells the two apart."""
    twins = [other for other in domain.slots.values() if other.kind == slot.kind]
    return slot.kind in ("date", "time") and len(twins) > 1


def is_held_out(domain: Domain) -> bool:
    """Whether the first round of training leaves a domain out, so that the scorers see the tagger err."""
    number = re.fullmatch(r"[a-z]+-(\d+)", domain.source)
    return int(number[1]) > _FILES_OF_A_FIELD_FIRST if number else domain.source.startswith(_HELD_OUT)
