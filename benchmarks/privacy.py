"""What slips through the public view, and what it needlessly removes, against MultiDoGO's labels.

    python benchmarks/privacy.py [--detail] [--candidates values|frames] [CORPUS_FOLDER...]

A labelled mention has slipped through if its words stand, in order, in any text of the exported JSON or in a
node of the exported lexical graph, whatever they mean there. Exits with 1 if a target is missed.
"""

import argparse
import json
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import slotlab
from slotlab.ontology.schema import Ontology
from slotlab.privacy.screen import Screen

DEV = Path(__file__).resolve().parents[2] / "shared" / "corpora" / "dev"
LABELS = {
    "names": {"name"},
    "addresses": {"address"},
    "numbers": {"phone_number", "phonenumber", "booking_confirmation_number", "account_number", "ssn"}
    | {"policyid", "claimid", "password"},
    "e-mail": {"email_address"},
    "harmless": {
        "arrival_city",
        "departure_city",
        "seat_type",
        "food_item",
        "drink_item",
        "ingredient",
        "size",
    }
    | {"excluded_ingredient", "payment_type", "car_brand", "car_model", "software_name", "expense_type"}
    | {"item_name"},
}
MOST_SLIPPED = {"names": 1.0, "addresses": 1.0, "numbers": 0.0, "e-mail": 0.0}
LEAST_KEPT = 95.0
NOT_FROM_THE_CORPUS = {"id", "settings", "pattern", "omissions", "kind", "status"}


def words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W\d_]+|\d+", text.lower()))


def labelled(folder: Path) -> dict[str, Counter[tuple[str, ...]]]:
    lines = (folder / "train.gold.jsonl").read_text("utf-8").splitlines()
    mentions = [mention for line in lines for mention in json.loads(line)["slots"] if mention["value"]]
    return {
        sort: Counter(words(mention["value"]) for mention in mentions if mention["slot"] in labels)
        for sort, labels in LABELS.items()
    }


def texts_in(node: object) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict):
        yield from texts_in([value for key, value in node.items() if key not in NOT_FROM_THE_CORPUS])
    elif isinstance(node, list | tuple):
        for item in node:
            yield from texts_in(item)


def phrases(texts: Iterable[str]) -> set[tuple[str, ...]]:
    runs = set(map(words, texts))
    return {run[first:stop] for run in runs for stop in range(len(run) + 1) for first in range(stop)}


def listed(ontology: Ontology) -> set[tuple[str, ...]]:
    values = (value for slot in ontology.slots for value in slot.values)
    return {words(text) for value in values for text in (value.value, *value.synonyms)}


def measure(
    folder: Path, private: Ontology, public: Ontology, screen: Screen, nodes: Iterable[str], detail: bool
) -> bool:
    """Print one corpus's figures, and return whether they meet the targets."""
    gold, nodes, met = labelled(folder), list(nodes), True
    before = phrases([*texts_in(private.model_dump()), *nodes])
    after = phrases([*texts_in(public.model_dump()), *filter(screen.is_safe, nodes)])
    for sort, most in MOST_SLIPPED.items():
        if total := gold[sort].total():
            slipped = Counter({value: count for value, count in gold[sort].items() if value in after})
            exposed = sum(count for value, count in gold[sort].items() if value in before)
            share = report(f"{sort} slipped", slipped.total(), total, f"{exposed} unscreened")
            met &= share <= most
            show(slipped, detail)
    induced, kept = listed(private), listed(public)
    harmless = Counter({value: count for value, count in gold["harmless"].items() if value in induced})
    lost = Counter({value: count for value, count in harmless.items() if value not in kept})
    of_all = f"{gold['harmless'].total()} labelled"
    met &= report("harmless kept", harmless.total() - lost.total(), harmless.total(), of_all) >= LEAST_KEPT
    show(lost, detail)
    return met


def report(title: str, count: int, total: int, remark: str) -> float:
    share = 100 * count / max(total, 1)
    print(f"  {title:18} {share:6.2f}%  {count} of {total} mentions ({remark})", flush=True)
    return share


def show(values: Counter[tuple[str, ...]], detail: bool) -> None:
    if detail and values:
        print("     ", ", ".join(f"{' '.join(value)} ({count})" for value, count in values.most_common(60)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    default = [DEV / "multidogo-airline", DEV / "multidogo-fastfood"]
    parser.add_argument("folders", nargs="*", type=Path, default=default)
    parser.add_argument("--candidates", choices=["values", "frames"], help="default: both")
    parser.add_argument("--detail", action="store_true", help="list what slipped through and what was lost")
    arguments, met = parser.parse_args(), True
    for folder in arguments.folders:
        corpus = slotlab.read_corpus(folder / "train.jsonl")
        with tempfile.TemporaryDirectory() as scratch:
            for source in [arguments.candidates] if arguments.candidates else ["values", "frames"]:
                print(f"{folder.name}, {source}")
                project = slotlab.Project.induce(Path(scratch) / "project", corpus, candidates=source)
                private, public = project.ontology(intents=True), project.public_ontology()
                nodes = project.draft().graphs.lexical.nodes
                met &= measure(folder, private, public, project.screen(), nodes, arguments.detail)
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
