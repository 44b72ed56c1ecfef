"""How often the tagger names the annotated frame, given where the targets are."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from slotlab.models.frames.choice import FrameChooser
from slotlab.models.frames.lexicon import Unit
from slotlab.models.frames.targets import options_at
from training.frames.examples import Target


class Documents(NamedTuple):
    """The targets of held-out documents, with their context vectors and their annotated units."""

    targets: list[Target]
    contexts: np.ndarray
    units: list[Unit]


def measure(chooser: FrameChooser, documents: Documents) -> dict[str, float]:
    """Percentages. The tagger gets a target's span only: it finds the lemma and part of speech itself."""
    lexicon, right, seen = chooser.lexicon, Counter[str](), Counter[str]()
    placed_contexts = chooser.model.place(documents.contexts.astype(np.float32))
    for (words, at, length), placed, unit in zip(
        documents.targets, placed_contexts, documents.units, strict=True
    ):
        options = options_at(lexicon, words, at)
        options = [option for option in options if option.length == length] or options
        senses = [lexicon.units[option.unit] for option in options]
        commonest = max(
            senses, key=lambda sense: (sense.fits(words[at].pos), sense.commonness()), default=None
        )
        borrowed = chooser.borrow(words, at, placed)
        chosen = chooser.choose(words, at, placed, options) if options else borrowed
        answers = {"all targets, tagger": chosen, "all targets, most frequent frame": commonest}
        if len({sense.frame for sense in senses}) > 1:
            answers |= {
                "ambiguous targets, tagger": chosen,
                "ambiguous targets, most frequent frame": commonest,
            }
        for name, answer in answers.items():
            seen[name] += 1
            right[name] += answer is not None and answer.frame == unit.frame
        if length == 1 and words[at].has_content and unit.lemma == words[at].lemma:
            # A word is never its own neighbour, so this is the back-off as if FrameNet lacked the lemma.
            seen["back-off answers"] += 1
            right["back-off answers"] += borrowed is not None
            seen["back-off is right"] += borrowed is not None
            right["back-off is right"] += borrowed is not None and borrowed.frame == unit.frame
    return {name: 100 * right[name] / seen[name] for name in seen}
