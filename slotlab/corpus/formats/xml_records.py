"""XML, read as the JSON that it could have been."""

from collections import Counter
from typing import Any

from slotlab.corpus.nested.records import read_records
from slotlab.corpus.source import Source
from slotlab.corpus.transcript import Transcript


def recognises(source: Source) -> bool:
    return source.suffix == ".xml"


def read(source: Source, transcript: Transcript) -> None:
    from lxml import etree

    source.check_values(b"<")
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(source.text().strip().encode(), parser)
    except etree.XMLSyntaxError as error:
        raise source.error(f"not valid XML: {error.msg}.") from None
    # A tag that repeats anywhere makes a list everywhere, also in a chat of one message.
    counts = (Counter(child.tag for child in element) for element in root.iter("*"))
    listed = {tag for count in counts for tag in count if count[tag] > 1}
    records = [_value(root, listed)]
    read_records(records, iter(records), source, transcript)


def _value(element: Any, listed: set[str]) -> Any:
    fields: dict[str, Any] = {_local(name): value for name, value in element.items()}
    if not (len(element) or fields):
        return element.text or ""
    if (element.text or "").strip():
        return fields | {"text": "".join(element.itertext())}
    children: dict[str, list[Any]] = {}
    for child in element.iterchildren("*"):
        children.setdefault(child.tag, []).append(_value(child, listed))
    return fields | {_local(tag): values if tag in listed else values[0] for tag, values in children.items()}


def _local(name: str) -> str:
    return name.rpartition("}")[2]
