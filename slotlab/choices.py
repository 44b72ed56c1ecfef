"""The named choices among the settings, apart so that the command line's help need not import pydantic."""

from typing import Literal

Source = Literal["values", "frames"]
Walk = Literal["none", "single", "double"]
Weighting = Literal["frequency", "embedding"]
Baseline = Literal["frequency", "low", "high", "multi"]
