"""What the tagger is asked of each word, span and turn."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotlab.acts import ACTS
from slotlab.kinds import KINDS
from slotlab.models.encoder import WIDTH
from slotlab.models.protocols import Encoder
from slotlab.models.readings import NAME_SHARPNESS
from slotlab.models.tagger import HEADS
from slotlab.models.tagger_input import Window
from slotlab.names import spoken
from training.dialogues import Span
from training.minilm import fast_arithmetic
from training.tagger.examples import Example
from training.tagger.network import Network, as_tensors

WEIGHTS = {
    "tag": 1,
    "joins": 0.5,
    "personal": 0.4,
    "prompted": 0.2,
    "kind": 0.3,
    "use": 0.6,
    "name": 0.35,
    "act": 0.5,
}
_NEVER_SLOTS = ("agent_name", "handle", "private_link")
"""Personal data that no bot would capture. Whether other undeclared data is a slot is left open."""
_UNSURE_OUTSIDE = 0.2
"""How far a word outside all spans counts as no mention, where labels are incomplete."""
_TARGET_SHARPNESS, _USE_SHARPNESS, _SAME_SLOT_COSINE = 20.0, 10.0, 0.5


class Names:
    """Every slot name of the training data, as the frozen encoder places it."""

    def __init__(self, examples: Sequence[Example], encoder: Encoder) -> None:
        names = {span.slot.name for example in examples for span in example.spans or ()}
        self.places = {name: place for place, name in enumerate(sorted(names))}
        self.vectors = torch.from_numpy(encoder.embed([spoken(name) for name in self.places]))
        self.of_domain = {
            domain: torch.tensor(
                [self.places[name] for name in domain.slots if name in self.places], dtype=torch.long
            )
            for domain in {example.domain for example in examples}
        }


class _Labelled(NamedTuple):
    words: range
    span: Span
    example: Example


class Loss(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.prototypes = nn.Sequential(nn.Linear(WIDTH, 256), nn.GELU(), nn.Linear(256, HEADS["use"]))
        """From a slot's name to where its mentions lie. It can part roles whose names are alike."""

    def forward(
        self, network: Network, examples: Sequence[Example], windows: Sequence[Window], names: Names
    ) -> dict[str, Tensor]:
        """Sums, by head."""
        with fast_arithmetic():
            states = network(*as_tensors(windows))
        bags = [
            range(row * states.shape[1] + first, row * states.shape[1] + end)
            for row, window in enumerate(windows)
            for first, end in zip(window.firsts, window.firsts[1:], strict=False)
        ]
        words = network.dropout(_means(states.float().flatten(0, 1), bags))

        def heads(rows: Tensor) -> dict[str, Tensor]:
            return dict(zip(HEADS, network.heads(rows).split(list(HEADS.values()), dim=1), strict=True))

        turns, spans = [], []
        for example, window in zip(examples, windows, strict=True):
            turns.append(turn := range(first := turns[-1].stop if turns else 0, first + len(window.words)))
            for span in example.spans or ():
                own = [
                    at
                    for at, (start, end) in zip(turn, window.words, strict=True)
                    if start < span.end and span.start < end
                ]
                spans += [_Labelled(range(own[0], own[-1] + 1), span, example)] if own else []
        losses = _word_losses(heads(words), examples, turns, spans)
        losses["act"] = _act_loss(heads(_means(words, turns)), examples)
        if named := [one for one in spans if one.span.slot.name]:
            outputs = heads(_means(words, [one.words for one in named]))
            losses |= _span_losses(outputs, named) | self._vector_losses(outputs, named, names)
        return losses

    def _vector_losses(
        self, outputs: dict[str, Tensor], spans: list[_Labelled], names: Names
    ) -> dict[str, Tensor]:
        own = torch.tensor([names.places[one.span.slot.name] for one in spans])
        is_own = functional.one_hot(own, len(names.places)).bool()
        is_rival = torch.zeros_like(is_own)
        for row, one in enumerate(spans):
            is_rival[row, names.of_domain[one.example.domain]] = one.example.domain.is_complete
        is_rival &= ~is_own
        # Names that mean much the same share the target, unless this business has both.
        alike = (
            (_TARGET_SHARPNESS * names.vectors[own] @ names.vectors.T).masked_fill(is_rival, -1e4).softmax(1)
        )

        def retrieval(scores: Tensor) -> Tensor:
            """Among all names, to tell meanings apart; among the business's own, to tell roles apart."""
            near = scores.masked_fill(~(is_own | is_rival), -1e4)
            return sum(
                functional.cross_entropy(*pair, reduction="sum") for pair in ((scores, alike), (near, own))
            )

        with fast_arithmetic():
            prototypes = self.prototypes(names.vectors * WIDTH**0.5)
        use = functional.normalize(outputs["use"]) @ functional.normalize(prototypes.float()).T
        # One threshold should part slots in any corpus, so distances count as well as their order.
        margins = _USE_SHARPNESS * (use - _SAME_SLOT_COSINE)
        absolute = (
            functional.softplus(2 - margins[is_own]).sum()
            + functional.softplus(margins[is_rival] + 1).sum() / 2
        )
        return {
            "name": retrieval(NAME_SHARPNESS * functional.normalize(outputs["name"]) @ names.vectors.T),
            "use": (retrieval(_USE_SHARPNESS * use) + absolute) / 2,
        }


