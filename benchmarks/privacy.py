"""What reaches an export that should not, and what is withheld that should not be.

    python -m benchmarks.privacy [--detail] [--keep FOLDER] open|second|held_out|labelled

`labelled` is two MultiDoGO corpora; the others are the model-written transcripts of `planted/`.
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
from collections.abc import Iterable, Iterator
from pathlib import Path

import slotlab
from benchmarks.planted import Mention, Planted, planted
from slotlab.english.personal import NOBODYS, STREETS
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
_IN_STAND_INS = (*NOBODYS, *STREETS, "https example")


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


def quoted(public: Ontology) -> Iterator[str]:
    """The parts that come from transcripts, and so have none of slotlab's own words."""
    yield from (example.text for intent in public.intents for example in intent.examples)
    yield from (step.text for step in public.steps)
    for slot in public.slots:
        yield from (slot.question or "", *slot.examples, *(answer.text for answer in slot.answers))
    yield from map(" ".join, listed(public))


def leaks(corpus: Planted, texts: Iterable[str], own_words: Iterable[str]) -> set[Mention]:
    text = "|".join(f" {' '.join(words(one))} " for one in texts)
    innocent = set(words(" ".join([corpus.script, *_IN_STAND_INS, *own_words])))
    return {mention for mention in set(corpus.personal) if has_leaked(mention, text, innocent)}


def writers_words() -> Iterator[str]:
    package = Path(slotlab.__file__).parent
    patterns = ("export/**/*.py", "export/**/*.jinja", "settings.py", "ontology/schema.py")
    return (path.read_text("utf-8") for pattern in patterns for path in package.glob(pattern))


def hidden(project: slotlab.Project) -> set[tuple[str, ...]]:
    """What two dialogues or more give for a slot that passes for personal."""
    screen = project.screen()
    given = screen.curation.mentions[screen.curation.mentions["candidate"].isin(screen.sensitive)]
    dialogues = screen.turns["dialogue"].take(given["turn"].to_numpy()).set_axis(given.index)
    counts = dialogues.groupby(given["text"].map(words)).nunique()
    return set(counts.index[counts > 1])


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
    found = leaks(corpus, exported(project), writers_words()) | leaks(corpus, quoted(public), ())
    leaked = Counter((mention.sort, mention.text) for mention in corpus.personal if mention in found)
    harmless = (listed(private) | hidden(project)) & set(map(words, corpus.harmless))
    lost, recurring = harmless - listed(public), recurring_in(corpus, harmless)
    counts = Counter(
        mentions=len(corpus.personal),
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
