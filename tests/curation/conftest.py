"""Analyses with known answers: their mentions are written out as `[text](slot)` or `[text](slot=value)`."""

import re
from datetime import UTC, datetime
from functools import cache

import numpy as np
import pandas as pd
import pytest

from slotlab.corpus.model import Corpus, Turn
from slotlab.corpus.table import user_turns
from slotlab.curation.steps import Entry, Logged
from slotlab.induction.model import Candidate, Candidates
from slotlab.ontology.draft import Draft
from slotlab.ontology.editing import entry_for
from slotlab.ontology.workbench import Workbench
from slotlab.settings import Settings
from tests.analyses import MODELS, analysis_from

MARKUP = re.compile(r"\[([^]]+)\]\((\w+)(?:=([^)]*))?\)")
TRAVEL = (
    "I need a [flight](flight) from [Boston](origin=boston) to [Denver](destination=denver)",
    "a [flight](flight) from [Denver](origin=denver) to [Boston](destination=boston) on [monday](day)",
    "from [NYC](origin=new york) to [Denver](destination=denver) please",
    "a [cheap](price) [flight](flight) from [New York](origin=new york) to [Boston](destination=boston)",
    "an [inexpensive](price=cheap) [flight](flight) on [friday](day)",
    "a [cheap](price) [flight](flight) to [New York](destination=new york) with a window seat",
    "I want an [expensive](price) [flight](flight) with an aisle seat",
    "When do you return?|on [sunday](return_day)",
    "When do you return?|[friday](return_day) I think",
    "what is the [price](price=)",
    "[hello](greeting)",
    "is a window seat free",
    "thank you",
    "thank you",
)
TRAITS = {
    "flight": {"role": "concept"},
    "greeting": {"cut_reason": "It looks like a greeting."},
    "day": {"kind": "date"},
    "return_day": {"kind": "date", "question": "When do you return?"},
}


def annotated(lines):
    """The turns table and the mentions of some lines, each a dialogue of its own."""
    turns, found = [], []
    for number, line in enumerate(lines):
        prompt, _, marked = line.rpartition("|")
        for match in MARKUP.finditer(marked):
            start = len(MARKUP.sub(r"\1", marked[: match.start()]))
            value = match[1] if match[3] is None else match[3] or None
            found.append((f"u{number}", start, start + len(match[1]), match[1], value, 0.9, match[2]))
        turns += [Turn(f"a{number}", f"d{number}", "agent", prompt)]
        turns += [Turn(f"u{number}", f"d{number}", "user", MARKUP.sub(r"\1", marked))]
    table = user_turns(Corpus(tuple(turns)))
    mentions = pd.DataFrame(
        found, columns=["turn", "start", "end", "text", "value", "confidence", "candidate"]
    )
    mentions["turn"] = pd.Index(table["id"]).get_indexer(mentions["turn"])
    return table, mentions.sort_values(["turn", "start"], ignore_index=True)


@cache
def analysis_of(lines):
    turns, mentions = annotated(lines)
    texts = turns.drop_duplicates("key").sort_values("key")
    tokens = MODELS.parser.parse(texts["text"].tolist())
    tokens.insert(0, "key", texts["key"].to_numpy()[tokens.pop("item")])
    names = sorted(set(mentions["candidate"]))
    items = tuple(Candidate(f"id-{name}", name, **TRAITS.get(name, {})) for name in names)
    return analysis_from(
        turns, tokens, Candidates(items, mentions.assign(candidate="id-" + mentions["candidate"]))
    )


class Desk:
    """A log of edits over an analysis that a test can swap for another."""

    lines = TRAVEL

    def __init__(self):
        self.log, self.seen, self.known = (), np.empty(0, np.int64), {}
        self.analyse(TRAVEL)

    def analyse(self, lines):
        self.workbench = Workbench(analysis_of(tuple(lines)), str(lines), self.known.__getitem__)
        self.seen = np.union1d(self.seen, self.workbench.ground.keys)
        self.known[0] = self.known.get(0, self.seen)
        self.draft = Draft(self.workbench, self.log)

    def relabel(self, more=(), **names):
        """Analyse the same turns, and `more`, as if the candidates had come out under other names."""
        self.analyse(
            [re.sub(r"\]\((\w+)", lambda m: "](" + names.get(m[1], m[1]), line) for line in (*TRAVEL, *more)]
        )

    def edit(self, *edits):
        entry = Entry.model_validate_json(entry_for(self.draft, edits).model_dump_json())
        number = len(self.log) + 1
        self.known[number] = self.seen
        self.log += (Logged(number, datetime.now(UTC), False, entry),)
        self.draft = Draft(self.workbench, self.log)
        return entry.description

    @property
    def ontology(self):
        return self.draft.ontology(Settings())

    @property
    def slots(self):
        return {slot.name: slot for slot in self.draft.outline(Settings()).slots}

    @property
    def problems(self):
        return [problem for problems in self.draft.problems.values() for problem in problems]

    def values(self, slot):
        return {value.value: (value.count, *value.synonyms) for value in self.slots[slot].values}

    def decode(self, line):
        """What the edits make of a new turn in which the unedited decoder found the marked mentions."""
        turns, mentions = annotated([line])
        mentions = mentions.astype({"candidate": "str", "value": "str", "text": "str"})
        mentions["candidate"] = "id-" + mentions["candidate"]
        mentions = self.draft.curation.corrected(mentions, turns)
        rows = mentions[["candidate", "text", "value"]].to_numpy().tolist()
        return [(self.draft.kept[id], text, value) for id, text, value in rows if id in self.draft.kept]


@pytest.fixture
def desk():
    return Desk()


@pytest.fixture(scope="session")
def new_desk():
    return Desk
