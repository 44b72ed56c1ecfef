"""Edits on disk: through reopening, kills, rival writers, new settings and more transcripts."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from slotlab import Project, edits
from slotlab.errors import EditError


def names(project):
    return [slot.name for slot in project.ontology().slots]


def test_undo_and_redo_take_a_bulk_edit_as_one_step_in_any_process(small):
    before, (first, second, *_) = small.ontology(), names(small)
    description = small.edit(edits.Rename(slot=first, name="mine"), edits.Reject(slot=second))
    after = small.ontology()
    assert description == f"Rename {first} to mine; Reject {second}"
    assert Project.open(small.folder).ontology() == after != before

    assert (Project.open(small.folder).undo(), small.undo()) == (description, None)
    assert (small.ontology(), [entry.undone for entry in small.history()]) == (before, [True])
    assert (Project.open(small.folder).redo(), small.redo()) == (description, None)
    assert small.ontology() == after


def test_a_new_edit_ends_what_could_be_redone_and_a_refused_one_does_not(small):
    first = names(small)[0]
    small.edit(edits.Reject(slot=first))
    small.undo()
    with pytest.raises(EditError):
        small.edit(edits.Accept(slot=first), edits.Accept(slot="no such slot"))
    assert small.next_steps()[1].description == f"Reject {first}"
    small.edit(edits.Accept(slot=first))
    assert (small.redo(), [entry.undone for entry in small.history()]) == (None, [True, False])


def test_one_entry_can_be_discarded(small):
    first, second, *_ = names(small)
    small.edit(edits.Rename(slot=first, name="one"))
    small.edit(edits.Rename(slot=second, name="two"))
    small.discard(small.history()[0].number)
    assert names(small)[:2] == [first, "two"]


EDITOR = """
import sys, time
from slotlab import Project, edits
project = Project.open(sys.argv[1])
project.draft()
print("ready", flush=True)
sys.stdin.readline()
for number in range(1000):
    project.edit(edits.AddSlot(name=f"{sys.argv[2]}_{number}", examples=(f"{sys.argv[2]}{number}",)))
    print(f"{sys.argv[2]}_{number}", flush=True)
    time.sleep(0.02)
"""


def test_two_processes_killed_while_they_edit_lose_nothing_that_they_confirmed(small, python):
    editors = [python(EDITOR, small.folder, name) for name in ("left", "right")]
    assert [editor.stdout.readline() for editor in editors] == ["ready\n"] * 2
    for editor in editors:
        editor.stdin.write("go\n")
        editor.stdin.flush()
    confirmed = [editor.stdout.readline().strip() for _ in range(3) for editor in editors]
    for editor in editors:
        editor.kill()
        confirmed += editor.stdout.read().split()
    assert set(confirmed) <= set(names(small))
    assert small.stale_edits() == []


def test_two_tabs_editing_and_tuning_at_once_lose_nothing(small):
    first, second, *_ = names(small)
    other = Project.open(small.folder)
    jobs = [
        lambda: small.edit(edits.Rename(slot=first, name="one")),
        lambda: other.edit(edits.Rename(slot=second, name="two")),
        lambda: small.tune(alpha=0.65),
        lambda: other.tune(top_n=3),
    ]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda job: job(), jobs))
    assert {"one", "two"} <= set(names(small))
    assert (small.settings.alpha, small.settings.top_n, other.ontology()) == (0.65, 3, small.ontology())


@pytest.mark.parametrize("way", ["add", "induce"])
def test_edits_survive_more_transcripts_and_new_settings(small, dialogues, way):
    first, second, *_ = small.ontology().slots
    small.tune(alpha=0.6)
    small.edit(edits.Rename(slot=first.id, name="mine"), edits.Reject(slot=second.id))
    if way == "add":
        small.add(dialogues(24, 30))
    else:
        Project.induce(small.folder, dialogues(0, 30), walk="double")

    ontology = small.ontology()
    mine = next(slot for slot in ontology.slots if slot.name == "mine")
    assert (mine.id, small.stale_edits(), ontology.settings.alpha) == (first.id, [], 0.6)
    assert mine.count > first.count
    assert [slot.id for slot in ontology.below_cut if slot.status == "rejected"] == [second.id]
    change = next(slot for slot in small.changes().slots if slot.name == "mine")
    assert (change.count_before, change.count_after) == (first.count, mine.count)


def test_rejecting_a_sensitive_slot_does_not_let_its_values_out(small):
    slot = next(slot for slot in small.ontology().slots if slot.values and slot.values[0].value.isalpha())
    small.edit(edits.SetSensitive(slot=slot.id, sensitive=True), edits.Reject(slot=slot.id))
    assert not small.screen().is_safe(slot.values[0].value)
