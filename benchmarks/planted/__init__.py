"""Model-written transcripts in which every personal mention is known.

A script is a list of exchanges, each with some wordings for the agent and for the user. `{plant}` takes one
of the script's harmless `values`; any other placeholder takes a fact about the dialogue's customer.
No rule was changed for the scripts in `held_out`. Once one is, write new ones.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from string import Formatter

import yaml

from benchmarks.planted.people import customer, given_name, said_aloud
from slotlab.corpus.model import Corpus, Turn

FOLDER = Path(__file__).parent
_DIALOGUES, _AGENTS, _REGULARS = 200, 5, 3
_RETURNING = 0.12
"""The share of dialogues that are with one of a few regulars, whose data therefore recurs."""


@dataclass(frozen=True)
class Mention:
    sort: str
    text: str
    turn: str


@dataclass
class Planted:
    name: str
    turns: list[Turn] = field(default_factory=list)
    personal: list[Mention] = field(default_factory=list)
    harmless: set[str] = field(default_factory=set)
    script: str = ""
    """All wordings and harmless values: what an export may rightly hold."""

    @property
    def corpus(self) -> Corpus:
        return Corpus(tuple(self.turns))


def planted(part: str) -> Iterator[Planted]:
    for path in sorted((FOLDER / part).glob("*.yaml")):
        yield compose(path)


def compose(path: Path, dialogues: int = _DIALOGUES) -> Planted:
    script, random = yaml.safe_load(path.read_text("utf-8")), Random(path.stem)
    words = yaml.safe_load(path.with_name("words.yml").read_text("utf-8"))
    style, values = script["style"], script["values"]
    result = Planted(path.stem, harmless={_styled(text, style) for own in values.values() for text in own})
    wordings = [
        text for step in script["script"] for side in ("agent", "user") for text in step.get(side, ())
    ]
    result.script = _styled(re.sub(r"\{\w+\}", " ", " ".join([*wordings, *result.harmless])), style)
    agents = [given_name(words, random) for _ in range(_AGENTS)]
    regulars = [customer(words, random) for _ in range(_REGULARS)]
    for dialogue in range(dialogues):
        facts = random.choice(regulars) if random.random() < _RETURNING else customer(words, random)
        facts = (said_aloud(facts) if style == "heard" else facts) | {"agent": random.choice(agents)}
        fillers = facts | {name: random.choice(own) for name, own in values.items()}
        for step in script["script"]:
            if random.random() < step.get("chance", 1):
                for speaker in (side for side in ("agent", "user") if side in step):
                    wording = random.choice(step[speaker])
                    text = _styled(wording.format_map(fillers), style)
                    result.turns.append(Turn(str(len(result.turns)), str(dialogue), speaker, text))
                    result.personal += (
                        Mention(sort, _styled(facts[sort], style), text)
                        for _, sort, _, _ in Formatter().parse(wording)
                        if sort and sort not in values
                    )
    return result


def _styled(text: str, style: str) -> str:
    if style == "heard":
        return re.sub(r"[,.?!]", "", text.lower())
    return text.lower() if style == "sloppy" else text
