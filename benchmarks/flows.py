"""Steps against labelled ones, and default flows against the charts that STAR's agents followed.

    python benchmarks/flows.py [--detail]

The figures of steps are those of shared/bench/clusters.py.
Each step counts as its commonest label, and each task as the intent that has most of its dialogues.
A chart's edges are those between two agents' steps, directly or through a query or a user's answer.
An edge of ours contradicts the chart if it joins two of its steps, and the chart leads only the other way
or puts them on rival branches. An edge that skips steps does not: users often answer before they are asked.
"""

import argparse
import json
import runpy
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

import networkx as nx
import pandas as pd

import slotlab
from slotlab.corpus.model import Corpus
from slotlab.ontology.design import Design

SHARED = Path(__file__).resolve().parents[2] / "shared"
SCORER = runpy.run_path(str(SHARED / "bench/clusters.py"))
_RESULTS = {
    "query": ("query_success", "query_failure"),
    "query_check": ("available", "unavailable"),
    "query_book": ("query_success", "query_failure"),
}
_PROMPTS = {
    "info_missing": ("bank_ask_account_number", "bank_ask_pin"),
    "info_missing2": ("bank_ask_dob", "bank_ask_mothers_maiden_name", "bank_ask_childhood_pets_name"),
    **dict.fromkeys(
        ("yes", "no"),
        ("doctor_inform_booking_available", "hotel_ask_confirm_booking", "hotel_ask_search_more"),
    ),
}
"""The files leave out the arrows that lead to the outcomes of a query, and to what a user may answer."""
_NOT_STEPS = {*_RESULTS, *_PROMPTS, *(result for results in _RESULTS.values() for result in results)}

Pair = tuple[str, str]


class Score(NamedTuple):
    task: str
    intent: str
    charted: list[Pair]
    direct: list[Pair]
    missed: list[Pair]
    shown: int
    contradicting: list[Pair]


def read_chart(path: Path) -> "nx.DiGraph[str]":
    """Its agents' steps. An edge that starts over, on the user's say, is marked as a `retry`."""
    whole = nx.DiGraph(list(json.loads(path.read_bytes())["graph"].items()))
    links = [(query, result) for query, results in _RESULTS.items() for result in results]
    links += [(step, answer) for answer, steps in _PROMPTS.items() for step in steps]
    whole.add_edges_from([link for link in links if set(link) <= set(whole)])
    passing = nx.subgraph_view(whole, filter_edge=lambda source, _: source in _NOT_STEPS)
    chart: nx.DiGraph[str] = nx.DiGraph()
    for step in set(whole) - _NOT_STEPS:
        for first in whole[step]:
            for target in {first, *nx.descendants(passing, first)} - _NOT_STEPS:
                is_retry = first in ("yes", "no") and nx.has_path(whole, target, step)
                chart.add_edge(step, target, retry=is_retry, direct=target == first)
    return chart


def scores(design: Design, corpus: Corpus, folder: Path) -> Iterator[Score]:
    acts, tasks = (
        _labels(folder / f"train.{kind}.jsonl", field)
        for kind, field in (("acts", "acts"), ("gold", "intent"))
    )
    task_of = {turn.dialogue: tasks[turn.id] for turn in corpus.turns if turn.id in tasks}
    held: dict[str, Counter[str]] = defaultdict(Counter)
    for episode in design.episodes:
        for move in episode.moves:
            held[move.deed.step].update(acts.get(corpus.turns[move.deed.row].id, ()))
        if episode.request and episode.intent:
            held[task_of.get(corpus.turns[episode.request.row].dialogue, "")][episode.intent] += 1
    commonest = {key: counts.most_common(1)[0][0] for key, counts in held.items() if counts}
    for task in sorted(set(task_of.values())):
        chart, intent = read_chart(SHARED / "corpora/charts" / f"{task}.json"), commonest[task]
        pairs = {edge[:2] for edge in design.chart(intent).main if set(edge[:2]) <= design.steps.keys()}
        ours = [(commonest[source], commonest[target]) for source, target in sorted(pairs)]
        onward = nx.DiGraph(
            (source, target) for source, target, retry in chart.edges(data="retry") if not retry
        )
        contradicting = [
            pair
            for pair in ours
            if set(pair) <= set(onward) and pair not in chart.edges and not nx.has_path(onward, *pair)
        ]
        direct = [(source, target) for source, target, is_direct in chart.edges(data="direct") if is_direct]
        missed = sorted(set(chart.edges) - set(ours))
        yield Score(task, design.intents[intent], list(chart.edges), direct, missed, len(ours), contradicting)


def report(found: list[Score], detail: bool) -> None:
    for score in found:
        has = f"{len(set(score.direct) - set(score.missed))} of {len(score.direct)}"
        print(
            f"{score.task:24}{score.intent:28}{has}; {len(score.contradicting)} of {score.shown} contradict"
        )
        if detail:
            print(f"    missed: {score.missed}\n    contradicting: {score.contradicting}")
    direct = mean(edge not in score.missed for score in found for edge in score.direct)
    every = mean(edge not in score.missed for score in found for edge in score.charted)
    against = sum(len(score.contradicting) for score in found) / sum(score.shown for score in found)
    print(f"Found: {direct:.1%} of the direct edges, {every:.1%} with those through a query or an answer")
    print(f"Contradicting: {against:.1%}")


def _labels(path: Path, field: str) -> Mapping[str, str]:
    rows = map(json.loads, path.read_bytes().splitlines())
    return {row["id"]: row[field] for row in rows if row.get(field)}


def step_figures(project: slotlab.Project, folder: Path) -> dict[str, float]:
    labels = SCORER["step_labels"](folder)
    turns = [turn for turn in project.corpus().turns if turn.id in labels]
    deeds = project.design().deeds(pd.DataFrame({"row": 0, "text": [turn.text for turn in turns]}))
    return SCORER["agreement"]([deed.step or None for deed in deeds], [labels[turn.id] for turn in turns])


def coverage(project: slotlab.Project, folder: Path) -> str:
    own = project.design().coverage
    new = [one for one in project.replay(slotlab.read_corpus(folder / "test.jsonl")) if one.has_request]
    covered = mean(not dialogue.losses for dialogue in new)
    return f"covers {own.covered / own.dialogues:.0%} of its own dialogues, and {covered:.0%} of new ones"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--detail", action="store_true", help="also list the edges")
    given, found, accuracies = parser.parse_args(), [], []
    for folder in sorted(path.parent for path in (SHARED / "corpora/wild").glob("*/train.acts.jsonl")):
        with TemporaryDirectory() as scratch:
            corpus = slotlab.read_corpus(folder / "train.jsonl")
            project = slotlab.Project.induce(Path(scratch, "project"), corpus)
            figures = step_figures(project, folder)
            accuracies.append(figures["accuracy"])
            print(f"{folder.name:24}{figures}; {coverage(project, folder)}")
            if folder.name.startswith("star"):
                found += scores(project.design(), project.corpus(), folder)
    print(f"Accuracy of steps: {mean(accuracies):.1f}")
    report(found, given.detail)


if __name__ == "__main__":
    main()
