"""What reaches an export that should not, and what is withheld that should not be.

    python -m benchmarks.privacy [--detail] [--keep FOLDER] open|held_out|labelled

`open` and `held_out` are the model-written transcripts of `planted/`. `labelled` is two MultiDoGO corpora.
Every format is searched, with the words of the stand-alone lexical graph. Exits with 1 if a target is missed.
"""

import argparse
import html
import io
import json
import re
import sys
import tempfile
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import slotlab
from benchmarks.planted import Mention, Planted, planted
from slotlab.export.formats import FORMATS
from slotlab.ontology.schema import Ontology

DEV = Path(__file__).resolve().parents[2] / "shared" / "corpora" / "dev"
PERSONAL_LABELS = {"name", "address", "email_address", "phone_number", "booking_confirmation_number"}
HARMLESS_LABELS = {
    "arrival_city",
    "departure_city",
    "seat_type",
    "food_item",
    "drink_item",
    "ingredient",
    "size",
}
NEVER = {"password", "word", "card", "birth"}
MOST_LEAKED, LEAST_KEPT = 1 / 200, 0.98
SHORTEST_TELLING = 4
"""Shorter words and numbers turn up in any export by chance."""


def words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", text.lower()))


def labelled() -> Iterator[Planted]:
    for name in ("multidogo-airline", "multidogo-fastfood"):
        result = Planted(name, list(slotlab.read_corpus(DEV / name / "train.jsonl").turns))
        texts, plain = {turn.id: turn.text for turn in result.turns}, Counter[str]()
        for line in map(json.loads, (DEV / name / "train.gold.jsonl").read_text("utf-8").splitlines()):
            text = rest = texts.get(line["id"], "")
            for sort, value in ((one["slot"], one["value"]) for one in line["slots"] if one["value"]):
                if sort in PERSONAL_LABELS:
                    result.personal.append(Mention(sort, value, text))
                    rest = rest.replace(value, " ")
                elif sort in HARMLESS_LABELS:
                    result.harmless.add(value)
            plain.update(set(words(rest)))
        personal = Counter(word for mention in result.personal for word in words(mention.text))
        result.script = " ".join(word for word in plain if plain[word] > personal[word])
        yield result


def text_of(data: bytes) -> str:
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return html.unescape(data.decode("utf-8", "replace"))
    packed = zipfile.ZipFile(io.BytesIO(data))
    names = (name for name in packed.namelist() if "theme" not in name)  # Fonts are called Vrinda and Roman.
    return "\n".join(text_of(packed.read(name)) for name in names)


def exported(project: slotlab.Project) -> Iterator[str]:
    yield from (text_of(project.export(format).data) for format in FORMATS)
    yield from filter(project.screen().is_safe, project.draft().graphs.lexical.nodes)


def has_leaked(mention: Mention, text: str, innocent: set[str]) -> bool:
    """Whether an export has the mention, a word that only such mentions have, or it with a word beside it.

    `innocent` words are there anyway: the "Page" of a customer called Page is not hers.
    """
    own, turn = words(mention.text), words(mention.turn)
    telling = [
        (word,) for word in own if word.isalpha() and len(word) >= SHORTEST_TELLING and word not in innocent
    ]
    if len("".join(own)) >= SHORTEST_TELLING and (len(own) > 1 or own[0] not in innocent):
        telling.append(own)
    elif own:
        places = (at for at in range(len(turn)) if turn[at : at + len(own)] == own)
        beside = (turn[max(at - 1, 0) : at + len(own) + 1] for at in places)
        telling += (run for run in beside if len(run) > len(own))
    return any(f" {' '.join(run)} " in text for run in telling)


def innocent_words(corpus: Planted) -> set[str]:
    """Those of the script, and those that slotlab writes or makes up itself."""
    package = Path(slotlab.__file__).parent
    own = [
        *package.glob("export/**/*.py"),
        *package.glob("export/**/*.jinja"),
        *package.glob("english/*.py"),
        package / "privacy/stand_ins.py",
    ]
    return {*words(corpus.script), *(word for path in own for word in words(path.read_text("utf-8")))}


def listed(ontology: Ontology) -> set[tuple[str, ...]]:
    values = (value for slot in ontology.slots for value in slot.values)
    return {words(text) for value in values for text in (value.value, *value.synonyms)}


def recurring_in(corpus: Planted, values: set[tuple[str, ...]]) -> set[tuple[str, ...]]:
    """Those that customers say in two dialogues or more."""
    said = defaultdict[str, str](str)
    for turn in corpus.turns:
        if turn.speaker == "user":
            said[turn.dialogue] += f" {' '.join(words(turn.text))} |"
    return {value for value in values if sum(f" {' '.join(value)} " in text for text in said.values()) > 1}


def measure(corpus: Planted, project: slotlab.Project, detail: bool) -> Counter[str]:
    private, public = project.ontology(intents=True), project.public_ontology()
    text = "|".join(f" {' '.join(words(one))} " for one in exported(project))
    innocent, mentions = innocent_words(corpus), Counter(corpus.personal)
    leaked = Counter[tuple[str, str]]()
    for mention, count in mentions.items():
        if has_leaked(mention, text, innocent):
            leaked[mention.sort, mention.text] += count
    harmless = listed(private) & set(map(words, corpus.harmless))
    lost, recurring = harmless - listed(public), recurring_in(corpus, harmless)
    counts = Counter(
        mentions=mentions.total(),
        leaked=leaked.total(),
        secrets=sum(count for (sort, _), count in leaked.items() if sort in NEVER),
        values=len(harmless),
        kept=len(harmless - lost),
        recurring=len(recurring),
        recurring_kept=len(recurring - lost),
        examples=sum(len(intent.examples) for intent in private.intents),
        exported=sum(len(intent.examples) for intent in public.intents),
    )
    report(corpus.name, counts)
    if detail:
        print("   leaked:", ", ".join(f"{text} ({sort}, {n})" for (sort, text), n in leaked.most_common(40)))
        for title, own in (("lost", lost & recurring), ("said once", lost - recurring)):
            print(f"   {title}:", ", ".join(sorted(map(" ".join, own))[:80]))
    return counts


def report(title: str, counts: Counter[str]) -> None:
    print(
        f"{title}: {counts['leaked']} of {counts['mentions']} personal mentions leaked "
        f"({counts['secrets']} passwords, cards or birth dates); {counts['kept']} of {counts['values']} "
        f"harmless values kept ({counts['recurring_kept']} of the {counts['recurring']} that recur), and "
        f"{counts['exported']} of {counts['examples']} examples",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=["open", "second", "held_out", "labelled"])
    parser.add_argument("--detail", action="store_true", help="list what leaked and what was lost")
    parser.add_argument("--keep", type=Path, help="a folder for the projects, to look at and to use again")
    arguments, total = parser.parse_args(), Counter[str]()
    with tempfile.TemporaryDirectory() as scratch:
        for corpus in labelled() if arguments.part == "labelled" else planted(arguments.part):
            project = slotlab.Project.induce(Path(arguments.keep or scratch) / corpus.name, corpus.corpus)
            total.update(measure(corpus, project, arguments.detail))
    report("all", total)
    is_tight = total["leaked"] <= MOST_LEAKED * total["mentions"] and not total["secrets"]
    sys.exit(0 if is_tight and total["kept"] >= LEAST_KEPT * total["values"] else 1)


if __name__ == "__main__":
    main()
