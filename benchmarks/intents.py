"""Induced intents against labelled ones, before and after simulated corrections.

    python benchmarks/intents.py [--corrections N] [--projects FOLDER] [--detail] [CORPUS...]

Accuracy is that of shared/bench/clusters.py. A correction moves one wrongly placed turn, drawn at random, to
its label's intent, or makes an intent of it if its label has none. "others" is the gain on the turns that
were not corrected. Exits with 1 if a mean is under its target.
"""

import argparse
import runpy
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pandas as pd
from scipy.optimize import linear_sum_assignment

from slotlab import Project, edits, read_corpus
from slotlab.names import unused

SHARED = Path(__file__).resolve().parents[2] / "shared"
SCORER = runpy.run_path(str(SHARED / "bench/clusters.py"))
TARGETS, GAIN = {"intents": 68, "support": 55}, 12


def assigned(project: Project, labels: pd.Series) -> pd.Series:
    """The id of each labelled turn's intent, or ""."""
    draft = project.draft()
    return draft.curated_intents.assignment["intent"].set_axis(draft.analysis.turns["id"])[labels.index]


def score(found: pd.Series, labels: pd.Series) -> dict[str, float]:
    return SCORER["agreement"]([id or None for id in found], labels.tolist())


def correct(project: Project, labels: pd.Series, count: int) -> list[str]:
    """Make `count` corrections, each after seeing the result of the last. Returns their turns."""
    texts = project.draft().analysis.turns.set_index("id")["text"]
    random, corrected = Random(0), []
    taught: dict[str, str] = {}
    for _ in range(count):
        found = assigned(project, labels)
        table = pd.crosstab(labels, found).drop(
            index=list(taught), columns=["", *taught.values()], errors="ignore"
        )
        pairs = zip(*linear_sum_assignment(table, maximize=True), strict=True)
        own = taught | {
            table.index[row]: table.columns[column] for row, column in pairs if table.iat[row, column]
        }
        wrong = labels.index[(labels.map(own) != found) & ~labels.index.isin(corrected)]
        if wrong.empty:
            break
        corrected.append(turn := random.choice(wrong))
        label, examples = labels[turn], (texts[turn],)
        if label in own:
            project.edit(edits.MoveExamples(examples=examples, intent=own[label]))
        else:
            project.edit(
                edits.AddIntent(
                    name=unused("made", project.draft().curated_intents.steering.ids), examples=examples
                )
            )
        taught[label] = assigned(project, labels)[turn]
    return corrected


def measure(corpus: Path, folder: Path, corrections: int, detail: bool) -> dict[str, float]:
    labels = pd.Series(SCORER["intent_labels"](corpus))
    project = Project.induce(folder, read_corpus(corpus / "train.jsonl"))
    found = assigned(project, labels)
    for intent in project.intent_evidence().intents if detail else ():
        held = labels[found == intent.id].value_counts().head(2).to_dict()
        print(f"    {intent.topic:14} {intent.name:34} {intent.count:5} {held}")
    figures = score(found, labels)
    corrected = correct(project, labels, corrections)
    later, others = assigned(project, labels), labels.drop(corrected)
    for entry in project.history():
        if entry.kind == "edits":
            project.discard(entry.number)
    return figures | {
        "gain": score(later, labels)["accuracy"] - figures["accuracy"],
        "others": score(later[others.index], others)["accuracy"]
        - score(found[others.index], others)["accuracy"],
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", nargs="*", help="default: all of `intents` and `support`")
    parser.add_argument("--corrections", type=int, default=50)
    parser.add_argument("--projects", type=Path, help="keep the projects here between runs")
    parser.add_argument("--detail", action="store_true", help="list the intents with their labels")
    options = parser.parse_args()
    rows = {}
    with TemporaryDirectory() as scratch:
        for corpus in (path for name in TARGETS for path in sorted((SHARED / "corpora" / name).iterdir())):
            if corpus.name in (options.corpora or [corpus.name]):
                folder = (options.projects or Path(scratch)) / corpus.name
                row = rows[corpus.parent.name, corpus.name] = measure(
                    corpus, folder, options.corrections, options.detail
                )
                print(f"{corpus.name:22}", *(f"{key}={value:.4g}" for key, value in row.items()), flush=True)
    table = pd.DataFrame.from_dict(rows, orient="index")
    means = table.groupby(level=0).mean()
    print(means.round(1).to_string())
    is_low = (means["accuracy"] < means.index.map(TARGETS)).any()
    return int(is_low or (options.corrections >= 50 and table["gain"].mean() < GAIN))


if __name__ == "__main__":
    sys.exit(main())
