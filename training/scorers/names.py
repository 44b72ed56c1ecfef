"""The bank of slot names."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from slotlab.models.protocols import Encoder
from slotlab.models.readings import packed_vectors
from slotlab.names import spoken
from training.dialogues import Domain


def write_names(domains: Iterable[Domain], encoder: Encoder, path: Path) -> None:
    """Only completely labelled domains count: the names of the others are programmers' parameters."""
    businesses = Counter(name for domain in domains if domain.is_complete for name in domain.slots)
    names = sorted(name for name in businesses if not any(map(str.isdigit, name)))
    vectors = packed_vectors(encoder.embed([spoken(name) for name in names]))
    np.savez_compressed(path, names=names, businesses=[businesses[name] for name in names], vectors=vectors)
