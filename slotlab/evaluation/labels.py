"""What an ontology is judged against: labelled turns, or a mapping to reference slots."""

import csv
from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from slotlab.corpus.source import Source
from slotlab.errors import CorpusError, SlotlabError

SlotsByTurn = Mapping[str, Collection[str]]
"""The names of the slots that each turn carries, by the turn's id."""

AGREEMENT = 0.8


class EvaluationError(SlotlabError):
    """Labels or a mapping cannot be read, or have nothing to do with the ontology."""


class _Label(BaseModel):
    slot: str


class _LabelledTurn(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    slots: list[_Label | str]


def read_labels(path: Path) -> dict[str, frozenset[str]]:
    """Read JSON Lines of `{"id": ..., "slots": [{"slot": ...}]}`. A slot may also be just its name."""
    labels: dict[str, frozenset[str]] = {}
    for number, line in enumerate(_text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            turn = _LabelledTurn.model_validate_json(line)
        except ValidationError as error:
            raise EvaluationError(
                f"{path}:{number}: {_cause(error)}. Each line must be like "
                '{"id": "a-1", "slots": [{"slot": "price_range"}]}.'
            ) from None
        if turn.id in labels:
            raise EvaluationError(
                f"{path}:{number}: turn {turn.id!r} is labelled twice. Keep one line a turn."
            )
        labels[turn.id] = frozenset(label if isinstance(label, str) else label.slot for label in turn.slots)
    if not any(labels.values()):
        raise EvaluationError(f"{path}: no turn is labelled with a slot, so there is nothing to measure.")
    return labels


def read_mapping(path: Path) -> dict[str, str]:
    """Read induced names and their reference slots, from a JSON object or the two columns of a CSV file."""
    text = _text(path).strip()
    form = 'Give a JSON object like {"expensiveness": "price"}, or CSV lines like expensiveness,price.'
    pairs: Mapping[str, str | None]
    try:
        if text.startswith(("{", "[")):
            pairs = TypeAdapter(dict[str, str | None]).validate_json(text)
        else:
            rows = csv.reader(text.splitlines(), csv.Sniffer().sniff(text.partition("\n")[0], ",;\t"))
            pairs = dict(row for row in rows if any(row))
    except ValidationError as error:
        raise EvaluationError(f"{path}: {_cause(error)}. {form}") from None
    except (csv.Error, ValueError):
        raise EvaluationError(f"{path}: not a table of two columns. {form}") from None
    return {name.strip(): slot.strip() for name, slot in pairs.items() if slot and slot.strip()}


def derive_mapping(found: SlotsByTurn, labels: SlotsByTurn) -> dict[str, str]:
    """Map each induced slot to the reference slot that at least 80% of its labelled turns carry, if any."""
    turns = [(set(found[turn]), set(labels[turn])) for turn in found.keys() & labels.keys()]
    totals = Counter(name for names, _ in turns for name in names)
    shared = Counter((name, slot) for names, slots in turns for name in names for slot in slots)
    mapping: dict[str, str] = {}
    for (name, slot), count in sorted(shared.items(), key=lambda entry: (-entry[1], entry[0])):
        if count / totals[name] >= AGREEMENT:
            mapping.setdefault(name, slot)
    return mapping


def _text(path: Path) -> str:
    try:
        return Source(str(path), path.read_bytes()).text()
    except OSError as error:
        raise EvaluationError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    except CorpusError:
        raise EvaluationError(f"{path}: binary or too large. Save it as JSON Lines, JSON or CSV.") from None


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    return f"{first['loc'][0]!r}: {first['msg']}" if first["loc"] else first["msg"]
