"""Fits the light head: first context against senses, then its mixture with the lexicon's evidence."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, normalize
from torch.nn.utils.rnn import pad_sequence

from slotlab.models.encoder import WIDTH
from slotlab.models.frames.lexicon import Lexicon
from slotlab.models.frames.model import CONTEXT_WIDTH, FrameModel, lexical_evidence
from slotlab.models.frames.targets import options_at
from training.frames.accuracy import Documents

SPACE, HIDDEN = 128, 384
EPOCHS, BATCH, DROPOUT = 5, 512, 0.2


class Head(nn.Module):
    """A sense is its frame's vector plus a map of its definition, so that unseen senses have a place too."""

    def __init__(self, frames: Tensor, definitions: Tensor) -> None:
        super().__init__()
        self.frames, self.definitions = frames, normalize(definitions - definitions.mean(0))
        sums = torch.zeros(int(frames.max()) + 1, WIDTH).index_add(0, frames, self.definitions)
        self.frame_definitions = normalize(sums)
        self.direct = nn.Linear(CONTEXT_WIDTH, SPACE, bias=False)
        self.hidden = nn.Linear(CONTEXT_WIDTH, HIDDEN, bias=False)
        self.output = nn.Linear(HIDDEN, SPACE, bias=False)
        self.of_frame = nn.Linear(WIDTH, SPACE, bias=False)
        self.of_unit = nn.Linear(WIDTH, SPACE, bias=False)
        self.own = nn.Parameter(torch.zeros(len(sums), SPACE))

    def frame_vectors(self) -> Tensor:
        return self.own + self.of_frame(self.frame_definitions)

    def senses(self) -> Tensor:
        return self.frame_vectors()[self.frames] + self.of_unit(self.definitions)

    def loss(self, contexts: Tensor, units: Tensor, rivals: Tensor) -> Tensor:
        """Against the lemma's other senses, and against all frames so that unambiguous words teach too."""
        contexts = dropout(contexts, DROPOUT)
        placed = self.direct(contexts) + self.output(dropout(self.hidden(contexts).relu(), DROPOUT))
        by_frame = placed @ self.frame_vectors().T
        rows, columns = (rivals >= 0).nonzero(as_tuple=True)
        rival = rivals[rows, columns]
        by_unit = ((placed @ self.of_unit.weight)[rows] * self.definitions[rival]).sum(1)
        scores = torch.full(rivals.shape, -1e4).index_put(
            (rows, columns), by_frame[rows, self.frames[rival]] + by_unit
        )
        right = (rivals == units[:, None]).int().argmax(1)
        return cross_entropy(scores, right) + 0.3 * cross_entropy(by_frame, self.frames[units])


def fit_head(
    lexicon: Lexicon, definitions: np.ndarray, contexts: np.ndarray, units: np.ndarray
) -> dict[str, np.ndarray]:
    """`units`, places in the lexicon, label the `contexts`. `definitions` has a vector a unit."""
    torch.manual_seed(0)
    frames = np.unique([unit.frame for unit in lexicon.units], return_inverse=True)[1]
    head = Head(torch.tensor(frames), torch.tensor(definitions).float())
    rivals = [torch.tensor(lexicon.find(unit.lemma)) for unit in lexicon.units]
    rivals = pad_sequence(rivals, batch_first=True, padding_value=-1)
    inputs, labels = torch.from_numpy(contexts), torch.from_numpy(units)
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.1, fused=True)
    steps = EPOCHS * -(-len(labels) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps, pct_start=0.1)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(labels)).split(BATCH):
            optimiser.zero_grad()
            head.loss(inputs[batch].float(), labels[batch], rivals[labels[batch]]).backward()
            optimiser.step()
            schedule.step()
    layers = {name: getattr(head, name).weight.T for name in ("direct", "hidden", "output")}
    return {name: weights.detach().numpy() for name, weights in (layers | {"senses": head.senses()}).items()}


def fit_mixture(lexicon: Lexicon, model: FrameModel, held_out: Sequence[Documents]) -> np.ndarray:
    """The few weights that trade context against the lexicon's counts, on text that taught neither."""
    evidence, right = [], []
    for targets, contexts, units in held_out:
        for (words, at, _), placed, unit in zip(targets, model.place(contexts), units, strict=True):
            options = options_at(lexicon, words, at)
            places = [option.unit for option in options]
            matches = np.array([lexicon.units[place].frame == unit.frame for place in places])
            if matches.any():
                fit = model.senses[places] @ placed
                evidence.append(np.column_stack([fit, lexical_evidence(lexicon, words, at, options)]))
                right.append(matches)

    def padded(arrays: Sequence[np.ndarray]) -> Tensor:
        return pad_sequence([torch.tensor(array) for array in arrays], batch_first=True)

    columns, is_right, is_option = (
        padded(evidence),
        padded(right),
        padded([np.ones_like(row) for row in right]),
    )
    weights = torch.zeros(columns.shape[-1], requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        chances = (columns @ weights).masked_fill(~is_option, -1e4).log_softmax(1)
        value = 0.5 * weights.square().sum() - chances.masked_fill(~is_right, -1e4).logsumexp(1).sum()
        value.backward()
        return value

    optimiser.step(loss)
    return weights.detach().numpy()
