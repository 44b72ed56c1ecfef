import pytest

from slotlab.corpus.masks import MASK


@pytest.mark.parametrize(
    "mask",
    [
        "#NUMBER#",
        "NAME-M",
        "[PII]",
        "<PERSON>",
        "****",
        "XXX-XX-XXXX",
        "FIRST_NAME",
        "PHONENUMBER-1",
        "PRS-ORG",
    ],
)
def test_a_mask_is_found_whole(mask):
    assert [found[0] for found in MASK.finditer(f"it is {mask}, I think")] == [mask]


@pytest.mark.parametrize(
    "text", ["USB-C", "WI-FI", "E-MAIL", "room #12", "size XXL", "UP-TO-DATE", "a < b > c"]
)
def test_ordinary_capitals_and_signs_are_no_mask(text):
    assert not MASK.search(text)
