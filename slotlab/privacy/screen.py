"""What is personal in one corpus: which slots, which values of the other slots, and which words."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.curation.wording import fold
from slotlab.induction.model import Analysis, Candidate, Candidates
from slotlab.kinds import PERSONAL_KINDS
from slotlab.names import spoken
from slotlab.privacy.detect import find_personal, joined
from slotlab.privacy.dictionary import words_of
from slotlab.privacy.evidence import CorpusFindings, gather_evidence
from slotlab.privacy.found import Found, Sort, Wording
from slotlab.privacy.judge import Judge
from slotlab.privacy.questions import asked_for
from slotlab.privacy.shapes import find_shapes
from slotlab.privacy.slots import SORT_OF_KIND, SlotUsage, slot_usages
from slotlab.privacy.stand_ins import Sensitive, describe

_MOSTLY, _NEARLY_ALL, _SOME = 0.65, 0.9, 0.25


class Screen:
    """Tells the text that may leave a project from the text that may not."""

    def __init__(
        self, analysis: Analysis, candidates: Candidates, evidence: CorpusFindings, marks: Mapping[str, bool]
    ) -> None:
        self.turns, self.mentions = analysis.turns, candidates.mentions
        self._evidence, self._vocabulary = evidence, evidence.vocabulary
        self.cleared = {id for id, is_sensitive in marks.items() if not is_sensitive}
        usages = slot_usages(self.turns, self.mentions, evidence)
        self._usages = {item.id: usages.get(item.id, SlotUsage()) for item in candidates.items}

        first_sight = Judge(evidence)
        self.sensitive: Mapping[str, Sensitive] = {
            item.id: self.describe(_sort(item, self._usages[item.id]), item.id)
            for item in candidates.items
            if (
                marks[item.id]
                if item.id in marks
                else _is_sensitive(item, self._usages[item.id], first_sight)
            )
        }
        """By slot id."""
        marked = (self._usages[id] for id in self.sensitive if id in marks)
        deleted = slot_usages(self.turns, _deleted(analysis.candidates, candidates, self.sensitive), evidence)
        self._judge = Judge(
            evidence, [*(self._usages[id] for id in self.sensitive), *deleted.values()], marked
        )
        self._allowed = {
            item.id: _allowed(item, self._usages[item.id], self._judge)
            for item in candidates.items
            if item.id not in self.sensitive
        }
        self._vouched = {
            word for texts in self._allowed.values() for text in texts for word in words_of(text)
        }
        texts = self.turns["text"].take(list(evidence.found)).tolist()
        self._found: dict[str, list[Found]] = {}
        for text, found in zip(texts, evidence.found.values(), strict=True):
            self._found.setdefault(text, []).extend(found)

    def is_safe(self, text: str) -> bool:
        """Whether a word, lemma or phrase may be shown outside the project, whatever stands around it."""
        if text.isdigit() and len(text) > 1:  # On its own, a year or a price looks like a PIN.
            return False
        return self.has_safe_words(text) and not MASK.search(text) and not self.find(text)

    def has_safe_words(self, text: str) -> bool:
        wording = Wording(text, self._vocabulary)
        for at, word in enumerate(map(self._vocabulary.as_said, wording.words)):
            if word in self._vouched and not self._judge.is_personal(word):
                continue
            is_a_name = word in self._vocabulary.names and wording.is_capitalised(at)
            if not self._judge.is_plain(word) or (is_a_name and not self._vocabulary.is_shared(word)):
                return False
        return True

    def is_safe_name(self, name: str) -> bool:
        """As `is_safe`, for the name of a slot or an intent, which may well hold a rare term of the trade."""
        return not any(map(self._gives_away, map(self._vocabulary.as_said, words_of(name))))

    def allows(self, slot: str, text: str) -> bool:
        """Whether a value or synonym of a slot that is not sensitive may be shown."""
        key, usage, allowed = fold(text), self._usages.get(slot, SlotUsage()), self._allowed.get(slot, set())
        if slot in self.cleared:
            return True
        if key in usage.wordings:
            return key in allowed
        if key in usage.meanings:  # A lemma, or the designer's name for what was said.
            return bool(usage.meanings[key] & allowed) and self.is_safe_name(key)
        return not find_shapes(Wording(text, self._vocabulary))  # The designer's own.

    def find(self, text: str) -> tuple[Found, ...]:
        """The personal data in a text, with what the agent's question showed if it is a user's turn."""
        return joined([*self._found.get(text, ()), *find_personal(Wording(text, self._vocabulary))])

    def describe(self, sort: Sort, slot: str = "") -> Sensitive:
        """A pattern and stand-ins for one sort of personal data, shaped like a slot's values."""
        said = self._usages[slot].wordings if slot in self._usages else ()
        return describe(sort, said, self._vocabulary, self._evidence.spare_names)

    def _gives_away(self, word: str) -> bool:
        if self._judge.is_personal(word):
            return len(word) > 2 and (self._vocabulary.is_namelike(word) or word.isdigit())
        return self._vocabulary.is_name(word) and word not in self._vouched and not self._judge.is_plain(word)


def build_screen(
    analysis: Analysis,
    candidates: Candidates,
    cache: Path | None = None,
    marks: Mapping[str, bool] | None = None,
) -> Screen:
    """Learn what is personal in a corpus.

    `candidates` are the edited ones, and `marks` the designer's word, by id, on which are sensitive.
    """
    return Screen(analysis, candidates, gather_evidence(analysis.turns, cache), marks or {})


def _deleted(original: Candidates, edited: Candidates, ids: Iterable[str]) -> pd.DataFrame:
    """The mentions that edits took out of some slots altogether. A deleted name is still a name."""
    own = original.mentions[original.mentions["candidate"].isin(list(ids))]
    places = [pd.MultiIndex.from_frame(table[["turn", "start"]]) for table in (own, edited.mentions)]
    return own[~places[0].isin(places[1])]


def _allowed(item: Candidate, usage: SlotUsage, judge: Judge) -> set[str]:
    return {text for text, use in usage.wordings.items() if judge.allows(text, use, usage, item.kind)}


def _is_sensitive(item: Candidate, usage: SlotUsage, judge: Judge) -> bool:
    """A kind can be wrong, so it only ever adds to what the mentions show."""
    if item.role != "slot" or not usage.mentions:
        return False
    if item.kind in PERSONAL_KINDS or usage.taint() >= (_SOME if item.kind == "pattern" else _MOSTLY):
        return True
    if item.kind != "pattern" and usage.taint() < _SOME:
        return False
    withheld = 1 - usage.share(_allowed(item, usage, judge))
    return withheld >= (_NEARLY_ALL if item.kind in ("date", "time", "money") else _MOSTLY)


def _sort(item: Candidate, usage: SlotUsage) -> Sort:
    if usage.taint() >= _SOME:
        return min(usage.sorts, key=lambda sort: (-usage.sorts[sort], sort))
    if item.kind in SORT_OF_KIND:
        return SORT_OF_KIND[item.kind]
    if asked := asked_for(f"{item.question or ''} What is your {spoken(item.name)}?"):
        return asked[0]
    return "number" if item.kind in ("number", "pattern") else "other"
