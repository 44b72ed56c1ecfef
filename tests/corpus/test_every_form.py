"""A corpus written in any form reads back the same, and any bytes give a corpus or a clear error."""

import tempfile
from itertools import cycle
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from slotlab.corpus.options import ReadOptions
from slotlab.corpus.read import read_corpus
from slotlab.corpus.samples import sample_paths
from slotlab.corpus.table import user_turns
from slotlab.errors import CorpusError

from .forms import DIALOGUE_FORMS, UTTERANCE_FORMS, save, spoken

TRICKY = [
    "007",
    "NA",
    "null",
    "a,b",
    "x;y",
    '"so"',
    "it's",
    "10:30",
    "Zoë",
    "£5",
    "中文",
    "😀",
    "[PII]",
    "R&D",
    "<",
    "|",
]
words = st.sampled_from(TRICKY) | st.text("abcdefghijklmnopqrstuvwxyz.?", min_size=1, max_size=8)
texts = st.lists(words, min_size=1, max_size=6).map(" ".join)
dialogue = st.builds(
    lambda sides, said: list(zip(cycle(sides), said, strict=False)),
    st.permutations(["user", "agent"]),
    st.lists(texts, min_size=2, max_size=5),
)
quick = settings(derandomize=True, deadline=None, database=None)
EXAMPLE = [[("agent", "Where to?"), ("user", "Leeds, please")], [("user", "A van"), ("agent", "For when?")]]


def read_files(files):
    with tempfile.TemporaryDirectory() as folder:
        return read_corpus(save(Path(folder), files), options=ReadOptions(any_language=True))


def assert_corpus_or_message(files):
    try:
        corpus = read_files(files)
    except CorpusError as error:
        assert any(name in str(error) for name in files)
    else:
        assert corpus.turns
        for turn in corpus.turns:
            assert turn.speaker in ("user", "agent")
            assert "".join([turn.id, turn.dialogue, turn.text, turn.intent or ""]).encode()


@pytest.mark.parametrize("form", DIALOGUE_FORMS)
@settings(quick, max_examples=20)
@given(dialogues=st.lists(dialogue, min_size=1, max_size=4))
def test_dialogues_read_back_the_same(form, dialogues):
    # In a log, WhatsApp writes it for a call.
    assume("a log" not in form or all(text != "null" for turns in dialogues for _, text in turns))
    assert sorted(spoken(read_files(DIALOGUE_FORMS[form](dialogues)))) == sorted(dialogues)


@pytest.mark.parametrize("form", UTTERANCE_FORMS)
def test_utterances_read_back_as_dialogues_of_one_turn(form):
    expected = [[("user", text)] for turns in EXAMPLE for _, text in turns]
    assert spoken(read_files(UTTERANCE_FORMS[form](EXAMPLE))) == expected


@pytest.mark.parametrize("form", DIALOGUE_FORMS)
def test_induction_is_given_the_same_table_in_every_form(form):
    sample = read_corpus(sample_paths()["clinic"])
    dialogues = spoken(sample)[:25]
    content = ["dialogue", "position", "text", "prompt", "reply", "intent"]
    expected = user_turns(read_files(DIALOGUE_FORMS["native JSON Lines"](dialogues)))[content]
    assert len(expected) > 100
    assert user_turns(read_files(DIALOGUE_FORMS[form](dialogues)))[content].equals(expected)


@settings(quick, max_examples=300)
@given(
    st.sampled_from(["", ".txt", ".csv", ".tsv", ".json", ".jsonl", ".xlsx", ".zip", ".vtt", ".srt", ".yml"]),
    st.sampled_from(
        [b"", b"PK\x03\x04", b"\xff\xfe", b"WEBVTT\n\n", b"nlu:\n", b'{"text":', b"speaker,text\n"]
    ),
    st.binary(max_size=80) | st.text(' \n\t,;:"[]{}-ab1', max_size=60).map(str.encode),
)
def test_arbitrary_bytes_give_a_corpus_or_a_message(suffix, start, rest):
    assert_corpus_or_message({f"input{suffix}": start + rest})


@pytest.mark.parametrize("form", DIALOGUE_FORMS | UTTERANCE_FORMS)
@settings(quick, max_examples=30)
@given(
    st.floats(0, 1), st.integers(0, 12), st.binary(max_size=3) | st.sampled_from([b"null", b"[]", b"7", b'"'])
)
def test_a_damaged_file_gives_a_corpus_or_a_message(form, where, length, patch):
    name, content = next(iter((DIALOGUE_FORMS | UTTERANCE_FORMS)[form](EXAMPLE).items()))
    data = content if isinstance(content, bytes) else content.encode()
    at = int(where * len(data))
    assert_corpus_or_message({name: data[:at] + patch + data[at + length :]})
