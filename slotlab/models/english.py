"""The models that slotlab comes with."""

from slotlab.english import manifest
from slotlab.models.dictionary import WordLists
from slotlab.models.encoder import MiniLM
from slotlab.models.frames.tagger import FrameNetTagger
from slotlab.models.namer import NameBank
from slotlab.models.parser import SpacyParser
from slotlab.models.protocols import Models
from slotlab.models.scorers import SavedScorer
from slotlab.models.sentences import OnnxSentences
from slotlab.models.tagger import OnnxTagger


def english_models() -> Models:
    encoder = MiniLM(manifest.ENCODER)
    return Models(
        parser=SpacyParser(manifest.PARSER, manifest.PARSER_VERSION),
        encoder=encoder,
        tagger=OnnxTagger(manifest.TAGGER, encoder),
        scorer=SavedScorer(manifest.SLOT_SCORERS),
        namer=NameBank(manifest.SLOT_NAMES),
        sentences=OnnxSentences(manifest.SENTENCES, manifest.SENTENCE_TABLES, encoder),
        dictionary=WordLists(manifest.FRAME_LEXICON),
        frame_tagger=FrameNetTagger(manifest.FRAME_LEXICON, manifest.FRAME_MODEL, encoder),
    )
