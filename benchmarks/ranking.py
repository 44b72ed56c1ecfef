"""How building the graphs and ranking them scale: `python benchmarks/ranking.py [CORPUS] [TURNS...]`.

The corpus is analysed once and its tables are repeated, each copy as texts of its own and with some words of
its own, so that a million turns need no parsing. Times are seconds of this process's CPU.
"""

import resource
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import process_time

import numpy as np
import pandas as pd

from slotlab.corpus.read import read_corpus
from slotlab.graphs import evidence
from slotlab.graphs.build import build_graphs, rebuild
from slotlab.induction.analysis import analyse
from slotlab.induction.intents.induce import Inducer
from slotlab.induction.intents.requests import Requests
from slotlab.induction.model import Analysis
from slotlab.models.english import english_models
from slotlab.ontology.structure import Structure
from slotlab.ranking.hierarchy import build_hierarchy
from slotlab.ranking.rank import rank
from slotlab.settings import Settings

CORPUS = Path(__file__).resolve().parents[2] / "shared/corpora/dev/multiwoz/train.jsonl"


def repeated(analysis: Analysis, size: int) -> Analysis:
    turns, tokens, mentions = analysis.turns, analysis.tokens, analysis.candidates.mentions
    keys, copies = pd.Index(np.unique(turns["key"])), range(-(-size // len(turns)))
    rows = len(turns) + len(analysis.agent_turns)
    rare = tokens["lemma"].map(tokens["lemma"].value_counts()) == 1

    def own_keys(table: pd.DataFrame, copy: int) -> np.ndarray:
        return keys.get_indexer(table["key"]) + copy * len(keys)

    all_turns = pd.concat(
        [
            turns.assign(
                key=own_keys(turns, at),
                dialogue=turns["dialogue"] + at * len(turns),
                row=turns["row"] + at * rows,
            )
            for at in copies
        ],
        ignore_index=True,
    )[:size]
    all_tokens = pd.concat(
        tokens.assign(key=own_keys(tokens, at), lemma=tokens["lemma"].mask(rare, tokens["lemma"] + str(at)))
        for at in copies
    )
    all_mentions = pd.concat([mentions.assign(turn=mentions["turn"] + at * len(turns)) for at in copies])
    candidates = replace(
        analysis.candidates, mentions=all_mentions.query("turn < @size").reset_index(drop=True)
    )
    all_tokens = all_tokens[all_tokens["key"].isin(all_turns["key"])].reset_index(drop=True)
    return replace(analysis, turns=all_turns, tokens=all_tokens, candidates=candidates)


def seconds(action: Callable[[], object]) -> float:
    start = process_time()
    action()
    return process_time() - start


def measure(analysis: Analysis) -> dict[str, float]:
    candidates, start = analysis.candidates, process_time()
    graphs = build_graphs(analysis, candidates)
    built = process_time() - start

    def ranked(**settings: object) -> pd.DataFrame:
        return rank(graphs, candidates, Settings.model_validate(settings)).relations

    actions = {
        "first ranking": partial(ranked, weighting="frequency"),
        "embeddings": partial(ranked, weighting="embedding", walk="double"),
        "ranking again": partial(ranked, weighting="embedding", walk="double", alpha=0.9, top_n=20),
        "ranking again, alpha 0.99": partial(ranked, walk="double", alpha=0.99, top_n=1000),
        "rebuilding after an edit": lambda: rebuild(graphs, candidates).semantic.strengths("embedding"),
        "evidence of a word": partial(
            evidence.of_word, graphs, graphs.lexical.nodes[graphs.lexical.counts.argmax()]
        ),
        "relations": lambda: Structure(analysis, candidates, lambda _: graphs).findings,
        "hierarchy": partial(build_hierarchy, candidates, graphs.embed),
        "intents": lambda: Inducer(Requests(analysis)).induce(),
    }
    times = {"both graphs": built} | {name: seconds(action) for name, action in actions.items()}
    return times | {"peak memory (GB)": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6}


if __name__ == "__main__":
    analysis = analyse(
        read_corpus(Path(sys.argv[1]) if sys.argv[1:] else CORPUS), Settings(), english_models()
    )
    measure(repeated(analysis, 500))  # Imports and models are loaded outside the timings.
    sizes = [int(size) for size in sys.argv[2:]] or [10_000, 100_000, 1_000_000]
    print(pd.DataFrame({size: measure(repeated(analysis, size)) for size in sizes}).round(3).to_string())
