"""Verdicts on one corpus's slots, values and words. No word leaves unless something speaks for it."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache, cached_property

import numpy as np
import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.curation.steps import Step
from slotlab.curation.wording import fold, folded
from slotlab.english.words import words_of
from slotlab.kinds import LISTED_KINDS
from slotlab.ontology.draft import Draft
from slotlab.privacy.census import term
from slotlab.privacy.detector import LIKELY, Detector
from slotlab.privacy.formats import addresses, figures
from slotlab.privacy.positions import MOSTLY, Positions, Uses
from slotlab.privacy.slots import personal_slots
from slotlab.privacy.sorts import SECRETS, Found, Sort, sort_named
from slotlab.privacy.stretches import covering, outermost
from slotlab.privacy.suspects import Suspects, content_words
from slotlab.privacy.typed import typed_texts
from slotlab.privacy.values import listable
from slotlab.privacy.vocabulary import Vocabulary
from slotlab.text import listed

_AGENTS_TURNS = 4000


class _Unedited:
    """The slow parts that rest on the analysis alone, which each screen hands on to the next."""

    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self.personal_slots = cache(self._personal_slots)

    @cached_property
    def uses(self) -> dict[str, Uses]:
        """By speaker."""
        analysis = self._detector.analysis
        agents = analysis.agent_turns.drop_duplicates("text").head(_AGENTS_TURNS).assign(prompt="")
        return {"user": Uses(analysis.turns), "agent": Uses(agents)}

    def _personal_slots(self, ids: frozenset[str]) -> dict[str, Sort]:
        induced = self._detector.analysis.candidates
        items = [item for item in induced.items if item.id in ids]
        return personal_slots(self._detector, items, induced.mentions, {})


class Screen:
    """What is personal in a corpus, given the designer's edits. Each part is worked out when needed."""

    def __init__(self, draft: Draft, detector: Detector) -> None:
        self.detector, self.curation, self._log = detector, draft.curation, draft.log
        self.turns, self._models = draft.analysis.turns, draft.analysis.models
        notes = self.curation.notes
        self._marks = {id: own.sensitive for id, own in notes.items() if own.sensitive is not None}
        self._unedited = _Unedited(detector)

    def after(self, draft: Draft) -> "Screen":
        """That of another draft of the same analysis. Verdicts outlast the edits that cannot change them."""
        new = Screen(draft, self.detector)
        new._unedited = self._unedited
        if new.curation.mentions is not self.curation.mentions or new._grounds != self._grounds:
            return new
        same = copy(self)
        same.curation, same._log = draft.curation, draft.log
        vars(same).pop("_typed", None)
        return same

    @property
    def _grounds(self) -> list[tuple[object, ...]]:
        """All that verdicts may read of the candidates, besides their mentions."""
        return [
            (id, item.role, item.kind, sort_named(item.name), self.curation.is_kept(id), self._marks.get(id))
            for id, item in self.curation.items.items()
        ]

    @cached_property
    def sensitive(self) -> Mapping[str, Sort]:
        """The slots that hold personal data, by id. Rejected ones count: their names are still names."""
        return personal_slots(
            self.detector, self.curation.items.values(), self.curation.mentions, self._marks
        )

    def is_safe(self, phrase: str) -> bool:
        """Whether a word, lemma or short phrase may be shown without the sentence that it came from."""
        if fold(phrase) in self._all_listed:
            return True
        if MASK.search(phrase) or any((*figures(phrase), *addresses(phrase), *self.suspects.find(phrase))):
            return False
        return all(self.is_known(word, "user", True) for word in words_of(phrase))

    def is_known(self, word: str, speaker: str, must_recur: bool) -> bool:
        return word in self.vouched or self.vocabulary.has(word, speaker, must_recur)

    def allows(self, slot: str, wording: str) -> bool:
        """Whether a slot may list a value or a synonym."""
        is_own = self.is_typed(wording) and not self._marks.get(slot)
        return is_own or fold(wording) in self.listed.get(slot, ())

    def is_typed(self, text: str) -> bool:
        return fold(text) in self._typed

    def personal_in(self, text: str) -> list[str]:
        """The parts of a text that are personal data in the corpus."""
        detector = self.detector
        if not any(self._marks.values()) and not detector.may_be_personal(text):
            return []  # Most edits need no census.
        said = (one for one in addresses(text) if detector.census.count(term(one.of(text))))
        private = (one for one in said if not detector.is_the_businesss(one.of(text), one.sort))
        parts = (one.of(text) for one in outermost([*self.suspects.find(text), *private]))
        return [part for part in parts if fold(part) not in self._all_listed]

    def warnings(self, steps: Iterable[Step]) -> list[str]:
        """For the designer, whose words are exported as they are."""
        parts = dict.fromkeys(f"“{part}”" for text in typed_texts(steps) for part in self.personal_in(text))
        warning = (
            f"The transcripts have {listed(parts)} as personal data. What you type is exported as it is."
        )
        return [warning] if parts else []

    @cached_property
    def listed(self) -> dict[str, frozenset[str]]:
        """The folded wordings that each harmless slot may show, by id."""
        given = self._given[self._given["candidate"].isin(self._listing)]
        chance, is_secret = self.findings["chance"], self.findings["sort"].isin(SECRETS)
        certain = _share_a_start(given, self.findings[(chance == 1) | (is_secret & (chance >= LIKELY))])
        uses = given.assign(
            wording=folded(given["text"]),
            meant=folded(given["value"]),
            dialogue=self._dialogues(given),
            chance=np.maximum(self.detector.chances(given), certain),
            is_own=self._are_the_customers(given),
        )
        return {
            str(id): frozenset(text for text in {*own["wording"], *own["meant"]} if not MASK.search(text))
            if self._marks.get(str(id)) is False
            else listable(own[~own["is_own"]], self.suspects, self.detector.census, self.vocabulary)
            for id, own in uses.groupby("candidate")
        }

    @cached_property
    def vouched(self) -> frozenset[str]:
        """The words of listed values, but for those that are also some customer's."""
        words = {word for wording in self._all_listed for word in words_of(wording)}
        return frozenset(word for word in words if not self.suspects.get(word))

    @cached_property
    def findings(self) -> pd.DataFrame:
        """The detector's, with each mention of a personal slot made certain, and without cleared slots'."""
        induced = self.detector.analysis.candidates
        # A name that was deleted from its slot, or merged into a harmless one, is still a name.
        certain = (
            mentions.assign(sort=mentions["candidate"].map(sorts).astype(object), chance=1.0).dropna()
            for mentions, sorts in (
                (self.curation.mentions, self.sensitive),
                (induced.mentions, self._induced),
            )
        )
        table = pd.concat([*certain, self.detector.findings])[["turn", *Found._fields]]
        cleared = self._given[self._given["candidate"].map(self._marks).eq(False)]
        table = table[(table["start"] >= 0) & ~_share_a_start(table, cleared)]
        table = table.drop_duplicates(["turn", "start", "end"])
        table = table.sort_values("turn", kind="stable", ignore_index=True)
        turns = self.turns["text"].take(table["turn"].to_numpy()).tolist()
        places = zip(turns, table["start"].tolist(), table["end"].tolist(), strict=True)
        texts = [text[start:end] for text, start, end in places]
        return table.assign(text=pd.array(texts, "str"), dialogue=self._dialogues(table))

    @cached_property
    def suspects(self) -> Suspects:
        both = pd.concat([self.findings, self.detector.said_by_agents], ignore_index=True)
        return Suspects(both, self.detector)

    @cached_property
    def positions(self) -> dict[str, Positions]:
        """By speaker. The tagger has read few agents' turns, so their words count as users' did."""
        spans, suspects = self.detector.spans, self.suspects

        def of_users(words: pd.DataFrame) -> np.ndarray:
            return np.append(spans["chance"], np.nan)[covering(spans, words)]

        def of_agents(words: pd.DataFrame) -> np.ndarray:
            is_personal = cache(
                lambda word: bool(suspects.get(word)) or suspects.share_inside(word, "user") >= MOSTLY
            )
            return np.where(list(map(is_personal, words["word"].tolist())), 1, np.nan)

        def is_strange(word: str) -> bool:
            return not (self._models.dictionary.is_ordinary(word) or self.detector.census.is_shared(word))

        return {
            "user": Positions(self._unedited.uses["user"], of_users, is_strange),
            "agent": Positions(self._unedited.uses["agent"], of_agents, is_strange),
        }

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.detector, self.suspects, self.positions["user"])

    def _are_the_customers(self, mentions: pd.DataFrame) -> list[bool]:
        """Whether each has a word that is personal elsewhere in its dialogue, as a home town is."""
        found = self.findings[(self.findings["chance"] >= LIKELY) & ~_share_a_start(self.findings, mentions)]
        words = cache(content_words)
        personal = {
            (dialogue, word)
            for dialogue, text in zip(found["dialogue"].tolist(), found["text"].tolist(), strict=True)
            for word in words(text)
        }
        said = zip(self._dialogues(mentions).tolist(), mentions["text"].tolist(), strict=True)
        return [any((dialogue, word) in personal for word in words(text)) for dialogue, text in said]

    @cached_property
    def _induced(self) -> dict[str, Sort]:
        """The slots that were personal before any edit, unless another kind has since made them harmless."""
        old, now = self.detector.analysis.candidates, self.curation.items
        ids = (one.id for one in old.items if one.id not in self._listing or now[one.id].kind == one.kind)
        return self._unedited.personal_slots(frozenset(ids))

    @cached_property
    def _listing(self) -> list[str]:
        items = self.curation.items
        kept = filter(self.curation.is_kept, items)
        return [id for id in kept if items[id].kind in LISTED_KINDS and id not in self.sensitive]

    @cached_property
    def _all_listed(self) -> frozenset[str]:
        return frozenset().union(*self.listed.values())

    @cached_property
    def _typed(self) -> frozenset[str]:
        steps = (step for logged in self._log for step in logged.entry.steps)
        return frozenset(map(fold, typed_texts(steps)))

    @cached_property
    def _given(self) -> pd.DataFrame:
        return self.curation.mentions.dropna(subset="value")

    def _dialogues(self, table: pd.DataFrame) -> np.ndarray:
        return self.turns["dialogue"].to_numpy()[table["turn"].to_numpy(np.int64)]


def _share_a_start(spans: pd.DataFrame, others: pd.DataFrame) -> np.ndarray:
    own, theirs = (pd.MultiIndex.from_frame(table[["turn", "start"]]) for table in (spans, others))
    return own.isin(theirs)
