"""Rasa's NLU training data in YAML. Each example is a dialogue of its own, with its intent."""

import re
from collections.abc import Mapping
from typing import Any

from slotlab.corpus import limits
from slotlab.corpus.source import Source
from slotlab.corpus.transcript import CUSTOMER, Transcript

_NLU = re.compile(r"^nlu:\s*$", re.MULTILINE)
ANNOTATION = re.compile(r"\[([^\[\]]+)\](?:\(([^()]+)\)|(\{[^{}]+\}|\[\s*\{[^\[\]]*\]))")
"""Some words, then either "entity:value" with its value optional, or JSON for one entity or several."""


def recognises(source: Source) -> bool:
    return source.suffix in (".yml", ".yaml") or bool(_NLU.search(source.head))


def read(source: Source, transcript: Transcript) -> None:
    document = _load(source)
    if not isinstance(document, dict) or not document.get("nlu"):
        raise source.error("YAML without the 'nlu' examples of Rasa.")
    for item in document["nlu"]:
        if "intent" not in item:
            transcript.skip("a synonym, lookup table or regular expression")
            continue
        for example in examples_of(item):
            dialogue = f"{source.name}#{transcript.turns + 1}"
            transcript.add(dialogue, CUSTOMER, ANNOTATION.sub(r"\1", example), intent=item["intent"])


def examples_of(item: Mapping[str, Any]) -> list[str]:
    """Those of an intent, synonym or lookup table, with their annotations."""
    examples = item.get("examples") or ""
    if isinstance(examples, str):
        # YAML leaves the comments in a block of text.
        lines = (line for line in map(str.strip, examples.split("\n")) if line and line[0] != "#")
        return [line.removeprefix("-").lstrip() for line in lines]
    return [(example["text"] if isinstance(example, dict) else example).strip() for example in examples]


def _load(source: Source) -> Any:
    import yaml

    # The base loader keeps "yes" and "007" as text, and builds no objects.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    source.check_turns("  - ")
    text = source.text()
    try:
        # The loader recurses in C, where too deep a document would end the process.
        depth = 0
        for event in yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.YAML_DEPTH:
                raise source.error(f"the YAML is nested past the limit of {limits.YAML_DEPTH} levels.")
        return yaml.load(text, loader)
    except yaml.MarkedYAMLError as error:
        source.line = error.problem_mark.line + 1 if error.problem_mark else 0
        raise source.error(f"not valid YAML: {error.problem}.") from None
    except yaml.YAMLError:
        raise source.error("not valid YAML: it has control characters.") from None
