"""Mentions of an analysis's value slots in new turns."""

import pandas as pd

from slotlab.candidates.model import Candidates
from slotlab.candidates.values.finder import Finder
from slotlab.candidates.values.source import as_mentions
from slotlab.candidates.values.spans import plain, tag_turns
from slotlab.corpus.model import Corpus
from slotlab.corpus.table import user_turns
from slotlab.progress import Progress, silent


def find_mentions(candidates: Candidates, corpus: Corpus, progress: Progress = silent) -> pd.DataFrame:
    """A table like `Candidates.mentions`, whose `turn` is a row of `user_turns(corpus)`.

    A phrase that the analysis never met is its own value.
    """
    turns = user_turns(corpus)
    found = Finder.of(candidates.arrays)(tag_turns(turns, progress=progress), turns)
    found = found.assign(candidate=candidates.arrays["ids"][found["group"]]).query("candidate != ''")
    seen = candidates.mentions.dropna(subset="value").drop_duplicates(["candidate", "text"])
    known = dict(
        zip(zip(seen["candidate"], map(plain, seen["text"]), strict=True), seen["value"], strict=True)
    )
    keys = zip(found["candidate"], found["phrase"], strict=True)
    values = [known.get(key, text) for key, text in zip(keys, found["text"], strict=True)]
    return as_mentions(found, pd.Series(values, found.index))
