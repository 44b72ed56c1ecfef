"""Turns under labels, and batches of them in which one business's turns must be told apart."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

from slotlab.english.intents import ANSWERING
from slotlab.names import snake_case, spoken
from training.dialogues import Domain, Turn
from training.pool import read_labelled
from training.sentences.names import better_names

_POOL = {
    "banking77": ["banking77"],
    "clinc150": ["clinc150"],
    "bitext": ["bitext-support"],
    "assistants": ["hwu64", "top-reminder", "top-navigation", "luis-calendar", "luis-email"],
}
SHARES = {
    "requests": 36, "agents": 12, "answers": 4, "sgd": 6,
    "banking77": 13, "clinc150": 12, "bitext": 8, "assistants": 9,
}  # fmt: skip
"""Of the batches."""
_FORMULAS = ("greet", "hold", "apologise", "handoff", "anything_else", "bye")
"""Agents' acts that are one step however they are put. The others differ by what they are about."""
_SMALL_TALK = ("greet", "thanks", "yes", "no", "cannot_answer", "complain")
_CHATTER = ("greet", "complain", "thanks", "answer", "other")
_TROUBLES = ("fault", "problem", "issue", "error", "symptom", "symptoms", "troubleshoot")
_QUOTED = ("greet", "apologise", "bye")
"""Agents' acts that get into customers' turns, in a quoted e-mail or an overheard line."""
_LABELS_A_BATCH, _TEXTS_A_BATCH = 40, 130
_WITH_CHATTER, _CHATTER_TURNS, _UNPUNCTUATED = 0.5, (1, 1, 2, 3, 5), 0.15


class Label(NamedTuple):
    name: str
    """In words. A turn that is like no other has its own text."""
    act: str | None = None
    """An agent's."""


class Item(NamedTuple):
    text: str
    label: Label
    is_name: bool = False


Labeller = Callable[[Turn], Label | None]
Texts = dict[Label, list[str]]


@dataclass(frozen=True, eq=False)
class Collection:
    """Domains whose labels mean the same. `label` leaves out a turn by giving None."""

    domains: Sequence[Domain]
    label: Labeller
    chatter: Sequence[str] | None = None
    """Put around a text, where its domain has none of its own. None leaves texts bare."""

    @cached_property
    def texts(self) -> Texts:
        return _by_label(self.domains, self.label)

    def batch(self, random: Random) -> list[Item]:
        """For each label of a few domains: a text of that domain, one of any domain, and its name."""
        items: list[Item] = []
        seen: set[Label] = set()
        for domain, own in random.sample(self._by_domain, len(self._by_domain)):
            chatter = None if self.chatter is None else chatter_of([domain]) or self.chatter
            for label in random.sample(list(own), min(len(own), _LABELS_A_BATCH - len(seen))):
                texts = [random.choice(own[label])]
                if label not in seen:
                    others = [text for text in self.texts[label] if text != texts[0]]
                    texts += [random.choice(others)] if others else []
                    items += [Item(label.name, label, is_name=True)] if label.name not in own[label] else []
                items += [Item(varied(text, chatter, random), label) for text in texts]
                seen.add(label)
            if len(seen) >= _LABELS_A_BATCH or len(items) > _TEXTS_A_BATCH:
                break
        return items

    @cached_property
    def _by_domain(self) -> list[tuple[Domain, Texts]]:
        return [(domain, _by_label([domain], self.label)) for domain in self.domains]


def read_collections(pool: Path, written: Sequence[Domain]) -> dict[str, Collection]:
    chatter = chatter_of(written)
    return {
        "requests": Collection(written, _request, chatter),
        "agents": Collection(written, _step),
        "answers": Collection(written, answer_label),
        "sgd": Collection([read_labelled(folder) for folder in sorted(pool.glob("sgd-*"))], _step),
        **{
            name: Collection([read_labelled(pool / folder) for folder in folders], _intent, chatter)
            for name, folders in _POOL.items()
        },
    }


def turns_of(domains: Sequence[Domain]) -> Iterator[Turn]:
    return (turn for domain in domains for dialogue in domain.dialogues for turn in dialogue)


def chatter_of(domains: Sequence[Domain]) -> list[str]:
    acts = {"user": _CHATTER, "agent": _QUOTED}
    return [turn.text for turn in turns_of(domains) if turn.act in acts[turn.speaker]]


def _by_label(domains: Sequence[Domain], labeller: Labeller) -> Texts:
    texts = defaultdict(list)
    for turn in turns_of(domains):
        if label := labeller(turn):
            texts[label].append(turn.text)
    return texts


def _intent(turn: Turn) -> Label | None:
    if turn.speaker != "user" or not turn.about or turn.about[0].startswith("unsupported"):
        return None
    name = snake_case(turn.about[0])
    return Label(spoken(better_names().get(name) or name))


def _request(turn: Turn) -> Label | None:
    label = _intent(turn)
    if label is None or label.name.split(maxsplit=1)[-1] not in _TROUBLES:
        return label
    # A firm that only mends things has an intent for each thing that goes wrong.
    told = (
        span for span in turn.spans or () if span.slot.kind in ("list", "text") and not span.slot.personal
    )
    return Label(" ".join([label.name, *(turn.text[span.start : span.end] for span in told)]))


def answer_label(turn: Turn) -> Label | None:
    if turn.speaker != "user":
        return None
    slots = {span.slot.name for span in turn.spans or ()}
    if turn.act == "answer" and len(slots) == 1:
        return Label(f"{ANSWERING} {spoken(slots.pop())}")
    return Label(spoken(turn.act)) if turn.act in _SMALL_TALK else None


def _step(turn: Turn) -> Label | None:
    if turn.speaker != "agent" or turn.act is None:
        return None
    if turn.act == "ask":
        return Label(f"ask {spoken(' and '.join(sorted(turn.about)))}", turn.act)
    if turn.act in _FORMULAS:
        return Label(spoken(turn.act), turn.act)
    return Label(spoken(f"{turn.act} {turn.about[0]}") if turn.about else turn.text, turn.act)


def varied(text: str, chatter: Sequence[str] | None, random: Random) -> str:
    if not chatter:
        return text
    for _ in range(random.choice(_CHATTER_TURNS) if random.random() < _WITH_CHATTER else 0):
        text = " ".join(random.sample([text, random.choice(chatter)], 2))
    return re.sub("[.,?!]", "", text) if random.random() < _UNPUNCTUATED else text
