import json

import pytest

from slotlab.corpus.options import ReadOptions
from slotlab.corpus.read import read_corpus

from .forms import save


@pytest.fixture
def read(tmp_path):
    """Read one file, given as text, bytes or a JSON value, with the options given as keywords."""

    def read(name, content, verbatim=False, **options):
        save(tmp_path, {name: content if isinstance(content, str | bytes) else json.dumps(content)})
        return read_corpus(tmp_path / name, options=ReadOptions(**options), verbatim=verbatim)

    return read
