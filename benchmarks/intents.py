"""Induced intents against labelled ones, before and after simulated corrections.

    python benchmarks/intents.py [--corrections N] [--no-merges] [--projects FOLDER] [--detail] [CORPUS...]
    python benchmarks/intents.py --sheet PATH [--projects FOLDER] CORPUS...

Accuracy is that of shared/bench/clusters.py. A correction starts from one wrongly placed turn, drawn at
random. If its label has no intent, it makes one of that turn. If the turn is in a second intent that is
mostly of its label, it merges the two. Otherwise it moves the turn. "others" is the gain on the turns that
were not drawn. Exits with 1 if a mean is under its target.

With --sheet it only lists some intents, for their names to be judged by someone who sees nothing else.
"""

import argparse
import runpy
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pandas as pd
from scipy.optimize import linear_sum_assignment

from slotlab import Project, edits, read_corpus

SHARED = Path(__file__).resolve().parents[2] / "shared"
CORPORA = SHARED / "corpora"
SCORER = runpy.run_path(str(SHARED / "bench/clusters.py"))
TARGETS, GAIN = {"intents": 68, "support": 55}, 12
JUDGED, QUOTED, QUOTE_LENGTH = 28, 6, 400
"""The most names of a corpus on the sheet, and the requests of each."""
QUESTION = """# Names of intents

Each intent has a name, and requests drawn at random from those in it. For each: would a conversation designer
leave the name as it is (STAY), or change it (CHANGE)? Judge the name against what most of the requests want.
"""


def assigned(project: Project, labels: pd.Series) -> pd.Series:
    """The id of each labelled turn's intent, or ""."""
    draft = project.draft()
    return draft.curated_intents.assignment["intent"].set_axis(draft.analysis.turns["id"])[labels.index]


def score(found: pd.Series, labels: pd.Series) -> dict[str, float]:
    return SCORER["agreement"]([id or None for id in found], labels.tolist())


def correct(project: Project, labels: pd.Series, count: int, merges: bool) -> list[str]:
    """Make `count` corrections, each after seeing the result of the last. Returns their turns."""
    texts = project.draft().analysis.turns.set_index("id")["text"]
    random, corrected = Random(0), []
    taught: dict[str, str] = {}
    for number in range(count):
        found = assigned(project, labels)
        table = pd.crosstab(labels, found).drop(columns="", errors="ignore")
        rest = table.drop(index=list(taught), columns=list(taught.values()), errors="ignore")
        pairs = zip(*linear_sum_assignment(rest, maximize=True), strict=True)
        own = taught | {rest.index[row]: rest.columns[at] for row, at in pairs if rest.iat[row, at]}
        wrong = labels.index[(labels.map(own) != found) & ~labels.index.isin(corrected)]
        if wrong.empty:
            break
        corrected.append(turn := random.choice(wrong))
        label, now, examples = labels[turn], found[turn], (texts[turn],)
        if label not in own:
            project.edit(edits.AddIntent(name=f"made_{number}", examples=examples))
        elif merges and now and now not in own.values() and table.at[label, now] > table[now].sum() / 2:
            project.edit(edits.MergeIntents(intents=(own[label], now)))
        else:
            project.edit(edits.MoveExamples(examples=examples, intent=own[label]))
        taught[label] = assigned(project, labels)[turn]
    return corrected


def measure(corpus: Path, project: Project, options: argparse.Namespace) -> dict[str, float]:
    labels = pd.Series(SCORER["intent_labels"](corpus))
    found = assigned(project, labels)
    for intent in project.intent_evidence().intents if options.detail else ():
        held = labels[found == intent.id].value_counts().head(2).to_dict()
        print(f"    {intent.topic:14} {intent.name:34} {intent.count:5} {held}")
    corrected = correct(project, labels, options.corrections, options.merges)
    later = assigned(project, labels)
    for entry in project.history():
        if entry.kind == "edits":
            project.discard(entry.number)

    def gain(some: pd.Series) -> float:
        return score(later[some.index], some)["accuracy"] - score(found[some.index], some)["accuracy"]

    return score(found, labels) | {"gain": gain(labels), "others": gain(labels.drop(corrected))}


def sheet(name: str, project: Project) -> Iterator[str]:
    evidence, random = project.intent_evidence(), Random(0)
    yield f"\n## {name}"
    reasons = [intent for intent in evidence.intents if not intent.general]
    for number, intent in enumerate(random.sample(reasons, min(JUDGED, len(reasons))), 1):
        texts = [" ".join(request.text.split()) for request in evidence.requests(intent.id)]
        yield f"\n### {name} {number}: `{intent.name}`"
        yield from (f"- {text[:QUOTE_LENGTH]}" for text in random.sample(texts, min(QUOTED, len(texts))))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", nargs="*", help="default: all of `intents` and `support`")
    parser.add_argument("--corrections", type=int, default=50)
    parser.add_argument("--no-merges", dest="merges", action="store_false", help="only move and add")
    parser.add_argument("--projects", type=Path, help="keep the projects here between runs")
    parser.add_argument("--detail", action="store_true", help="list the intents with their labels")
    parser.add_argument("--sheet", type=Path, help="write the sheet for judging names here")
    options = parser.parse_args()
    chosen = [next(CORPORA.glob(f"*/{name}")) for name in options.corpora]
    rows, lines = {}, [QUESTION]
    with TemporaryDirectory() as scratch:
        for corpus in chosen or [path for name in TARGETS for path in sorted((CORPORA / name).iterdir())]:
            folder = (options.projects or Path(scratch)) / corpus.name
            project = Project.induce(folder, read_corpus(corpus / "train.jsonl"))
            if options.sheet:
                lines += sheet(corpus.name, project)
                continue
            row = rows[corpus.parent.name, corpus.name] = measure(corpus, project, options)
            print(f"{corpus.name:22}", *(f"{key}={value:.4g}" for key, value in row.items()), flush=True)
    if options.sheet:
        options.sheet.write_text("\n".join(lines) + "\n", "utf-8")
        return 0
    table = pd.DataFrame.from_dict(rows, orient="index")
    means = table.groupby(level=0).mean()
    print(means.round(1).to_string())
    is_low = (means["accuracy"] < means.index.map(TARGETS)).any()
    return int(is_low or (options.corrections >= 50 and table["gain"].mean() < GAIN))


if __name__ == "__main__":
    sys.exit(main())
