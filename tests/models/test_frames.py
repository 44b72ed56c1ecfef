"""The frame tagger, with the shipped lexicon and weights."""

import pandas as pd
import pytest

from slotlab.english.manifest import FRAME_LEXICON
from slotlab.induction.frames.candidates import frame_mentions
from slotlab.models.frames.lexicon import load_lexicon
from tests.analyses import MODELS


def tag(*texts, cache=None):
    turns = pd.DataFrame({"key": range(len(texts)), "text": pd.Series(texts, dtype="str")})
    tokens = MODELS.parser.parse(texts).rename(columns={"item": "key"})
    mentions = frame_mentions(turns, tokens, MODELS.frame_tagger, cache)
    return mentions.rename(columns={"turn": "key", "value": "lemma", "candidate": "frame"})


def frames_of(text):
    return dict(tag(text)[["text", "frame"]].to_numpy().tolist())


@pytest.mark.parametrize(
    ("word", "frame"),
    [
        (("look", "VERB", "for"), "seeking"),
        (("look", "VERB", "at"), "perception_active"),
        (("want", "VERB"), "desiring"),
        (("book", "VERB"), "reserving"),
        (("book", "NOUN"), "text"),
        (("playlist", "NOUN"), None),
    ],
)
def test_commonest_frame_reads_the_part_of_speech_and_the_particle(word, frame):
    assert MODELS.frame_tagger.commonest_frame(*word) == frame


def test_the_papers_example():
    found = frames_of("can i have a cheap restaurant")
    assert found["can"] in {"capability", "possibility"}
    assert (found["cheap"], found["restaurant"]) == ("expensiveness", "locale_by_use")
    assert not found.keys() & {"i", "a"}


CONTRASTS = [
    ("the soldiers fired their rifles at the enemy", "fired", "shoot_projectiles"),
    ("the company fired two of its managers", "fired", "firing"),
    ("im looking for a hotel", "looking", "seeking"),
    ("she was looking at the sky", "looking", "perception_active"),
    ("we left the station at noon", "left", "departing"),
    ("turn left at the bridge", "left", "direction"),
    ("please book a table", "book", "reserving"),
    ("i read a book", "book", "text"),
    ("what kind of food is it", "kind", "type"),
    ("that was very kind of you", "kind", "social_interaction_evaluation"),
    ("how much do they charge for parking", "charge", "commerce_collect"),
    ("police will charge him with murder", "charge", "notification_of_charges"),
    ("the plant produces cars and employs 500 workers", "plant", "locale_by_use"),
    ("water the plant so that its leaves stay green", "plant", "plants"),
    ("he runs a small company", "runs", "leadership"),
    ("he runs across the field", "runs", "self_motion"),
]


def test_context_chooses_the_frame():
    """One frame a word would get at most half of these."""
    wrong = [text for text, word, frame in CONTRASTS if frames_of(text).get(word) != frame]
    assert len(wrong) <= len(CONTRASTS) // 4, wrong


@pytest.mark.parametrize(
    ("text", "word", "frame"),
    [("i want thai food", "thai", "origin"), ("send me a pizza", "pizza", "food")],
)
def test_a_word_that_framenet_lacks_joins_its_neighbours(text, word, frame):
    assert not load_lexicon(FRAME_LEXICON).find(word)
    assert frames_of(text)[word] == frame


def test_nonsense_and_redaction_marks_evoke_nothing():
    assert frames_of("I want xqzvw, [PHONE NUMBER] and <city>.") == {"want": "desiring"}


def test_a_unit_of_several_words_is_one_target():
    assert frames_of("A lot of police officers came").keys() == {"A lot", "police officers", "came"}


def test_a_split_compound_is_one_word():
    assert tag("i like sea food")[["text", "lemma", "frame"]].iloc[-1].tolist() == [
        "sea food",
        "seafood",
        "food",
    ]


def test_texts_longer_than_the_encoders_window_are_tagged_to_the_end():
    text = "we talked and talked " * 80 + "about a cheap restaurant"
    assert tag(text).iloc[-1][["end", "frame"]].tolist() == [len(text), "locale_by_use"]


def test_a_text_is_tagged_alike_alone_in_company_and_from_the_cache(tmp_path):
    texts = ["book a flight to Paris", "", "?!", "find a room in town", "🙂 thai"]
    together = tag(*texts, cache=tmp_path)
    alone = pd.concat([tag(text).assign(key=key) for key, text in enumerate(texts)], ignore_index=True)
    pd.testing.assert_frame_equal(together, alone)
    pd.testing.assert_frame_equal(together, tag(*texts, cache=tmp_path))
