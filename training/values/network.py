"""The value tagger: the lower layers of MiniLM, told of the agent's question, under one linear head."""

from typing import get_args

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from slotlab.kinds import Kind
from slotlab.models.encoder import WIDTH
from slotlab.models.pieces import PAD
from slotlab.models.words import SHAPES

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
LAYERS, HEADS, POSITIONS = 4, 12, 160
OUTPUTS = {"tag": 3, "joins": 2, "kind": len(get_args(Kind)), "vector": 96}
"""For each piece: outside, given or asked; whether its span goes on left and right; kind; vector."""


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], prefix: str) -> None:
        super().__init__()

        def linear(*names: str) -> nn.Linear:
            weight, bias = (
                torch.cat([weights[f"{prefix}.{name}.{part}"] for name in names])
                for part in ("weight", "bias")
            )
            module = nn.Linear(weight.shape[1], weight.shape[0])
            module.load_state_dict({"weight": weight, "bias": bias})
            return module

        self.attend = linear(*(f"attention.self.{name}" for name in ("query", "key", "value")))
        self.mix = linear("attention.output.dense")
        self.widen, self.narrow = linear("intermediate.dense"), linear("output.dense")
        self.mixed_norm = _norm(weights, f"{prefix}.attention.output.LayerNorm")
        self.norm = _norm(weights, f"{prefix}.output.LayerNorm")

    def forward(self, states: Tensor) -> Tensor:
        query, key, value = self.attend(states).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)
        states = self.mixed_norm(states + self.mix(attended))
        return self.norm(states + self.narrow(functional.gelu(self.widen(states))))


class Tagger(nn.Module):
    """Reads batches of equal length, so nothing is masked."""

    def __init__(self) -> None:
        super().__init__()
        weights = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        # Frozen, so that words which the pool lacks stay comparable with those it has.
        self.pieces = nn.Embedding.from_pretrained(weights["embeddings.word_embeddings.weight"])
        positions = weights["embeddings.position_embeddings.weight"][:POSITIONS]
        self.register_buffer("positions", positions + weights["embeddings.token_type_embeddings.weight"][0])
        self.shapes = nn.Embedding.from_pretrained(torch.zeros(SHAPES, WIDTH), freeze=False)
        self.norm = _norm(weights, "embeddings.LayerNorm")
        self.question_in, self.question_out = nn.Linear(WIDTH, 128), nn.Linear(128, WIDTH, bias=False)
        nn.init.zeros_(self.question_out.weight)
        self.layers = nn.Sequential(*(Layer(weights, f"encoder.layer.{number}") for number in range(LAYERS)))
        self.head = nn.Linear(WIDTH, sum(OUTPUTS.values()))
        self.dropout = nn.Dropout(0.1)

    def forward(self, pieces: Tensor, shapes: Tensor, question: Tensor) -> Tensor:
        states = self.norm(self.pieces(pieces) + self.positions[: pieces.shape[1]]) + self.shapes(shapes)
        # The question is only a bag of pieces: reading it through the layers would double the cost.
        cues = self.question_in(functional.layer_norm(self.pieces(question), [WIDTH])).relu()
        gist = self.question_out(self.dropout((cues * (question != PAD)[..., None]).amax(1)))
        return self.head(self.dropout(self.layers(self.dropout(states + 0.1 * gist[:, None]))))


def _norm(weights: dict[str, Tensor], prefix: str) -> nn.LayerNorm:
    module = nn.LayerNorm(WIDTH, eps=1e-12)
    module.load_state_dict({part: weights[f"{prefix}.{part}"] for part in ("weight", "bias")})
    return module
