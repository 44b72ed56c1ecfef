"""What a designer can tune."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from slotlab.choices import Baseline, Source, Walk, Weighting
from slotlab.errors import SettingsError


class Settings(BaseModel):
    """Only `candidates` and `max_frames` call for a new analysis; the rest only rank again."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    candidates: Source = Field(
        default="values", description="Where slots come from: values or FrameNet frames."
    )
    max_frames: int = Field(
        default=50, ge=2, le=500, description="How many of the commonest frames are candidates."
    )
    walk: Walk = Field(
        default="single", description="Spread scores over no graph, slots only, or slots and words."
    )
    weighting: Weighting = Field(
        default="frequency", description="Weigh edges by counts, or by embeddings too."
    )
    alpha: float = Field(
        default=0.85, ge=0, le=0.99, description="The share of a score that comes from neighbours."
    )
    top_n: int = Field(
        default=10, ge=1, le=1000, description="How many of its strongest edges each node keeps."
    )
    baseline: Baseline = Field(default="frequency", description="The scores that the walk starts from.")
    coherence_weight: float = Field(
        default=0.5, ge=0, le=1, description="How far coherence outweighs frequency."
    )

    def __init__(self, **fields: Any) -> None:
        try:
            super().__init__(**fields)
        except ValidationError as error:
            first, known = error.errors()[0], type(self).model_fields
            if (name := first["loc"][0]) in known:
                raise SettingsError(f"{name} cannot be {first['input']!r}. {first['msg']}.") from None
            raise SettingsError(f"There is no setting {name!r}. Choose from: {', '.join(known)}.") from None

    def changed(self, **changes: object) -> "Settings":
        """A copy with some fields changed, which unlike `model_copy` checks them."""
        return Settings(**dict(self) | changes)


PAPER = Settings(candidates="frames", walk="double", weighting="embedding", alpha=0.9, top_n=10)
"""The settings of Chen, Wang and Rudnicky (NAACL 2015), row (e) of their Table 2."""
