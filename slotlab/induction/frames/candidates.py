"""The papers' candidates: the frames that a corpus evokes most often."""

from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.batches import Job, run_jobs
from slotlab.induction.mentions import as_mentions
from slotlab.induction.model import Candidate, Candidates
from slotlab.models.protocols import FrameTagger
from slotlab.progress import Progress, silent


def commonest_candidates(mentions: pd.DataFrame, max_frames: int) -> Candidates:
    """The frames with the most mentions, each a slot whose values are the lemmas that evoke it."""
    counts = mentions["candidate"].value_counts().sort_index().sort_values(ascending=False, kind="stable")
    frames = counts.index[:max_frames].tolist()
    items = tuple(Candidate(id=frame, name=frame, type=frame) for frame in frames)
    return Candidates(items, mentions[mentions["candidate"].isin(frames)].reset_index(drop=True))


def frame_mentions(
    turns: pd.DataFrame,
    tokens: pd.DataFrame,
    tagger: FrameTagger,
    cache: Path | None = None,
    progress: Progress = silent,
) -> pd.DataFrame:
    """Mentions of every frame in `turns`, whose `tokens` are sorted by key. A frame's name is its id."""
    texts = turns.drop_duplicates("key").set_index("key")["text"]
    job = Job("frames", tagger.tag, pd.DataFrame({"text": texts, "parse": _parses(texts.index, tokens)}))
    (targets,) = run_jobs([job], "Finding frames", cache, progress)
    found = pd.DataFrame({"turn": turns.index, "key": turns["key"].to_numpy()}).merge(targets, on="key")
    return as_mentions(found.rename(columns={"lemma": "value", "frame": "candidate"}))


def _parses(keys: pd.Index, tokens: pd.DataFrame) -> pd.Series:
    """Each text's tokens, as a view of one record array."""
    firsts, lasts = (tokens["key"].searchsorted(keys, side) for side in ("left", "right"))
    columns = {name: _compact(tokens[name]) for name in tokens.columns.drop("key")}
    packed = np.rec.fromarrays(columns.values(), [(name, column.dtype) for name, column in columns.items()])
    views = map(packed.view(np.ndarray).__getitem__, map(slice, firsts, lasts))
    return pd.Series(np.fromiter(views, object, len(keys)), keys)


def _compact(column: pd.Series) -> np.ndarray:
    """A column in which equal strings are one object."""
    codes, distinct = column.factorize()
    return np.asarray(distinct)[codes]
