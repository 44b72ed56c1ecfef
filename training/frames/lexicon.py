"""The shipped lexicon: every lexical unit, with how often and in what company it was annotated."""

from collections import Counter

import pandas as pd

from slotlab.models.frames.lexicon import Unit
from training.frames.framenet import words_of


def build_lexicon(units: pd.DataFrame, targets: pd.DataFrame) -> dict[int, Unit]:
    """Units by FrameNet's id, counted over the training text and the exemplars alone."""
    particles = set(units.loc[units["pos"] == "prep", "lemma"]) | {"for", "about", "as", "like"}
    seen = targets[targets["part"].isin(["train", "exemplar"])]
    following = [
        next(iter(words_of(text[end:])), "") for text, end in zip(seen["text"], seen["end"], strict=True)
    ]
    uses = dict(tuple(seen.assign(following=following).groupby("unit")))
    lexicon = {}
    for key, lemma, pos, frame, noted in units[["lemma", "pos", "frame", "noted"]].itertuples():
        rows = uses.get(key)
        parts, forms, after = (
            Counter([] if rows is None else rows[column].tolist()) for column in ("part", "said", "following")
        )
        for word in words_of(noted):  # A particle that the entry itself names counts as always present.
            after[word] = parts.total() + 1
        lexicon[key] = Unit(
            lemma,
            pos,
            frame,
            in_text=parts["train"],
            exemplars=parts["exemplar"],
            forms=sorted(form for form, count in forms.items() if _inflects(form, lemma, count)),
            particles={word: after[word] for word in sorted(particles & after.keys())},
        )
    return lexicon


def _inflects(form: str, lemma: str, count: int) -> bool:
    """Whether what was annotated is another form of the lemma, rather than a slip in the span."""
    same_words = form.count(" ") == lemma.count(" ") and len(form) > 1
    return (
        form != lemma and same_words and (form.startswith(lemma[:-1]) or (count >= 3 and form[0] == lemma[0]))
    )
