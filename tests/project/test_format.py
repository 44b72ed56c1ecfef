import sqlite3
from contextlib import closing
from pathlib import Path

from slotlab import Project
from slotlab.corpus.model import Skipped


def test_a_project_of_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "project.sqlite")) as file:
        file.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
    project = Project.open(tmp_path)

    corpus, settings = project.corpus(), project.settings
    assert (len(corpus.turns), corpus.files) == (36, ("tents.jsonl",))
    assert corpus.skipped == (Skipped("tents.jsonl", "empty turns", 2),)
    assert (corpus.turns[0].intent, corpus.turns[2].nbest[1]) == ("rent", ("On Sunday", 0.25))
    assert corpus.turns[2].cnet[1] == (("monday", 0.75), ("sunday", 0.25))
    assert (settings.candidates, settings.alpha, settings.top_n) == ("frames", 0.5, 5)
    assert project.changes().cause == "Changed top_n from 10 to 5."

    assert [(entry.undone, entry.problems) for entry in project.history()] == [(False, ())] * 3 + [(True, ())]
    slots = {slot.name: slot for slot in project.ontology().slots}
    assert (slots["day"].kind, slots["day"].count) == ("date", 12)
    assert {value.value for value in slots["expensiveness"].values} == {"cheap", "inexpensive"}
    assert [(value.value, value.count) for value in slots["item"].values] == [("tent", 12), ("stove", 0)]
    assert project.redo() == "Reject item"
    assert "item" not in [slot.name for slot in project.ontology().slots]
