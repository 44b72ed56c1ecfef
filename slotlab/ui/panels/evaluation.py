"""The papers' metrics, for a designer who has labels or reference slots."""

from contextlib import ExitStack

import streamlit as st
from markupsafe import Markup
from streamlit.runtime.uploaded_file_manager import UploadedFile

from slotlab.corpus.read import read_corpus
from slotlab.evaluation.evaluate import CURRENT, Evaluation
from slotlab.project import Project
from slotlab.settings import Settings
from slotlab.ui import charts
from slotlab.ui.panels.settings import walk_name
from slotlab.ui.text import empty, html, muted, notice, show, table
from slotlab.ui.widgets import on_disk, stages

_INPUTS = {
    "labels": ("Labelled turns", "JSON Lines, each with a turn's `id` and its `slots`."),
    "mapping": ("Or a mapping", "JSON or two columns of CSV: induced slot, reference slot."),
    "corpus": ("The labelled transcripts, if not this project's", "In any format that slotlab reads."),
}


def run_evaluation(project: Project) -> Evaluation | None:
    uploads = _uploads(project)
    if not uploads.keys() & {"labels", "mapping"}:
        empty("Nothing to measure against", "Give labelled turns, a mapping to your own slots, or both.")
        return None
    inputs = (project.folder, project.revision, {name: upload.file_id for name, upload in uploads.items()})
    if st.session_state.get("evaluation", (None,))[0] != inputs:
        with ExitStack() as files, st.spinner("Evaluating…"), stages() as progress:
            paths = {name: files.enter_context(on_disk([upload]))[0] for name, upload in uploads.items()}
            corpus = read_corpus(paths["corpus"]) if "corpus" in paths else None
            evaluation = project.evaluate(paths.get("labels"), paths.get("mapping"), corpus, progress)
        st.session_state["evaluation"] = inputs, evaluation
    return st.session_state["evaluation"][1]


def _uploads(project: Project) -> dict[str, UploadedFile]:
    """An uploader forgets its file when its page is left, so the session keeps them for the next trial."""
    kept = st.session_state.setdefault(f"evaluation-files-{project.folder}", {})

    def keep(name: str, key: str) -> None:
        if upload := st.session_state[key]:
            kept[name] = upload

    for column, (name, (label, summary)) in zip(st.columns(len(_INPUTS)), _INPUTS.items(), strict=True):
        key = f"evaluation-{name}"
        if name not in kept:
            column.file_uploader(label, help=summary, key=key, on_change=keep, args=(name, key))
            continue
        with column, st.container(border=True, gap="xsmall"):
            show(html('<p class="sl-small">{}</p><b class="sl-clip">{}</b>', muted(label), kept[name].name))
            st.button("Remove", key=f"{key}-remove", size="small", on_click=kept.pop, args=(name, None))
    return kept


def results(evaluation: Evaluation) -> None:
    for note in evaluation.notes:
        notice(note)
    settings = {row: Settings(**fields) for row, fields in evaluation.settings.items()}
    names = {
        row: f"Yours ({walk_name(own)})" if row == CURRENT else walk_name(own)
        for row, own in settings.items()
    }
    scores = evaluation.table().dropna(axis=1, how="all")
    best = scores.max().tolist()
    rows = [
        (
            names[row],
            *_walk_figures(settings[row]),
            f"{evaluation.turns:,}" if evaluation.turns else muted("none"),
            *map(_score, own, best),
        )
        for row, *own in scores.itertuples()
    ]
    show(table(("Setting", "Alpha", "N", "Labelled turns", *scores.columns), rows))
    st.caption(
        "In percent, the best in bold. AP and PR-AUC reward putting the right slots first. "
        "WAP, AF and SLU F1 also ask how well those slots are found in turns, and so need labels."
    )
    curves, slots = st.columns(2, gap="large")
    with curves:
        options = list(names.values())
        chosen = st.multiselect("Precision-recall curves", options, options[:2])
        st.altair_chart(charts.precision_recall(evaluation.curves().replace({"setting": names}), chosen))
    with slots:
        _mapping(evaluation)


def _walk_figures(settings: Settings) -> tuple[object, object]:
    return (muted("no walk"), "") if settings.walk == "none" else (settings.alpha, settings.top_n)


def _mapping(evaluation: Evaluation) -> None:
    found = evaluation.decoder_f1
    mapped = [
        (name, reference, f"{100 * found[name]:.1f}" if name in found else muted("not labelled"))
        for name, reference in evaluation.mapping.items()
    ]
    st.subheader("The slots that count as right")
    reference = "Reference slot (guessed)" if evaluation.is_mapping_guessed else "Reference slot"
    show(table(("Slot", reference, "F1 of its decoder"), mapped))


def _score(score: float, best: float) -> Markup:
    return html("<b>{:.1f}</b>" if score == best else "{:.1f}", score)
