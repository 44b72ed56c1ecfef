import pandas as pd
import pytest

from slotlab.induction.dependencies import NONE, collapse


def arcs(parse):
    """The collapsed arcs of a parse written as `word/tag/dep/head`, with heads counted from 0."""
    rows = [token.split("/") for token in parse.split()]
    tokens = pd.DataFrame(rows, columns=["lemma", "tag", "dep", "head"])
    tokens["head"] = tokens["head"].astype(int) - tokens.index
    tokens["pos"] = tokens["tag"].str[0].map({"V": "VERB", ".": "PUNCT"}).fillna("X")
    collapsed, words = collapse(tokens), tokens["lemma"]
    return {
        f"{words[governor]} {kind} {word}"
        for word, governor, kind in zip(words, collapsed["governor"], collapsed["type"], strict=True)
        if governor != NONE
    }


@pytest.mark.parametrize(
    ("parse", "expected"),
    [
        (
            "look/VB/ROOT/0 for/IN/prep/0 cheap/JJ/amod/3 food/NN/pobj/1 ././punct/0",
            {"look prep_for food", "food amod cheap"},
        ),
        ("thai/JJ/ROOT/0 or/CC/cc/0 indian/JJ/conj/0", {"thai conj_or indian"}),
        ("fly/VB/ROOT/0 out/IN/prep/0 of/IN/prep/1 rome/NN/pobj/2", {"fly prep_out_of rome"}),
        ("thanks/NN/ROOT/0 for/IN/prep/0 help/VBG/pcomp/1", {"thanks prepc_for help"}),
        (
            "flight/NN/ROOT/0 from/IN/prep/0 rome/NN/pobj/1 to/IN/prep/1 oslo/NN/pobj/3",
            {"flight prep_from rome", "flight prep_to oslo"},
        ),
        ("in/IN/ROOT/0 town/NN/pobj/0", {"in pobj town"}),
        ("ask/VB/ROOT/0 for/IN/prep/0", {"ask prep for"}),
    ],
)
def test_prepositions_and_conjunctions_become_types(parse, expected):
    assert arcs(parse) == expected


def test_a_name_misparsed_as_a_preposition_never_becomes_a_type():
    assert arcs("call/VB/ROOT/0 smith/NNP/prep/0 today/NN/pobj/1") == {"call prep smith", "smith pobj today"}


def test_a_second_direct_object_is_the_next_sentence_unless_the_first_is_the_speaker():
    assert arcs("thank/VB/ROOT/0 you/PRP/dobj/0 bye/NN/dobj/0") == {"thank dobj you"}
    assert arcs("get/VB/ROOT/0 i/PRP/dobj/0 taxi/NN/dobj/0") == {"get dobj i", "get dobj taxi"}