def _word_losses(
    outputs: dict[str, Tensor], examples: Sequence[Example], turns: list[range], spans: list[_Labelled]
) -> dict[str, Tensor]:
    size = len(outputs["tag"])
    tags, personal, joins = torch.zeros(size, dtype=torch.long), torch.zeros(size), torch.zeros(size, 2)
    tag_weights, personal_weights, join_weights = torch.zeros(3, size)
    for example, turn in zip(examples, turns, strict=True):
        if example.spans is not None:
            is_complete = example.domain.is_complete
            tag_weights[turn] = (example.speaker == "user") * (1 if is_complete else _UNSURE_OUTSIDE)
            personal_weights[turn] = 1 if is_complete else _UNSURE_OUTSIDE
    for words, (_, _, slot, asked), example in spans:
        is_slot = slot.name in example.domain.slots or not slot.name
        tags[words] = is_slot * (1 + asked)
        tag_weights[words] = float(example.speaker == "user" and (is_slot or slot.name in _NEVER_SLOTS))
        personal[words], personal_weights[words] = (
            float(bool(slot.personal and not asked)),
            float(slot.personal is not None),
        )
        joins[words[1:], 0] = joins[words[:-1], 1] = join_weights[words] = 1
    binary = functional.binary_cross_entropy_with_logits
    return {
        "tag": functional.cross_entropy(outputs["tag"], tags, reduction="none", label_smoothing=0.005)
        @ tag_weights,
        "personal": binary(outputs["personal"][:, 0], personal, personal_weights, reduction="sum"),
        "joins": binary(outputs["joins"], joins, join_weights[:, None], reduction="sum"),
    }


def _span_losses(outputs: dict[str, Tensor], spans: list[_Labelled]) -> dict[str, Tensor]:
    kinds = torch.tensor([KINDS.index(one.span.slot.kind) if one.span.slot.kind else -100 for one in spans])
    prompted = torch.tensor([float(one.span.slot.name in (one.example.prompted or ())) for one in spans])
    is_known = torch.tensor([float(one.example.prompted is not None) for one in spans])
    return {
        "kind": functional.cross_entropy(outputs["kind"], kinds, reduction="sum"),
        "prompted": functional.binary_cross_entropy_with_logits(
            outputs["prompted"][:, 0], prompted, is_known, reduction="sum"
        ),
    }


def _act_loss(outputs: dict[str, Tensor], examples: Sequence[Example]) -> Tensor:
    total = torch.zeros(())
    for speaker, acts in ACTS.items():
        labels = [acts.index(one.act) if one.act and one.speaker == speaker else -100 for one in examples]
        total += functional.cross_entropy(outputs[f"{speaker}_act"], torch.tensor(labels), reduction="sum")
    return total


def _means(rows: Tensor, bags: Sequence[range]) -> Tensor:
    members = torch.tensor([row for bag in bags for row in bag])
    offsets = torch.tensor([0, *(len(bag) for bag in bags[:-1])]).cumsum(0)
    return functional.embedding_bag(members, rows, offsets, mode="mean")
