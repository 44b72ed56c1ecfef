"""The parcel desk's project, and its steps and slots under the words of `parcel_desk.LINES`."""

import shutil
from collections import Counter, defaultdict

import pytest

import slotlab
from tests.parcel_desk import parcel_desk


@pytest.fixture(scope="session")
def desk_folder(tmp_path_factory):
    project = slotlab.Project.induce(tmp_path_factory.mktemp("desk") / "desk", parcel_desk()[0])
    project.public_ontology()
    return project.folder


@pytest.fixture
def desk(desk_folder, tmp_path):
    return slotlab.Project.open(shutil.copytree(desk_folder, tmp_path / "desk"))


@pytest.fixture(scope="session")
def decoded_steps(desk_folder):
    """For each key of `LINES`: how many of its turns are decoded as each step."""
    corpus, keys = parcel_desk()
    found = defaultdict(Counter)
    for turn in slotlab.Project.open(desk_folder).decode(corpus, all_turns=True):
        if turn.id in keys:
            found[keys[turn.id]][turn.step] += 1
    return found


@pytest.fixture(scope="session")
def step(decoded_steps):
    """The induced name of each step."""
    return {key: counts.most_common(1)[0][0] for key, counts in decoded_steps.items()}


@pytest.fixture(scope="session")
def slot(desk_folder, step):
    """The induced name of the slot that each question asks for."""
    steps = {one.name: one for one in slotlab.Project.open(desk_folder).ontology(intents=True).steps}
    return {key: steps[step[key]].slots[0] for key in ("tracking", "postcode", "day")}
