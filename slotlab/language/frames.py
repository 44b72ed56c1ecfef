"""The frame tagger."""

from pathlib import Path

import pandas as pd

from slotlab.language.frame_lexicon import commonest_frame, lexicon
from slotlab.progress import Progress, silent


def tag_frames(
    texts: pd.Series, tokens: pd.DataFrame, cache: Path | None = None, progress: Progress = silent
) -> pd.DataFrame:
    """A row for each word that evokes a frame."""
    rows = []
    following = tokens["lemma"].shift(-1).where(tokens["key"].shift(-1) == tokens["key"], "")
    text_of = texts.to_dict()
    for token, after in zip(tokens.itertuples(), following, strict=True):
        if token.pos in {"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"} or token.tag == "MD":
            frame = commonest_frame(token.lemma, token.pos, after if after in lexicon().particles else None)
            if frame:
                said = text_of[token.key][token.start : token.end]
                rows.append((token.key, token.start, token.end, said, token.lemma, frame, 1.0))
    return pd.DataFrame(rows, columns=["key", "start", "end", "text", "lemma", "frame", "confidence"])
