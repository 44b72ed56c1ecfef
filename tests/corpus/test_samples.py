import runpy
from collections import Counter

import pytest

from slotlab.corpus.masks import MASK
from slotlab.corpus.read import read_corpus, summarise
from slotlab.corpus.samples import SAMPLE, sample_paths


@pytest.mark.parametrize(("name", "user_turns"), [(SAMPLE, 1000), ("car_hire", 1400), ("clinic", 1400)])
def test_a_sample_is_what_its_script_composes_and_is_read_whole(name, user_turns):
    path = sample_paths()[name]
    compose = runpy.run_path(str(path.with_name("compose.py")))["compose"]
    assert compose(name) == path.read_text(encoding="utf-8")
    summary = summarise(read_corpus(path))
    assert summary["user_turns"] >= user_turns
    assert summary["skipped"] == []


def test_the_support_sample_is_masked_and_no_customer_repeats_another_at_length():
    said = [turn.text for turn in read_corpus(sample_paths()[SAMPLE]).turns if turn.speaker == "user"]
    long = Counter(text for text in said if len(text.split()) >= 12)
    assert len(long) > 200
    assert max(long.values()) == 1
    assert {"[EMAIL]", "[NAME]", "[ADDRESS]"} <= {mask for text in said for mask in MASK.findall(text)}
