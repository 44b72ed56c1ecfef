"""An ONNX graph for a network with ReLU, whose 8-bit scales are fixed beforehand, which is quicker."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from training.minilm import Backbone, Layer
from training.to_onnx import SIGNED, Graph

_UNSIGNED = 0
_BATCHES_MEASURED = 100
_EVENED = 0.6
"""How far inputs of unlike ranges are scaled to one. The weights take up the difference, and pay for it."""


class FixedGraph(Graph):
    def __init__(self, backbone: Backbone, typical: Sequence[Tensor]) -> None:
        super().__init__()
        self._ranges = _input_ranges(backbone, typical[:_BATCHES_MEASURED])

    def quantised(self, module: nn.Linear, states: str) -> str:
        return self._scaled(module, states, torch.ones(module.out_features))

    def feed_forward(self, layer: Layer, states: str) -> str:
        """The wide states come already scaled, and to store them as unsigned bytes is their ReLU."""
        assert isinstance(layer.activation, nn.ReLU)
        steps = self._steps(layer.narrow, _UNSIGNED)
        wide = self.add("QuantizeLinear", self._scaled(layer.widen, states, steps), 1.0, np.uint8(_UNSIGNED))
        return self.product(wide, layer.narrow.weight * steps, _UNSIGNED, layer.narrow.bias)

    def queries_keys_values(self, layer: Layer, states: str) -> list[str]:
        small, weights = self._bytes(layer.attend, states), layer.attend.weight * self._steps(layer.attend)
        parts = zip(weights.chunk(3), layer.attend.bias.chunk(3), strict=True)
        return [self.product(small, weight, SIGNED, bias) for weight, bias in parts]

    def _scaled(self, module: nn.Linear, states: str, units: Tensor) -> str:
        weight = module.weight * self._steps(module) / units[:, None]
        return self.product(self._bytes(module, states), weight, SIGNED, module.bias / units)

    def _bytes(self, module: nn.Linear, states: str) -> str:
        scaled = self.add("Mul", states, 1 / self._steps(module))
        return self.add("QuantizeLinear", scaled, 1.0, np.uint8(SIGNED))

    def _steps(self, module: nn.Linear, zero: int = SIGNED) -> Tensor:
        """For each input, the difference that one unit of its byte stands for."""
        ranges = self._ranges[module].clip(1e-3)
        return ranges**_EVENED * ranges.max() ** (1 - _EVENED) / (255 - zero)


def _input_ranges(backbone: Backbone, batches: Sequence[Tensor]) -> dict[nn.Module, Tensor]:
    """For each linear layer, the greatest size that each of its inputs reaches."""
    ranges: dict[nn.Module, Tensor] = {}

    def note(module: nn.Module, inputs: tuple[Tensor]) -> None:
        sizes = inputs[0].flatten(0, -2).abs().amax(0)
        ranges[module] = torch.maximum(sizes, ranges.get(module, sizes))

    hooks = [one.register_forward_pre_hook(note) for one in backbone.modules() if isinstance(one, nn.Linear)]
    with torch.no_grad():
        for pieces in batches:
            backbone.layers(backbone.embed(pieces))
    for hook in hooks:
        hook.remove()
    return ranges
