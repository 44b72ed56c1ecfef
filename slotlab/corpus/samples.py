"""The model-written corpora that come with slotlab."""

from pathlib import Path

SAMPLE = "race_entries"
"""The one that `--sample` opens, and the only one in a wheel."""

_PACKAGE = Path(__file__).resolve().parents[1]


def sample_paths() -> dict[str, Path]:
    """Each sample's file by its name, such as "car_hire"."""
    carried = _PACKAGE / "_app" / "sample_data"
    folder = carried if carried.is_dir() else _PACKAGE.parent / "sample_data"
    return {path.stem: path for path in sorted(folder.glob("*.jsonl"))}
