import shutil

import pytest

from slotlab import Project
from tests.intents.shop import SHOP


@pytest.fixture(scope="session")
def induced_shop(tmp_path_factory):
    """Tests that change it take `shop`."""
    project = Project.induce(tmp_path_factory.mktemp("shop") / "shop", SHOP)
    project.public_ontology()
    return project


@pytest.fixture
def shop(induced_shop, tmp_path):
    return Project.open(shutil.copytree(induced_shop.folder, tmp_path / "shop"))
