import subprocess
import sys

import pytest

from slotlab.corpus.model import Hypothesis, Turn
from slotlab.corpus.samples import sample_paths
from slotlab.errors import CorpusError

from .forms import json_lines, skipped, spoken


def test_every_field_is_kept(read):
    line = {
        "id": "a-1",
        "dialogue": "a",
        "speaker": "user",
        "text": "cheap food",
        "intent": "find",
        "nbest": [{"text": "cheap food", "p": 0.8}],
        "cnet": [[["cheap", 0.9], ["chip", 0.1]], [["food", 1.0]]],
    }
    cnet = ((("cheap", 0.9), ("chip", 0.1)), (("food", 1.0),))
    expected = Turn("a-1", "a", "user", "cheap food", (Hypothesis("cheap food", 0.8),), cnet, "find")
    assert read("calls.jsonl", json_lines([line])).turns == (expected,)


def test_lines_with_only_text_are_dialogues_of_their_own(read):
    corpus = read("calls.jsonl", '{"text": "one"}\n\n{"text": "two", "id": 0, "mood": "calm"}\n')
    assert [turn[:3] for turn in corpus.turns] == [
        ("calls.jsonl:1", "calls.jsonl:1", "user"),
        ("0", "calls.jsonl:3", "user"),
    ]


def test_interleaved_dialogues_are_gathered(read):
    lines = [{"dialogue": dialogue, "text": text} for dialogue, text in ["a1", "b2", "a3"]]
    assert spoken(read("calls.jsonl", json_lines(lines))) == [[("user", "1"), ("user", "3")], [("user", "2")]]


def test_a_speaker_under_another_key_is_not_taken_for_the_customer(read):
    lines = [{"role": "assistant", "text": "Where to?"}, {"role": "user", "text": "Leeds"}]
    assert spoken(read("calls.jsonl", json_lines(lines))) == [[("agent", "Where to?"), ("user", "Leeds")]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "calls.jsonl: the file is empty"),
        ("\ufeff \n", "calls.jsonl: the file is empty"),
        (bytes(range(256)), "calls.jsonl: a binary file"),
        (b"%PDF-1.4\n1 0 obj\n", "calls.jsonl: a binary file"),
        ('{"text": "a"}\n{"text": "b"}\n{"text": "c', "calls.jsonl:3: not valid JSON: unterminated string"),
        ('{"text": "a"\n{"text": "b"}', "calls.jsonl:1: not valid JSON"),
        ('{"text": "a"}\noops\n{"text": "b"}', "calls.jsonl:2: not valid JSON"),
        ('{"text": "a"}\n{"txt": "b"}', "calls.jsonl:2: .* 'text' field; it has 'txt'"),
        ('{"text": "a"}\n[1]\n', "calls.jsonl:2: not a JSON object"),
        (
            '{"words": "a"}\n{"words": "b"}',
            "calls.jsonl:1: There is no 'text' field. .*--text-column: 'words'",
        ),
        ('{"text": ["a"]}', "calls.jsonl:1: 'text' must be a string"),
        ('{"text": "a", "nbest": [{"text": "a", "p": -3}]}', "calls.jsonl:1: 'nbest' must be"),
        ('{"text": "a", "cnet": [["a", 1]]}', "calls.jsonl:1: 'cnet' must be"),
        ('{"text": ""}', "calls.jsonl: no turns .*no text"),
    ],
)
def test_a_bad_file_gets_its_place_and_cause(read, content, message):
    with pytest.raises(CorpusError, match=message):
        read("calls.jsonl", content)


def test_typography_is_made_plain(read):
    text = " It\u2019s\u00a0a  cafe\u0301\n\x1b[32mnear\x1b[0m <b>me</b>\0 \ud83d"
    assert read("call.json", [{"text": text}]).turns[0].text == "It's a café near <b>me</b> \ufffd"


def test_verbatim_reading_keeps_offsets_and_empty_turns(read):
    lines = json_lines([{"id": "1", "text": " It\u2019s  here"}, {"id": "2", "text": ""}])
    assert [turn.text for turn in read("calls.jsonl", lines, verbatim=True).turns] == [" It\u2019s  here", ""]
    assert skipped(read("calls.jsonl", lines)) == {"no text": 1}


def test_reading_a_sample_imports_nothing_heavy():
    script = (
        "import sys; from slotlab.corpus.read import read_corpus as r; r(sys.argv[1]); print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, sample_paths()["car_hire"]]
    modules = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "slotlab.corpus.read" in modules
    assert not modules & {"email.policy", "lxml", "pandas", "python_calamine", "spacy", "yaml"}


def test_verbatim_reading_remembers_the_order_of_the_input(read):
    lines = [{"dialogue": dialogue, "text": text} for dialogue, text in ["a1", "b2", "a3"]]
    corpus = read("calls.jsonl", json_lines(lines), verbatim=True)
    assert [corpus.turns[place].text for place in corpus.order] == ["1", "2", "3"]
