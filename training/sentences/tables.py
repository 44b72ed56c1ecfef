"""What ships beside the network: its head for agents' acts, and the bank of intents' names."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.english.intents import ANSWERING
from slotlab.induction.intents.classify import centres
from slotlab.models.protocols import SentenceEncoder
from slotlab.models.readings import packed_vectors
from slotlab.names import snake_case, spoken
from training.dialogues import Domain
from training.sentences.examples import answer_label, turns_of
from training.sentences.names import better_names
from training.sentences.network import ACT_GAIN, Network

_NAMES_A_VERB, _USES_OF_A_VERB, _BUSINESSES_AN_ANSWER = 10, 3, 8
_TEXTS_A_NAME, _TEXTS_WEIGHT = 80, 2
"""The middle of a name's requests counts for up to so much more than the name's own words."""
_COLUMNS = ["name", "business", "text"]


def write_tables(network: Network, written: Sequence[Domain], encoder: SentenceEncoder, path: Path) -> None:
    uses = pd.concat([_requests(written), _answers(written)])
    businesses = uses.groupby("name")["business"].nunique()
    examples = uses.sample(frac=1, random_state=0).groupby("name").head(_TEXTS_A_NAME)
    owners = businesses.index.get_indexer(pd.Index(examples["name"]))
    counts = np.bincount(owners)[:, None]
    middles = centres(encoder.embed(examples["text"].tolist()), owners)
    words = encoder.embed([spoken(name) for name in businesses.index])
    np.savez_compressed(
        path,
        names=np.array(businesses.index.tolist()),
        businesses=businesses.to_numpy(np.int16),
        vectors=packed_vectors(words + _TEXTS_WEIGHT * counts / (counts + 1) * middles),
        act_weights=ACT_GAIN * network.acts.weight.detach().numpy(),
        act_biases=network.acts.bias.detach().numpy(),
    )


def _requests(written: Sequence[Domain]) -> pd.DataFrame:
    """Those whose name opens with a verb: one that many names do, or that follows "to"."""
    rows = [
        (better_names().get(turn.about[0], turn.about[0]), business, turn.text)
        for business, domain in enumerate(written)
        for turn in turns_of([domain])
        if turn.speaker == "user" and turn.about
    ]
    opens = Counter(name.partition("_")[0] for name in {name for name, _, _ in rows})
    follows = Counter(word for _, _, text in rows for word in re.findall(r"\bto (\w+)", text))
    verbs = {word for word in opens if opens[word] >= _NAMES_A_VERB or follows[word] >= _USES_OF_A_VERB}
    return pd.DataFrame(
        [row for row in rows if "_" in row[0] and row[0].split("_")[0] in verbs], columns=_COLUMNS
    )


def _answers(written: Sequence[Domain]) -> pd.DataFrame:
    """A list of utterances may have answers among its intents."""
    rows = [
        (snake_case(label.name), business, turn.text)
        for business, domain in enumerate(written)
        for turn in turns_of([domain])
        if (label := answer_label(turn)) and label.name.startswith(ANSWERING)
    ]
    table = pd.DataFrame(rows, columns=_COLUMNS)
    return table[table.groupby("name")["business"].transform("nunique") >= _BUSINESSES_AN_ANSWER]
