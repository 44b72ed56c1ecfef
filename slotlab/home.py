"""Where downloaded models and the dashboard's projects live."""

import os
from pathlib import Path

import platformdirs


def slotlab_home() -> Path:
    """`SLOTLAB_HOME`, or the platform's data folder."""
    return Path(os.environ.get("SLOTLAB_HOME") or platformdirs.user_data_dir("slotlab", appauthor=False))
