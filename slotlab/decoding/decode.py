"""New turns as intents, slots and values of the curated ontology."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pandas as pd
from pydantic_core import to_json

from slotlab.corpus.model import Corpus, Speaker
from slotlab.decoding.corrections import corrected
from slotlab.induction.tagging import TaggedCorpus, tag_corpus
from slotlab.ontology.draft import Draft
from slotlab.ontology.schema import Ontology
from slotlab.progress import Progress, silent


@dataclass(frozen=True, slots=True)
class DecodedSlot:
    slot: str
    text: str
    """As it was said."""
    value: str | None
    """None where the user asks for the slot."""
    start: int | None
    """In characters; None where the words come from a lower hypothesis of the recogniser."""
    end: int | None
    confidence: float


@dataclass(frozen=True, slots=True)
class DecodedTurn:
    id: str
    slots: tuple[DecodedSlot, ...] = ()
    speaker: Speaker = "user"
    intent: str | None = None
    """A user's turn has the name of an exported intent, or None."""
    step: str | None = None
    """An agent's turn has the name of an exported step, or None."""

    def json(self) -> bytes:
        """As one line of JSON Lines, without its line break."""
        return to_json(self, exclude={"speaker", "step" if self.speaker == "user" else "intent"})


def decode(
    draft: Draft,
    corpus: Corpus,
    names: Mapping[str, str],
    trained_on: Callable[[], Corpus],
    progress: Progress = silent,
    public: Ontology | None = None,
    all_turns: bool = False,
) -> Iterator[DecodedTurn]:
    """Each user turn of `corpus`, in order, with the slots that `names` has a name for, by id.

    Intents are those of `public`. With `all_turns`, agents' turns come too.
    The decoders know the candidates as they were induced; the edits are then done to what they find.
    """
    new = tag_corpus(corpus, draft.analysis.models.tagger, progress, draft.workbench.readings)
    with ThreadPoolExecutor(1) as beside:  # Intents are a network's work, and slots the interpreter's.
        classified = beside.submit(_intents, draft, new.turns, public) if public and len(new.turns) else None
        slots = _slots(draft, new, names, trained_on, progress) if len(new.turns) else {}
    intents = classified.result() if classified else {}
    steps = _steps(draft, corpus, public) if public and all_turns else {}
    return (
        DecodedTurn(turn.id, tuple(slots.get(row, ())), turn.speaker, intents.get(row), steps.get(row))
        for row in corpus.order or range(len(corpus.turns))
        if (turn := corpus.turns[row]).speaker == "user" or all_turns
    )


def _intents(draft: Draft, turns: pd.DataFrame, public: Ontology) -> dict[int, str]:
    """By place in the corpus."""
    ids = draft.curated_intents.classify(turns)["intent"]
    found = ids.set_axis(turns["row"]).map({intent.id: intent.name for intent in public.intents}).dropna()
    return dict(zip(found.index.tolist(), found.tolist(), strict=True))


def _steps(draft: Draft, corpus: Corpus, public: Ontology) -> dict[int, str | None]:
    """By place in the corpus."""
    said = [(row, turn.text) for row, turn in enumerate(corpus.turns) if turn.speaker == "agent"]
    names = {step.id: step.name for step in public.steps}
    deeds = draft.design.deeds(pd.DataFrame(said, columns=["row", "text"]))
    return {deed.row: names.get(deed.step) for deed in deeds}


def decoded_mentions(
    draft: Draft,
    new: TaggedCorpus,
    names: Mapping[str, str],
    trained_on: Callable[[], Corpus],
    progress: Progress,
) -> pd.DataFrame:
    """The mentions in some turns of the slots that `names` has, as the edits leave them."""
    analysis = draft.analysis
    mentions = analysis.source.find_mentions(analysis, trained_on, new, draft.workbench.cache, progress)
    mentions = corrected(draft, mentions, new, names)
    return mentions[mentions["candidate"].isin(list(names))]


def _slots(
    draft: Draft,
    new: TaggedCorpus,
    names: Mapping[str, str],
    trained_on: Callable[[], Corpus],
    progress: Progress,
) -> dict[int, list[DecodedSlot]]:
    """By place in the corpus."""
    turns, mentions = new.turns, decoded_mentions(draft, new, names, trained_on, progress)
    found = defaultdict(list)
    rows = turns["row"].to_numpy()[mentions["turn"].to_numpy(int)].tolist()
    columns = (
        mentions[name].tolist() for name in ("candidate", "text", "value", "start", "end", "confidence")
    )
    for row, id, text, value, start, end, confidence in zip(rows, *columns, strict=True):
        start, end = (start, end) if start >= 0 else (None, None)
        meaning = value if isinstance(value, str) else None
        found[row].append(DecodedSlot(names[id], text, meaning, start, end, round(confidence, 3)))
    return found
