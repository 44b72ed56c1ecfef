"""Induced intents against labelled ones, beside k-means on sentence vectors that is told the true number.

    python benchmarks/intents.py [--detail] [--cache FOLDER] [CORPUS...]

"Given" hands both methods the turns that are labelled with one task's intent. "Found" lets slotlab choose
the requests itself, and scores both methods on those of them that have such a label. Exits with 1 if
k-means does better on any corpus.
"""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.metrics import normalized_mutual_info_score as nmi

from slotlab.corpus.read import read_corpus
from slotlab.induction.analysis import analyse
from slotlab.induction.intents.induce import name_requests
from slotlab.induction.intents.requests import find_requests
from slotlab.induction.model import Analysis
from slotlab.induction.vectors import text_vectors
from slotlab.models.english import english_models
from slotlab.settings import Settings

SHARED = Path(__file__).resolve().parents[2] / "shared"
CORPORA = ["multidogo-airline", "multidogo-fastfood", "sgd-banks", "sgd-events", "sgd-flights", "rasa"]
NO_TASK = {"", "contentonly", "confirmation", "rejection", "openinggreeting", "closinggreeting", "thankyou"}
NO_TASK |= {"inform", "affirm", "deny", "greet", "goodbye"}
UNCLEAR = r"outofdomain|out_of_scope|<div>"
SEEDS = 5


def labelled_analysis(name: str, cache: Path | None) -> tuple[Analysis, pd.Series]:
    """The analysis of a corpus that has been stripped of its labels, and each turn's label."""
    if name == "rasa":
        corpus = read_corpus(SHARED / "formats/samples/rasa_nlu/financial_demo_nlu.yml")
        labels = {turn.id: turn.intent for turn in corpus.turns}
        corpus = replace(corpus, turns=tuple(turn._replace(intent=None) for turn in corpus.turns))
    else:
        folder = SHARED / "corpora/dev" / name
        corpus = read_corpus(folder / "train.jsonl")
        lines = map(json.loads, (folder / "train.gold.jsonl").read_text("utf-8").splitlines())
        labels = {line["id"]: line.get("intent") for line in lines}
    analysis = analyse(corpus, Settings(), english_models(), cache)
    return analysis, analysis.turns["id"].map(labels).fillna("")


def k_means_nmi(texts: pd.Series, labels: pd.Series, cache: Path | None) -> float:
    vectors = text_vectors(texts.tolist(), english_models().encoder, cache)
    runs = (
        KMeans(labels.nunique(), n_init=10, random_state=seed).fit_predict(vectors) for seed in range(SEEDS)
    )
    return float(np.mean([nmi(labels, groups) for groups in runs]))


def measure(analysis: Analysis, labels: pd.Series, cache: Path | None, detail: bool) -> dict[str, float]:
    clear = ~labels.str.contains(UNCLEAR)
    tasks = labels[clear & ~labels.isin(NO_TASK)]
    given = name_requests(analysis, tasks.index.to_numpy(), cache)
    found = name_requests(analysis, find_requests(analysis), cache)
    both = tasks.index.intersection(found.index)
    if detail:
        print(
            pd.crosstab(found, labels[found.index].where(clear, "unclear").str[:14]).to_string(), end="\n\n"
        )
    texts = analysis.turns["text"]
    return {
        "true number": tasks.nunique(),
        "given: number": given.nunique(),
        "given: NMI": nmi(tasks, given[tasks.index]),
        "given: k-means": k_means_nmi(texts[tasks.index], tasks, cache),
        "found: number": found.nunique(),
        "found: NMI": nmi(tasks[both], found[both]),
        "found: k-means": k_means_nmi(texts[both], tasks[both], cache),
        "precision": len(both) / clear[found.index].sum(),
        "recall": len(both) / len(tasks),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", nargs="*", default=CORPORA)
    parser.add_argument("--detail", action="store_true", help="cross the intents found with the labels")
    parser.add_argument("--cache", type=Path, help="keep parses and vectors here between runs")
    options = parser.parse_args()
    rows = {
        name: measure(*labelled_analysis(name, options.cache), options.cache, options.detail)
        for name in options.corpora
    }
    table = pd.DataFrame.from_dict(rows, orient="index")
    print(
        table.round(2).to_string(),
        "",
        table.filter(regex="NMI|k-means").mean().round(3).to_string(),
        sep="\n",
    )
    return int(any((table[f"{mode}: NMI"] < table[f"{mode}: k-means"]).any() for mode in ("given", "found")))


if __name__ == "__main__":
    sys.exit(main())
