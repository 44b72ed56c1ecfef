"""The papers' metrics, for a designer who has labels or reference slots."""

from contextlib import ExitStack

import streamlit as st
from markupsafe import Markup

from slotlab.corpus.read import read_corpus
from slotlab.evaluation.evaluate import Evaluation
from slotlab.project import Project
from slotlab.ui import charts
from slotlab.ui.text import empty, html, muted, notice, show, table
from slotlab.ui.widgets import on_disk, stages

_INPUTS = {
    "labels": ("Labelled turns", "JSON Lines, each with a turn's `id` and its `slots`."),
    "mapping": ("Or a mapping", "JSON or two columns of CSV: induced slot, reference slot."),
    "corpus": ("The labelled transcripts, if not this project's", "In any format that slotlab reads."),
}


def run_evaluation(project: Project) -> Evaluation | None:
    uploads = {}
    for column, (name, (label, summary)) in zip(st.columns(len(_INPUTS)), _INPUTS.items(), strict=True):
        if upload := column.file_uploader(label, help=summary):
            uploads[name] = upload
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


def results(evaluation: Evaluation) -> None:
    for note in evaluation.notes:
        notice(note)
    scores = evaluation.table().dropna(axis=1, how="all")
    figures, curves = st.columns(2, gap="large")
    with figures:
        best = scores.max().tolist()
        rows = [(label, *map(_score, row, best)) for label, *row in scores.itertuples()]
        show(table(("Setting", *scores.columns), rows))
        st.caption(
            "In percent, the best in bold. AP and PR-AUC reward putting the right slots first. "
            "WAP, AF and SLU F1 also ask how well those slots are found in turns, and so need labels."
        )
    with curves:
        chosen = st.multiselect("Precision-recall curves", list(scores.index), list(scores.index[:2]))
        st.altair_chart(charts.precision_recall(evaluation.curves(), chosen))
    found = evaluation.decoder_f1
    mapped = [
        (name, reference, f"{100 * found[name]:.1f}" if name in found else muted("not labelled"))
        for name, reference in evaluation.mapping.items()
    ]
    st.subheader("The slots that count as right")
    show(table(("Slot", "Reference slot", "F1 of its decoder"), mapped))


def _score(score: float, best: float) -> Markup:
    return html("<b>{:.1f}</b>" if score == best else "{:.1f}", score)
