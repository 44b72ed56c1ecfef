"""What ships beside the network: its head for agents' acts, and the bank of intents' names.

`python -m training.sentences.tables` makes the bank again, for the network that is shipped.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.english import manifest
from slotlab.english.intents import ANSWERING
from slotlab.induction.intents.classify import centres, nearest
from slotlab.models.english import english_models
from slotlab.models.protocols import SentenceEncoder
from slotlab.models.readings import packed_vectors, unit_vectors
from slotlab.names import snake_case, spoken
from training.dialogues import Domain
from training.sentences.examples import answer_label, turns_of
from training.sentences.names import better_names, read_catalogue
from training.written import read_written

_NAMES_A_VERB, _USES_OF_A_VERB, _BUSINESSES_AN_ANSWER = 10, 3, 8
_TEXTS_A_NAME, _TEXTS_WEIGHT = 80, 2
"""The middle of a name's requests counts for up to so much more than the name's own words."""
_SYNONYMOUS = 0.86
"""The cosine at which a business's own name is only another word for one in the catalogue."""
_COLUMNS = ["name", "business", "text"]


def write_tables(
    head: Mapping[str, np.ndarray], written: Sequence[Domain], encoder: SentenceEncoder, path: Path
) -> None:
    catalogue, answers = read_catalogue(), _answers(written)
    uses = pd.concat([_requests(written), answers]).sample(frac=1, random_state=0)
    uses = pd.concat([catalogue["text"].explode().reset_index(), uses]).groupby("name").head(_TEXTS_A_NAME)
    bank = catalogue.join(uses.groupby("name")["business"].nunique(), how="right").fillna("")
    vectors, is_catalogued = _places(uses, encoder), bank.index.isin(catalogue.index)
    is_novel = nearest(vectors, vectors[is_catalogued]).fit < _SYNONYMOUS
    kept = is_catalogued | is_novel | bank.index.isin(answers["name"])
    arrays = {
        "names": np.array(bank.index[kept].tolist()),
        "businesses": bank["business"][kept].to_numpy(np.int16),
        "topics": np.array(bank["topic"][kept].tolist()),
        "descriptions": np.array(bank["description"][kept].tolist()),
        "vectors": packed_vectors(vectors[kept]),
    }
    np.savez_compressed(path, allow_pickle=False, **arrays, **head)


def _places(uses: pd.DataFrame, encoder: SentenceEncoder) -> np.ndarray:
    """A vector for each name, in their order."""
    owners, names = pd.factorize(uses["name"], sort=True)
    counts, middles = np.bincount(owners)[:, None], centres(encoder.embed(uses["text"].tolist()), owners)
    words = encoder.embed([spoken(name) for name in names])
    return unit_vectors(words + _TEXTS_WEIGHT * counts / (counts + 1) * middles)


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


if __name__ == "__main__":
    with np.load(manifest.SENTENCE_TABLES) as shipped:
        act_head = {name: shipped[name] for name in ("act_weights", "act_biases")}
    write_tables(act_head, read_written(), english_models().sentences, manifest.SENTENCE_TABLES)
