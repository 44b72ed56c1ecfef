"""Teach a copy of the trained encoder to give the same with ReLU, which costs nothing in 8 bits."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import accumulate
from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotlab.models.pieces import WordPieces
from slotlab.models.sentences import sentence_pieces
from slotlab.models.sessions import equal_length_batches
from slotlab.names import spoken
from training.dialogues import Domain
from training.minilm import LAYERS, fast_arithmetic
from training.sentences.examples import chatter_of, turns_of, varied
from training.sentences.names import read_catalogue
from training.sentences.network import Network

_PIECES_A_BATCH, _BATCHES_A_STEP = 512, 2
_RATE, _WARM_UP = 1.3e-4, 0.02
_GAIN = 10
"""What the texts' vectors count for, beside the states of their pieces."""
_GUIDED = 0.5
"""The share of training over which the copy's inner layers cease to be held to the teacher's."""
_EVENNESS = 0.3
"""At 1 every corpus of the pool is drawn as often, and at 0 every text."""


def texts_to_imitate(
    written: Sequence[Domain], pool: Sequence[Domain], word_pieces: WordPieces, draws: int
) -> list[Tensor]:
    """Requests amid chatter, agents' lines, names of intents, and the pool, which needs no labels here."""
    random, chatter, turns, catalogue = (
        Random(0),
        chatter_of(written),
        list(turns_of(written)),
        read_catalogue(),
    )
    requests = [turn.text for turn in turns if turn.act == "request"]
    agents, users = (
        sorted({turn.text for turn in turns if turn.speaker == side}) for side in ("agent", "user")
    )
    names = sorted({spoken(name) for turn in turns for name in turn.about})
    names += [*map(spoken, catalogue.index), *catalogue["text"].explode()]
    corpora = [sorted({turn.text for turn in turns_of([domain])}) for domain in pool]
    real = [text for texts in corpora for text in texts]
    weights = [len(texts) ** -_EVENNESS for texts in corpora for _ in texts]

    def drawn(texts: list[str], percent: int) -> list[str]:
        return random.choices(texts, weights if texts is real else None, k=draws * percent // 100)

    texts = [varied(text, chatter, random) for text in drawn(requests, 15) + drawn(real, 6)]
    texts += drawn(agents, 22) + drawn(users, 13) + drawn(names, 8) + drawn(real, 36)
    rows = [sentence_pieces(text, word_pieces) for text in texts]
    batches = list(equal_length_batches([len(row) for row in rows], _PIECES_A_BATCH))
    random.shuffle(batches)
    return [torch.tensor([rows[place] for place in batch]) for batch in batches]


def distilled(teacher: Network, batches: Sequence[Tensor]) -> Network:
    """The copy keeps every layer, since fewer group agents' turns worse (docs/speed.md)."""
    pupil = deepcopy(teacher.eval())
    for layer in pupil.backbone.layers:
        layer.activation = nn.ReLU()
    optimiser = torch.optim.AdamW(pupil.parameters(), _RATE, betas=(0.9, 0.98), fused=True)
    steps = len(batches) // _BATCHES_A_STEP
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / steps / _WARM_UP, 1 - step / steps)
    )
    for step in range(steps):
        for pieces in batches[_BATCHES_A_STEP * step : _BATCHES_A_STEP * (step + 1)]:
            _loss(pupil, teacher, pieces, guidance=max(0, 1 - step / steps / _GUIDED)).backward()
        nn.utils.clip_grad_norm_(pupil.parameters(), 2.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return pupil


def _loss(pupil: Network, teacher: Network, pieces: Tensor, guidance: float) -> Tensor:
    with torch.no_grad():
        theirs = _states(teacher, first := teacher.backbone.embed(pieces))
        wanted = teacher.weighted(theirs[-1]).sum(1)
    ours = _states(pupil, first)
    gap = 1 - functional.cosine_similarity(pupil.weighted(ours[-1]).sum(1), wanted).mean()
    *inner, last = map(_misfit, ours[1:], theirs[1:])
    return _GAIN * gap + last / 2 + guidance * sum(inner) / LAYERS


def _states(network: Network, first: Tensor) -> list[Tensor]:
    """Before the first layer, and after each."""
    with fast_arithmetic():
        return list(accumulate(network.backbone.layers, lambda states, layer: layer(states), initial=first))


def _misfit(ours: Tensor, theirs: Tensor) -> Tensor:
    return functional.mse_loss(ours.float(), theirs.float()) / theirs.float().var()
