"""Read the public corpora of the pool, with their makers' labels or with ours."""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from slotlab.english.function_words import FUNCTION_WORDS, LIGHT_VERBS, LINKS
from slotlab.names import snake_case
from training.dialogues import Domain, Slot, Span, Turn
from training.written import DATA, declared_slot, slot_named

_MATCHED = ("sealtools", "bfcl", "presidio")
"""Collections whose labels leave out some mentions."""
_UNLABELLED = ("banking77", "bitext")
_ALL_REQUESTS = ("banking77", "bitext", "snips", "slurp", "top", "luis", "sealtools", "bfcl")
_USER_ACTS = {
    "inform_intent": "request", "request": "question", "affirm": "yes", "affirm_intent": "yes",
    "negate": "no", "negate_intent": "no", "inform": "answer", "thank_you": "thanks", "goodbye": "thanks",
}  # fmt: skip
_AGENT_ACTS = {
    "request": "ask", "confirm": "confirm", "notify_success": "done", "notify_failure": "refuse",
    "offer": "offer", "offer_intent": "offer", "inform": "inform", "req_more": "anything_else",
    "goodbye": "bye",
}  # fmt: skip
"""Of a turn's several acts, the first that is listed counts."""
_INTENT_ACTS = {
    "contentonly": "answer", "confirmation": "yes", "yes": "yes", "rejection": "no", "no": "no",
    "openinggreeting": "greet", "greeting": "greet", "thankyou": "thanks", "thank_you": "thanks",
    "closinggreeting": "thanks", "goodbye": "thanks", "outofdomain": None, "maybe": "cannot_answer",
    "contact_human_agent": "human",
}  # fmt: skip
_WORD = re.compile(r"[^\W_]+")
_CLOCK = re.compile(r"\d ?[ap]\.? ?m\b|\d:\d\d|\b(?:[ap]m|o'clock|noon|midnight)\b", re.IGNORECASE)
"""Some collections count a time of day as a date, or as a part of one. Our policy does not."""
_TELLING = {"where", "who", "when", "much", "many"}
_MIN_PRECISION = 0.45

Row = dict[str, Any]


def read_labelled(folder: Path) -> Domain:
    """A corpus's training part with its makers' labels, renamed as data/pool_slots.txt says."""
    gold, acts = (_by_id(folder / f"train.{name}.jsonl") for name in ("gold", "acts"))
    rows = _by_id(folder / "train.jsonl")
    spans = {} if folder.name.startswith(_UNLABELLED) else _placed(rows, gold, folder.name)
    domain = Domain(folder.name, folder.name, is_complete=not folder.name.startswith(_MATCHED))
    domain.slots = {span.slot.name: span.slot for own in spans.values() for span in own}
    for dialogue in _dialogues(rows):
        domain.dialogues.append(
            [
                Turn(row["speaker"], row["text"], spans.get(row["id"]), *_act(row, gold, acts, folder.name))
                for row in dialogue
            ]
        )
    return domain


def read_all(pool: Path) -> list[Domain]:
    return [read_labelled(path.parent) for path in sorted(pool.glob("*/train.jsonl"))]


def read_relabelled(pool: Path) -> Iterator[Domain]:
    """The dialogues that data/labels has labels for."""
    for path in sorted((DATA / "labels").glob("*.txt")):
        domain, spans = Domain(f"{path.stem} relabelled", path.stem), {}
        for line in filter(None, path.read_text("utf-8").splitlines()):
            if slot := declared_slot(line):
                domain.slots[slot.name] = slot
                continue
            marks = re.findall(r" (\d+)-(\d+):(\??)(\w+)(!?)", line)
            spans[line.split()[0]] = tuple(
                Span(int(start), int(end), slot_named(name, bool(personal), domain), bool(asked))
                for start, end, asked, name, personal in sorted(marks, key=lambda mark: int(mark[0]))
            )
        gold = _by_id(pool / path.stem / "train.gold.jsonl")
        domain.dialogues = [
            [
                Turn(row["speaker"], row["text"], spans.get(row["id"]), *_act(row, gold, {}, path.stem))
                for row in rows
            ]
            for rows in _dialogues(_by_id(pool / path.stem / "train.jsonl"))
            if any(row["id"] in spans for row in rows)
        ]
        yield domain


def _by_id(path: Path) -> dict[str, Row]:
    return (
        {row["id"]: row for row in map(json.loads, path.read_bytes().splitlines())} if path.exists() else {}
    )


def _dialogues(rows: dict[str, Row]) -> Iterator[list[Row]]:
    return (list(own) for _, own in groupby(rows.values(), lambda row: row["dialogue"]))


