"""Frames as candidates, and their decoders, on a small recognised corpus."""

from itertools import product

import pytest

from slotlab.corpus.model import Corpus, Hypothesis, Turn
from slotlab.induction.analysis import analyse
from slotlab.induction.frames.features import Utterance
from slotlab.induction.frames.svm import train_decoders
from slotlab.induction.tagging import tag_corpus
from slotlab.progress import silent
from slotlab.settings import PAPER
from tests.analyses import MODELS

OPENINGS = ["i want", "we want", "find", "show us", "give me", "how about"]
PRICES = ["a cheap", "an expensive", "a", "the"]
TEXTS = [" ".join(words) for words in product(OPENINGS, PRICES, ["restaurant", "hotel", "car"])]


def corpus_of(*utterances):
    return Corpus(tuple(Turn(str(at), "call", "user", *said) for at, said in enumerate(utterances)))


TRAIN = corpus_of(*map(Utterance, TEXTS))


@pytest.fixture(scope="module")
def analysis():
    return analyse(TRAIN, PAPER, MODELS)


def find_mentions(analysis, corpus):
    return analysis.source.find_mentions(
        analysis, lambda: TRAIN, tag_corpus(corpus, MODELS.tagger), None, silent
    )


def prices(analysis, utterance):
    found = find_mentions(analysis, corpus_of(Utterance("hello"), utterance))
    assert set(found["candidate"]) <= {candidate.id for candidate in analysis.candidates.items}
    return found.query("candidate == 'expensiveness'")[["turn", "start", "end", "value"]].to_numpy().tolist()


def test_only_the_commonest_frames_are_candidates():
    candidates = analyse(
        corpus_of(*[Utterance("cheap cars")] * 15, *[Utterance("cheaper food")] * 9),
        PAPER.model_copy(update={"max_frames": 2}),
        MODELS,
    ).candidates
    assert [candidate.name for candidate in candidates.items] == ["expensiveness", "vehicle"]
    assert candidates.mentions["value"].value_counts().to_dict() == {"cheap": 24, "car": 15}


@pytest.mark.parametrize("text", ["find a cheap hotel", "need a cheap place to stay"])
def test_plain_text_gives_the_span_whether_or_not_it_was_analysed(analysis, text):
    assert prices(analysis, Utterance(text)) == [[1, 7, 12, "cheap"]]


def test_a_value_that_the_decoder_never_met_is_still_found(analysis):
    assert prices(analysis, Utterance("find a pricey hotel")) == [[1, 7, 13, "pricey"]]


def test_lower_hypotheses_add_a_mention_without_a_span(analysis):
    texts = ["find a chip hotel", "find a cheap hotel", "find the cheap hotel", "a cheap hotel"]
    assert prices(analysis, Utterance(texts[0])) == []
    nbest = tuple(Hypothesis(text, 0.25) for text in texts)
    assert prices(analysis, Utterance(texts[0], nbest)) == [[1, -1, -1, "cheap"]]


def test_a_confusion_network_removes_a_doubtful_mention(analysis):
    cnet = (("find", 1.0),), (("a", 1.0),), (("cheap", 0.05),), (("hotel", 1.0),)
    assert prices(analysis, Utterance("find a cheap hotel", cnet=cnet)) == []


def test_no_turns_give_no_mentions(analysis):
    assert find_mentions(analysis, corpus_of()).empty


def test_saved_decoders_decide_alike_and_a_damaged_file_is_rebuilt(analysis, tmp_path):
    counts = [Utterance(text).expected_counts() for text in TEXTS]
    fresh = train_decoders(analysis, TRAIN, tmp_path)
    is_priced = fresh.margins(counts)[:, fresh.ids.index("expensiveness")] > 0
    assert is_priced.tolist() == ["cheap" in text or "expensive" in text for text in TEXTS]
    assert (train_decoders(analysis, TRAIN, tmp_path).margins(counts) == fresh.margins(counts)).all()
    (saved,) = tmp_path.rglob("*.npz")
    saved.write_bytes(b"damaged")
    assert (train_decoders(analysis, TRAIN, tmp_path).margins(counts) == fresh.margins(counts)).all()
