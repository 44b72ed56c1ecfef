"""MiniLM in PyTorch, to be fine-tuned."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn

from slotlab.models.encoder import WIDTH

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
LAYERS, HEADS, POSITIONS = 6, 12, 256


def fast_arithmetic() -> torch.autocast:
    """bfloat16 where the processor has it. Emulated, it is fifty times slower than 32 bits."""
    is_native = any(has for name, has in torch.cpu.get_capabilities().items() if name.endswith("bf16"))
    return torch.autocast("cpu", torch.bfloat16, enabled=is_native)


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
        self.activation: nn.Module = nn.GELU()

    def forward(self, states: Tensor) -> Tensor:
        return self.after_attention(states, attention(self.attend(states)))

    def after_attention(self, states: Tensor, attended: Tensor) -> Tensor:
        states = self.mixed_norm(states + self.mix(attended))
        return self.norm(states + self.narrow(self.activation(self.widen(states))))


def attention(packed: Tensor, is_piece: Tensor | None = None) -> Tensor:
    """From each piece's query, key and value. On short rows, PyTorch's fused kernel is five times slower."""
    query, key, value = packed.unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
    scores = query @ key.mT * query.shape[-1] ** -0.5
    if is_piece is not None:
        scores = scores.masked_fill(~is_piece[:, None, None], -torch.inf)
    return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)


class Backbone(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        weights = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        # Frozen, so that words which training never meets stay comparable with those that it does.
        self.pieces = nn.Embedding.from_pretrained(weights["embeddings.word_embeddings.weight"])
        positions = weights["embeddings.position_embeddings.weight"][:POSITIONS]
        self.register_buffer("positions", positions + weights["embeddings.token_type_embeddings.weight"][0])
        self.norm = _norm(weights, "embeddings.LayerNorm")
        self.layers = nn.Sequential(*(Layer(weights, f"encoder.layer.{number}") for number in range(LAYERS)))

    def embed(self, pieces: Tensor) -> Tensor:
        return self.norm(self.pieces(pieces) + self.positions[: pieces.shape[1]])


def _norm(weights: dict[str, Tensor], prefix: str) -> nn.LayerNorm:
    module = nn.LayerNorm(WIDTH, eps=1e-12)
    module.load_state_dict({part: weights[f"{prefix}.{part}"] for part in ("weight", "bias")})
    return module
