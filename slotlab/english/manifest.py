"""The models that read English, and where each comes from. NOTICE.md, beside the weights, has their terms."""

from pathlib import Path

PARSER, PARSER_VERSION = "en_core_web_sm", "3.8.0"
"""A spaCy pipeline, downloaded on first use."""
ENCODER = "Xenova/all-MiniLM-L6-v2"
"""A repository on huggingface.co, downloaded on first use."""

_WEIGHTS = Path(__file__).parent / "weights"
TAGGER = _WEIGHTS / "value_tagger.onnx"
FRAME_MODEL = _WEIGHTS / "frame_tagger.npz"
FRAME_LEXICON = _WEIGHTS / "frame_lexicon.json.gz"
