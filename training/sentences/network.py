"""MiniLM with a weight for each piece, so that a request outweighs the chatter around it."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from slotlab.acts import ACTS
from slotlab.models.encoder import WIDTH
from training.minilm import Backbone, Layer, attention
from training.to_onnx import Graph

ACT_GAIN = 5
"""Unit vectors have small parts, from which a head would learn slowly."""
_DROPOUT = 0.05
_BATCHES_MEASURED = 100


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.backbone = Backbone()
        self.salience = nn.Linear(WIDTH, 1)
        nn.init.zeros_(self.salience.weight)
        self.acts = nn.Linear(WIDTH, len(ACTS["agent"]))

    def forward(self, rows: Sequence[Sequence[int]]) -> Tensor:
        """A unit vector a row. A contrastive batch mixes lengths, so its rows are laid end to end."""
        order = sorted(range(len(rows)), key=lambda row: len(rows[row]))
        lengths = [len(rows[row]) for row in order]
        pieces = torch.tensor([piece for row in order for piece in rows[row]])
        places = torch.tensor([place for length in lengths for place in range(length)])
        masks = [
            pad_sequence([torch.ones(length, dtype=torch.bool) for length in alike], batch_first=True)
            for _, alike in groupby(lengths, int.bit_length)
        ]
        backbone = self.backbone
        states = backbone.norm(backbone.pieces(pieces) + backbone.positions[places])
        states = functional.dropout(states, _DROPOUT, self.training)
        for layer in backbone.layers:
            states = _through(layer, states, masks)
        weighted = self.weighted(states)
        owners = torch.tensor(order).repeat_interleave(torch.tensor(lengths))
        return functional.normalize(weighted.new_zeros(len(rows), WIDTH).index_add(0, owners, weighted))

    def weighted(self, states: Tensor) -> Tensor:
        return states.float() * self.salience(states).float().sigmoid()

    def act_head(self) -> dict[str, np.ndarray]:
        weights, biases = (part.detach().numpy() for part in (self.acts.weight, self.acts.bias))
        return {"act_weights": ACT_GAIN * weights, "act_biases": biases}

    def write_onnx(self, path: Path, typical: Sequence[Tensor]) -> None:
        """The graph gives each piece's weighted vector."""
        graph = Graph(self.backbone, map(self.backbone.embed, typical[:_BATCHES_MEASURED]))
        states = graph.layers(graph.embed("pieces"))
        weighted = graph.add("Mul", states, graph.add("Sigmoid", graph.linear(self.salience, states)))
        graph.save(path, ["pieces"], [weighted])


def _through(layer: Layer, states: Tensor, masks: list[Tensor]) -> Tensor:
    """Only attention needs padding, and it gets rows of like length: one of `masks` at a time."""
    attended = []
    parts = layer.attend(states).split([int(mask.sum()) for mask in masks])
    for part, mask in zip(parts, masks, strict=True):
        padded = part.new_zeros(*mask.shape, part.shape[-1])
        padded[mask] = part
        attended.append(attention(padded, mask)[mask])
    return layer.after_attention(states, torch.cat(attended))
