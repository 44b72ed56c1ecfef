"""Fit a perceptron to weighted rows of evidence."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from slotlab.models.scorers import Perceptron

STEPS, BATCH, PANEL = 2000, 256, 3
DROPOUT, DECAY = 0.05, 0.003


class Rows(NamedTuple):
    evidence: np.ndarray
    targets: np.ndarray
    weights: np.ndarray

    def scaled(self, total: float) -> "Rows":
        return self._replace(weights=total * self.weights / max(self.weights.sum(), 1e-9))

    @classmethod
    def join(cls, parts: Sequence["Rows"]) -> "Rows":
        parts = [part for part in parts if len(part.targets)] or [cls(*np.empty((3, 0)))]
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def fit_panel(rows: Rows, hidden: int, seed: int) -> Perceptron:
    """Perceptrons from different seeds disagree on close cases, so several are averaged into one."""
    members = [_fit(rows, hidden, seed + number) for number in range(PANEL)]
    inner, inner_bias, output, direct, bias = zip(*members, strict=True)
    averaged = np.hstack(output) / PANEL, np.mean(direct, axis=0), np.mean(bias, axis=0)
    return Perceptron(np.hstack(inner), np.hstack(inner_bias), *averaged)


def _fit(rows: Rows, hidden: int, seed: int) -> Perceptron:
    """Evidence is dropped at random, so that no verdict leans on a kind that some corpora lack."""
    torch.manual_seed(seed)
    mean, spread = rows.evidence.mean(axis=0), rows.evidence.std(axis=0) + 1e-3
    evidence = torch.tensor((rows.evidence - mean) / spread, dtype=torch.float32)
    targets = torch.tensor(rows.targets, dtype=torch.float32)
    inner, outer, direct = (
        nn.Linear(len(mean), hidden),
        nn.Linear(hidden, 1, bias=False),
        nn.Linear(len(mean), 1),
    )
    groups = [
        {"params": [inner.weight, outer.weight], "weight_decay": DECAY / 10},
        {"params": [direct.weight], "weight_decay": DECAY},
        {"params": [inner.bias, direct.bias]},
    ]
    optimiser = torch.optim.Adam(groups, lr=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, STEPS)
    for batch in torch.multinomial(torch.tensor(rows.weights), STEPS * BATCH, replacement=True).view(
        STEPS, BATCH
    ):
        seen = functional.dropout(evidence[batch], DROPOUT)
        odds = (outer(inner(seen).tanh()) + direct(seen))[:, 0]
        optimiser.zero_grad()
        functional.binary_cross_entropy_with_logits(odds, targets[batch]).backward()
        optimiser.step()
        schedule.step()

    def unscaled(layer: nn.Linear) -> tuple[np.ndarray, np.ndarray]:
        weight = layer.weight.detach().numpy() / spread
        return weight.T, layer.bias.detach().numpy() - weight @ mean

    direct_weight, bias = unscaled(direct)
    return Perceptron(*unscaled(inner), outer.weight.detach().numpy()[0], direct_weight[:, 0], bias)
