"""Read the model-written dialogues. Their format and policy are in data/written/README.md."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from slotlab.kinds import Kind
from training.dialogues import Domain, Slot, Span, Turn

DATA = Path(__file__).parent / "data"
_SLOT = re.compile(rf"(\w+) ({'|'.join(get_args(Kind))})(!?)(?:: (.+))?")
_TURN = re.compile(r"([UA]) (\w+)((?: \w+)*): (.+)")
_SPAN = re.compile(r"\[([^\[\]|]+)\|(\??)(\w+)(!?)\]")


def read_written(folder: Path = DATA / "written") -> list[Domain]:
    return [domain for path in sorted(folder.glob("*.txt")) for domain in read_domains(path)]


def read_domains(path: Path) -> Iterator[Domain]:
    for section in re.split(r"^# ", path.read_text("utf-8"), flags=re.MULTILINE)[1:]:
        heading, _, body = section.partition("\n")
        domain = Domain(heading, path.stem)
        for paragraph in re.split(r"\n\s*\n", body.strip()):
            turns = []
            for line in paragraph.splitlines():
                if turn := _TURN.fullmatch(line):
                    turns.append(_turn(turn, domain))
                elif slot := declared_slot(line):
                    domain.slots[slot.name] = slot
                else:
                    raise ValueError(f"{path}: neither a slot nor a turn: {line}")
            domain.dialogues += [turns] if turns else []
        yield domain


def declared_slot(line: str) -> Slot | None:
    """The slot of a line such as `colour list: red; green`."""
    if not (match := _SLOT.fullmatch(line)):
        return None
    return Slot(match[1], match[2], bool(match[3]), tuple(match[4].split("; ")) if match[4] else ())


def slot_named(name: str, is_personal: bool, domain: Domain) -> Slot:
    return (
        domain.slots.get(name, Slot(name, None))._replace(personal=True)
        if is_personal
        else domain.slots[name]
    )


def _turn(match: re.Match[str], domain: Domain) -> Turn:
    side, act, about, marked = match.groups()
    text, spans, at = "", [], 0
    for span in _SPAN.finditer(marked):
        words, asked, name, personal = span.groups()
        text += marked[at : span.start()]
        spans.append(
            Span(len(text), len(text) + len(words), slot_named(name, bool(personal), domain), bool(asked))
        )
        text, at = text + words, span.end()
    return Turn(
        "user" if side == "U" else "agent", text + marked[at:], tuple(spans), act, tuple(about.split())
    )
