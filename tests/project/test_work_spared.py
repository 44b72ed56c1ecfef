"""Work that is done early, once or on a sample gives what the plain way gives."""

import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from slotlab import Project, Settings, edits
from slotlab.induction import syntax
from slotlab.induction.analysis import analyse
from slotlab.induction.slots.teach import Teacher
from slotlab.induction.tagging import tag_corpus
from slotlab.models.sentences import OnnxSentences
from slotlab.ontology.design import Design
from slotlab.ontology.relations import Relations
from slotlab.privacy.dossier import Dossier
from tests.analyses import MODELS


@pytest.fixture
def encoded(monkeypatch):
    """The texts that the sentence encoder is given."""
    texts, embed = [], OnnxSentences.embed
    monkeypatch.setattr(OnnxSentences, "embed", lambda self, some: texts.extend(some) or embed(self, some))
    return texts


def test_a_prepared_run_exports_the_same_and_encodes_no_turn_twice(small, dialogues, tmp_path, encoded):
    project = Project.induce(tmp_path / "prepared", dialogues(), prepare=True)
    said = {turn.text for turn in dialogues().turns if turn.speaker == "agent"}
    assert sorted(text for text in encoded if text in said) == sorted(said)

    encoded.clear()
    exported = Project.open(project.folder).export().data
    assert not encoded
    assert exported == small.export().data

    encoded.clear()
    project.add(dialogues(24, 28))
    project.prepare()
    assert encoded
    assert said.isdisjoint(encoded)


def test_beyond_the_parsed_sample_concepts_are_still_counted_and_tokens_can_be_had(project, monkeypatch):
    whole = project.draft().analysis
    monkeypatch.setattr(
        "slotlab.induction.analysis._PARSED_CHARACTERS", int(whole.turns["text"].str.len().sum() * 0.4)
    )
    sampled = analyse(project.corpus(), Settings(), MODELS, whole.cache)
    assert len(sampled.tokens) < 0.7 * len(whole.tokens)
    pd.testing.assert_frame_equal(syntax.tokens_of(sampled, np.arange(len(whole.turns))), whole.tokens)

    def counts(analysis):
        names = {item.id: item.name for item in analysis.candidates.items if item.role == "concept"}
        return analysis.candidates.mentions["candidate"].map(names).value_counts()

    commonest = counts(whole).index[0]
    assert counts(sampled)[commonest] == pytest.approx(counts(whole)[commonest], rel=0.15)
    kept = [item.id for item in sampled.candidates.items if not item.cut_reason]
    mentions = sampled.candidates.mentions.query("candidate in @kept", local_dict={"kept": kept})
    assert not ((mentions["turn"].diff() == 0) & (mentions["start"] < mentions["end"].shift())).any()


def test_what_was_taught_is_not_searched_for_again_on_opening(small, monkeypatch):
    slot = small.ontology().slots[0].id
    first, *rest = (one.place for one in small.evidence().proposals(slot))
    small.edit(edits.Teach(slot=slot, accepted=[first], refused=rest))
    taught = small.draft().curation.mentions
    monkeypatch.delattr(Teacher, "spans_in")
    assert Project.open(small.folder).draft().curation.mentions.equals(taught)


def test_verdicts_on_personal_data_outlast_only_the_edits_that_cannot_change_them(small):
    slot = next(slot for slot in small.public_ontology().slots if slot.values)
    before = small.screen().listed
    small.edit(edits.Rename(slot=slot.id, name=f"my_{slot.name}"))
    assert small.screen().listed is before
    assert small.screen().is_typed(f"my_{slot.name}")

    for edit in (
        edits.Rename(slot=slot.id, name="password"),
        edits.SetSensitive(slot=slot.id, sensitive=True),
    ):
        assert slot.id in small.screen().listed
        small.edit(edit)
        assert slot.id in small.screen().sensitive
        assert slot.id not in small.screen().listed
        small.undo()


