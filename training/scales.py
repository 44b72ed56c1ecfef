"""8-bit scales for the inputs of linear layers, fixed beforehand from typical texts."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from training.minilm import Backbone

_EVENED = 0.6
"""How far inputs of unlike ranges are scaled to one. The weights take up the difference, and pay for it."""


@torch.no_grad()
def input_ranges(backbone: Backbone, typical: Iterable[Tensor]) -> dict[nn.Module, Tensor]:
    """For each linear layer and each of its inputs: the size that a full byte is to stand for.

    `typical` are batches of the states that enter the first layer.
    """
    ranges: dict[nn.Module, Tensor] = {}

    def note(module: nn.Module, inputs: tuple[Tensor]) -> None:
        sizes = inputs[0].flatten(0, -2).abs().amax(0).clip(1e-3)
        ranges[module] = torch.maximum(sizes, ranges.get(module, sizes))

    hooks = [one.register_forward_pre_hook(note) for one in backbone.modules() if isinstance(one, nn.Linear)]
    for states in typical:
        backbone.layers(states)
    for hook in hooks:
        hook.remove()
    return {module: sizes**_EVENED * sizes.max() ** (1 - _EVENED) for module, sizes in ranges.items()}
