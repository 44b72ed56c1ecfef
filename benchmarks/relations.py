"""The sheet on which relations and groups are judged blind: only what a designer would see.

    python benchmarks/relations.py [CORPUS...] [--work DIR] > sheet.md

A corpus is a folder with `train.jsonl`. Its project is kept under `--work`, so a second run is quick.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from slotlab import Project, read_corpus
from slotlab.ontology.excerpts import Line
from slotlab.ontology.schema import Group, Relation
from slotlab.text import one_line

CORPORA = (
    "wild/star-bank",
    "wild/star-hotel",
    "wild/star-doctor",
    "wild/spokenwoz-restaurant",
    "wild/dots-college",
    "support/wmtchat-fr",
)
TOP, EXCERPTS, VALUES, LONGEST_LINE = 15, 3, 5, 240
QUESTIONS = """# Relations and groups

Each section is what a tool found in some customer-service transcripts. You are designing a bot for them.

For each relation, answer yes or no:

1. **True:** do the figures and the excerpts bear the sentence out?
2. **Informs:** would it affect your design (the order of questions, a fallback, a check of values, slots to
   collect together or to model as one thing)?

For each group, answer yes or no: would you keep it, under this name?

Lift is how many times as often a relation holds as chance would have it. The two ends are in bold.
"""


def section(name: str, project: Project) -> Iterator[str]:
    ontology, evidence = project.ontology(intents=True), project.evidence()
    yield f"## {name}\n\n### Slots\n"
    for slot in ontology.slots:
        values = [value.value for value in evidence.values(slot.id)[:VALUES]] or slot.asked_as[:VALUES]
        yield f"- `{slot.name}`: {one_line('; '.join(values)) or '(masked)'}"
    yield f"\n### Relations (the best {min(TOP, len(ontology.relations))} of {len(ontology.relations)})\n"
    for rank, relation in enumerate(ontology.relations[:TOP], 1):
        yield f"{rank}. **{relation.sentence}** ({figures(relation)})"
        yield from (f"    - Values: {pair.head}: {pair.dependent} ({pair.count})" for pair in relation.pairs)
        for excerpt in evidence.excerpts(
            relation.head, relation.link, relation.dependent, page_size=EXCERPTS
        ).excerpts:
            yield f"    - {' / '.join(map(spoken, excerpt.lines))}"
    yield "\n### Groups\n"
    alone = [one.name for one in ontology.hierarchy if not one.children]
    yield from (f"- {outline(group)}" for group in ontology.hierarchy if group.children)
    yield f"- In no group: {', '.join(alone) or 'none'}\n"


def figures(relation: Relation) -> str:
    holds = f"holds {relation.count} times of {relation.occasions}, in {relation.support} dialogues"
    return f"{relation.kind}; {holds}; lift {relation.lift}"


def spoken(line: Line) -> str:
    text = line.text
    for start, end, _ in reversed(line.spans):
        text = f"{text[:start]}**{text[start:end]}**{text[end:]}"
    text = text if line.spans or len(text) <= LONGEST_LINE else f"{text[:LONGEST_LINE]}…"
    gap = f"(turns left out: {line.skipped}) / " if line.skipped else ""
    return f"{gap}{line.speaker.capitalize()}: {one_line(text)}"


def outline(group: Group) -> str:
    return f"**{group.name}** ({', '.join(map(outline, group.children))})" if group.children else group.name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "corpora", nargs="*", type=Path, default=[Path("../shared/corpora", name) for name in CORPORA]
    )
    parser.add_argument("--work", type=Path, default=Path("build/relations"))
    arguments = parser.parse_args()
    print(QUESTIONS)
    for folder in arguments.corpora:
        project = Project.induce(arguments.work / folder.name, read_corpus(folder / "train.jsonl"))
        print(*section(folder.name, project), sep="\n")


if __name__ == "__main__":
    main()
