"""The folder: what it keeps through failures, and what it leaves alone."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from slotlab import Corpus, Project, Turn, edits, induce
from slotlab.corpus.model import Hypothesis
from slotlab.errors import CorpusError, ProjectError, SlotlabError
from slotlab.project import cache_folders, delete_project, list_projects, new_project_folder
from slotlab.project.corpora import joined
from slotlab.project.sample import sample_project

TOO_SMALL = Corpus((Turn("1", "a", "user", "hello"),))


class Work:
    """Hears progress, and adds up how much there was to do."""

    def __init__(self):
        self.stages = {}

    def __call__(self, stage, done, total):
        self.stages[stage] = total

    @property
    def total(self):
        return sum(self.stages.values())


def interrupt(stage, done, total):
    raise KeyboardInterrupt


def test_adding_transcripts_analyses_only_them_and_equals_a_fresh_run(small, dialogues, tmp_path):
    added, fresh = Work(), Work()
    small.add(dialogues(20, 28), added)
    whole = Project.induce(tmp_path / "fresh", dialogues(0, 28), progress=fresh)
    assert small.export().data == whole.export().data
    assert 0 < added.total < fresh.total / 3


def test_a_project_gives_the_ontology_that_induction_in_memory_does(small, dialogues):
    assert small.ontology() == induce(dialogues())


@pytest.mark.parametrize("failure", [CorpusError, KeyboardInterrupt])
def test_a_failed_or_interrupted_run_leaves_a_project_whole(small, dialogues, failure):
    small.edit(edits.Reject(slot=small.ontology().slots[0].id))
    before = small.ontology(), small.corpus(), small.summary()
    with pytest.raises(failure):
        if failure is CorpusError:
            Project.induce(small.folder, TOO_SMALL, alpha=0.8)
        else:
            Project.induce(small.folder, dialogues(24, 40), progress=interrupt, alpha=0.8)
    again = Project.open(small.folder, progress=interrupt)
    assert (again.ontology(), again.corpus(), again.summary()) == before


FIRST_RUN = """
import sys
from slotlab import Project

def wait_to_be_killed(stage, done, total):
    if done:
        print("saved", flush=True)
        sys.stdin.readline()

