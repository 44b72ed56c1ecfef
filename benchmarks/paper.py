"""Rebuild Tables 2 and 3 of the random-walk paper and the poster's table on DSTC2, as Markdown."""

import argparse
import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd

from slotlab.batches import run_jobs
from slotlab.corpus.model import Corpus
from slotlab.corpus.read import read_corpus
from slotlab.corpus.table import user_turns
from slotlab.english.manifest import FRAME_LEXICON
from slotlab.evaluation.evaluate import PAPER_ROWS, POSTER_ROWS, compared_settings, evaluate
from slotlab.evaluation.labels import SlotsByTurn, derive_mapping, read_labels
from slotlab.graphs import embeddings
from slotlab.graphs.build import build_graphs
from slotlab.induction.analysis import analyse
from slotlab.induction.frames.candidates import commonest_candidates, frame_mentions
from slotlab.induction.frames.features import Utterance
from slotlab.induction.frames.revision import revise_mentions
from slotlab.induction.frames.svm import train_decoders
from slotlab.induction.model import Analysis
from slotlab.induction.syntax import parsing_job
from slotlab.induction.tagging import tag_corpus
from slotlab.models.english import english_models
from slotlab.models.frames.lexicon import load_lexicon
from slotlab.progress import silent
from slotlab.ranking.rank import rank
from slotlab.settings import PAPER, Settings

SETTINGS = compared_settings(PAPER)
# The paper has these two reference slots, which DSTC2 does not label.
UNLABELLED = {
    "seeking": "task",
    "desiring": "task",
    "locating": "task",
    "locale_by_use": "type",
    "buildings": "type",
}


class Experiment:
    """One version of DSTC2: induced from its training calls, decoded on its test calls."""

    def __init__(self, folder: Path, cache: Path) -> None:
        self.cache = cache / folder.name
        self.train, self.test = read_corpus(folder / "train.jsonl"), read_corpus(folder / "test.jsonl")
        self.train_labels = read_labels(folder / "train.gold.jsonl")
        self.test_labels = read_labels(folder / "test.gold.jsonl")
        self.analysis = analyse(self.train, PAPER, english_models(), self.cache)
        self.mappings = self.mappings_of(self.analysis)

    def mappings_of(self, analysis: Analysis) -> dict[str, dict[str, str]]:
        by_labels = derive_mapping(
            slots_by_turn(analysis.turns, analysis.candidates.mentions), self.train_labels
        )
        return {"full": by_labels | UNLABELLED, "by labels": by_labels}

    def svm_decisions(self, *fields: str) -> SlotsByTurn:
        """What the decoders alone find, trained and tested without these fields of each turn."""

        def stripped(corpus: Corpus) -> Corpus:
            return Corpus(tuple(turn._replace(**dict.fromkeys(fields, ())) for turn in corpus.turns))

        decoders = train_decoders(self.analysis, stripped(self.train), self.cache)
        turns = [turn for turn in stripped(self.test).turns if turn.speaker == "user"]
        margins = decoders.margins(Utterance.of(turn).expected_counts() for turn in turns)
        return {
            turn.id: np.array(decoders.ids)[row > 0].tolist()
            for turn, row in zip(turns, margins, strict=True)
        }

    def slu_f1(self, decodings: dict[str, SlotsByTurn], mapping: dict[str, str]) -> pd.DataFrame:
        """Of all the mapped slots together, so that the ranking plays no part."""
        tables = [
            evaluate({name: list(mapping)}, decoded=decoded, labels=self.test_labels, mapping=mapping).table()
            for name, decoded in decodings.items()
        ]
        return pd.concat(tables).rename_axis("Decoder")[["SLU F1"]]

    def score(
        self,
        analysis: Analysis,
        rows: Iterable[str],
        seeds: int,
        decoded: SlotsByTurn | None = None,
        cached: bool = True,
    ) -> pd.DataFrame:
        """The figures of each mapping, row and seed."""
        tables, mappings = {}, self.mappings_of(analysis)
        labels = self.test_labels if decoded else None
        for seed in range(seeds):
            graphs = build_graphs(analysis, analysis.candidates, self.cache if cached else None, seed)
            orders = {row: rank(graphs, analysis.candidates, SETTINGS[row]).order for row in rows}
            for name, mapping in mappings.items():
                tables[name, seed] = evaluate(orders, decoded=decoded, labels=labels, mapping=mapping).table()
        return pd.concat(tables, names=["Mapping", "seed"])


