"""Fine-tune the value tagger."""

import random
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import get_args

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotlab.kinds import Kind
from slotlab.models.sessions import equal_length_batches
from slotlab.models.words import Reading, read_words
from training.values.examples import Example
from training.values.labels import domain
from training.values.network import OUTPUTS, POSITIONS, Tagger
from training.values.variation import Variation

_SHARPNESS = 10.0
_KINDS = get_args(Kind)


def train_tagger(examples: list[Example], framenet: Path, draws: int, seed: int) -> Tagger:
    """Train on `draws` varied turns."""
    torch.manual_seed(seed)
    chooser, vary = random.Random(seed), Variation(examples, framenet, seed)
    drawn = [vary(example) for example in chooser.choices(examples, _weights(examples), k=draws)]
    read = [(example, read_words(example.words, example.attached, example.question)) for example in drawn]
    read = [pair for pair in read if len(pair[1].pieces) <= POSITIONS]
    # Two batches of different lengths a step, since the length of a turn gives away its collection.
    batches = list(equal_length_batches([len(reading.pieces) for _, reading in read]))
    chooser.shuffle(batches)

    tagger, loss = Tagger(), Loss(examples)
    pretrained = [*tagger.layers.parameters(), *tagger.norm.parameters()]
    fresh = [tagger.shapes, tagger.question_in, tagger.question_out, tagger.head, loss]
    groups = [{"params": pretrained}, {"params": [p for module in fresh for p in module.parameters()]}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    steps = len(batches) // 2
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [2e-4, 2e-3], steps, pct_start=0.06, anneal_strategy="linear", cycle_momentum=False
    )
    running = 0.0
    for step in range(steps):
        for places in batches[2 * step : 2 * step + 2]:
            batch, readings = zip(*(read[place] for place in places), strict=True)
            inputs = [torch.tensor(column) for column in list(zip(*readings, strict=True))[:3]]
            value = loss(tagger(*inputs), batch, readings)
            value.backward()
            running += 0.01 * (value.item() - running)
        nn.utils.clip_grad_norm_(tagger.parameters(), 2.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step % 100 == 0:
            print(f"step {step} of {steps}: loss {running:.3f}", file=sys.stderr, flush=True)
    return tagger.eval()


def _weights(examples: list[Example]) -> list[float]:
    """Favour small domains, distinct texts and turns with spans."""
    texts = [" ".join(example.words).lower() for example in examples]
    repeats = Counter(texts)
    weights = [
        repeats[text] ** -0.8 * (1.0 if example.spans else 0.4)
        for example, text in zip(examples, texts, strict=True)
    ]
    mass: dict[str, float] = defaultdict(float)
    for example, weight in zip(examples, weights, strict=True):
        mass[domain(example.corpus)] += weight
    return [w * mass[domain(example.corpus)] ** -0.25 for example, w in zip(examples, weights, strict=True)]


class Loss(nn.Module):
    """Tag the words, join those of a span, and draw each span towards its label's prototype."""

    def __init__(self, examples: list[Example]) -> None:
        super().__init__()
        pairs = sorted({(example.corpus, span.label) for example in examples for span in example.spans})
        self.labels = {label: at for at, label in enumerate(sorted({label for _, label in pairs}))}
        self.foreign = {corpus: torch.ones(len(self.labels), dtype=torch.bool) for corpus, _ in pairs}
        for corpus, label in pairs:
            self.foreign[corpus][self.labels[label]] = False
        self.prototypes = nn.Parameter(0.05 * torch.randn(len(self.labels), OUTPUTS["vector"]))

    def forward(self, outputs: Tensor, batch: tuple[Example, ...], readings: tuple[Reading, ...]) -> Tensor:
        length = outputs.shape[1]
        bags = [
            range(row * length + first, row * length + end)
            for row, reading in enumerate(readings)
            for first, end in zip(reading.firsts, reading.firsts[1:], strict=False)
        ]
        words = _means(outputs.flatten(0, 1), bags)
        tag, joins, kind, vector = words.split(list(OUTPUTS.values()), dim=1)

        tags, links, spans = torch.zeros(len(bags), dtype=torch.long), torch.zeros(len(bags), 2), []
        offset = 0
        for example in batch:
            for span in example.spans:
                first, end = offset + span.first, offset + span.end
                tags[first:end] = 1 + span.asked
                links[first + 1 : end, 0] = links[first : end - 1, 1] = 1
                if span.label:
                    spans.append((range(first, end), span, example.corpus))
            offset += len(example.words)
        inside = tags > 0
        total = functional.cross_entropy(tag, tags, reduction="sum", label_smoothing=0.01)
        total += 0.5 * functional.binary_cross_entropy_with_logits(
            joins[inside], links[inside], reduction="sum"
        )
        if spans:
            ranges = [words for words, *_ in spans]
            kinds = torch.tensor([_KINDS.index(span.kind) for _, span, _ in spans])
            total += 0.2 * functional.cross_entropy(_means(kind, ranges), kinds, reduction="sum")
            labels = torch.tensor([self.labels[span.label] for _, span, _ in spans])
            scores = functional.normalize(_means(vector, ranges)) @ functional.normalize(self.prototypes).T
            foreign = torch.stack([self.foreign[corpus] for *_, corpus in spans])
            foreign[torch.arange(len(spans)), labels] = False
            # Against every label, to tell meanings apart, and against the corpus's own, to tell roles apart.
            for rivals in (scores, scores.masked_fill(foreign, -1)):
                total += 0.4 * functional.cross_entropy(_SHARPNESS * rivals, labels, reduction="sum")
        return total / 50


def _means(rows: Tensor, bags: list[range]) -> Tensor:
    members = torch.tensor([row for bag in bags for row in bag])
    offsets = torch.tensor([0, *(len(bag) for bag in bags[:-1])]).cumsum(0)
    return functional.embedding_bag(members, rows, offsets, mode="mean")
