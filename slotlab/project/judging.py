"""A project's rankings and decoders, put to the papers' metrics."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from slotlab.corpus.model import Corpus
from slotlab.decoding.decode import decode
from slotlab.evaluation.evaluate import Evaluation, compared_settings, evaluate
from slotlab.evaluation.labels import read_labels, read_mapping
from slotlab.ontology.draft import Draft
from slotlab.progress import Progress
from slotlab.project.records import State


def judge(
    draft: Draft,
    state: State,
    labels: str | Path | None,
    mapping: str | Path | None,
    corpus: Corpus | None,
    own_corpus: Callable[[], Corpus],
    progress: Progress,
) -> Evaluation:
    """Slots below the cut take part too: it is the ranking that is judged, not the cut."""
    truth = None if labels is None else read_labels(Path(labels))
    references = None if mapping is None else read_mapping(Path(mapping))
    names = {item.id: item.name for item in draft.candidates.items if item.role == "slot"}

    decoded = None
    if truth:
        turns = (corpus or own_corpus()).turns
        labelled = {turn.dialogue for turn in turns if str(turn.id) in truth}
        chosen = Corpus(tuple(turn for turn in turns if turn.dialogue in labelled))
        found = decode(draft, chosen, names, own_corpus, progress)
        decoded = {str(turn.id): {slot.slot for slot in turn.slots} for turn in found}

    rankings, compared = {}, compared_settings(state.settings)
    for done, (label, settings) in enumerate(compared.items()):
        progress("Ranking", done, len(compared))
        rankings[label] = [names[id] for id in draft.ranking(settings).order if id in names]
    evaluation = evaluate(rankings, decoded=decoded, labels=truth, mapping=references)
    return replace(evaluation, settings={label: dict(settings) for label, settings in compared.items()})
