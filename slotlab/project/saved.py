"""Results as Parquet, NumPy and JSON files. Nothing is pickled, since a project may be someone else's."""

from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from pydantic import TypeAdapter

from slotlab.candidates.model import Analysis, Candidate, Candidates
from slotlab.ontology.schema import Ontology
from slotlab.project.cache import filling

_ITEMS = TypeAdapter(tuple[Candidate, ...])
_TABLES = ("turns", "tokens", "mentions")


def save_analysis(analysis: Analysis, folder: Path) -> None:
    candidates = analysis.candidates
    with filling(folder) as partial:
        for name, table in zip(_TABLES, (analysis.turns, analysis.tokens, candidates.mentions), strict=True):
            table.to_parquet(partial / f"{name}.parquet", index=False, write_page_checksum=True)
        np.savez(partial / "arrays.npz", allow_pickle=False, **candidates.arrays)
        (partial / "candidates.json").write_bytes(_ITEMS.dump_json(candidates.items))


def load_analysis(folder: Path) -> Analysis | None:
    import pyarrow
    from pyarrow.parquet import ParquetFile

    try:
        items = _ITEMS.validate_json((folder / "candidates.json").read_bytes())
        with np.load(folder / "arrays.npz", allow_pickle=False) as saved:
            arrays = dict(saved)
        turns, tokens, mentions = (
            ParquetFile(folder / f"{name}.parquet", page_checksum_verification=True).read().to_pandas()
            for name in _TABLES
        )
    except (OSError, ValueError, EOFError, BadZipFile, pyarrow.ArrowException):
        return None
    return Analysis(turns, tokens, Candidates(items, mentions, arrays))


def save_ontology(ontology: Ontology, folder: Path) -> None:
    with filling(folder) as partial:
        (partial / "ontology.json").write_text(ontology.model_dump_json(), "utf-8")


def load_ontology(folder: Path) -> Ontology | None:
    try:
        return Ontology.model_validate_json((folder / "ontology.json").read_bytes())
    except (OSError, ValueError):
        return None
