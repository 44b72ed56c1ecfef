"""An analysis and a public view as files of the cache."""

from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from slotlab.cache import read_arrays, read_table, write_arrays, write_table
from slotlab.files import replacing
from slotlab.induction.model import Analysis, Candidate, Candidates, CandidateSource
from slotlab.models.protocols import Models
from slotlab.ontology.schema import Ontology

_ITEMS = TypeAdapter(tuple[Candidate, ...])
_TABLES = ("turns", "tokens", "mentions")


def save_analysis(analysis: Analysis, folder: Path) -> None:
    candidates = analysis.candidates
    with suppress(OSError), replacing(folder) as partial:
        for name, table in zip(_TABLES, (analysis.turns, analysis.tokens, candidates.mentions), strict=True):
            write_table(partial / f"{name}.parquet", table)
        write_arrays(partial / "arrays.npz", candidates.arrays)
        (partial / "candidates.json").write_bytes(_ITEMS.dump_json(candidates.items))


def load_analysis(folder: Path, source: CandidateSource, models: Models) -> Analysis | None:
    try:
        items = _ITEMS.validate_json((folder / "candidates.json").read_bytes())
    except (OSError, ValueError):
        return None
    arrays = read_arrays(folder / "arrays.npz")
    turns, tokens, mentions = (read_table(folder / f"{name}.parquet") for name in _TABLES)
    if arrays is None or turns is None or tokens is None or mentions is None:
        return None
    return Analysis(turns, tokens, Candidates(items, mentions, arrays), source, models)


def save_ontology(ontology: Ontology, folder: Path) -> None:
    with suppress(OSError), replacing(folder / "ontology.json") as partial:
        partial.write_text(ontology.model_dump_json(), "utf-8")


def load_ontology(folder: Path) -> Ontology | None:
    try:
        return Ontology.model_validate_json((folder / "ontology.json").read_bytes())
    except (OSError, ValueError):
        return None