def _act(
    row: Row, gold: dict[str, Row], acts: dict[str, Row], corpus: str
) -> tuple[str | None, tuple[str, ...]]:
    if row["id"] in acts:
        said = [act.partition(" ")[::2] for act in acts[row["id"]]["acts"]]
        known = _USER_ACTS if row["speaker"] == "user" else _AGENT_ACTS
        act = next((ours for theirs, ours in known.items() if theirs in dict(said)), None)
        return act, tuple(
            _slot(corpus, name).name for what, name in said if what == "request" and act == "ask"
        )
    if intent := gold.get(row["id"], {}).get("intent"):
        return _INTENT_ACTS.get(intent, "request"), (intent,)
    return "request" if corpus.startswith(_ALL_REQUESTS) else None, ()


@cache
def _renamed() -> dict[str, Slot]:
    slots = filter(None, map(declared_slot, (DATA / "pool_slots.txt").read_text("utf-8").splitlines()))
    return {theirs: slot._replace(values=()) for slot in slots for theirs in slot.values[0].split()}


def _slot(corpus: str, name: str) -> Slot:
    if corpus.startswith(("sealtools", "bfcl")):
        return Slot(snake_case(name) or "value", None, None)
    own = (
        slot
        for key, slot in _renamed().items()
        if key.endswith(f"/{name}") and corpus.startswith(key.split("/")[0])
    )
    return next(own, _renamed().get(name) or Slot(snake_case(name), "list"))


def _placed(rows: dict[str, Row], gold: dict[str, Row], corpus: str) -> dict[str, tuple[Span, ...]]:
    """The spans of each turn whose labels can all be placed, and agree with our policy."""
    slot_of = cache(lambda name: _slot(corpus, name))
    spans: dict[str, list[Span]] = {id: [] for id in gold}
    wordless: dict[str, list[tuple[Slot, bool]]] = defaultdict(list)
    for id, row in gold.items():
        for label in sorted(row["slots"], key=lambda label: -len(label["value"] or "")):
            slot = slot_of(label["slot"])
            if place := _find(label["value"] or "", _blanked(rows[id]["text"], spans[id])):
                spans[id].append(Span(*place, slot))
            else:
                wordless[id].append((slot, bool(label.get("asked"))))

    free = {id: list(_WORD.finditer(_blanked(rows[id]["text"], own).lower())) for id, own in spans.items()}
    association = _Association(free, wordless)
    for id, labels in wordless.items():
        places = [association.place(slot, free[id], labels) for slot, _ in labels]
        if None in places or len(set(places)) < len(places):
            del spans[id]
        else:
            spans[id] += [Span(*place, *label) for place, label in zip(places, labels, strict=True)]
    for id, own in list(spans.items()):
        dates = (rows[id]["text"][span.start : span.end] for span in own if span.slot.kind == "date")
        if any(map(_CLOCK.search, dates)):
            del spans[id]
    return {id: tuple(sorted(own, key=lambda span: span.start)) for id, own in spans.items()}


def _blanked(text: str, spans: list[Span]) -> str:
    for start, end, *_ in spans:
        text = text[:start] + "\0" * (end - start) + text[end:]
    return text


def _find(value: str, text: str) -> tuple[int, int] | None:
    """Where a value stands, without the words that link it to its sentence."""
    words = value.split()
    while len(words) > 1 and words[0] in LINKS | {"my"}:
        words.pop(0)
    spaced = r"\s+".join(map(re.escape, words))
    found = words and re.search(rf"(?<!\w){spaced}(?!\w)", text, re.IGNORECASE)
    return found.span() if found else None


class _Association:
    """Gives a label without words, such as a request, those of its turn that best predict it."""

    def __init__(
        self, words: dict[str, list[re.Match[str]]], labels: dict[str, list[tuple[Slot, bool]]]
    ) -> None:
        said = {id: {word[0] for word in own} for id, own in words.items()}
        self._seen = Counter(word for own in said.values() for word in own)
        self._together = Counter(
            (slot, word) for id, own in labels.items() for slot in dict(own) for word in said[id]
        )

    def place(
        self, slot: Slot, words: list[re.Match[str]], rivals: list[tuple[Slot, bool]]
    ) -> tuple[int, int] | None:
        strong = {
            at: precision * math.log(2 + self._together[slot, word[0]]) ** 0.3
            for at, word in enumerate(words)
            if (precision := self._precision(slot, word[0]))
            >= max(_MIN_PRECISION, *(self._precision(rival, word[0]) for rival, _ in rivals))
        }
        if not strong:
            return None
        first = last = max(strong, key=strong.__getitem__)
        last += last + 1 in strong
        first -= first - 1 in strong or (first > 0 and words[first - 1][0] == "how")
        return words[first].start(), words[last].end()

    def _precision(self, slot: Slot, word: str) -> float:
        is_content = len(word) > 1 and (
            word in _TELLING or (word not in FUNCTION_WORDS and word not in LIGHT_VERBS)
        )
        return is_content * self._together[slot, word] / (self._seen[word] + 1)