def test_moving_a_value_between_harmless_slots_calls_for_no_new_search_for_personal_data(small):
    slot = next(slot for slot in small.public_ontology().slots if len(slot.values) > 1)
    before = small.screen().dossier
    small.edit(edits.Split(slot=slot.id, name="part", values=(slot.values[0].value,)))
    assert small.screen().dossier is before
    small.edit(edits.SetSensitive(slot=slot.id, sensitive=True))
    assert len(small.screen().dossier.findings) > len(before.findings)


def test_after_a_rename_no_dialogue_is_followed_and_no_example_screened_again(small, monkeypatch):
    slot, screened, found_in = small.public_ontology().slots[0], [], Dossier.found_in
    monkeypatch.setattr(Dossier, "found_in", lambda self, turn: screened.append(turn) or found_in(self, turn))
    monkeypatch.delattr(Design, "episodes_of")
    small.edit(edits.Rename(slot=slot.id, name=f"my_{slot.name}"))
    assert small.public_ontology().slots[0].name == f"my_{slot.name}"
    assert not screened


def test_what_drafts_and_screens_hand_on_gives_the_export_of_a_fresh_start(small):
    view = small.public_ontology()
    slot = next(slot for slot in view.slots if len(slot.values) > 1)
    other = next(other for other in view.slots if other != slot)
    for edit in (
        edits.Split(slot=slot.id, name="part", values=(slot.values[0].value,)),
        edits.Rename(slot=slot.id, name="renamed"),
        edits.SetSensitive(slot=slot.id, sensitive=False),
        edits.SetKind(slot=slot.id, kind="person"),
        edits.SetSensitive(slot=slot.id, sensitive=True),
        edits.Reject(slot=other.id),
        edits.RejectStep(step=view.steps[0].id),
        edits.MergeIntents(intents=[intent.id for intent in view.intents[:2]]),
    ):
        small.edit(edit)
        handed_on = small.public_ontology()
        shutil.rmtree(next((small.folder / "cache").glob("public-*")))
        assert Project.open(small.folder).public_ontology() == handed_on


def test_the_outline_has_the_edited_slots_without_a_search_for_relations(small, monkeypatch):
    small.edit(edits.Merge(slots=[slot.id for slot in small.ontology().slots[:2]]))
    whole = small.ontology()
    monkeypatch.delattr(Relations, "records")
    outline = Project.open(small.folder).outline()
    assert outline == whole.model_copy(update={"relations": (), "hierarchy": ()})


def test_a_saved_export_needs_none_of_the_heavy_libraries(small):
    exported = small.export().data
    script = "import sys; sys.modules['numpy'] = None; from slotlab.cli import main; main()"
    run = subprocess.run(
        [sys.executable, "-c", script, "export", small.folder], capture_output=True, check=True
    )
    assert run.stdout == exported


def test_decoding_reads_only_the_turns_that_the_project_lacks(small, dialogues):
    corpus, tagger, totals = dialogues(20, 26), small.draft().analysis.models.tagger, []
    known = small.draft().workbench.readings
    plain, spared = (
        tag_corpus(corpus, tagger, lambda stage, done, total: totals.append(total), own)
        for own in (None, known)
    )
    assert spared.readings.rows.to_dict() == plain.readings.rows.to_dict()
    assert 0 < totals[-1] < totals[0] / 2


def test_a_run_and_its_decoding_spare_the_import_of_scikit_learn(tmp_path):
    script = (
        "import sys; sys.modules['sklearn'] = None; import slotlab; "
        "corpus = slotlab.read_corpus('sample_data/clinic.jsonl'); "
        "corpus = slotlab.Corpus(corpus.turns[:200]); "
        "project = slotlab.Project.induce(sys.argv[1], corpus, prepare=True); "
        "print(project.decode_text('Can I come in tomorrow?')[0].text)"
    )
    run = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=True)
    assert run.stdout == "tomorrow\n"


def test_a_reopened_project_does_not_name_its_intents_again(small, monkeypatch):
    names = [intent.name for intent in small.draft().intents]
    monkeypatch.delattr("slotlab.induction.intents.induce.name_groups")
    assert [intent.name for intent in Project.open(small.folder).draft().intents] == names
