"""Write a network built on `Backbone` as an ONNX graph with 8-bit weights."""

from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from slotlab.models.encoder import WIDTH
from training.minilm import HEADS, Backbone, Layer

SIGNED = 128
"""The byte that stands for zero, among values of either sign."""


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: object, **attributes: object) -> str:
        """Add a node; an input that is not a node's name becomes a constant."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self.nodes.append(helper.make_node(operator, names, [f"n{len(self.nodes)}"], **attributes))
        return self.nodes[-1].output[0]

    def _constant(self, value: object) -> str:
        array = value.detach().numpy() if isinstance(value, Tensor) else np.asarray(value)
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def norm(self, module: nn.LayerNorm, states: str) -> str:
        return self.add("LayerNormalization", states, module.weight, module.bias, epsilon=module.eps)

    def linear(self, module: nn.Linear, states: str) -> str:
        product = self.add("MatMul", states, module.weight.T.contiguous())
        return product if module.bias is None else self.add("Add", product, module.bias)

    def quantised(self, module: nn.Linear, states: str) -> str:
        """Each piece's activations get a scale of their own, so that no result depends on the batch."""
        largest = self.add("ReduceMax", self.add("Abs", states), [-1])
        scale = self.add("Mul", largest, 1 / 127)
        small = self.add("QuantizeLinear", self.add("Div", states, scale), 1.0, np.uint8(SIGNED))
        return self.add(
            "Add", self.add("Mul", self.product(small, module.weight, SIGNED), scale), module.bias
        )

    def product(self, small: str, weight: Tensor, zero: int, bias: Tensor | None = None) -> str:
        """Weights keep 7 bits, because AVX2 adds pairs of products in 16 bits and would saturate."""
        rounded, scales = _quantise(weight, 63)
        operands = small, rounded.T.copy(), [1.0], scales[:, 0], np.uint8(zero)
        added = () if bias is None else (np.int8(0), bias)
        return self.add("MatMulIntegerToFloat", *operands, *added, domain="com.microsoft")

    def queries_keys_values(self, layer: Layer, states: str) -> list[str]:
        packed = self.add("Reshape", self.quantised(layer.attend, states), [0, 0, 3, WIDTH])
        return [self.add("Gather", packed, part, axis=2) for part in range(3)]

    def feed_forward(self, layer: Layer, states: str) -> str:
        return self.quantised(layer.narrow, self.add("Gelu", self.quantised(layer.widen, states)))

    def _layer(self, layer: Layer, states: str) -> str:
        parts = self.queries_keys_values(layer, states)
        attended = self.add("MultiHeadAttention", *parts, num_heads=HEADS, domain="com.microsoft")
        states = self.norm(layer.mixed_norm, self.add("Add", states, self.quantised(layer.mix, attended)))
        return self.norm(layer.norm, self.add("Add", states, self.feed_forward(layer, states)))

    def embed(self, backbone: Backbone, pieces: str) -> str:
        table, scales = _quantise(backbone.pieces.weight, 127)
        rows = self.add("Cast", self.add("Gather", table, pieces), to=TensorProto.FLOAT)
        rows = self.add("Mul", rows, self.add("Gather", scales, pieces))
        positions = self.add("Slice", backbone.positions, [0], self.add("Shape", pieces, start=1, end=2))
        return self.norm(backbone.norm, self.add("Add", rows, positions))

    def layers(self, backbone: Backbone, states: str) -> str:
        for layer in backbone.layers:
            states = self._layer(layer, states)
        return states

    def save(self, path: Path, inputs: list[str], outputs: list[str]) -> None:
        """Every input has an integer for each piece of a batch."""
        body = helper.make_graph(
            self.nodes,
            path.stem,
            [helper.make_tensor_value_info(name, TensorProto.INT64, ["batch", "length"]) for name in inputs],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self.constants,
        )
        operators = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(body, opset_imports=operators, ir_version=9), path)


def _quantise(weight: Tensor, largest: int) -> tuple[np.ndarray, np.ndarray]:
    rows = weight.detach().numpy()
    scale = np.abs(rows).max(axis=1, keepdims=True) / largest
    return np.rint(rows / scale).astype(np.int8), scale
