"""Seeds, from an ontology JSON or from Rasa's files."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from slotlab.corpus.formats.rasa_nlu import ANNOTATION, examples_of
from slotlab.corpus.source import Source
from slotlab.errors import CorpusError, ExportError
from slotlab.kinds import Kind
from slotlab.ontology.schema import Example, Record

MAX_BYTES = 50_000_000
_EXPECTED = "Give an ontology JSON, a Rasa domain file, or the folder of a Rasa project."
_KINDS: dict[str, Kind] = {"float": "number", "categorical": "list"}


class SeedValue(Record):
    value: str
    synonyms: tuple[str, ...] = ()


class SeedSlot(Record):
    name: str
    id: str | None = None
    kind: Kind | None = None
    question: str | None = None
    sensitive: bool = False
    values: tuple[SeedValue, ...] = ()
    answers: tuple[Example, ...] = ()
    is_merged: bool = False
    """Into another of the seed's slots, by the project that exported both."""


class SeedExample(Record):
    text: str


class SeedIntent(Record):
    name: str
    examples: tuple[SeedExample, ...] = ()


class Seed(Record):
    """The slots and intents that a designer already has. An ontology's JSON is one, with more fields."""

    source: str = ""
    slots: tuple[SeedSlot, ...]
    intents: tuple[SeedIntent, ...] = ()


def read_seed(path: Path) -> Seed:
    """Read an ontology JSON, a Rasa domain, or a Rasa project's folder, whose NLU data adds values."""
    try:
        if path.is_dir():
            seed = _from_rasa([_yaml(_source(file)) for file in _rasa_files(path)])
        elif (source := _source(path)).is_json:
            seed = Seed.model_validate(next(iter(source.document), None))
        else:
            seed = _from_rasa([_yaml(source)])
    except CorpusError as error:
        raise ExportError(f"{path}: neither JSON nor YAML that can be read. {_EXPECTED}") from error
    except OSError as error:
        raise ExportError(f"{error.filename}: cannot be read ({error.strerror}). {_EXPECTED}") from error
    except ValidationError as error:
        fault = error.errors()[0]
        raise ExportError(
            f"{path}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}. {_EXPECTED}"
        ) from error
    except (AttributeError, TypeError, ValueError, LookupError, RecursionError) as error:
        raise ExportError(f"{path}: not laid out as a seed. {_EXPECTED}") from error
    if not seed.slots and not seed.intents:
        raise ExportError(f"{path}: declares no slots and no intents. {_EXPECTED}")
    return Seed(source=path.name, slots=seed.slots, intents=seed.intents)


def _source(path: Path) -> Source:
    if path.stat().st_size > MAX_BYTES:
        raise ExportError(f"{path}: larger than the {MAX_BYTES // 10**6} MB that a seed may have.")
    return Source(str(path), path.read_bytes())


def _rasa_files(folder: Path) -> list[Path]:
    patterns = ("*.y*ml", "domain/**/*.y*ml", "data/**/*.y*ml")
    return sorted({file for pattern in patterns for file in folder.glob(pattern)})


def _yaml(source: Source) -> Mapping[str, Any]:
    try:
        # This loader builds only strings, lists and mappings: `no` and `007` stay as they are written.
        return yaml.load(source.text(), yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise ExportError(
            f"{source.name}{f':{mark.line + 1}' if mark else ''}: not valid YAML. {_EXPECTED}"
        ) from error


def _from_rasa(files: list[Mapping[str, Any]]) -> Seed:
    slots = {name: slot for file in files for name, slot in (file.get("slots") or {}).items()}
    responses = {name: texts for file in files for name, texts in (file.get("responses") or {}).items()}
    nlu = [item for file in files for item in file.get("nlu") or ()]
    synonyms = {item["synonym"]: tuple(examples_of(item)) for item in nlu if "synonym" in item}
    meanings = {text.lower(): value for value, texts in synonyms.items() for text in texts}
    said: dict[str, list[str]] = {}
    for entity, text in _entity_values(nlu):
        said.setdefault(entity, []).append(meanings.get(text.lower(), text))

    def seed_slot(name: str, slot: Mapping[str, Any]) -> SeedSlot:
        values = slot.get("values") or [
            text for entity in _entities(slot) or [name] for text in said.get(entity, ())
        ]
        prompts = [
            response["text"] for response in responses.get(f"utter_ask_{name}", ()) if "text" in response
        ]
        return SeedSlot(
            name=name,
            kind=_KINDS.get(slot.get("type", "")),
            question=prompts[0] if prompts else None,
            values=tuple(
                SeedValue(value=text, synonyms=synonyms.get(text, ())) for text in dict.fromkeys(values)
            ),
        )

    declared = {name: slot or {} for name, slot in slots.items() if not _is_state(name, slot or {})}
    # An entity that no slot takes is still something that the bot knows.
    mapped = {entity for slot in declared.values() for entity in _entities(slot)}
    for entity in (entity for file in files for entity in file.get("entities") or ()):
        if (name := entity if isinstance(entity, str) else next(iter(entity))) not in mapped:
            declared.setdefault(name, {})
    own = (name for name in declared if not _is_open_question(responses.get(f"utter_ask_{name}", ())))
    return Seed(slots=tuple(seed_slot(name, declared[name]) for name in own), intents=_intents(files, nlu))


def _entities(slot: Mapping[str, Any]) -> list[str]:
    return [mapping["entity"] for mapping in slot.get("mappings") or () if "entity" in mapping]


def _is_state(name: str, slot: Mapping[str, Any]) -> bool:
    """Whether a Rasa slot only records where the bot is, such as a flag that a yes sets."""
    return name == "requested_slot" or (slot.get("type") == "bool" and not _entities(slot))


def _is_open_question(prompts: Iterable[Mapping[str, Any]]) -> bool:
    """Whether an export added the slot of these prompts, only to keep the reply to a step."""
    return any("open_question" in prompt.get("metadata", ()) for prompt in prompts)


def _intents(files: list[Mapping[str, Any]], nlu: list[Mapping[str, Any]]) -> tuple[SeedIntent, ...]:
    listed = (intent for file in files for intent in file.get("intents") or ())
    examples: dict[str, list[SeedExample]] = {
        intent if isinstance(intent, str) else next(iter(intent)): [] for intent in listed
    }
    for item in (item for item in nlu if "intent" in item):
        texts = (ANNOTATION.sub(r"\1", example) for example in examples_of(item))
        examples.setdefault(item["intent"], []).extend(SeedExample(text=text) for text in texts)
    return tuple(SeedIntent(name=name, examples=tuple(own)) for name, own in examples.items())


def _entity_values(nlu: list[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    for item in nlu:
        for example in examples_of(item):
            if "lookup" in item:
                yield item["lookup"], example
            elif "intent" in item:
                yield from _annotated(example)


def _annotated(example: str) -> Iterator[tuple[str, str]]:
    for text, short, fields in ANNOTATION.findall(example):
        entity, _, value = short.partition(":")
        given = json.loads(fields) if fields else {"entity": entity, "value": value}
        for details in given if isinstance(given, list) else [given]:
            yield details.get("entity", ""), str(details.get("value") or text)
