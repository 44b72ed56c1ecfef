"""The tagger: MiniLM, told the shape of each word, under one linear layer that holds all heads."""

from pathlib import Path

import torch
from torch import Tensor, nn

from slotlab.models.encoder import WIDTH
from slotlab.models.tagger import HEADS
from slotlab.models.tagger_input import SHAPES
from training.minilm import Backbone
from training.to_onnx import Graph


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.backbone = Backbone()
        self.shapes = nn.Embedding.from_pretrained(torch.zeros(SHAPES, WIDTH), freeze=False)
        self.heads = nn.Linear(WIDTH, sum(HEADS.values()))
        self.dropout = nn.Dropout(0.1)
        # MiniLM's own states already lie in the space of names.
        with torch.no_grad():
            dict(zip(HEADS, self.heads.weight.split(list(HEADS.values())), strict=True))["name"].copy_(
                torch.eye(WIDTH)
            )

    def forward(self, pieces: Tensor, shapes: Tensor) -> Tensor:
        """The last states. `heads` is applied to their means, which is cheaper and comes to the same."""
        return self.backbone.layers(self.dropout(self.backbone.embed(pieces) + self.shapes(shapes)))

    def write_onnx(self, path: Path) -> None:
        graph = Graph()
        states = graph.add(
            "Add", graph.embed(self.backbone, "pieces"), graph.add("Gather", self.shapes.weight, "shapes")
        )
        graph.save(
            path, ["pieces", "shapes"], [graph.linear(self.heads, graph.layers(self.backbone, states))]
        )
