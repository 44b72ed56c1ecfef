"""Labelled slots that induction missed, each added from three examples and taught with one round of answers.

    python benchmarks/teaching.py [--cache FOLDER] [--new-turns] [FOLDER/CORPUS...]

The project is a corpus's test part, which is labelled throughout. A slot is missed if it has ten mentions and
no induced slot reaches an F1 of 50 on it. The labels choose the examples and answer the proposals. F1 is over
the project's turns; `--new-turns` also decodes some of the train part, where that has slot labels.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pandas as pd

from slotlab.corpus.read import read_corpus
from slotlab.curation import edits
from slotlab.curation.steps import Logged
from slotlab.curation.wording import fold
from slotlab.decoding.corrections import corrected
from slotlab.induction.analysis import analyse
from slotlab.induction.tagging import tag_corpus
from slotlab.models.english import english_models
from slotlab.ontology.draft import Draft
from slotlab.ontology.editing import entry_for
from slotlab.ontology.evidence import Evidence
from slotlab.ontology.workbench import Workbench
from slotlab.progress import silent
from slotlab.settings import Settings

SHARED = Path(__file__).resolve().parents[2] / "shared"
sys.path.insert(0, str(SHARED / "bench"))

import score  # noqa: E402

EXAMPLES, ANSWERS, NEW_TURNS = 3, 20, 1200
NAME = "taught_slot"

Labels = dict[str, dict[str, list[str]]]
"""Values by turn and slot."""


def labels_of(mentions: pd.DataFrame, turns: pd.DataFrame) -> Labels:
    found: Labels = defaultdict(lambda: defaultdict(list))
    said = mentions.assign(id=turns["id"].array.take(mentions["turn"].to_numpy()))
    for id, slot, text in said[["id", "candidate", "text"]].drop_duplicates().to_numpy().tolist():
        found[id][slot].append(text)
    return found


def f1s(found: Labels, gold: Labels, slot: str) -> dict[str, float]:
    """Each found slot's F1 on one labelled slot."""
    own = {id: {slot: slots.get(slot, [])} for id, slots in gold.items()}
    hits, sizes = score.count_hits(found, own, score.close), score.totals(found, gold)
    total = score.totals(own, own)[slot]
    return defaultdict(float, {name: 200 * hits[name, slot] / (size + total) for name, size in sizes.items()})


def edited(draft: Draft, edit: edits.Edit) -> Draft:
    logged = Logged(len(draft.log) + 1, datetime.now(UTC), False, entry_for(draft, [edit]))
    return Draft(draft.workbench, (*draft.log, logged))


def taught(draft: Draft, gold: Labels, slot: str) -> Draft:
    answers: dict[bool, list[edits.Place]] = {True: [], False: []}
    for proposal in Evidence(draft).proposals(NAME, ANSWERS):
        values = gold.get(proposal.quote.id, {}).get(slot, [])
        answers[any(score.close(proposal.text, value) for value in values)].append(proposal.place)
    edit = edits.Teach(slot=NAME, accepted=tuple(answers[True]), refused=tuple(answers[False]))
    return edited(draft, edit) if any(answers.values()) else draft


def measure(folder: Path, cache: Path | None, new_turns: bool) -> Iterator[dict[str, object]]:
    corpus = read_corpus(folder / "test.jsonl")
    analysis = analyse(corpus, Settings(), english_models(), cache)
    draft, turns = Draft(Workbench(analysis)), analysis.turns
    gold = score.read_mentions(folder / "test.gold.jsonl", "value")
    induced, texts = (
        labels_of(draft.curation.mentions, turns),
        dict(zip(turns["id"], turns["text"], strict=True)),
    )
    if new_turns := new_turns and b'"slots"' in (folder / "train.gold.jsonl").read_bytes():
        other = read_corpus(folder / "train.jsonl")
        new = tag_corpus(replace(other, turns=other.turns[:NEW_TURNS], order=()), analysis.models.tagger)
        decoded = analysis.source.find_mentions(analysis, lambda: corpus, new, None, silent)
        new_gold = score.read_mentions(folder / "train.gold.jsonl", "value")
        new_gold = {id: new_gold[id] for id in new.turns["id"] if id in new_gold}

    for slot in sorted(score.totals(gold, gold)):
        values = ((id, value) for id, slots in gold.items() for value in slots.get(slot, ()) if value)
        said = pd.Series([fold(value) for id, value in values if fold(value) in fold(texts.get(id, ""))])
        best = max((f1 for id, f1 in f1s(induced, gold, slot).items() if id in draft.kept), default=0)
        if len(said) < score.MIN_GOLD_MENTIONS or best >= 100 * score.FOUND_F1:
            continue
        shares = said.value_counts(normalize=True).sort_index()
        examples = np.random.default_rng(0).choice(shares.index, min(EXAMPLES, len(shares)), False, shares)
        added = edited(draft, edits.AddSlot(name=NAME, examples=tuple(examples)))
        last, id = taught(added, gold, slot), added.curation.ids[NAME]
        row = {
            "set": folder.parent.name,
            "corpus": folder.name,
            "slot": slot,
            "mentions": len(said),
            "induced": best,
        }
        for column, stage in ("examples", added), ("taught", last):
            row[column] = f1s(labels_of(stage.curation.mentions, turns), gold, slot)[id]
        if new_turns:
            found = labels_of(corrected(last, decoded, new, last.kept), new.turns)
            row["new_turns"] = f1s(found, new_gold, slot)[id]
        print(
            *(round(cell) if isinstance(cell, float) else cell for cell in row.values()),
            list(examples),
            flush=True,
        )
        yield row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="*", help="default: all of wild and support that have slot labels")
    parser.add_argument("--cache", type=Path, help="keep parses and readings here")
    parser.add_argument("--new-turns", action="store_true")
    args = parser.parse_args()
    root = SHARED / "corpora"
    labelled = (
        path.parent for name in ("support", "wild") for path in sorted(root.glob(f"{name}/*/test.gold.jsonl"))
    )
    folders = [root / name for name in args.corpora] or labelled
    table = pd.DataFrame(row for folder in folders for row in measure(folder, args.cache, args.new_turns))
    figures = pd.concat([table, table.assign(set="all")]).drop(columns=["corpus", "slot"]).groupby("set")
    print(figures.mean().round(1).assign(slots=figures.size()))


if __name__ == "__main__":
    main()
