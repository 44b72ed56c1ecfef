"""Any step can be taken back by itself: edits, settings and transcripts."""

import pytest

from slotlab import PAPER, Project, edits
from slotlab.errors import CorpusError, EditError


def names(project):
    return [slot.name for slot in project.ontology().slots]


def last_step(project):
    return project.history()[-1].number


def test_an_earlier_step_is_taken_back_and_put_back_without_the_later_ones(small):
    first, second, third, *_ = names(small)
    small.edit(edits.Reject(slot=first))
    rejection = last_step(small)
    small.edit(edits.Rename(slot=second, name="mine"))
    assert small.undo(rejection) == f"Reject {first}"
    assert {first, "mine"} <= set(names(small))
    with pytest.raises(EditError, match="already been taken back"):
        Project.open(small.folder).undo(rejection)

    small.edit(edits.Accept(slot=third))
    assert [entry.undone for entry in small.history()] == [True, False, False]
    small.redo(rejection)
    assert {first, "mine"} & set(names(small)) == {"mine"}
    assert small.stale_edits() == []


def test_later_steps_do_not_carry_on_what_was_taken_back(small):
    before = small.ontology()
    slot = max(before.slots, key=lambda slot: len(slot.values))
    small.edit(edits.Rename(slot=slot.id, name="mine"))
    small.edit(edits.Accept(slot="mine"))
    small.edit(edits.Split(slot="mine", name="most", values=[value.value for value in slot.values[:-1]]))
    small.edit(edits.Reject(slot="most"))
    renaming, _, split, rejection = (entry.number for entry in small.history())
    small.undo(renaming)
    small.undo(split)
    after = next(one for one in small.ontology().slots if one.id == slot.id)
    assert (after.name, after.status, after.count) == (slot.name, "accepted", slot.count)
    assert [entry.number for entry in small.stale_edits()] == [rejection]


def test_redo_retraces_the_order_in_which_steps_were_taken_back(small):
    done = [small.edit(edits.Accept(slot=name)) for name in names(small)[:3]]
    small.undo(small.history()[0].number)
    assert [small.undo(), small.redo(), small.redo(), small.redo()] == [done[2], done[2], done[0], None]


def test_undo_after_a_change_of_settings_takes_back_that_change(small):
    before = small.settings
    small.edit(edits.Rename(slot=names(small)[0], name="mine"))
    small.tune(alpha=0.59)
    earlier = last_step(small)
    small.tune(top_n=6, alpha=0.59)
    assert small.undo() == f"Change top n from {before.top_n} to 6"
    assert (small.settings, "mine" in names(small)) == (before.changed(alpha=0.59), True)

    small.tune(walk="none")
    small.undo(earlier)
    assert Project.open(small.folder).settings == before.changed(walk="none")


def test_transcripts_that_were_added_or_replaced_come_back(small, dialogues):
    small.edit(edits.Rename(slot=names(small)[0], name="mine"))
    before = small.corpus(), small.ontology(), small.summary().user_turns
    small.add(dialogues(24, 27))
    grown = small.corpus()
    Project.induce(small.folder, dialogues(10, 26), alpha=0.7)
    assert small.corpus().turns == dialogues(10, 26).turns

    assert small.undo().startswith("Replace the transcripts with")
    assert (small.corpus(), small.settings) == (grown, before[1].settings)
    small.undo()
    assert (small.corpus(), small.ontology(), small.summary().user_turns) == before


def test_inducing_from_the_same_transcripts_again_keeps_no_second_copy(small, dialogues):
    Project.induce(small.folder, dialogues())
    small.add(dialogues())
    assert (small.history(), len(small.sources())) == ([], 1)


def test_a_step_stays_in_force_if_the_project_cannot_do_without_it(small, dialogues):
    (first,) = small.sources()
    small.add(dialogues(0, 20))
    addition = last_step(small)
    small.remove(first.name)
    with pytest.raises(CorpusError, match="without transcripts"):
        small.undo(addition)
    assert small.corpus().turns == dialogues(0, 20).turns


def test_frames_and_values_keep_their_own_edits_and_settings(small):
    small.tune(alpha=0.59, top_n=6)
    small.edit(*(edits.Accept(slot=name) for name in names(small)))
    small.edit(edits.RenameIntent(intent=small.ontology(intents=True).intents[0].id, name="mine"))
    values = small.ontology()

    small.tune(**dict(PAPER.changed(weighting="frequency")))
    assert {slot.status for slot in small.ontology().slots} == {"proposed"}
    assert [entry.waits_for for entry in small.history()] == ["values", "values", None, None]
    assert small.ontology(intents=True).intents[0].name == "mine"
    first, second, *others = names(small)
    small.edit(edits.Merge(slots=(first, second), name="both"), *(edits.Reject(slot=name) for name in others))
    frames = small.ontology()

    small.tune(candidates="values")
    assert (small.ontology(), small.stale_edits(), small.summary().edits) == (values, [], 2)
    assert small.undo() == "Switch to values"
    assert Project.open(small.folder).ontology() == frames
