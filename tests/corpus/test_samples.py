import runpy

import pytest

from slotlab.corpus.read import read_corpus, summarise
from slotlab.corpus.samples import sample_paths


@pytest.mark.parametrize("name", ["car_hire", "clinic"])
def test_a_sample_is_what_its_script_composes_and_is_read_whole(name):
    path = sample_paths()[name]
    compose = runpy.run_path(str(path.with_name("compose.py")))["compose"]
    assert compose(name) == path.read_text(encoding="utf-8")
    summary = summarise(read_corpus(path))
    assert summary["user_turns"] >= 1400
    assert summary["skipped"] == []