def slots_by_turn(turns: pd.DataFrame, mentions: pd.DataFrame) -> SlotsByTurn:
    found = mentions.groupby("turn")["candidate"].agg(set).to_dict()
    return {turn_id: found.get(turn, set()) for turn, turn_id in enumerate(turns["id"])}


def over_seeds(figures: pd.DataFrame, summary: str = "mean") -> pd.DataFrame:
    return figures.groupby(["Mapping", "Setting"], sort=False).agg(summary)


def show(title: str, table: pd.DataFrame) -> None:
    table = table.set_axis([" ".join(name) if isinstance(name, tuple) else name for name in table], axis=1)
    table = table.reset_index()
    rows = [table.columns, ["---"] * table.shape[1], *table.itertuples(index=False)]
    print(f"\n### {title}\n")
    for row in rows:
        print(
            "|",
            " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row),
            "|",
            flush=True,
        )


def published_tables(experiments: dict[str, Experiment], seeds: int) -> None:
    table_2, poster, relations = {}, {}, {}
    for name, experiment in experiments.items():
        analysis, decoded = experiment.analysis, experiment.svm_decisions()
        figures = experiment.score(analysis, PAPER_ROWS, seeds, decoded)
        table_2[name] = over_seeds(figures)[["AP", "PR-AUC", "WAP", "AF"]].assign(
            sd=over_seeds(figures, "std")["AP"]
        )
        figures = experiment.score(analysis, ["Frequency", *POSTER_ROWS], 1, decoded)
        poster[name] = over_seeds(figures)[["PR-AUC", "SLU F1"]]
        graphs = build_graphs(analysis, analysis.candidates, experiment.cache)
        top = rank(graphs, analysis.candidates, PAPER).relations.head(10)
        relations[name] = (top["head"] + " -" + top["type"] + "-> " + top["dependent"]).tolist()
    show(f"Table 2: means of {seeds} seeds, and the standard deviation of AP", pd.concat(table_2, axis=1))
    show("Table 3", pd.DataFrame(relations, pd.RangeIndex(1, 11, name="Rank")))
    show("The poster's table", pd.concat(poster, axis=1))


def decoded(analysis: Analysis, experiment: Experiment) -> pd.DataFrame:
    return analysis.source.find_mentions(
        analysis,
        lambda: experiment.train,
        tag_corpus(experiment.test, analysis.models.tagger),
        experiment.cache,
        silent,
    )


def recogniser_table(asr: Experiment) -> None:
    turns = user_turns(asr.test)
    models = asr.analysis.models
    (tokens,) = run_jobs([parsing_job(turns, models.parser)], "Parsing", asr.cache / "test")
    decodings = {
        "Tagger, best hypothesis": slots_by_turn(
            turns, frame_mentions(turns, tokens, models.frame_tagger, asr.cache / "test")
        ),
        "SVMs, best hypothesis": asr.svm_decisions("nbest", "cnet"),
        "SVMs, n-best list": asr.svm_decisions("cnet"),
        "SVMs, confusion network": asr.svm_decisions(),
        "`slotlab decode`": slots_by_turn(turns, decoded(asr.analysis, asr)),
    }
    show("Decoders on recognised speech", asr.slu_f1(decodings, asr.mappings["by labels"]))


