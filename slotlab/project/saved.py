"""An analysis as files of the cache."""

from contextlib import suppress
from pathlib import Path

from pydantic import RootModel

from slotlab.cache import read_arrays, read_record, read_table, write_arrays, write_record, write_table
from slotlab.files import replacing
from slotlab.induction.model import Analysis, Candidate, Candidates, CandidateSource
from slotlab.models.protocols import Models
from slotlab.models.readings import Readings

_Items = RootModel[tuple[Candidate, ...]]
_TABLES = ("turns", "tokens", "readings", "mentions")


def save_analysis(analysis: Analysis, folder: Path) -> None:
    candidates = analysis.candidates
    with suppress(OSError), replacing(folder) as partial:
        tables = analysis.turns, analysis.tokens, analysis.readings.rows, candidates.mentions
        for name, table in zip(_TABLES, tables, strict=True):
            write_table(partial / f"{name}.parquet", table)
        write_table(partial / "agents.parquet", analysis.agent_turns)
        write_arrays(partial / "arrays.npz", candidates.arrays)
        write_record(partial / "candidates.json", _Items(candidates.items))


def load_analysis(folder: Path, source: CandidateSource, models: Models, cache: Path) -> Analysis | None:
    items = read_record(folder / "candidates.json", _Items)
    arrays = read_arrays(folder / "arrays.npz")
    turns, tokens, rows, mentions = (read_table(folder / f"{name}.parquet") for name in _TABLES)
    if items is None or arrays is None or turns is None or tokens is None or rows is None or mentions is None:
        return None
    if (agents := read_table(folder / "agents.parquet")) is None:
        return None
    candidates = Candidates(items.root, mentions, arrays)
    return Analysis(turns, tokens, Readings(rows), candidates, source, models, agents, cache)
