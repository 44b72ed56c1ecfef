"""The models that read English, and where each comes from. NOTICE.md, beside the weights, has their terms."""

from pathlib import Path
from typing import NamedTuple


class HubModel(NamedTuple):
    """A repository on huggingface.co, at one commit."""

    repository: str
    revision: str


PARSER, PARSER_VERSION = "en_core_web_sm", "3.8.0"
"""A spaCy pipeline, downloaded on first use."""
ENCODER = HubModel("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
"""Downloaded on first use. The shipped weights were fitted to the vectors of this revision."""

_WEIGHTS = Path(__file__).parent / "weights"
TAGGER = _WEIGHTS / "tagger.onnx"
SLOT_SCORERS = _WEIGHTS / "slot_scorers.npz"
SLOT_NAMES = _WEIGHTS / "slot_names.npz"
SENTENCES = _WEIGHTS / "sentences.onnx"
SENTENCE_TABLES = _WEIGHTS / "sentences.npz"
FRAME_MODEL = _WEIGHTS / "frame_tagger.npz"
FRAME_LEXICON = _WEIGHTS / "frame_lexicon.json.gz"
