"""The part of an agent's turn that does its work, without the courtesies around it."""

from collections.abc import Sequence

from slotlab.english.steps import REACTION, is_telling, remarks
from slotlab.english.words import words_of
from slotlab.induction.flows.episodes import COURTESIES
from slotlab.induction.model import Analysis

_MOSTLY = 0.5


def gists(texts: Sequence[str], analysis: Analysis) -> dict[str, str]:
    """Of each text, from its first sentence that is no courtesy to its last; or else all of it."""
    parts = {text: remarks(text) for text in texts}
    doubtful = [part for own in parts.values() if len(own) > 1 for part in own if _tells(part)]
    acts = analysis.models.sentences.agent_acts(analysis.sentence_vectors(doubtful, "remarks"))
    chances = acts[sorted(COURTESIES)].sum(axis=1)
    working = {part for part, chance in zip(doubtful, chances.tolist(), strict=True) if chance < _MOSTLY}
    found = {}
    for text, own in parts.items():
        places = [at for at, part in enumerate(own) if part in working]
        found[text] = REACTION.sub("", _joined(own[places[0] : places[-1] + 1]) if places else text)
    return found


def _tells(sentence: str) -> bool:
    return sentence.endswith("?") or any(map(is_telling, words_of(sentence)))


def _joined(sentences: Sequence[str]) -> str:
    *earlier, last = sentences
    return " ".join([*(one if one[-1] in ".?!:" else f"{one}." for one in earlier), last])
