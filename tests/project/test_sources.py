"""Sources are listed, read again, remembered and erased."""

import csv

import pytest

from slotlab import Corpus, Project, ReadOptions, Turn, edits, read_corpus
from slotlab.cache import read_table
from slotlab.corpus.options import AmbiguousCorpus
from slotlab.errors import CorpusError, EditError
from slotlab.project.sources import as_uploaded

CANARY = "Zyxwhistle"
SIDES = {"user": "P1", "agent": "P2"}
CHOICES = ReadOptions(text_column="B", speaker_column="A", dialogue_column="C", customer=("P1",))


def week(path, corpus, *more):
    """A table that says nothing of its columns or speakers."""
    rows = [(SIDES[turn.speaker], turn.text, turn.dialogue) for turn in corpus.turns]
    rows += [("P1", text, f"extra{number}") for number, text in enumerate(more)]
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("A", "B", "C"), *rows])
    return path


def said(corpus):
    return [(turn.speaker, turn.text) for turn in corpus.turns]


def files_that_hold(folder, word):
    def content(path):
        table = read_table(path) if path.suffix == ".parquet" else None
        return path.read_bytes() + (b"" if table is None else table.to_csv().encode())

    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.name for path in files if word.lower().encode() in content(path).lower()}


def test_a_source_keeps_its_own_part_of_a_dialogue_that_another_continues(small, dialogues, tmp_path):
    begun = Corpus(dialogues(24, 27).turns[:-2])
    one, two = week(tmp_path / "one.csv", begun), week(tmp_path / "two.csv", dialogues(26, 28))
    small.add(read_corpus(one, two, options=CHOICES))
    listed = [(source.name, source.dialogues, source.path) for source in small.sources()[1:]]
    assert listed == [("one.csv", 3, one), ("two.csv", 2, two)]
    assert said(small.corpus()) == said(dialogues(0, 28))
    small.remove("two.csv")
    assert said(small.corpus()) == said(dialogues()) + said(begun)


def test_columns_and_speakers_are_remembered_where_they_fit(small, dialogues, tmp_path):
    later = week(tmp_path / "later.csv", dialogues(26, 28))
    with pytest.raises(AmbiguousCorpus):
        small.read(later)
    small.add(read_corpus(week(tmp_path / "one.csv", dialogues(24, 26)), options=CHOICES))
    assert said(small.read(later)) == said(dialogues(26, 28))
    assert (
        small.read(later, options=ReadOptions(customer="P2")).turns[0].speaker
        != small.read(later).turns[0].speaker
    )

    other = tmp_path / "other.csv"
    other.write_text("speaker,text\ncustomer,I would like to hire a van\nagent,For which day?\n")
    assert said(small.read(other)) == [("user", "I would like to hire a van"), ("agent", "For which day?")]


def test_a_source_that_has_moved_is_read_again_with_other_choices(small, dialogues, tmp_path):
    path = week(tmp_path / "one.csv", dialogues(24, 26))
    corpus = read_corpus(path, options=CHOICES)
    small.add(corpus)
    moved, swapped = path.rename(tmp_path / "moved.csv"), ReadOptions(customer="P2")
    with pytest.raises(CorpusError, match="no longer at"):
        small.reread("one.csv", swapped)
    small.reread("one.csv", swapped, moved)

    _, source = small.sources()
    counts = [sum(turn.speaker == side for turn in corpus.turns) for side in ("agent", "user")]
    assert [source.name, source.user_turns, source.agent_turns, source.at_hand] == ["one.csv", *counts, True]


def test_nothing_of_an_erased_source_is_left_in_the_folder(small, dialogues, tmp_path):
    before = small.corpus()
    secret = [f"I need a car from {CANARY} to Leeds for {days} days" for days in (2, 3, 4)]
    path = week(tmp_path / "secret.csv", dialogues(24, 26), *secret)
    small.add(as_uploaded(read_corpus(path, options=CHOICES)))
    addition = small.history()[-1].number
    mentions = small.draft().curation.mentions
    holders = mentions["candidate"][mentions["text"].str.contains(CANARY)].unique().tolist()
    small.edit(*(edits.Reject(slot=id) for id in holders))
    assert CANARY.lower() in small.draft().log[-1].entry.model_dump_json()
    small.screen()
    small.tune(candidates="frames")
    small.undo()
    assert len(files_that_hold(small.folder, CANARY)) > 3

    small.remove("secret.csv")
    assert files_that_hold(small.folder, CANARY) == set()
    again = Project.open(small.folder)
    assert (again.corpus(), len(again.sources()), again.summary().edits) == (before, 1, 1)
    for attempt in (again.undo, lambda: again.undo(addition), lambda: again.redo(addition)):
        with pytest.raises(EditError, match="erasing is final"):
            attempt()


def test_edits_outlast_the_source_that_they_were_made_on_without_quoting_it(small, dialogues):
    request = f"I have to cancel my car, since the trip to {CANARY} is off"
    (first,) = small.sources()
    small.add(Corpus((Turn("1", "extra", "user", request),)))
    slot = next(slot for slot in small.ontology().slots if slot.kind == "place")
    small.edit(
        edits.Rename(slot=slot.id, name="town"),
        edits.RenameIntent(intent=small.ontology(intents=True).intents[0].id, name="commonest"),
        edits.RenameStep(
            step=max(small.ontology(intents=True).steps, key=lambda step: step.count).name, name="usual"
        ),
        edits.AddIntent(name="mine", examples=(request, "Do you sell gift vouchers?")),
    )
    small.add(dialogues(24, 64))
    small.remove(first.name, "transcripts")

    intents = {intent.name: intent.count for intent in small.ontology(intents=True).intents}
    assert intents["commonest"] > 0
    assert "usual" in [step.name for step in small.ontology(intents=True).steps]
    assert "town" in [slot.name for slot in small.ontology().slots]
    assert CANARY.encode() not in small.export().data
    assert files_that_hold(small.folder, CANARY) == set()


def test_a_source_that_was_set_aside_is_listed_until_it_is_erased(small, dialogues):
    small.add(Corpus((Turn("1", "extra", "user", f"Is there a branch in {CANARY}?"),)))
    small.undo()
    assert [(source.name, source.in_use) for source in small.sources()][1:] == [("transcripts", False)]
    assert "project.sqlite" in files_that_hold(small.folder, CANARY)
    small.remove("transcripts")
    assert files_that_hold(small.folder, CANARY) == set()


def test_the_only_source_and_an_unknown_one_are_not_erased(small):
    with pytest.raises(CorpusError, match="without transcripts"):
        small.remove("car_hire.jsonl")
    with pytest.raises(CorpusError, match=r"It has 'car_hire\.jsonl'"):
        small.remove("other.csv")
    assert (small.history(), len(small.sources())) == ([], 1)
