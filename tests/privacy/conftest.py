"""A small shop whose mentions are marked beforehand, so that no test leans on what induction finds."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from random import Random

import numpy as np
import pandas as pd
import pytest

from slotlab.corpus.model import Corpus, Turn
from slotlab.corpus.table import user_turns
from slotlab.curation.steps import Logged
from slotlab.induction.mentions import as_mentions
from slotlab.induction.model import Candidate, Candidates
from slotlab.models.readings import SPAN, Readings, reading_rows
from slotlab.ontology.build import rank_items
from slotlab.ontology.draft import Draft
from slotlab.ontology.editing import entry_for
from slotlab.ontology.schema import Example, Ontology
from slotlab.ontology.workbench import Workbench
from slotlab.privacy.detector import Detector
from slotlab.privacy.public import public_view
from slotlab.privacy.publisher import Publisher
from slotlab.privacy.screen import Screen
from tests.analyses import MODELS, analysis_from

GIVEN = ("Tzipporah", "Mirembe", "Kaveh", "Siobhan", "Priya", "Thaddeus", "Xiomara", "Jerome", "Anwar")
FAMILY = ("Vantongeren", "Okonjo", "Szczepanski", "Quill", "Rosenqvist", "Nakagawa", "Baker")
PASSWORDS = ("walnut", "trumpet", "lantern", "Velvet42!", "glacier")
CITIES = ("Charlotte", "Austin", "Oslo", "Tiruchirappalli", "Lima")
HANDSETS = ("Pixel 8", "Galaxy S24", "Nokia 3310", "iPhone 15 Pro")
PLANS = ("Gold", "Silver", "Platinum", "Ruby", "Bronze")
TRAITS = {
    "customer": {"kind": "person", "question": "Thanks, Mirembe. What is your name?"},
    "maiden_name": {"kind": "person"},
    "city": {"kind": "place", "question": "Which city?"},
    "day": {"kind": "date"},
    "born": {"kind": "date"},
    "pin": {"kind": "number"},
    "leftovers": {"cut_reason": "It is mentioned too seldom.", "question": "Which colour?"},
}
_MARK = re.compile(r"<(\w+):(.*?)>")


def _dialogue(number):
    """Pairs of what the agent and the user say."""
    random = Random(number)
    first, last = random.choice(GIVEN), random.choice(FAMILY)
    born = f"{random.randint(13, 28)} {random.choice(['April', 'October'])} {random.randint(1950, 1999)}"
    return [
        (
            "Hello, how can I help?",
            f"Hi, this is {first}. My <handset:{HANDSETS[number % 4]}> needs a repair.",
        ),
        ("What is your name?", f"It is <customer:{first} {last}>"),
        ("Confirm your date of birth.", f"<born:{born}>"),
        ("And your mother's maiden name?", f"<maiden_name:{random.choice(FAMILY)}>"),
        ("What is your PIN?", f"<pin:{random.randint(1000, 9999)}>"),
        ("What is your password?", f"my password is {random.choice(PASSWORDS)}"),
        (f"Thanks, {first}. Which city?", f"The shop in <city:{CITIES[number % 5]}> please"),
        ("Which day?", f"On <day:{random.randint(13, 28)} June>"),
        ("Which colour?", "<leftovers:green>"),
    ]


class Shop:
    given, family, passwords, cities, handsets = GIVEN, FAMILY, PASSWORDS, CITIES, HANDSETS

    def __init__(self, analysis, log=()):
        self.analysis, self.draft = analysis, Draft(Workbench(analysis), log)
        self.screen = Screen(self.draft, Detector(analysis))

    @classmethod
    def of(cls, *more):
        dialogues = [*map(_dialogue, range(20)), *more]
        marked = [
            Turn(f"{number}-{at}", str(number), speaker, text)
            for number, pairs in enumerate(dialogues)
            for at, pair in enumerate(pairs)
            for speaker, text in zip(("agent", "user"), pair, strict=True)
        ]
        plain = tuple(
            Turn(turn.id, turn.dialogue, turn.speaker, _MARK.sub(r"\2", turn.text)) for turn in marked
        )
        turns, rows = user_turns(Corpus(plain)), []
        for row, text in enumerate(marked[at].text for at in turns["row"]):
            for mark in _MARK.finditer(text):
                start = len(_MARK.sub(r"\2", text[: mark.start()]))
                rows.append((row, start, start + len(mark[2]), mark[2], mark[2], 1.0, mark[1]))
        columns = ["turn", "start", "end", "text", "value", "confidence", "candidate"]
        mentions = as_mentions(pd.DataFrame(rows, columns=columns))
        items = tuple(Candidate(id, id, **TRAITS.get(id, {})) for id in mentions["candidate"].unique())
        return cls(analysis_from(turns, pd.DataFrame(), Candidates(items, mentions)))

    def blind(self):
        """The same shop with a tagger that finds nothing at all."""

        class Blind:
            def read(self, texts, prompts, speaker="user"):
                return reading_rows(np.zeros((len(texts), 0)), [np.empty(0, SPAN)] * len(texts))

        readings = Readings(Blind().read(self.analysis.turns, ()))
        return Shop(replace(self.analysis, readings=readings, models=replace(MODELS, tagger=Blind())))

    def warnings(self, *edits):
        return self.screen.warnings(entry_for(self.draft, edits).steps)

    def rewritten(self, text):
        """None if it is not fit to be exported."""
        return next((one.text for one in self.publisher.examples([Example(text=text)])), None)

    def after(self, *edits):
        return Shop(self.analysis, (Logged(1, datetime.now(UTC), False, entry_for(self.draft, edits)),))

    @cached_property
    def ontology(self):
        slots, below_cut, _ = rank_items(self.draft.curation, self.draft.tally, {})
        return Ontology(slots=slots, below_cut=below_cut)

    @cached_property
    def view(self):
        return public_view(self.ontology, self.screen)

    @property
    def publisher(self):
        return Publisher(self.ontology, self.screen)

    def slot(self, name):
        return next(slot for slot in (*self.view.slots, *self.view.below_cut) if slot.name == name)

    def values(self, name):
        return {value.value for value in self.slot(name).values}

    def said(self, slot):
        mentions = self.analysis.candidates.mentions
        return set(mentions.loc[mentions["candidate"] == slot, "text"])


@pytest.fixture(scope="session")
def shop():
    austin = [("What is your name?", "I'm <customer:Austin>"), ("Which city?", "<city:Oslo>")]
    strays = [
        ("Which city?", "<city:Piddlehinton>"),
        ("Which phone?", "<handset:jo@mail.org>"),
        ("Anything else?", "Please ask vandersloot about my repair, he has ticket 55130982 from 12/03/1987"),
        ("Anything else?", "reset it at https://shop.example/r?t=kqzzbw or tell @quiet_moose"),
    ]
    tiers = [[("Which plan are you on?", f"I am <plan:{plan}>")] for plan in PLANS * 3]
    return Shop.of(*tiers, austin, strays, strays[1:2], strays[1:2])
