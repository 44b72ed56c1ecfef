"""The papers' candidates: the frames that a corpus evokes most often."""

from pathlib import Path

import pandas as pd

from slotlab.candidates.model import Candidate, Candidates
from slotlab.language.frames import tag_frames
from slotlab.progress import Progress, silent


def frame_candidates(
    turns: pd.DataFrame,
    tokens: pd.DataFrame,
    max_frames: int,
    cache: Path | None = None,
    progress: Progress = silent,
) -> Candidates:
    """The `max_frames` commonest frames, each a slot whose values are the lemmas that evoke it."""
    return commonest_candidates(frame_mentions(turns, tokens, cache, progress), max_frames)


def commonest_candidates(mentions: pd.DataFrame, max_frames: int) -> Candidates:
    """The frames with the most mentions; ties go by name."""
    counts = mentions["candidate"].value_counts().sort_index().sort_values(ascending=False, kind="stable")
    frames = counts.index[:max_frames].tolist()
    items = tuple(Candidate(id=frame, name=frame, type=frame) for frame in frames)
    return Candidates(items, mentions[mentions["candidate"].isin(frames)].reset_index(drop=True))


def frame_mentions(
    turns: pd.DataFrame, tokens: pd.DataFrame, cache: Path | None = None, progress: Progress = silent
) -> pd.DataFrame:
    """A mentions table of every frame in `turns`. A frame's name is its id."""
    texts = turns.drop_duplicates("key").set_index("key")["text"]
    targets = tag_frames(texts, tokens, cache, progress).rename(
        columns={"lemma": "value", "frame": "candidate"}
    )
    mentions = pd.DataFrame({"turn": turns.index, "key": turns["key"].to_numpy()}).merge(targets, on="key")
    columns = ["turn", "start", "end", "text", "value", "confidence", "candidate"]
    return mentions.sort_values(["turn", "start"], ignore_index=True)[columns]
