"""What ships beside the network: its head for agents' acts, and the bank of intents' names."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from slotlab.english.intents import ANSWERING
from slotlab.models.protocols import SentenceEncoder
from slotlab.models.readings import packed_vectors
from slotlab.names import snake_case, spoken
from training.dialogues import Domain
from training.sentences.examples import answer_label, turns_of
from training.sentences.network import ACT_GAIN, Network

_NAMES_A_VERB, _USES_OF_A_VERB, _BUSINESSES_AN_ANSWER = 10, 3, 8


def write_tables(network: Network, written: Sequence[Domain], encoder: SentenceEncoder, path: Path) -> None:
    businesses = _intents(written) + _answers(written)
    names = sorted(businesses)
    vectors = encoder.embed([spoken(name) for name in names])
    np.savez_compressed(
        path,
        names=np.array(names),
        businesses=np.array([businesses[name] for name in names], np.int16),
        vectors=packed_vectors(vectors),
        act_weights=ACT_GAIN * network.acts.weight.detach().numpy(),
        act_biases=network.acts.bias.detach().numpy(),
    )


def _intents(written: Sequence[Domain]) -> Counter[str]:
    """How many businesses have each name that opens with a verb: one that many do, or that follows "to"."""
    requests = [
        [turn for turn in turns_of([one]) if turn.speaker == "user" and turn.about] for one in written
    ]
    businesses = Counter(name for own in requests for name in {turn.about[0] for turn in own})
    opens = Counter(name.partition("_")[0] for name in businesses)
    follows = Counter(
        word for own in requests for turn in own for word in re.findall(r"\bto (\w+)", turn.text)
    )
    verbs = {word for word in opens if opens[word] >= _NAMES_A_VERB or follows[word] >= _USES_OF_A_VERB}
    return Counter(
        {name: count for name, count in businesses.items() if "_" in name and name.partition("_")[0] in verbs}
    )


def _answers(written: Sequence[Domain]) -> Counter[str]:
    """A list of utterances may have answers among its intents."""
    labels = (label for one in written for label in set(map(answer_label, turns_of([one]))) if label)
    businesses = Counter(snake_case(label.name) for label in labels if label.name.startswith(ANSWERING))
    return Counter({name: count for name, count in businesses.items() if count >= _BUSINESSES_AN_ANSWER})
