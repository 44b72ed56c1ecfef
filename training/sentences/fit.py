"""Contrastive training: a turn is drawn to others of its label, and to that label's name."""

from collections.abc import Mapping, Sequence
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from slotlab.acts import ACTS
from slotlab.models.encoder import WIDTH
from slotlab.models.pieces import WordPieces
from slotlab.models.sentences import sentence_pieces
from training.minilm import Backbone, fast_arithmetic
from training.sentences.examples import SHARES, Collection, Item
from training.sentences.network import ACT_GAIN, Network

_RATES = {"backbone": 6e-5, "salience": 2e-3, "acts": 1e-2}
_WARM_UP, _COOL_DOWN = 0.04, 0.7
_TEMPERATURE = 0.07
_RELATED, _DOUBTFUL, _SYNONYMOUS = 0.6, 0.72, 0.89
"""Cosines between two names. Each business words its own, so unlike names may be one intent."""
_ACT_WEIGHT = 0.5
_KEPT = 0.6
"""Of the way that the weights have come. All the way, they group unseen trades' requests worse."""


def fit(
    network: Network, collections: Mapping[str, Collection], word_pieces: WordPieces, steps: int, seed: int
) -> None:
    random, names = Random(seed), _NameVectors(word_pieces)
    groups = [{"params": getattr(network, part).parameters(), "lr": rate} for part, rate in _RATES.items()]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / steps / _WARM_UP, 1, (1 - step / steps) / _COOL_DOWN)
    )
    network.train()
    for source in random.choices(list(SHARES), list(SHARES.values()), k=steps):
        items = collections[source].batch(random)
        with fast_arithmetic():
            vectors = network([sentence_pieces(item.text, word_pieces) for item in items])
        loss = _contrast(vectors, items, names.of(items)) + _ACT_WEIGHT * _act_loss(network, vectors, items)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        schedule.step()
    network.eval()


def temper(network: Network) -> None:
    """Take the backbone part of the way back to its pretrained weights."""
    with torch.no_grad():
        for tuned, first in zip(network.backbone.parameters(), Backbone().parameters(), strict=True):
            tuned.copy_(first.lerp(tuned, _KEPT))


class _NameVectors:
    """The untrained network's vectors of the labels' names, which tell how alike two labels are."""

    def __init__(self, word_pieces: WordPieces) -> None:
        self._network, self._word_pieces = Network().eval(), word_pieces
        self._known: dict[str, Tensor] = {}

    def of(self, items: Sequence[Item]) -> Tensor:
        """A label without a name is like no other."""
        if new := sorted({item.text for item in items if item.is_name} - self._known.keys()):
            with torch.no_grad(), fast_arithmetic():
                vectors = self._network([sentence_pieces(name, self._word_pieces) for name in new])
            self._known.update(zip(new, vectors, strict=True))
        return torch.stack([self._known.get(item.label.name, torch.zeros(WIDTH)) for item in items])


def _contrast(vectors: Tensor, items: Sequence[Item], names: Tensor) -> Tensor:
    same = torch.tensor([[one.label == other.label for other in items] for one in items])
    likeness = torch.where(same, 1, names @ names.T)
    ignored = torch.eye(len(items), dtype=torch.bool) | ((likeness > _DOUBTFUL) & (likeness < _SYNONYMOUS))
    wanted = (((likeness - 1) / _TEMPERATURE).exp() * (likeness > _RELATED)).masked_fill(ignored, 0)
    odds = (vectors @ vectors.T / _TEMPERATURE).masked_fill(ignored, -1e4)
    paired = same.sum(dim=1) > 1
    return functional.cross_entropy(odds[paired], functional.normalize(wanted[paired], p=1))


def _act_loss(network: Network, vectors: Tensor, items: Sequence[Item]) -> Tensor | int:
    acts = {
        row: ACTS["agent"].index(item.label.act)
        for row, item in enumerate(items)
        if item.label.act and not item.is_name
    }
    if not acts:
        return 0
    odds = network.acts(ACT_GAIN * vectors[list(acts)])
    return functional.cross_entropy(odds, torch.tensor(list(acts.values())))
