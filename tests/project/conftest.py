import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from slotlab import Project


@pytest.fixture(scope="session")
def dialogues(sample_corpus):
    """Some of the sample's dialogues, by their place in it."""
    ids = list(dict.fromkeys(turn.dialogue for turn in sample_corpus.turns))

    def part(start=0, stop=24):
        wanted = set(ids[start:stop])
        return replace(
            sample_corpus, turns=tuple(turn for turn in sample_corpus.turns if turn.dialogue in wanted)
        )

    return part


@pytest.fixture(scope="session")
def small_folder(dialogues, tmp_path_factory):
    return Project.induce(tmp_path_factory.mktemp("small") / "small", dialogues()).folder


@pytest.fixture
def small(small_folder, tmp_path):
    return Project.open(shutil.copytree(small_folder, tmp_path / "small"))


@pytest.fixture
def python():
    """Starts a script in another process, which does not outlive the test."""
    started = []

    def start(script, *arguments):
        command = [sys.executable, "-c", script, *map(str, arguments)]
        started.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()
