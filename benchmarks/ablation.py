"""What each part of the `values` source adds, how it fares on fewer turns, and on unseen collections.

    python benchmarks/ablation.py {parts,walk,sizes,names,held-out} [--shared DIR] [--work DIR]

Scores are those of shared/bench/score.py, found in the library rather than through the command line, so
that each text is tagged once for all the variants. `held-out` needs the work folder of training/values.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from slotlab.induction.slots.judges import load_judges

import slotlab
from slotlab import Corpus, Settings
from slotlab.batches import run_jobs
from slotlab.corpus.table import user_turns
from slotlab.decoding import values as decoding
from slotlab.graphs.build import build_graphs
from slotlab.induction import analysis as analysing
from slotlab.induction.slots import finder, grouping, phrasing, slots, source, spans, tidying
from slotlab.ranking.rank import rank

FIGURES = ("value_f1", "slot_ap", "slot_f1")
WITHOUT = {
    "nothing": [],
    "the priors beside the judge": [(finder, "prior_odds", lambda *_: 0)],
    "splitting by the judge": [(grouping, "split", lambda _, labels, __: labels)],
    "splitting starts from ends": [(grouping, "split_ends", lambda *_: None)],
    "cutting carrier words": [(phrasing, "_find_carriers", lambda _: [])],
    "dropping strays and joining parts": [(tidying.Tidier, "__call__", lambda _, spans, __: spans)],
    "n-best lists": [(decoding, "MIN_HYPOTHESIS", 2)],
    "the cut": [(slots, "KEEP_ABOVE", 0)],
}
WALKS = {
    "none": Settings(walk="none"),
    **{
        f"{walk}, {weighting}, alpha {alpha}, N {top_n}": Settings(
            walk=walk, weighting=weighting, alpha=alpha, top_n=top_n
        )
        for walk, weighting, alpha, top_n in [
            *(("double", "frequency", alpha, 10) for alpha in (0.3, 0.5, 0.9)),
            *(("double", "frequency", 0.3, top_n) for top_n in (3, 30)),
            *(("single", "frequency", alpha, 10) for alpha in (0.3, 0.5, 0.9)),
            *((walk, "embedding", 0.3, 10) for walk in ("single", "double")),
        ]
    },
}


class Trial:
    """One corpus, induced from its first `size` user turns and decoded."""

    def __init__(self, folder: Path, work: Path, size: int | None = None) -> None:
        import score

        corpus, test = (slotlab.read_corpus(folder / f"{part}.jsonl") for part in ("train", "test"))
        if size:
            last = user_turns(corpus).sort_values("row")["row"].iloc[:size].max()
            corpus = Corpus(corpus.turns[: last + 1])
        texts, test_texts = work / f"{folder.name}-{size}", work / f"{folder.name}-test"
        self.analysis = analysing.analyse(corpus, Settings(), texts)
        with patch.object(spans, "run_jobs", lambda jobs, stage, progress: run_jobs(jobs, stage, test_texts)):
            found = decoding.find_mentions(self.analysis.candidates, test)
        self.slots = {
            item.id: item
            for item in self.analysis.candidates.items
            if item.role == "slot" and not item.cut_reason
        }
        self._graphs = build_graphs(self.analysis, self.analysis.candidates)
        predicted = defaultdict(lambda: defaultdict(list))
        ids = user_turns(test)["id"].take(found["turn"])
        for turn, slot, text in dict.fromkeys(zip(ids, found["candidate"], found["text"], strict=True)):
            predicted[turn][slot].append(text)
        self._score = partial(
            score.score, predicted=predicted, gold=score.read_mentions(folder / "test.gold.jsonl", "value")
        )

    def score(self, settings: Settings | None = None) -> tuple[dict[str, float], list[tuple]]:
        order = rank(self._graphs, self.analysis.candidates, settings or Settings()).order
        return self._score([slot for slot in order if slot in self.slots])


def row(label: str, results: list[dict[str, float]]) -> str:
    means = " | ".join(f"{mean(result[name] for result in results):.1f}" for name in FIGURES)
    return f"| {label} | {means} | {min(result['value_f1'] for result in results):.1f} |"


def parts(dev: list[Path], trial: Callable[..., Trial]) -> Iterator[str]:
    for label, changes in WITHOUT.items():
        with ExitStack() as stack:
            for change in changes:
                stack.enter_context(patch.object(*change))
            yield row(label, [trial(folder).score()[0] for folder in dev])


def walk(dev: list[Path], trial: Callable[..., Trial]) -> Iterator[str]:
    trials = [trial(folder) for folder in dev]
    for label, settings in WALKS.items():
        yield row(label, [each.score(settings)[0] for each in trials])


def sizes(dev: list[Path], trial: Callable[..., Trial]) -> Iterator[str]:
    for size in (200, 1000):
        yield row(f"{size:,}", [trial(folder, size=size).score()[0] for folder in dev])


def names(dev: list[Path], trial: Callable[..., Trial]) -> Iterator[str]:
    for folder in dev:
        each = trial(folder)
        mentions = each.analysis.candidates.mentions
        for slot, label, _, f1 in each.score()[1]:
            if slot:
                said = (
                    mentions.loc[mentions["candidate"] == slot, "text"].str.lower().value_counts().index[:4]
                )
                found = each.slots[slot]
                cells = folder.name, f"`{found.name}`", found.kind, ", ".join(said), label or "", f"{f1:.2f}"
                yield f"| {' | '.join(cells)} |"


def held_out(pool: Path, training: Path, work: Path) -> Iterator[str]:
    from training.values.folds import HELD_OUT

    results = defaultdict(list)
    for fold, prefixes in HELD_OUT.items():
        with (
            patch.object(spans, "WEIGHTS", training / f"tagger-{fold}.onnx"),
            patch.object(source, "load_judges", partial(load_judges, training / f"judges-{fold}.npz")),
        ):
            for folder in sorted(pool.iterdir()):
                if folder.name.startswith(prefixes):
                    results[folder.name.split("-")[0]].append(Trial(folder, work / fold).score()[0])
    for collection, figures in sorted(results.items()):
        yield row(f"{collection} ({len(figures)})", figures)


def main() -> None:
    tables = {"parts": parts, "walk": walk, "sizes": sizes, "names": names}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("table", choices=[*tables, "held-out"])
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    parser.add_argument(
        "--work", type=Path, default=Path("build/ablation"), help="empty it when the weights change"
    )
    parser.add_argument("--training", type=Path, default=Path("build/training"))
    arguments = parser.parse_args()
    sys.path += [str(arguments.shared / "bench"), str(Path(__file__).parents[1])]
    import score

    score.close, score.exact = cache(score.close), cache(score.exact)
    corpora = arguments.shared / "corpora"
    if arguments.table == "held-out":
        lines = held_out(corpora / "pool", arguments.training, arguments.work)
    else:
        lines = tables[arguments.table](
            sorted((corpora / "dev").iterdir()), partial(Trial, work=arguments.work)
        )
    for line in lines:
        print(line, flush=True)


if __name__ == "__main__":
    main()
