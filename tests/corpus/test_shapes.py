"""Exports of many vendors read as the conversation that they hold, by what repeats in them."""

import pytest

from .forms import spoken
from .shapes import SHAPES, TALK


@pytest.mark.parametrize("name", SHAPES)
def test_a_vendors_shape(read, name):
    content, customer, copies = SHAPES[name]
    assert spoken(read(name, content, customer=customer or ())) == [TALK] * copies
