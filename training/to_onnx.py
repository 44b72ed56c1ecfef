"""Write a network built on `Backbone` as an ONNX graph with 8-bit weights."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from training.minilm import HEADS, Backbone, Layer
from training.scales import input_ranges

_SIGNED, _UNSIGNED, _AFTER_GELU = 128, 0, 24
"""The byte that stands for zero, among values of either sign, of one, and of nearly one."""
_LEAST_GELU = -0.17


class Graph:
    """No scale depends on the batch, so that no result does."""

    def __init__(self, backbone: Backbone, typical: Iterable[Tensor]) -> None:
        """`typical` is as for `input_ranges`."""
        self._backbone, self._ranges = backbone, input_ranges(backbone, typical)
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: object, **attributes: object) -> str:
        """Add a node; an input that is not a node's name becomes a constant."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self._nodes.append(helper.make_node(operator, names, [f"n{len(self._nodes)}"], **attributes))
        return self._nodes[-1].output[0]

    def linear(self, module: nn.Linear, states: str) -> str:
        return self.add("Add", self.add("MatMul", states, module.weight.T.contiguous()), module.bias)

    def embed(self, pieces: str) -> str:
        backbone = self._backbone
        table, scales = _quantise(backbone.pieces.weight, 127)
        rows = self.add("Cast", self.add("Gather", table, pieces), to=TensorProto.FLOAT)
        rows = self.add("Mul", rows, self.add("Gather", scales, pieces))
        positions = self.add("Slice", backbone.positions, [0], self.add("Shape", pieces, start=1, end=2))
        return self._norm(backbone.norm, self.add("Add", rows, positions))

    def layers(self, states: str, is_wanted: str | None = None) -> str:
        """With `is_wanted`, a row for each of those pieces. The others end with the last attention."""
        for layer in self._backbone.layers:
            attended = self._attention(layer, states)
            if is_wanted and layer is self._backbone.layers[-1]:
                places = self.add("Transpose", self.add("NonZero", is_wanted))
                states, attended = (self.add("GatherND", rows, places) for rows in (states, attended))
            states = self._norm(
                layer.mixed_norm, self.add("Add", states, self._quantised(layer.mix, attended))
            )
            states = self._norm(layer.norm, self.add("Add", states, self._feed_forward(layer, states)))
        return states

    def save(self, path: Path, inputs: list[str], outputs: list[str]) -> None:
        """Every input has an integer for each piece of a batch."""
        body = helper.make_graph(
            self._nodes,
            path.stem,
            [helper.make_tensor_value_info(name, TensorProto.INT64, ["batch", "length"]) for name in inputs],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        operators = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(body, opset_imports=operators, ir_version=9), path)

    def _constant(self, value: object) -> str:
        array = value.detach().numpy() if isinstance(value, Tensor) else np.asarray(value)
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        self._constants.append(numpy_helper.from_array(array, f"c{len(self._constants)}"))
        return self._constants[-1].name

    def _norm(self, module: nn.LayerNorm, states: str) -> str:
        return self.add("LayerNormalization", states, module.weight, module.bias, epsilon=module.eps)

    def _attention(self, layer: Layer, states: str) -> str:
        steps = self._steps(layer.attend)
        small = self._bytes(self.add("Mul", states, 1 / steps), _SIGNED)
        thirds = zip((layer.attend.weight * steps).chunk(3), layer.attend.bias.chunk(3), strict=True)
        parts = [self._product(small, _SIGNED, weight, bias) for weight, bias in thirds]
        return self.add("MultiHeadAttention", *parts, num_heads=HEADS, domain="com.microsoft")

    def _feed_forward(self, layer: Layer, states: str) -> str:
        narrow = layer.narrow
        if isinstance(layer.activation, nn.ReLU):
            # The wide states come already scaled, and to store them as unsigned bytes is their ReLU.
            steps = self._steps(narrow, _UNSIGNED)
            small = self._bytes(self._quantised(layer.widen, states, steps), _UNSIGNED)
            return self._product(small, _UNSIGNED, narrow.weight * steps, narrow.bias)
        # A few of GELU's outputs are very large, so each piece gets a scale of its own.
        wide = self.add("Gelu", self._quantised(layer.widen, states))
        scale = self.add("Mul", self.add("ReduceMax", wide, [-1]), 1 / (255 - _AFTER_GELU))
        scale = self.add("Max", scale, -_LEAST_GELU / _AFTER_GELU)
        small = self._bytes(self.add("Mul", wide, self.add("Reciprocal", scale)), _AFTER_GELU)
        product = self._product(small, _AFTER_GELU, narrow.weight, torch.zeros_like(narrow.bias))
        return self.add("Add", self.add("Mul", product, scale), narrow.bias)

    def _quantised(self, module: nn.Linear, states: str, units: Tensor | None = None) -> str:
        """The layer's outputs, each in its `units`."""
        steps, units = self._steps(module), torch.ones(module.out_features) if units is None else units
        small = self._bytes(self.add("Mul", states, 1 / steps), _SIGNED)
        return self._product(small, _SIGNED, module.weight * steps / units[:, None], module.bias / units)

    def _steps(self, module: nn.Linear, zero: int = _SIGNED) -> Tensor:
        """For each input, the difference that one unit of its byte stands for."""
        return self._ranges[module] / (255 - zero)

    def _bytes(self, scaled: str, zero: int) -> str:
        return self.add("QuantizeLinear", scaled, 1.0, np.uint8(zero))

    def _product(self, small: str, zero: int, weight: Tensor, bias: Tensor) -> str:
        """Weights keep 7 bits, because AVX2 adds pairs of products in 16 bits and would saturate."""
        rounded, scales = _quantise(weight, 63)
        operands = small, rounded.T.copy(), [1.0], scales[:, 0], np.uint8(zero), np.int8(0), bias
        return self.add("MatMulIntegerToFloat", *operands, domain="com.microsoft")


def _quantise(weight: Tensor, largest: int) -> tuple[np.ndarray, np.ndarray]:
    rows = weight.detach().numpy()
    scale = np.abs(rows).max(axis=1, keepdims=True) / largest
    return np.rint(rows / scale).astype(np.int8), scale
