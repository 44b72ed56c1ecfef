"""Fine-tune the tagger."""

import random
import sys
from collections import Counter

import torch
from torch import nn

from slotlab.models.encoder import MiniLM
from slotlab.models.sessions import equal_length_batches
from slotlab.models.tagger_input import Window, windows
from training.dialogues import Domain
from training.tagger.examples import weighted_examples
from training.tagger.loss import WEIGHTS, Loss, Names
from training.tagger.network import Network
from training.tagger.variation import Variation

_PIECES_A_BATCH = 512
_BATCHES_A_STEP = 2
"""Of different lengths, since the length of a turn gives away its collection."""
_BACKBONE_RATE, _HEAD_RATE = 1.8e-4, 1.5e-3
_SAMPLE = 3000


def fit(
    network: Network, loss: Loss, collections: dict[str, list[Domain]], encoder: MiniLM, draws: int, seed: int
) -> list[Window]:
    """Train further on `draws` varied turns, and return a fair sample of them."""
    torch.manual_seed(seed)
    examples, weights = weighted_examples(collections)
    chooser, vary, names = random.Random(seed), Variation(examples, seed), Names(examples, encoder)
    read = [
        (example, window)
        for example in map(vary, chooser.choices(examples, weights, k=draws))
        for window in windows(example.text, example.prompt, example.speaker, encoder.word_pieces)
    ]
    batches = list(equal_length_batches([len(window.pieces) for _, window in read], _PIECES_A_BATCH))
    chooser.shuffle(batches)

    pretrained = [parameter for parameter in network.backbone.parameters() if parameter.requires_grad]
    fresh = [*network.shapes.parameters(), *network.heads.parameters(), *loss.parameters()]
    optimiser = torch.optim.AdamW([{"params": pretrained}, {"params": fresh}], weight_decay=0.01, fused=True)
    steps = len(batches) // _BATCHES_A_STEP
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        [_BACKBONE_RATE, _HEAD_RATE],
        steps,
        pct_start=0.05,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    totals: Counter[str] = Counter()
    network.train()
    for step in range(steps):
        for batch in batches[_BATCHES_A_STEP * step : _BATCHES_A_STEP * (step + 1)]:
            losses = loss(network, *zip(*(read[place] for place in batch), strict=True), names)
            (sum(WEIGHTS[head] * value for head, value in losses.items()) / 50).backward()
            totals.update({head: value.item() for head, value in losses.items()}, turns=len(batch))
        nn.utils.clip_grad_norm_([*pretrained, *fresh], 2.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step % 100 == 0:
            means = " ".join(f"{head} {totals[head] / totals['turns']:.3f}" for head in WEIGHTS)
            print(f"step {step} of {steps}: {means}", file=sys.stderr, flush=True)
            totals.clear()
    network.eval()
    return [window for _, window in read[:_SAMPLE]]
