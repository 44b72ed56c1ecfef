"""What each part of slot induction adds, what the walk adds, how it fares on fewer turns, and its names.

    python benchmarks/ablation.py {parts,walk,sizes,names}... [--corpora DIR...] [--work DIR]

Scores are those of shared/bench/score.py, found in the library rather than through the command line, so
that each text is read once for all the variants.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from statistics import mean

import numpy as np

import slotlab
from slotlab import Corpus, Settings
from slotlab.corpus.table import user_turns
from slotlab.graphs.build import build_graphs
from slotlab.induction.analysis import analyse
from slotlab.induction.tagging import TaggedCorpus, tag_corpus
from slotlab.models.english import english_models
from slotlab.models.scorers import Question
from slotlab.progress import silent
from slotlab.project.fingerprint import fingerprint
from slotlab.ranking.cut import moved_by_walk
from slotlab.ranking.rank import rank

MODELS = english_models()
FIGURES = ("value_f1", "slot_ap", "slot_f1")
WALKS = {
    "none": Settings(walk="none"),
    "the defaults": Settings(),
    "alpha 0.3": Settings(alpha=0.3),
    "alpha 0.95": Settings(alpha=0.95),
    "N 3": Settings(top_n=3),
    "both graphs": Settings(walk="double"),
    "embedding weights": Settings(weighting="embedding"),
}


@dataclass(frozen=True)
class PlainAnswer:
    """A scorer that answers one question by a plain threshold."""

    question: Question
    answer: Callable[[np.ndarray], np.ndarray]

    def log_odds(self, question: Question, evidence: np.ndarray) -> np.ndarray:
        return (
            self.answer(evidence) if question == self.question else MODELS.scorer.log_odds(question, evidence)
        )


# The first column of evidence is the cosine of two groups' vectors, or the tagger's own log odds of a span.
WITHOUT = {
    "nothing": MODELS.scorer,
    "the pair scorer (merge above cosine 0.8)": PlainAnswer(
        "same_slot", lambda rows: 10 * (rows[:, 0] - 0.8)
    ),
    "the corpus's say on each span": PlainAnswer("is_mention", lambda rows: rows[:, 0]),
    "the cut": PlainAnswer("worth_keeping", lambda rows: np.full(len(rows), 5.0)),
}


@cache
def tagged_test(folder: Path) -> TaggedCorpus:
    return tag_corpus(slotlab.read_corpus(folder / "test.jsonl"), MODELS.tagger)


class Trial:
    """One corpus, induced from its first `size` user turns and decoded."""

    def __init__(self, folder: Path, work: Path, size: int | None = None, scorer=MODELS.scorer) -> None:
        import score

        corpus, test = slotlab.read_corpus(folder / "train.jsonl"), tagged_test(folder)
        if size:
            corpus = Corpus(corpus.turns[: user_turns(corpus)["row"].nsmallest(size).max() + 1])
        texts = work / fingerprint("models", "english") / f"{folder.name}-{size}"
        self.analysis = analysis = analyse(corpus, Settings(), replace(MODELS, scorer=scorer), texts)
        found = analysis.source.find_mentions(analysis, lambda: corpus, test, None, silent)
        self.slots = {
            item.id: item for item in analysis.candidates.items if item.role == "slot" and not item.cut_reason
        }
        self._graphs = build_graphs(analysis, analysis.candidates)
        predicted = defaultdict(lambda: defaultdict(list))
        ids = test.turns["id"].take(found["turn"])
        for turn, slot, text in dict.fromkeys(zip(ids, found["candidate"], found["text"], strict=True)):
            predicted[turn][slot].append(text)
        self._score = partial(
            score.score, predicted=predicted, gold=score.read_mentions(folder / "test.gold.jsonl", "value")
        )

    def score(self, settings: Settings | None = None) -> tuple[dict[str, float], list[tuple]]:
        ranking = rank(self._graphs, self.analysis.candidates, settings or Settings())
        kept = self.slots.keys() ^ moved_by_walk(self.analysis.candidates, ranking).keys()
        return self._score([slot for slot in ranking.order if slot in kept])


def row(label: str, results: list[dict[str, float]]) -> str:
    means = " | ".join(f"{mean(result[name] for result in results):.1f}" for name in FIGURES)
    return f"| {label} | {means} |"


def parts(folders: list[Path], trial: Callable[..., Trial]) -> Iterator[str]:
    for label, scorer in WITHOUT.items():
        changes = {} if scorer is MODELS.scorer else {"scorer": scorer}
        yield row(label, [trial(folder, **changes).score()[0] for folder in folders])


def walk(folders: list[Path], trial: Callable[..., Trial]) -> Iterator[str]:
    for label, settings in WALKS.items():
        yield row(label, [trial(folder).score(settings)[0] for folder in folders])


def sizes(folders: list[Path], trial: Callable[..., Trial]) -> Iterator[str]:
    for size in (200, 1000):
        yield row(f"{size:,}", [trial(folder, size=size).score()[0] for folder in folders])


def names(folders: list[Path], trial: Callable[..., Trial]) -> Iterator[str]:
    """What a designer sees of each slot, without its label."""
    for folder in folders:
        each = trial(folder)
        mentions = each.analysis.candidates.mentions
        for id, slot in each.slots.items():
            said = mentions.loc[mentions["candidate"] == id, "text"].str.lower().value_counts().index[:6]
            prompt = slot.question or ""
            yield f"| {folder.name} | `{slot.name}` | {slot.kind} | {'; '.join(said)} | {prompt} |"


def main() -> None:
    tables = {"parts": parts, "walk": walk, "sizes": sizes, "names": names}
    shared = Path("../shared")
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="+", choices=tables)
    parser.add_argument(
        "--corpora", type=Path, nargs="+", default=[shared / "corpora" / name for name in ("support", "wild")]
    )
    parser.add_argument("--work", type=Path, default=Path("build/ablation"))
    arguments = parser.parse_args()
    sys.path.append(str(shared / "bench"))
    import score

    score.close, score.exact = cache(score.close), cache(score.exact)
    folders = [path.parent for root in arguments.corpora for path in sorted(root.glob("*/test.gold.jsonl"))]
    trial = cache(partial(Trial, work=arguments.work))
    for table in arguments.tables:
        for line in tables[table](folders, trial):
            print(line, flush=True)


if __name__ == "__main__":
    main()
