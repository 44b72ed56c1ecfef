"""FrameNet 1.7's XML as two tables: lexical units, and the targets annotated with them."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, parse

import pandas as pd

_NS = "{http://framenet.icsi.berkeley.edu}"
_COLUMNS = ["part", "text", "start", "end", "said", "unit"]


def words_of(text: str) -> list[str]:
    """Lower-case words, without punctuation or hyphens."""
    return re.findall(r"[^\W_]+|'s\b", text.lower())


def read_units(folder: Path) -> pd.DataFrame:
    """A row a lexical unit, by FrameNet's id: `lemma`, `pos`, `frame`, `definition`, `noted`."""
    rows = {}
    for path in sorted((folder / "frame").glob("*.xml")):
        frame = parse(path).getroot()
        for unit in frame.iter(f"{_NS}lexUnit"):
            name, _, pos = unit.attrib["name"].rpartition(".")
            lemma = " ".join(words_of(re.sub(r"\(.*?\)|\[.*?\]", "", name))) or name
            definition = re.sub(r"^\W*(COD|FN)[:\s]*", "", unit.findtext(f"{_NS}definition") or "").strip()
            # A particle is noted in the name, "dwell (on)", or in the definition, "(look for) ...".
            noted = re.findall(r"\((.*?)\)", name) + re.findall(rf"^\({re.escape(lemma)} (.*?)\)", definition)
            rows[int(unit.attrib["ID"])] = (
                lemma,
                pos,
                frame.attrib["name"].lower(),
                definition,
                " ".join(noted),
            )
    return pd.DataFrame.from_dict(
        rows, orient="index", columns=["lemma", "pos", "frame", "definition", "noted"]
    )


def read_targets(folder: Path, split: Path) -> pd.DataFrame:
    """A row for each annotated target.

    Columns: `part` (train, dev or test for running text, else exemplar), `text` (the sentence), `start` and
    `end` (characters), `said` (the target's words, which may have a gap between them) and `unit` (an id).
    No sentence of a held-out document is left in the training text or among the exemplars.
    """
    parts = {name: part for part, names in json.loads(split.read_text()).items() for name in names}
    rows, held_out = [], set()
    for path in sorted((folder / "fulltext").glob("*.xml")):
        document, part = parse(path).getroot(), parts.get(path.name, "train")
        rows += _targets(document, part)
        if part != "train":
            held_out.update(_fingerprint(text.text or "") for text in document.iter(f"{_NS}text"))
    running = {_fingerprint(text) for _, text, *_ in rows}
    rows = [row for row in rows if row[0] != "train" or _fingerprint(row[1]) not in held_out]
    for path in sorted((folder / "lu").glob("*.xml")):
        # A unit's file repeats the sentences of running text that use it.
        exemplars = _targets(parse(path).getroot(), "exemplar")
        rows += [
            row for row in exemplars if (mark := _fingerprint(row[1])) not in running and mark not in held_out
        ]
    return pd.DataFrame(rows, columns=_COLUMNS).drop_duplicates(ignore_index=True)


def _fingerprint(text: str) -> str:
    return re.sub(r"\W+", "", text.lower())


def _targets(root: Element, part: str) -> Iterator[tuple[str, str, int, int, str, int]]:
    for sentence in root.iter(f"{_NS}sentence"):
        text = sentence.findtext(f"{_NS}text") or ""
        for annotation in sentence.iter(f"{_NS}annotationSet"):
            labels = annotation.findall(f"{_NS}layer[@name='Target']/{_NS}label[@start]")
            spans = sorted((int(label.attrib["start"]), int(label.attrib["end"]) + 1) for label in labels)
            unit = annotation.get("luID") or root.get("ID")
            said = " ".join(words_of(" ".join(text[start:end] for start, end in spans)))
            if spans and unit:
                yield part, text, spans[0][0], spans[-1][1], said, int(unit)