Project.induce(sys.argv[2], Project.open(sys.argv[1]).corpus(), progress=wait_to_be_killed)
"""


def test_a_killed_first_run_resumes(small, python, tmp_path):
    run = python(FIRST_RUN, small.folder, tmp_path / "new")
    assert run.stdout.readline() == "saved\n"
    run.kill()
    run.wait()
    with pytest.raises(ProjectError, match="first run has not finished"):
        Project.open(tmp_path / "new")

    resumed, whole = Work(), Work()
    assert Project.induce(tmp_path / "new", small.corpus(), progress=resumed).ontology() == small.ontology()
    shutil.rmtree(small.folder / "cache")
    assert Project.open(small.folder, whole).ontology() == small.ontology()
    assert resumed.total < whole.total


@pytest.mark.parametrize("name", ["mentions.parquet", "arrays.npz", "candidates.json"])
def test_a_damaged_cache_is_rebuilt(small, name):
    before = small.ontology()
    (path,) = small.folder.glob(f"cache/analyses-*/*/{name}")
    path.write_bytes(path.read_bytes()[:-9])
    assert Project.open(small.folder).ontology() == before
    assert Project.open(small.folder, progress=interrupt).ontology() == before


def test_a_saved_export_is_the_same_bytes_and_does_not_outlive_an_edit(small):
    first = small.export().data
    assert Project.open(small.folder).export().data == first
    (saved,) = small.folder.glob("cache/public-*/*")
    saved.write_text("{")
    assert small.export().data == first
    small.edit(edits.Rename(slot=small.ontology().slots[0].id, name="mine"))
    assert small.public_ontology().slots[0].name == "mine"
    assert not saved.exists()


def test_a_cache_made_by_other_code_is_replaced(small, monkeypatch):
    before, work = small.ontology(), Work()
    monkeypatch.setattr(cache_folders, "fingerprint", lambda *parts: "abc")
    assert Project.open(small.folder, work).ontology() == before
    assert work.total > 0
    assert all("-abc" in path.name for path in (small.folder / "cache").iterdir())


def test_a_corpus_comes_back_as_it_went_in(small):
    heard = Turn(
        "007", "x", "user", "a\0b ☃", (Hypothesis("a", 0.25),), ((("a", 0.5), ("b", 0.1)), ()), "ask"
    )
    expected = (*small.corpus().turns, heard)
    small.add(Corpus((heard,)))
    assert Project.open(small.folder).corpus().turns == expected


def test_joining_counts_a_dialogue_once_but_keeps_namesakes_apart():
    one, two, other = Turn("1", "a", "user", "x"), Turn("2", "a", "user", "y"), Turn("1", "a", "user", "z")
    assert joined(Corpus((one,)), Corpus((one, two))).turns == (one, two)
    both = joined(Corpus((one, two)), Corpus((other,)))
    assert both.turns == (one, two, other._replace(dialogue="a (2)"))
    again = joined(both, Corpus((other,)))
    assert (again.turns, [skipped.count for skipped in again.skipped]) == (both.turns, [1])


def test_a_first_run_on_bad_input_leaves_nothing_behind(tmp_path, dialogues):
    with pytest.raises(CorpusError, match="too few"):
        Project.induce(tmp_path / "new", TOO_SMALL)
    with pytest.raises(SlotlabError, match="alpha cannot be 2"):
        Project.induce(tmp_path / "new", dialogues(), alpha=2)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["notes.txt", "project.sqlite"])
def test_a_folder_that_is_no_project_is_neither_written_to_nor_deleted(tmp_path, dialogues, name):
    with closing(sqlite3.connect(tmp_path / name)) as theirs:
        theirs.execute("CREATE TABLE theirs (x)")
    before = (tmp_path / name).read_bytes()
    for attempt in (Project.open, delete_project, lambda folder: Project.induce(folder, dialogues())):
        with pytest.raises(ProjectError, match=r"not a (slotlab )?project"):
            attempt(tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_a_newer_or_damaged_project_gets_a_message(small):
    path = small.folder / "project.sqlite"
    with closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA user_version = 3")
    with pytest.raises(ProjectError, match=r"format 3.*Upgrade"):
        Project.open(small.folder)
    path.write_bytes(b"scribble" * 1000)
    with pytest.raises(ProjectError, match="is damaged"):
        Project.open(small.folder)


def test_a_deleted_project_is_not_brought_back_by_a_tab_that_had_it_open(small):
    delete_project(small.folder)
    with pytest.raises(ProjectError, match="not a slotlab project"):
        small.tune(alpha=0.7)
    assert not small.folder.exists()


def test_the_folder_of_a_first_run_is_offered_again_only_once_that_has_stopped(dialogues, empty_home):
    folder, offered = new_project_folder("calls"), []

    def look_and_interrupt(stage, done, total):
        offered.append(new_project_folder("calls").name)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Project.induce(folder, dialogues(), progress=look_and_interrupt)
    assert (offered, new_project_folder("calls"), list_projects()) == (["calls-2"], folder, [])


def test_projects_are_listed_and_deleted_without_the_files_beside_them(small, empty_home):
    first = shutil.copytree(small.folder, new_project_folder("../my calls"))
    second = shutil.copytree(small.folder, new_project_folder("../my calls"))
    assert [first, second] == [empty_home / "projects" / name for name in ("my-calls", "my-calls-2")]
    Project.open(second).tune(alpha=0.7)
    assert [summary.name for summary in list_projects()] == ["my-calls-2", "my-calls"]
    assert replace(list_projects()[1], folder=small.folder, name="small") == small.summary()

    (second / "ontology.json").write_text("{}")
    delete_project(first)
    delete_project(second)
    assert (list_projects(), first.exists(), list(second.iterdir())) == (
        [],
        False,
        [second / "ontology.json"],
    )


def test_the_sample_project_is_made_once_and_keeps_its_edits(induced_folder, empty_home, monkeypatch):
    monkeypatch.setattr("slotlab.project.sample.SAMPLE", "car_hire")  # Its cache is at hand.
    with pytest.raises(KeyboardInterrupt):
        sample_project(interrupt)
    (folder,) = (empty_home / "projects").iterdir()
    shutil.copytree(induced_folder / "cache", folder / "cache", dirs_exist_ok=True)
    sample_project().edit(edits.AddSlot(name="mine", examples=("please",)))
    assert (sample_project(interrupt).folder, list_projects()[0].edits) == (folder, 1)
