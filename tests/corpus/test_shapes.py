"""Exports of many vendors read as the conversation that they hold, by what repeats in them."""

import pytest

from slotlab.corpus.read import read_corpus

from .forms import spoken
from .shapes import SHAPES, TALK


@pytest.mark.parametrize("name", SHAPES)
def test_a_vendors_shape(read, tmp_path, name):
    content, customer, copies = SHAPES[name]
    corpus = read(name, content, customer=customer or ())
    assert spoken(corpus) == [TALK] * copies
    (origin,) = corpus.origins
    assert read_corpus(tmp_path / name, options=origin.options).turns == corpus.turns
