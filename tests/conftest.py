"""Fixtures for all tests. Induction is slow, so each project is induced once and copied."""

import shutil
import sys

import pytest
from hypothesis import settings

import slotlab
from slotlab.cli import main
from slotlab.corpus.samples import sample_paths
from slotlab.home import slotlab_home

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_home(tmp_path_factory):
    """Tests share the user's downloaded models, but never see the user's projects."""
    models, home = slotlab_home() / "models", tmp_path_factory.mktemp("home")
    models.mkdir(parents=True, exist_ok=True)
    (home / "models").symlink_to(models, target_is_directory=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SLOTLAB_HOME", str(home))
        yield


@pytest.fixture
def empty_home(tmp_path_factory, monkeypatch):
    """A `SLOTLAB_HOME` with the models and no projects."""
    home = tmp_path_factory.mktemp("home")
    (home / "models").symlink_to(slotlab_home() / "models", target_is_directory=True)
    monkeypatch.setenv("SLOTLAB_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def sample_corpus():
    return slotlab.read_corpus(sample_paths()["car_hire"])


@pytest.fixture(scope="session")
def induced_folder(sample_corpus, tmp_path_factory):
    """The sample's project under the default settings. Copy it before changing it."""
    project = slotlab.Project.induce(tmp_path_factory.mktemp("induced") / "car_hire", sample_corpus)
    project.public_ontology()  # Fills the caches, so that no copy has to.
    return project.folder


@pytest.fixture
def project(induced_folder, tmp_path):
    """A copy of the sample's project."""
    return slotlab.Project.open(shutil.copytree(induced_folder, tmp_path / "car_hire"))


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs the command line, checks its exit status, and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["slotlab", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        printed = capsys.readouterr()
        assert exit.value.code == status, printed.err
        return printed

    return command
