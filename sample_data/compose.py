"""Compose the sample corpora from the phrasings in stock/: `python sample_data/compose.py`.

In a phrasing, `(a|b|)` is a choice and `{name}` is a slot, or else one of the stock's `values`.
The files have no labels, but for the two tidy samples `labelled` knows what each turn was composed to say.
"""

import json
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent
USER_TURNS = 1400
SUPPORT = "race_entries"


@dataclass(frozen=True)
class Line:
    """A turn and its labels."""

    speaker: str
    text: str
    slots: dict[str, str | None] = field(default_factory=dict)
    """The values that a customer gives, before any typo; None for what they ask about."""
    intent: str | None = None
    """On the turn that says why the customer writes."""
    asks_for: str | None = None
    """The slot that an agent asks for."""


class Dialogue:
    """One conversation, which remembers what the customer has already said."""

    def __init__(self, stock: dict[str, Any], rng: random.Random) -> None:
        self.stock = stock
        self.rng = rng
        self.known: dict[str, str] = {}
        self.given: dict[str, str | None] = {}  # In the turn being composed.
        self.careless = rng.random() < 0.3

    def lines(self) -> Iterator[Line]:
        intents = self.stock["intents"]
        name = self.rng.choices(list(intents), [intent["weight"] for intent in intents.values()])[0]
        intent = intents[name]
        if self.chance(0.2):
            yield from self.exchange(self.stock["greetings"])
        elif self.chance(0.7):
            yield self.agent(self.stock["welcome"])
        yield replace(self.user(intent["open"]), intent=name)
        for slot in intent["slots"]:
            yield from self.fill(slot)
        if "offer" in intent:
            yield self.agent(intent["offer"])
            if "change" in intent and self.chance(0.3):
                yield self.user(intent["change"], correcting=True)
                yield self.agent(self.stock["changed"])
            for topic in self.rng.sample(intent["questions"], self.rng.choice([0, 1, 1, 2])):
                question, answer = self.exchange(self.stock["questions"][topic])
                yield from (replace(question, slots={topic: None}), answer)
            if intent.get("may_decline") and self.chance(intent["may_decline"]):
                yield from self.exchange(self.stock["declining"])
                return
            yield self.user(self.stock["agree"])
            for slot in intent.get("then", ()):
                yield from self.fill(slot)
        yield self.agent(intent["done"])
        if self.chance(0.12):
            yield from self.exchange(self.rng.choice(self.stock["small_talk"]))
        if self.chance(0.6):
            yield from self.exchange(self.stock["farewells"])

    def fill(self, slot: str) -> Iterator[Line]:
        """The agent asks for a slot that is still open; a slot ending in "?" is asked half the time."""
        name = slot.rstrip("?")
        if name not in self.known and (name == slot or self.chance(0.5)):
            yield replace(self.agent(self.stock["slots"][name]["ask"]), asks_for=name)
            answers = ["{" + name + "}"] if self.chance(0.35) else self.stock["slots"][name]["answer"]
            yield self.user(answers)

    def exchange(self, pair: dict[str, list[str]]) -> Iterator[Line]:
        yield self.user(pair["user"])
        yield self.agent(pair["agent"])

    def agent(self, phrasings: list[str]) -> Line:
        text = self.expand(self.rng.choice(phrasings), by_user=False)
        return Line("agent", text[0].upper() + text[1:])

    def user(self, phrasings: list[str], correcting: bool = False) -> Line:
        fresh = [text for text in phrasings if not self.known.keys() & set(re.findall(r"{(\w+)}", text))]
        phrasing = self.rng.choice(phrasings if correcting else fresh or phrasings)
        self.given = {}
        text = self.expand(phrasing, by_user=True)
        if self.careless:
            return Line("user", self.mistype(text.lower().rstrip(".?!")), self.given)
        as_it_is = "@" in text.split()[0] or text[1:2].isupper()
        return Line("user", text if as_it_is else text[0].upper() + text[1:], self.given)

    def expand(self, phrasing: str, by_user: bool) -> str:
        while choice := re.search(r"\(([^()]*)\)", phrasing):
            phrasing = phrasing.replace(choice[0], self.rng.choice(choice[1].split("|")), 1)
        text = re.sub(r"{(\w+)}", lambda name: self.value(name[1], by_user), phrasing)
        text = re.sub(r"\b([Aa]) (?=[aeiouAEIOU]|SUV|MPV)(?!one|u[sr]u)", r"\1n ", " ".join(text.split()))
        return re.sub(r" (?=[,.?!])|\b[Oo]n (?=next |this )", "", text)

    def value(self, name: str, by_user: bool) -> str:
        """A customer says a new value, by any of its synonyms. An agent repeats the one known."""
        if not by_user and name in self.known:
            return self.known[name]
        slot = self.stock["slots"].get(name)
        entries = self.stock["values"][(slot or {}).get("type", name)]
        synonyms = self.draw(entries)
        while slot and synonyms[0] in self.known.values() and len(entries) > 5:
            synonyms = self.draw(entries)
        phrasing = self.rng.choice([synonyms[0], *synonyms])
        said = self.expand(re.sub("#", lambda _: str(self.rng.randrange(10)), phrasing), by_user)
        if slot:
            self.known[name] = synonyms[0] if len(synonyms) > 1 else said
        if slot and by_user:
            self.given[name] = said
        if name in ("first_name", "surname"):
            return self.known.setdefault(name, said)
        return said.lower() if "@" in said else said

    def draw(self, entries: list[str]) -> list[str]:
        """The synonyms of one entry. Earlier entries are commoner, as in real logs."""
        weights = [1 / (4 + rank) for rank in range(len(entries))]
        return str(self.rng.choices(entries, weights)[0]).split(" = ")

    def mistype(self, text: str) -> str:
        words = list(re.finditer(r"(?<![\w.@])[a-z]{6,}(?![\w.@])", text))
        if not words or not self.chance(0.25):
            return text
        word = self.rng.choice(words)
        at = self.rng.randrange(word.start() + 2, word.end() - 1)
        slip = self.rng.choice([text[at + 1] + text[at], text[at + 1], text[at] * 2 + text[at + 1]])
        return text[:at] + slip + text[at + 2 :]

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability


class Chat(Dialogue):
    """A support chat: a request that no other chat has, and then a branching script."""

    def __init__(self, stock: dict[str, Any], rng: random.Random, said: set[str]) -> None:
        super().__init__(stock, rng)
        self.said = said  # By the customers of all chats.

    def turns(self, script: str, request: str) -> Iterator[tuple[str, str]]:
        """Each message's speaker and text."""
        self.known["agent_name"] = self.rng.choice(self.stock["values"]["agent_name"])
        start = [{"one_of": {"welcome": 6, "hello_first": 1, "nothing": 3}}, {"user": request}, script]
        for line in takewhile(bool, self.play(start)):
            for text in self.redacted(line.text).split(" / "):
                yield line.speaker, text

    def play(self, moves: list[Any]) -> Iterator[Any]:
        """The lines of a script, and None where it ends the chat."""
        for move in moves:
            match move:
                case "end":
                    yield None
                case str():
                    yield from self.play(self.stock["scripts"][move])
                case {"one_of": weights}:
                    yield from self.play([self.branch(weights)])
                case {"agent": phrasings}:
                    lines = phrasings.splitlines()
                    yield self.agent(lines[:1] if self.chance(0.3) else lines)
                case {"user": phrasings}:
                    yield self.user([self.unworn(phrasings.splitlines())])
                case {"ask": name} if name not in self.known:
                    slot = self.stock["slots"][name]
                    answer = {"user": "{" + name + "}" if self.chance(0.25) else slot["answer"]}
                    instead = self.branch(move.get("or", {"nothing": 1}))
                    yield from self.play(
                        [{"agent": slot["ask"]}, answer if instead == "nothing" else instead]
                    )

    def unworn(self, phrasings: list[str]) -> str:
        """Many customers say "yes please", but no two make the same remark."""
        fresh = [text for text in phrasings if len(text.split()) <= 5 or text not in self.said]
        phrasing = self.rng.choice(fresh or phrasings)
        self.said.add(phrasing)
        return phrasing

    def branch(self, weights: dict[str, Any]) -> str:
        return self.rng.choices(list(weights), [int(weight) for weight in weights.values()])[0]

    def expand(self, phrasing: str, by_user: bool) -> str:
        fixed = re.compile(r"{(\w+)=(.*?)}")
        self.known.update(fixed.findall(phrasing))
        return super().expand(fixed.sub(r"\2", phrasing), by_user)

    def value(self, name: str, by_user: bool) -> str:
        return self.known.get(name) or super().value(name, by_user)

    def redacted(self, text: str) -> str:
        """As a help desk's redaction does it, which a typo defeats."""
        masks = {name: slot["mask"] for name, slot in self.stock["slots"].items() if "mask" in slot}
        for name, mask in (masks | {"first_name": "NAME"}).items():
            if name in self.known:
                text = re.sub(rf"(?i)(?<!\w){re.escape(self.known[name])}(?!\w)", f"[{mask}]", text)
        return text


def read_stock(part: str) -> Any:
    return yaml.load((FOLDER / "stock" / f"{part}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


def load_stock(name: str) -> dict[str, Any]:
    """A domain's phrasings laid over those that all domains share."""
    common, own = read_stock("common"), read_stock(name)
    stock = common | own | {key: common[key] | own[key] for key in ("values", "slots")}
    for intent in stock.get("intents", {}).values():
        intent.update({key: float(intent[key]) for key in ("weight", "may_decline") if key in intent})
    return stock


def labelled(name: str) -> dict[str, Line]:
    """The turns of the corpus `name` by id, the same on every run."""
    stock, rng = load_stock(name), random.Random(name)
    lines: dict[str, Line] = {}
    users = number = 0
    while users < USER_TURNS:
        number += 1
        for position, line in enumerate(Dialogue(stock, rng).lines()):
            lines[f"{name}-{number:03}-{position}"] = line
            users += line.speaker == "user"
    return lines


def chats(name: str) -> dict[str, Line]:
    """The turns of the support chats `name` by id, the same on every run."""
    stock, rng = load_stock(f"{name}/slots"), random.Random(name)
    stock["scripts"] = read_stock(f"{name}/scripts")
    scripts = read_stock(f"{name}/requests")
    requests = [(script, request) for script, lines in scripts.items() for request in lines.splitlines()]
    rng.shuffle(requests)
    said: set[str] = set()
    return {
        f"{name}-{number:03}-{position}": Line(*turn)
        for number, request in enumerate(requests, 1)
        for position, turn in enumerate(Chat(stock, rng, said).turns(*request))
    }


def compose(name: str) -> str:
    """The corpus `name` as JSON Lines, without its labels."""
    records = (
        {"id": id, "dialogue": id.rpartition("-")[0], "speaker": line.speaker, "text": line.text}
        for id, line in (chats if name == SUPPORT else labelled)(name).items()
    )
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


if __name__ == "__main__":
    for sample in (SUPPORT, "car_hire", "clinic"):
        (FOLDER / f"{sample}.jsonl").write_text(compose(sample), encoding="utf-8", newline="\n")
