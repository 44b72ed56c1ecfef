"""How `format_1.sqlite.gz` was made, by slotlab 0.1.0 (commit 67cba6d) in its own checkout.

Never make it again with later code: projects like it must keep opening.
"""

import gzip
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from slotlab import Project, edits, read_corpus

STEPS = (
    [edits.Accept(slot="total_price")],
    [edits.Reject(slot="age")],
    [edits.Reject(slot="email_address")],
    [edits.Reset(slot="email_address")],
    [edits.Rename(slot="origin_city", name="from_town"), edits.Rename(slot="car_type", name="vehicle")],
    [edits.SetKind(slot="booking_reference", kind="text")],
    [edits.SetQuestion(slot="fuel_type", question="What should it run on?")],
    [edits.SetSensitive(slot="destination_city", sensitive=True)],
    [edits.Merge(slots=("phone_number", "email_address"), name="contact")],
    [edits.Split(slot="vehicle", name="goods_vehicle", values=("van",))],
    [edits.AddSlot(name="rack", examples=("bike rack", "cycle rack", "ski rack"))],
    [edits.AddValues(slot="fuel_type", values=("hydrogen",))],
    [edits.MoveValues(slot="vehicle", values=("pickup truck",), to="goods_vehicle")],
    [edits.DeleteValues(slot="vehicle", values=("coupe",))],
    [edits.RenameValue(slot="vehicle", value="minivan", name="MPV")],
    [edits.SetSynonyms(slot="fuel_type", value="electric", synonyms=("EV",))],
    [edits.KeepRelation(head="vehicle", type="prep_with", dependent="rack")],
    [edits.DropRelation(head="from_town", type="sibling", dependent="destination_city")],
    [edits.Regroup(slots=("vehicle", "transmission"), group="the_car")],
    [edits.RenameGroup(group="date", name="period")],
    [edits.RenameIntent(intent="hire_car", name="rent")],
    [edits.MergeIntents(intents=("cancel_car", "add_booking"), name="amend")],
    [edits.RejectIntent(intent="amend")],
)

if __name__ == "__main__":
    corpus = read_corpus("sample_data/car_hire.jsonl")
    cut = next(at for at in range(2700, 2900) if corpus.turns[at].dialogue != corpus.turns[at - 1].dialogue)
    with TemporaryDirectory() as folder:
        project = Project.induce(folder, replace(corpus, turns=corpus.turns[:cut]), candidates="frames")
        project.edit(edits.Reject(slot="expensiveness"), edits.Reject(slot="commerce_scenario"))
        project.add(replace(corpus, turns=corpus.turns[cut:], files=("later.jsonl",)))
        project.tune(candidates="values", alpha=0.4)
        for step in STEPS:
            project.edit(*step)
        project.undo()
        assert not [entry for entry in project.stale_edits() if entry.number > 2]
        Path(sys.argv[1]).write_bytes(gzip.compress(Path(folder, "project.sqlite").read_bytes(), mtime=0))
