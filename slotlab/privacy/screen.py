"""Verdicts on one corpus's slots, values and words. No word leaves unless something speaks for it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from copy import copy
from functools import cache, cached_property, partial

import numpy as np
import pandas as pd

from slotlab.corpus.masks import MASK
from slotlab.curation.steps import Step
from slotlab.curation.wording import fold, folded
from slotlab.english.words import words_of
from slotlab.induction.places import share_an_edge
from slotlab.kinds import LISTED_KINDS
from slotlab.ontology.draft import Draft
from slotlab.ontology.latest import Latest
from slotlab.privacy.answers import Answers
from slotlab.privacy.census import term
from slotlab.privacy.detector import LIKELY, Detector
from slotlab.privacy.dossier import Dossier
from slotlab.privacy.formats import addresses, figures
from slotlab.privacy.positions import Uses
from slotlab.privacy.slots import personal_slots
from slotlab.privacy.sorts import SECRETS, Found, Sort, sort_named
from slotlab.privacy.stretches import outermost, rows_with
from slotlab.privacy.suspects import content_words
from slotlab.privacy.typed import typed_texts
from slotlab.privacy.unsafe import Unsafe
from slotlab.text import listed

_AGENTS_TURNS, _VALUES_READ = 4000, 2000


class _Shared:
    """The slow parts that each screen of one analysis hands on to the next."""

    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self.personal_slots = cache(self._personal_slots)
        self._dossier, self._unsafe = Latest[Dossier](), Latest[Unsafe]()

    def dossier(self, certain: pd.DataFrame, cleared: pd.DataFrame) -> Dossier:
        return self._dossier.get(
            partial(Dossier, self._detector, self._uses, certain, cleared), certain, cleared
        )

    def unsafe(self, dossier: Dossier, vouched: frozenset[str]) -> Unsafe:
        return self._unsafe.get(partial(Unsafe, dossier, vouched), dossier, vouched)

    @cached_property
    def _uses(self) -> dict[str, Uses]:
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
        self.turns = draft.analysis.turns
        notes = self.curation.notes
        self._marks = {id: own.sensitive for id, own in notes.items() if own.sensitive is not None}
        self._shared, self._answers = _Shared(detector), Latest[Answers]()

    def after(self, draft: Draft) -> "Screen":
        """That of another draft of the same analysis. Verdicts outlast the edits that cannot change them."""
        new = Screen(draft, self.detector)
        new._shared = self._shared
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
        if MASK.search(phrase) or any(
            (*figures(phrase), *addresses(phrase), *self.dossier.suspects.find(phrase))
        ):
            return False
        return all(self.is_known(word, "user", True) for word in words_of(phrase))

    def is_known(self, word: str, speaker: str, must_recur: bool) -> bool:
        return word in self.vouched or self.dossier.vocabulary.has(word, speaker, must_recur)

    def unsafe_in(
        self, text: str, speaker: str, must_recur: bool, settled: Iterable[Found]
    ) -> Sequence[Found]:
        """The stretches of a sentence that cannot be exported as they stand, as `Unsafe` finds them."""
        rows = self.detector.rows_of(text)[:1].tolist() if speaker == "user" else []
        values = tuple(one for row in rows for one in self._listed_values(row, text))
        unsafe = self._shared.unsafe(self.dossier, self.vouched)
        return unsafe.find(text, speaker, must_recur, tuple(settled), values)

    def allows(self, slot: str, wording: str) -> bool:
        """Whether a slot may list a value or a synonym."""
        is_own = self.is_typed(wording) and not self._marks.get(slot)
        return is_own or fold(wording) in self.listed.get(slot, ())

    def answers(self, slots: Set[str]) -> Answers:
        """The turns that give some slots, not yet made safe."""
        return self._answers.get(partial(Answers, self.turns, self.curation.mentions, slots), slots)

    @cached_property
    def said(self) -> dict[str, list[str]]:
        """Some of each slot's values as users gave them, by id, not yet made safe."""
        first = self._given.groupby("candidate").head(_VALUES_READ)
        return {str(id): own.tolist() for id, own in first.groupby("candidate")["text"]}

    def is_typed(self, text: str) -> bool:
        return fold(text) in self._typed

    def personal_in(self, text: str) -> list[str]:
        """The parts of a text that are personal data in the corpus."""
        detector = self.detector
        if not any(self._marks.values()) and not detector.may_be_personal(text):
            return []  # Most edits need no census.
        said = (one for one in addresses(text) if detector.census.count(term(one.of(text))))
        private = (one for one in said if not detector.is_the_businesss(one.of(text), one.sort))
        parts = (one.of(text) for one in outermost([*self.dossier.suspects.find(text), *private]))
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
        findings = self.dossier.findings
        chance, is_secret = findings["chance"], findings["sort"].isin(SECRETS)
        certain = share_an_edge(given, findings[(chance == 1) | (is_secret & (chance >= LIKELY))])
        uses = given.assign(
            wording=folded(given["text"]),
            meant=folded(given["value"]),
            dialogue=self.detector.dialogues_of(given),
            chance=np.maximum(self.detector.chances(given), certain),
            is_own=self._are_the_customers(given),
        )
        # Folded, a mask no longer looks like one.
        masks = {fold(text) for text in given["text"].unique() if MASK.search(text)}
        by_slot = {
            str(id): frozenset({*own["wording"], *own["meant"]})
            if self._marks.get(str(id)) is False
            else self.dossier.listable(str(id), own[~own["is_own"]])
            for id, own in uses.groupby("candidate")
        }
        return {id: wordings - masks for id, wordings in by_slot.items()}

    @cached_property
    def vouched(self) -> frozenset[str]:
        """The words of listed values, but for those that are also some customer's."""
        words = {word for wording in self._all_listed for word in words_of(wording)}
        return frozenset(word for word in words if not self.dossier.suspects.get(word))

    @cached_property
    def dossier(self) -> Dossier:
        """The detector's findings, with personal slots' mentions made certain, and without cleared slots'."""
        # A name that was deleted from its slot, or merged into a harmless one, is still a name.
        both = (
            _with_sorts(self.curation.mentions, self.sensitive),
            _with_sorts(self.detector.analysis.candidates.mentions, self._induced),
        )
        cleared = self._given.loc[self._given["candidate"].map(self._marks).eq(False), ["turn", "start"]]
        return self._shared.dossier(pd.concat(both, ignore_index=True), cleared.reset_index(drop=True))

    def _listed_values(self, turn: int, text: str) -> Iterator[Found]:
        turns, *columns = self._mentions
        own = rows_with(turns, turn)
        for id, start, end in zip(*(column[own].tolist() for column in columns), strict=True):
            if fold(text[start:end]) in self.listed.get(id, ()):
                yield Found(start, end, "other")

    @cached_property
    def _mentions(self) -> list[np.ndarray]:
        return [self.curation.mentions[name].to_numpy() for name in ("turn", "candidate", "start", "end")]

    def _are_the_customers(self, mentions: pd.DataFrame) -> list[bool]:
        """Whether each has a word that is personal elsewhere in its dialogue, as a home town is."""
        findings = self.dossier.findings
        found = findings[(findings["chance"] >= LIKELY) & ~share_an_edge(findings, mentions)]
        words = cache(content_words)
        personal = {
            (dialogue, word)
            for dialogue, text in zip(found["dialogue"].tolist(), found["text"].tolist(), strict=True)
            for word in words(text)
        }
        said = zip(self.detector.dialogues_of(mentions).tolist(), mentions["text"].tolist(), strict=True)
        return [any((dialogue, word) in personal for word in words(text)) for dialogue, text in said]

    @cached_property
    def _induced(self) -> dict[str, Sort]:
        """The slots that were personal before any edit, unless another kind has since made them harmless."""
        old, now = self.detector.analysis.candidates, self.curation.items
        ids = (one.id for one in old.items if one.id not in self._listing or now[one.id].kind == one.kind)
        return self._shared.personal_slots(frozenset(ids))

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


def _with_sorts(mentions: pd.DataFrame, sorts: Mapping[str, Sort]) -> pd.DataFrame:
    """The places where the slots in `sorts` are given values, each with its `sort`."""
    own = mentions[mentions["candidate"].isin(list(sorts))].dropna()
    return own[["turn", "start", "end"]].assign(sort=own["candidate"].map(sorts).astype(object))