def values_table(asr: Experiment) -> None:
    """Whether the same decoders would improve on the tagger of the `values` source."""
    analysis, turns = analyse(asr.train, Settings(), english_models(), asr.cache), user_turns(asr.test)
    tagged = decoded(analysis, asr)
    utterances = [Utterance.of(asr.test.turns[row]) for row in turns["row"]]
    revised = revise_mentions(tagged, utterances, analysis, asr.train, asr.cache)
    slots = {candidate.id for candidate in analysis.candidates.items if candidate.role == "slot"}
    mapping = {name: slot for name, slot in asr.mappings_of(analysis)["by labels"].items() if name in slots}
    decodings = {"Tagger": slots_by_turn(turns, tagged), "Revised by SVMs": slots_by_turn(turns, revised)}
    show("Values on recognised speech", asr.slu_f1(decodings, mapping))


def with_commonest_frames(analysis: Analysis, cache: Path) -> Analysis:
    """Each mention gets its first word's most frequent frame, or is dropped if FrameNet lacks the word."""
    mentions = frame_mentions(analysis.turns, analysis.tokens, analysis.models.frame_tagger, cache)
    tokens = analysis.tokens.assign(following=analysis.tokens["lemma"].shift(-1, fill_value=""))
    keys = analysis.turns["key"].to_numpy()[mentions["turn"]]
    words = mentions.assign(key=keys)[["key", "start"]].merge(tokens, how="left")
    lexicon = load_lexicon(FRAME_LEXICON)
    words["following"] = words["following"].where(words["following"].isin(lexicon.particles), "")
    frames = [
        lexicon.commonest_frame(word.lemma, word.pos, word.following or None) for word in words.itertuples()
    ]
    return replace(
        analysis, candidates=commonest_candidates(mentions.assign(candidate=frames), PAPER.max_frames)
    )


def with_second_objects(analysis: Analysis) -> Analysis:
    """Under another name, a verb's second direct object escapes the repair that the graphs make."""
    return replace(analysis, tokens=analysis.tokens.replace({"dep": {"dobj": "obj"}}))


def suspects_table(experiments: dict[str, Experiment], seeds: int) -> None:
    def noise(triples: pd.DataFrame, seed: int) -> np.ndarray:
        return np.random.default_rng(seed).uniform(0.5, 1, len(triples))

    tables = {}
    for name, experiment in experiments.items():
        analysis, score = experiment.analysis, experiment.score
        trials = {
            "None": score(analysis, PAPER_ROWS, seeds),
            "Most frequent frames": score(
                with_commonest_frames(analysis, experiment.cache), PAPER_ROWS, seeds
            ),
            "Second objects kept": score(with_second_objects(analysis), PAPER_ROWS, seeds),
        }
        with patch.object(embeddings, "_EPOCHS", 1), patch.object(embeddings, "_MAX_UPDATES", 2_000):
            trials["Embeddings barely trained"] = score(analysis, PAPER_ROWS, seeds, cached=False)
        with patch("slotlab.graphs.graph.triple_probabilities", noise):
            trials["Random numbers for embeddings"] = score(analysis, PAPER_ROWS, seeds, cached=False)
        for trial, figures in trials.items():
            for mapping in experiment.mappings:
                tables[mapping, name, trial] = over_seeds(figures)["AP"][mapping]
    table = pd.DataFrame(tables).T.rename_axis(["Mapping", "Transcripts", "Change"])
    show(
        f"AP with one thing changed: means of {seeds} seeds",
        table.sort_index(level=0, ascending=False, sort_remaining=False),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, default=Path("../shared/corpora/dev"))
    parser.add_argument("--seeds", type=int, default=5, help="how many times to train the embeddings")
    parser.add_argument("--cache", type=Path, help="keep parses, embeddings and decoders here")
    parser.add_argument("--suspects", action="store_true", help="also test what the walk's gain rests on")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cache = arguments.cache or Path(scratch)
        experiments = {
            name: Experiment(arguments.corpora / f"dstc2-{name.lower()}", cache) for name in ("ASR", "Manual")
        }
        published_tables(experiments, arguments.seeds)
        recogniser_table(experiments["ASR"])
        values_table(experiments["ASR"])
        if arguments.suspects:
            suspects_table(experiments, arguments.seeds)


if __name__ == "__main__":
    main()
