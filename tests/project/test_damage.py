"""Damage never passes for data, and no command writes over a project."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import numpy as np
import pandas as pd
import pytest

from slotlab import Project, Settings, SlotlabError, cache, edits
from slotlab.errors import ExportError, ProjectError
from slotlab.export.model import Export
from slotlab.export.save import write
from slotlab.project import delete_project, list_projects, new_project_folder, unusable_projects
from slotlab.project.log import Log
from slotlab.project.sources import corpus_of
from slotlab.project.store import transaction

EXPORT = Export(b"{}", ".json", "application/json", preview="")


@pytest.mark.parametrize(
    ("save", "load", "content"),
    [
        (cache.write_arrays, cache.read_arrays, {"array": np.arange(900).reshape(-1, 3)}),
        (cache.write_table, cache.read_table, pd.DataFrame({"intent": ["book", "cancel"]})),
        (cache.write_record, lambda path: cache.read_record(path, Settings), Settings()),
    ],
)
def test_a_cache_file_with_any_header_byte_changed_reads_as_absent(tmp_path, save, load, content):
    path = tmp_path / "saved"
    save(path, content)
    whole = path.read_bytes()
    assert load(path) is not None
    for at in {*range(200), *range(len(whole) - 200, len(whole))} & {*range(len(whole))}:
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
        assert load(path) is None


def everything_in(folder):
    with transaction(folder) as tables:
        log = Log.read(tables)
        return log.state, log.steps, corpus_of(tables, log.setup), tables.known_turns(log.state.revision)


def test_a_damaged_database_gives_a_message_or_what_it_held(small):
    small.edit(edits.Reject(slot=small.ontology().slots[0].id))
    path, random = small.folder / "project.sqlite", Random(0)
    whole, held, refusals = path.read_bytes(), everything_in(small.folder), 0
    used = [at for at, byte in enumerate(whole) if byte]
    page_headers = [page + at for page in range(0, len(whole), 4096) for at in (0, 4, 9)]
    for at in (*random.sample(used, 150), *page_headers):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << random.randrange(8)]) + whole[at + 1 :])
        try:
            assert everything_in(small.folder) == held
        except ProjectError:
            refusals += 1
    assert refusals > 100


def test_a_damaged_project_is_listed_and_can_be_deleted_but_is_never_written_to(small, empty_home):
    folder = shutil.copytree(small.folder, new_project_folder("calls"))
    with closing(sqlite3.connect(folder / "project.sqlite")) as file, file:
        file.execute("DELETE FROM records")
    with pytest.raises(ProjectError, match="is damaged"):
        Project.induce(folder, small.corpus())
    assert (list_projects(), list(unusable_projects()), new_project_folder("calls").name) == (
        [],
        [folder],
        "calls-2",
    )
    (folder / "project.sqlite").write_bytes(b"scribble" * 1000)
    delete_project(folder)
    assert not folder.exists()


@pytest.mark.parametrize(
    "target",
    ["project.sqlite", "Project.SQLite", "project.sqlite-journal", "project.lock", "cache/new/a.json"],
)
def test_no_export_replaces_a_projects_own_files(small, tmp_path, target):
    (tmp_path / "link").symlink_to(small.folder)
    before = small.ontology()
    for folder in (small.folder, tmp_path / "link", small.folder / "cache" / ".."):
        with pytest.raises(ExportError, match="part of a project"):
            write(EXPORT, folder / target, overwrite=True)
    assert Project.open(small.folder).ontology() == before


def test_a_copy_of_the_database_is_spared_too_but_an_export_may_lie_beside_it(small, tmp_path):
    with pytest.raises(ExportError, match="part of a project"):
        write(EXPORT, shutil.copy(small.folder / "project.sqlite", tmp_path / "backup"), overwrite=True)
    for path in (small.folder / "ontology.json", tmp_path / "cache" / "project.sqlite"):
        assert write(EXPORT, path, overwrite=True) == [path]


def test_no_project_is_made_in_the_cache_of_another(small):
    with pytest.raises(ProjectError, match="part of another project"):
        Project.induce(small.folder / "cache" / "inner", small.corpus())


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"alpha": 2}, "alpha cannot be 2"),
        ({"walk": "x"}, "walk cannot be 'x'"),
        ({"alhpa": 0}, "no setting"),
    ],
)
def test_bad_settings_are_a_slotlab_error_however_they_are_given(small, fields, message):
    for attempt in (Settings, Settings().changed, small.tune):
        with pytest.raises(SlotlabError, match=message):
            attempt(**fields)
