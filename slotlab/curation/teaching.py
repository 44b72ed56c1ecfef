"""A slot's other mentions: proposing some, and finding the rest from the designer's answers."""

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from slotlab.corpus.table import turn_keys
from slotlab.curation import edits
from slotlab.curation.glossary import glossary
from slotlab.curation.layers import LAYER, laid_over, layered, overlaps
from slotlab.curation.state import Curation
from slotlab.curation.wording import fold, folded
from slotlab.errors import EditError
from slotlab.induction.slots.extract import Spans
from slotlab.induction.slots.normalise import lone_value
from slotlab.induction.slots.teach import Pupil, Teacher, questions
from slotlab.kinds import LISTED_KINDS, Kind

PLACE = ["turn", "start", "end"]
_MOST_WORDINGS, _MOST_OF_A_WORDING = 20, 8
_TRUST_IN_A_WORDING, _TRUST_IN_AN_ANSWER = 2.0, 10.0
"""An example may be said in other senses too. An answer is about one place."""
_MIN_FIT = 0.35
_GIVEN, _MOST_IF_LEARNED = 1.0, 0.99
"""The confidence of a mention tells whether the designer gave it."""


@dataclass(frozen=True, eq=False)
class Taught:
    """Give a slot the spans that a pupil takes for its mentions, and those that the designer accepted."""

    slot: str
    kind: Kind
    pupil: Pupil
    answers: Mapping[edits.Place, bool]
    values: Mapping[str, str]
    """By folded wording."""
    barred: frozenset[str]
    """Folded wordings that were removed from the slot."""
    doubts_wordings: bool
    """Whether a wording that the designer gave may be something else where it is said."""

    def __call__(self, mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
        mentions, teacher = layered(mentions), self.pupil.teacher
        is_own, is_laid = mentions["candidate"] == self.slot, mentions[LAYER] > 0
        is_given = is_laid & (mentions["confidence"] == _GIVEN)
        answers = _answered(self.answers, turns)
        # What an earlier round found is worked out afresh.
        wrong = {*mentions.index[is_own & is_laid & ~is_given]}
        if self.doubts_wordings:
            given = mentions.loc[is_own & is_given, PLACE]
            spans = teacher.spans_at(given.assign(row=given.index), turns)
            wrong |= {*spans.table["row"][self.pupil.fits(spans)[:, 0] < _MIN_FIT]}
        wrong -= {*overlaps(answers[answers["label"]], mentions)["old"]}
        wrong |= {*overlaps(answers[~answers["label"]], mentions[is_own])["old"]}
        standing = mentions[is_own | is_given].drop(list(wrong))

        found = self.pupil.likely(turns, _MIN_FIT)
        found = found.assign(confidence=found["fit"].clip(upper=_MOST_IF_LEARNED))
        found = found.drop([*overlaps(found, standing)["new"], *overlaps(found, answers)["new"]])
        found = found[~folded(found["text"]).isin(self.barred)]
        accepted = teacher.spans_at(answers.loc[answers["label"], PLACE], turns).table.assign(
            confidence=_GIVEN
        )
        accepted = accepted.drop(overlaps(accepted, standing[standing["candidate"] == self.slot])["new"])
        return laid_over(mentions.drop(list(wrong)), self._as_mentions(pd.concat([found, accepted])))

    def _as_mentions(self, found: pd.DataFrame) -> pd.DataFrame:
        values = [
            self.values.get(fold(text)) or lone_value(text, self.kind) for text in found["text"].tolist()
        ]
        found = found.assign(candidate=self.slot, value=pd.array(values, "str"))
        return found.assign(value=found["value"].where(found["asked"] < 0.5))


@dataclass(frozen=True)
class Respell:
    """Spell values of a slot in one way, however each was typed."""

    slot: str
    spellings: Mapping[str, str]
    """By folded value."""

    def __call__(self, mentions: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
        spelled = folded(mentions["value"][mentions["candidate"] == self.slot]).map(self.spellings).dropna()
        return mentions.assign(value=mentions["value"].mask(mentions.index.isin(spelled.index), spelled))


def teach(curation: Curation, edit: edits.Teach) -> None:
    new = dict.fromkeys(edit.refused, False) | dict.fromkeys(edit.accepted, True)
    if _answered(new, curation.turns).empty:
        raise EditError("None of the turns that were answered for is in the transcripts.")
    curation.note(edit.slot, answers={**curation.notes_on(edit.slot).answers, **new})
    notes, kind, known = (
        curation.notes_on(edit.slot),
        curation.items[edit.slot].kind,
        glossary(curation, edit.slot),
    )
    shown = _shown(curation, edit.slot)
    refused = folded(shown.table["text"][~shown.table["label"]])
    curation.run(
        Taught(
            edit.slot,
            kind,
            Pupil.fit(_teacher(curation), shown, shown.table[["label"]].to_numpy(float)),
            notes.answers,
            known,
            notes.removed - known.keys(),
            doubts_wordings=kind not in LISTED_KINDS or not known.keys().isdisjoint(refused),
        )
    )
    counts = curation.mentions["value"][curation.mentions["candidate"] == edit.slot].value_counts()
    curation.run(Respell(edit.slot, {fold(value): value for value in reversed(counts.index.tolist())}))


def proposed(curation: Curation, slot: str, count: int) -> pd.DataFrame:
    """The places, each with its `text`, that would teach the most about a slot: the likeliest first."""
    teacher, table = _teacher(curation), layered(curation.all_mentions)
    spans = next(teacher.spans_in(curation.turns))
    induced = table[(table["candidate"] == slot) & (table[LAYER] == 0)]
    settled = pd.concat([induced[PLACE], _answered(curation.notes_on(slot).answers, curation.turns)[PLACE]])
    is_open = ~spans.table.index.isin(overlaps(spans.table, settled)["new"])
    is_open &= ~folded(spans.table["text"]).isin(curation.notes_on(slot).removed).to_numpy()
    return questions(teacher, spans.take(is_open), _shown(curation, slot), count).table[[*PLACE, "text"]]


def examples_of(curation: Curation, slot: str, most_of_a_wording: int = _MOST_OF_A_WORDING) -> pd.DataFrame:
    """Turns with a `start`, an `end` and a `trust`: some that say each of a slot's commonest wordings."""
    table = layered(curation.all_mentions)
    is_learned = (table[LAYER] > 0) & (table["confidence"] < _GIVEN)
    own = table[(table["candidate"] == slot) & ~is_learned & (table["start"] >= 0)]
    own = own.assign(wording=folded(own["text"]))
    counts = own["wording"].value_counts(sort=False).sort_values(ascending=False, kind="stable")
    own = own[own["wording"].isin(counts.index[:_MOST_WORDINGS])].groupby("wording").head(most_of_a_wording)
    said = _in_turns(own, curation.turns).assign(
        trust=_TRUST_IN_A_WORDING / own.groupby("wording")["turn"].transform("size").to_numpy()
    )
    unsaid = [value for value in curation.notes_on(slot).declared if fold(value) not in counts.index]
    if not (unsaid := unsaid[: max(_MOST_WORDINGS - len(counts), 0)]):
        return said
    alone = _teacher(curation).said_alone(unsaid)
    return pd.concat([said, alone.assign(start=0, end=alone["text"].str.len(), trust=_TRUST_IN_A_WORDING)])


def spans_of(teacher: Teacher, examples: pd.DataFrame) -> Spans:
    """The spans of a table like that of `examples_of`, with its further columns."""
    turns = examples.reset_index(drop=True)
    return teacher.spans_at(turns.drop(columns=["text", "prompt", "spans"]).assign(turn=turns.index), turns)


def _shown(curation: Curation, slot: str) -> Spans:
    answers = _answered(curation.notes_on(slot).answers, curation.turns).drop_duplicates(["key", "start"])
    answered = _in_turns(answers, curation.turns).assign(
        label=answers["label"].to_numpy(), trust=_TRUST_IN_AN_ANSWER, answered=True
    )
    examples = examples_of(curation, slot).assign(label=True, answered=False)
    return spans_of(_teacher(curation), pd.concat([examples, answered]))


def _in_turns(places: pd.DataFrame, turns: pd.DataFrame) -> pd.DataFrame:
    said = turns.loc[places["turn"], ["text", "prompt", "spans"]]
    return said.assign(start=places["start"].to_numpy(), end=places["end"].to_numpy())


def _answered(answers: Mapping[edits.Place, bool], turns: pd.DataFrame) -> pd.DataFrame:
    """Each place in `turns` that has an answer, which is its `label`."""
    columns = {"key": "int64", "start": "int32", "end": "int32", "label": "bool"}
    table = pd.DataFrame([(*place, label) for place, label in answers.items()], columns=list(columns))
    return table.astype(columns).merge(pd.DataFrame({"key": turn_keys(turns), "turn": turns.index}))


def _teacher(curation: Curation) -> Teacher:
    assert curation.teacher, "Only slots are taught."
    return curation.teacher
