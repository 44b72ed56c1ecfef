"""What does not look like English dialogue is asked about, or skipped and reported."""

import json

import pytest

from slotlab.corpus.options import AmbiguousCorpus, NotDialogue
from slotlab.corpus.read import read_corpus

from .forms import labelled, save, spoken
from .shapes import TALK

SPANISH = ["Quiero alquilar un coche", "¿Cuánto cuesta por día?", "Para el lunes por la mañana"]
NAMES = ["Ann Lee", "Raj Patel", "Zoë van Dam"]


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        (NAMES, "are names, such as 'Ann Lee'"),
        (['{"intent": "hire"}', '{"intent": "pay"}', "yes"], "are JSON"),
        (["hi 09:00:01 Ann", "a van 09:00:07 Ann", "thanks"], "have a time stamp inside"),
        (["Subject: van", "To: Ben", "From: Ann", "a van please"], "begin with a speaker or a header"),
        (["<turn>hi</turn>", "<turn>a van</turn>", "</call>", "<call>"], "are markup"),
        ([f"{number};open;user;I need a van" for number in range(6)], "are rows of a table"),
        ([f"AC-{number}" for number in range(10)], "have no words"),
        (["my", "van", "is", "late", "again"] * 6, "are single words"),
    ],
)
def test_what_is_not_dialogue_is_read_only_on_request(read, texts, fault):
    content = [{"text": text} for text in texts]
    with pytest.raises(
        NotDialogue, match=rf"a\.json: .* not look like dialogue\. Most turns {fault}.*--as-is"
    ):
        read("a.json", content)
    assert [turn.text for turn in read("a.json", content, as_is=True).turns] == texts


def test_a_wrong_column_is_asked_about_with_the_others(read):
    content = "Who,What\n" + "".join(f"{name},I need a van\n" for name in NAMES)
    with pytest.raises(NotDialogue, match="--text-column: 'What'"):
        read("a.csv", content, text_column="Who")


def test_a_corpus_without_customers_is_asked_about(read):
    with pytest.raises(AmbiguousCorpus, match="No turn is a customer's"):
        read("a.txt", "Agent: Where to?\nSupervisor: Hold on")


def test_a_column_that_no_list_of_messages_has_is_not_ignored(read):
    with pytest.raises(AmbiguousCorpus, match=r"no column 'body\.txt'"):
        read("a.json", {"log": [{"role": who, "text": text} for who, text in TALK]}, text_column="body.txt")


def test_a_small_file_that_is_not_dialogue_is_skipped(tmp_path):
    staff = json.dumps([{"text": name} for name in NAMES])
    corpus = read_corpus(save(tmp_path, {"a.txt": labelled(TALK * 4), "staff.json": staff}))
    (entry,) = corpus.skipped
    assert (spoken(corpus), entry.source) == ([TALK * 4], f"{tmp_path.name}/staff.json")
    assert "are names" in entry.reason


@pytest.mark.parametrize("turns_a_file", [3, 1])
def test_language_is_judged_for_each_file_and_for_brief_ones_together(tmp_path, turns_a_file):
    turns = [("user", text) for text in SPANISH]
    foreign = {f"es{at}.txt": labelled(turns[at : at + turns_a_file]) for at in range(0, 3, turns_a_file)}
    corpus = read_corpus(save(tmp_path, {"en.txt": labelled(TALK)} | foreign))
    assert spoken(corpus) == [TALK]
    assert ["not in English" in entry.reason for entry in corpus.skipped] == [True] * len(foreign)
