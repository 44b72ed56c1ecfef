"""Edits of intents, on a corpus that names its own so that the answers are known."""

from dataclasses import replace

from slotlab import Project, edits


def labelled(corpus, names):
    """Each dialogue's first user turn gets one of `names`, by its length."""
    firsts = {turn.dialogue: turn for turn in reversed(corpus.turns) if turn.speaker == "user"}
    turns = (
        turn._replace(intent=names[len(turn.text) % len(names)])
        if firsts.get(turn.dialogue) is turn
        else turn
        for turn in corpus.turns
    )
    return replace(corpus, turns=tuple(turns))


def counts(project):
    return {intent.name: intent.count for intent in project.ontology(intents=True).intents}


def test_intents_are_renamed_merged_and_rejected_by_their_turns_not_their_names(small, dialogues):
    Project.induce(small.folder, labelled(dialogues(), ("book", "change", "cancel", "complain")))
    before = counts(small)
    small.edit(
        edits.RenameIntent(intent="book", name="Hire a car"),
        edits.MergeIntents(intents=("change", "cancel"), name="amend"),
        edits.RejectIntent(intent="complain"),
    )
    edited = {"hire_a_car": before["book"], "amend": before["change"] + before["cancel"]}
    assert counts(small) == edited

    Project.induce(small.folder, labelled(dialogues(), ("complain", "book", "other", "change")))
    assert (counts(small), small.stale_edits()) == (edited, [])
    assert {intent.name for intent in small.public_ontology().intents} == edited.keys()
