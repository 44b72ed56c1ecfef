"""Labelled corpora as the scorers will meet them: unlike, messy, and read by a tagger that never saw them."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

import numpy as np
import pandas as pd

from slotlab.induction.slots.extract import Spans
from slotlab.induction.tagging import read_turns
from slotlab.models.protocols import Tagger
from slotlab.models.readings import Readings, unit_vectors
from training.dialogues import Domain
from training.tagger.examples import Example, examples_of
from training.tagger.variation import Variation

NO_SLOT = ""
_SMALL = 200
"""A domain with fewer user turns is repeated with other values, to show how larger corpora behave."""
_COPIES = 2
_SIZES = (250, 900, 2500)
_MIXED, _STRAYS = 4, 0.25
_BLURS = (0.3, 0.85)
_WEIGHTS = {"written": 0.1, "repeated": 0.3, "mixed": 0.5, "real": 5}
"""Of one case. Real ones are few, and only they have the same values said in many ways."""


@dataclass(frozen=True, eq=False)
class Case:
    turns: pd.DataFrame
    """With each turn's `example`, and the columns of its reading."""
    weight: float
    business: Domain | None
    """Whose slots a designer would keep. None for a mixture of equals."""
    is_named: bool
    """Whether it is the one case of its business that names are learned from."""
    blur: float = 0
    """How much of what the tagger tells between slots of one kind is taken away, as a strange domain does."""

    @cached_property
    def spans(self) -> Spans:
        """With the labelled `slot` of each, and its `domain`."""
        spans = Spans.of(Readings(self.turns), self.turns)
        examples = self.turns["example"].to_numpy()[spans.table["turn"]]
        slots = list(map(_slot_at, examples, spans.table["start"].tolist(), spans.table["end"].tolist()))
        spans = _blurred(spans, np.array(slots), self.blur) if self.blur else spans
        return spans.assign(slot=slots, domain=[one.domain for one in examples])

    @cached_property
    def totals(self) -> pd.Series:
        """How many mentions of each of the business's slots are labelled."""
        own = (example for example in self.turns["example"] if example.domain is self.business)
        names = [
            span.slot.name
            for example in own
            for span in example.spans
            if span.slot.name in example.domain.slots
        ]
        return pd.Series(names).value_counts()


def read_domains(domains: Sequence[Domain], tagger: Tagger, seed: int) -> dict[Domain, pd.DataFrame]:
    """Each domain's labelled user turns with their readings, `copy` by copy."""
    vary = Variation([example for domain in domains for example in examples_of(domain)], seed)
    tables = {}
    for domain in domains:
        dialogues = [_user_turns(replace(domain, dialogues=[one]), domain) for one in domain.dialogues]
        rows = [
            (copy, number, vary.with_other_values(example) if copy else example)
            for copy in range(1 + _COPIES * (sum(map(len, dialogues)) < _SMALL))
            for number, examples in enumerate(dialogues)
            for example in examples
        ]
        turns = pd.DataFrame(rows[: max(_SIZES)], columns=["copy", "number", "example"])
        turns = turns.assign(
            text=[one.text for one in turns["example"]], prompt=[one.prompt for one in turns["example"]]
        )
        tables[domain] = turns.join(read_turns(turns, tagger).rows).assign(source=len(tables))
    return tables


def make_cases(tables: dict[Domain, pd.DataFrame], seed: int) -> Iterator[Case]:
    chooser = random.Random(seed)
    written = [domain for domain, table in tables.items() if table["copy"].any()]
    firsts = {domain: tables[domain].query("copy == 0") for domain in written}
    for domain in written[::2]:
        # Customers also talk of what is no business of the bot's.
        others = pd.concat([firsts[other] for other in chooser.sample(written, 6) if other is not domain])
        strays = others.sample(int(_STRAYS * len(tables[domain])), random_state=seed)
        yield _case([firsts[domain]], "written", domain)
        yield _case([tables[domain], strays], "repeated", domain, True)
    for _, field in groupby(written, lambda domain: domain.source.split("-")[0]):
        field = list(field)
        for _ in range(len(field) // 3):
            yield _case(
                [firsts[one] for one in chooser.sample(field, min(_MIXED, len(field)))], "mixed", None
            )
    for domain in (domain for domain in tables if domain not in firsts):
        for size in {min(size, len(tables[domain])) for size in _SIZES}:
            yield _case([tables[domain].head(size)], "real", domain, size <= min(_SIZES))


def _user_turns(part: Domain, whole: Domain) -> list[Example]:
    labelled = (one for one in examples_of(part) if one.speaker == "user" and one.spans is not None)
    return [replace(example, domain=whole) for example in labelled]


def _case(parts: list[pd.DataFrame], sort: str, business: Domain | None, is_named: bool = False) -> Case:
    turns = pd.concat(parts, ignore_index=True)
    dialogue = turns[["source", "copy", "number"]].diff().ne(0).any(axis=1).cumsum() - 1
    return Case(
        turns.assign(dialogue=dialogue, position=dialogue.groupby(dialogue).cumcount()),
        _WEIGHTS[sort],
        business,
        is_named,
    )


def blurred_cases(cases: Sequence[Case], seed: int) -> list[Case]:
    """Copies that teach the pair scorer to read the corpus's own evidence, and not only the tagger's."""
    chooser = random.Random(seed)
    return [
        replace(case, blur=chooser.uniform(*_BLURS))
        for case in cases
        if case.weight > _WEIGHTS["mixed"] or case.is_named
    ]


def _blurred(spans: Spans, slots: np.ndarray, blur: float) -> Spans:
    kinds, views = spans.records["kinds"].argmax(axis=1), dict(spans.views)
    for name in ("use", "name"):
        vectors = views[name].copy()
        for kind in np.unique(kinds[slots != NO_SLOT]):
            rows = np.flatnonzero((kinds == kind) & (slots != NO_SLOT))
            means = pd.DataFrame(vectors[rows]).groupby(slots[rows]).transform("mean").to_numpy()
            vectors[rows] -= blur * (means - means.mean(axis=0))
        views[name] = unit_vectors(vectors)
    return replace(spans, views=views)


def _slot_at(example: Example, start: int, end: int) -> str:
    """The slot whose labelled span agrees with this one in more than half of their characters."""
    for span in example.spans:
        shared = min(end, span.end) - max(start, span.start)
        if span.slot.name in example.domain.slots and 4 * shared > end - start + span.end - span.start:
            return span.slot.name
    return NO_SLOT
