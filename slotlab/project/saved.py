"""An analysis as files of the cache."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pandas as pd
import pyarrow as pa
from pydantic import RootModel

from slotlab.cache import read_arrays, read_record, read_table, write_arrays, write_record, write_table
from slotlab.files import read_checked, replacing, write_checked
from slotlab.induction.model import Analysis, Candidate, Candidates, CandidateSource
from slotlab.models.protocols import Models
from slotlab.models.readings import Readings

_Items = RootModel[tuple[Candidate, ...]]
_TABLES = ("turns", "tokens", "agents", "mentions")


def save_analysis(analysis: Analysis, folder: Path) -> None:
    candidates = analysis.candidates
    with suppress(OSError), replacing(folder) as partial:
        tables = analysis.turns, analysis.tokens, analysis.agent_turns, candidates.mentions
        for name, table in zip(_TABLES, tables, strict=True):
            write_table(partial / f"{name}.parquet", table)
        write_checked(partial / "readings.arrow", _as_in_memory(analysis.readings.rows))
        write_arrays(partial / "arrays.npz", candidates.arrays)
        write_record(partial / "candidates.json", _Items(candidates.items))


def load_analysis(folder: Path, source: CandidateSource, models: Models, cache: Path) -> Analysis | None:
    items = read_record(folder / "candidates.json", _Items)
    arrays = read_arrays(folder / "arrays.npz")
    turns, tokens, agents, mentions = (read_table(folder / f"{name}.parquet") for name in _TABLES)
    if turns is None or tokens is None or agents is None or mentions is None:
        return None
    rows = read_checked(folder / "readings.arrow", _in_place)
    if items is None or arrays is None or rows is None:
        return None
    candidates = Candidates(items.root, mentions, arrays)
    return Analysis(turns, tokens, Readings(rows), candidates, source, models, agents, cache)


def _as_in_memory(rows: pd.DataFrame) -> bytes:
    """For the largest table. Parquet cannot shrink its vectors, and takes four times its size to read."""
    table, stream = pa.Table.from_pandas(rows, preserve_index=False).combine_chunks(), BytesIO()
    with pa.ipc.new_stream(stream, table.schema) as writer:
        writer.write_table(table)
    return stream.getvalue()


def _in_place(data: bytes) -> pd.DataFrame:
    """A table whose cells are those in `data`, and not a copy."""
    table = pa.ipc.open_stream(data).read_all()
    table.validate(full=True)
    return table.to_pandas(types_mapper=pd.ArrowDtype)
