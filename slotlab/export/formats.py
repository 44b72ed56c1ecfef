"""The export formats. A new one is a module with a `write(view) -> Written`, and a line here."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from slotlab.errors import ExportError
from slotlab.export.archive import zipped
from slotlab.export.model import Export, Written

if TYPE_CHECKING:
    from slotlab.ontology.schema import Ontology

_PREVIEW_FILES, _PREVIEW_CHARACTERS = 4, 6000
_ZIP = "application/zip"
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@dataclass(frozen=True)
class Format:
    title: str
    description: str
    suffix: str
    mime: str
    module: str
    """Imported only when used, since some writers' libraries are slow to load."""
    names_project: bool = False
    """If so, its `write` is also told which project this is."""


FORMATS: Mapping[str, Format] = {
    "json": Format(
        "Ontology JSON", "The fullest export. It can seed a project.", ".json", "application/json", "json"
    ),
    "rasa": Format(
        "Rasa 3", "Domain, NLU data, forms, rules and configuration.", ".zip", _ZIP, "rasa.classic"
    ),
    "rasa-calm": Format(
        "Rasa Pro (CALM)", "Flows, slot descriptions and responses.", ".zip", _ZIP, "rasa.calm"
    ),
    "dialogflow-cx": Format(
        "Dialogflow CX", "A JSON package to restore into a new agent.", ".zip", _ZIP, "dialogflow_cx"
    ),
    "lex": Format("Amazon Lex V2", "A bot to import, with its intents and slot types.", ".zip", _ZIP, "lex"),
    "sgd": Format(
        "SGD schema", "For schema-guided dialogue state trackers.", ".json", "application/json", "sgd"
    ),
    "skos": Format(
        "SKOS", "Turtle, with the hierarchy and relations.", ".ttl", "text/turtle", "skos", names_project=True
    ),
    "graphml": Format(
        "GraphML", "One graph, for Gephi, yEd or networkx.", ".graphml", "application/graphml+xml", "graphml"
    ),
    "html": Format("Report", "The design for a client to sign off.", ".html", "text/html", "report.page"),
    "xlsx": Format(
        "Review sheet",
        "A workbook whose changes can be read back in.",
        ".xlsx",
        _XLSX,
        "xlsx",
        names_project=True,
    ),
}


def render(view: "Ontology", format: str = "json", project: str = "") -> Export:
    """Put a public view into one of `FORMATS`. The same view always gives the same bytes.

    `project` is any text that tells the view's project from others, and that outlasts its edits.
    """
    if format not in FORMATS:
        raise ExportError(f"There is no format {format!r}. Choose one of: {', '.join(FORMATS)}.")
    chosen = FORMATS[format]
    write = import_module(f"slotlab.export.writers.{chosen.module}").write
    written: Written = write(view, project) if chosen.names_project else write(view)
    files = written.files if chosen.mime == _ZIP else None
    data = zipped(files) if files else next(iter(written.files.values()))
    preview = written.preview or _preview(written.files)
    return Export(data, chosen.suffix, chosen.mime, preview, (*view.omissions, *written.notes), files)


def _preview(files: Mapping[str, bytes]) -> str:
    shown = []
    for name, data in list(files.items())[:_PREVIEW_FILES]:
        text = data.decode()
        start = text if len(text) <= _PREVIEW_CHARACTERS else text[:_PREVIEW_CHARACTERS] + "\n…\n"
        shown.append(f"==> {name} <==\n{start}" if len(files) > 1 else start)
    if len(files) > _PREVIEW_FILES:
        shown.append("\n".join(["==> Other files <==", *list(files)[_PREVIEW_FILES:]]))
    return "\n".join(shown)
