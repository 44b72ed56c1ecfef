"""The tagger: MiniLM, told the shape of each word, under one linear layer that holds all heads."""

from collections.abc import Sequence
from itertools import starmap
from pathlib import Path

import torch
from torch import Tensor, nn

from slotlab.models.encoder import WIDTH
from slotlab.models.sessions import equal_length_batches
from slotlab.models.tagger import HEADS
from slotlab.models.tagger_input import FIRST_WORD_SHAPE, SHAPES, Window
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
        return self.backbone.layers(self.dropout(self._embed(pieces, shapes)))

    def write_onnx(self, path: Path, typical: Sequence[Window]) -> None:
        """The graph gives the heads of each piece of the turns' own words."""
        batches = equal_length_batches([len(window.pieces) for window in typical])
        inputs = (as_tensors([typical[place] for place in batch]) for batch in batches)
        graph = Graph(self.backbone, starmap(self._embed, inputs))
        states = graph.add("Add", graph.embed("pieces"), graph.add("Gather", self.shapes.weight, "shapes"))
        states = graph.layers(states, graph.add("GreaterOrEqual", "shapes", FIRST_WORD_SHAPE))
        graph.save(path, ["pieces", "shapes"], [graph.linear(self.heads, states)])

    def _embed(self, pieces: Tensor, shapes: Tensor) -> Tensor:
        return self.backbone.embed(pieces) + self.shapes(shapes)


def as_tensors(windows: Sequence[Window]) -> tuple[Tensor, Tensor]:
    """The pieces and the shapes of windows of one length."""
    return torch.tensor([one.pieces for one in windows]), torch.tensor([one.shapes for one in windows])
