"""Lines of the form "Speaker: text", in a file, a cell or a caption."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from slotlab.corpus.cleaning import clean
from slotlab.corpus.speakers import AGENT_WORDS, CUSTOMER_WORDS, role_of, words
from slotlab.corpus.transcript import UNLABELLED, Transcript

_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,6})?(?:\s?[AaPp][Mm]\b|Z)?"
_MOMENT = rf"(?:\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}},?[ T])?{_CLOCK}(?: ?(?:-->|-) ?{_CLOCK})?"
_TIME = rf"[\[(]?{_MOMENT}[\])]?"
_BEFORE = rf"(?:[-*>] |\d{{1,4}}[.)] )?(?:{_TIME}[ \t|-]{{1,4}})?"
_NAME = r"[^\W\d][\w .'#@&/-]{0,40}?(?: ?[(\[][^\W\d][\w .'-]{0,30}[)\]])?"
_BARE_ROLES = CUSTOMER_WORDS | AGENT_WORDS
_ROLE = rf"(?i:{'|'.join(sorted(_BARE_ROLES))})"
_FORMS = (
    re.compile(rf"{_BEFORE}[*_\[]{{0,2}}({_NAME})[*\]]{{0,2}}(?: {_TIME})? ?[:\uff1a](?![\d/])(?:\*\*)?"),
    re.compile(rf"{_BEFORE}[\[<]((?:{_ROLE}|(?i:speaker|spk))[ _]?\d*)[\]>]"),
    re.compile(rf"{_BEFORE}({_ROLE}[ _]?\d*)(?:\t| ?>| [-\u2013\u2014] |:)"),
    # Meeting tools put the name and the time on a line of their own.
    re.compile(rf"((?i:speaker) \d+|{_ROLE}|[^\W\d][\w .'-]{{0,40}}?(?=\s\s|\t))\s{{1,8}}{_TIME}$"),
)
_INLINE = re.compile(rf"(?<=[\s.?!|])(?=(?=[A-Z]){_ROLE}: )")
_TIME_ALONE = re.compile(_TIME)
_DIRECTION = re.compile(r"[*_]*(?:\[[^\]]*\]|\([^)]*\))[*_]*")
_RULE = re.compile(r"([-=*_#~])(?: ?\1){2,}(?!\1)")
_HEADING = re.compile(
    r"[-=#* \[]*(?:conversation|dialogue|dialog|call|chat|session|transcript)"
    r"(?: ?(?:id|no\.?|number)\b[ :#]*\S+|[ _:#-]*[\w-]*\d[\w-]*)[-=#*: \]]*",
    re.IGNORECASE,
)
_OF_THE_CALL = """duration subject title topic summary channel language status queue participants attendees
    started ended start end transcript source exported tags rating"""
_IN_A_MESSAGE = """date time id number name note notes email phone mobile address postcode zip birth dob code
    reference ref order account total price error question ps"""
_MESSAGE_DETAILS = frozenset(_IN_A_MESSAGE.split())
_DETAILS = _MESSAGE_DETAILS.union(_OF_THE_CALL.split())
_NAME_PARTICLES = {"de", "van", "von", "der", "da", "del", "la", "bin", "al"}


def split_label(line: str) -> tuple[str, str] | None:
    """The label and the text of a stripped line that begins with a speaker or a detail such as "Date:"."""
    if not line.isprintable():
        line = "\t".join(map(clean, line.split("\t")))
    label, colon, text = line.partition(": ")
    if colon and label.lower() in _BARE_ROLES:
        return label, text
    for form in _FORMS if ":" in line or "\uff1a" in line else _FORMS[1:3]:
        if (found := form.match(line)) and _is_label(found[1].strip()):
            return found[1].strip(), line[found.end() :].strip()
    return None


def split_speaker(line: str) -> tuple[str, str] | None:
    found = split_label(line)
    return found if found and _last_word(found[0]) not in _DETAILS else None


def is_labelled(lines: Iterable[str]) -> bool:
    """Whether lines are a transcript with speakers, rather than utterances of which a few have a colon."""
    spoken = [line for line in map(str.strip, lines) if line and not _TIME_ALONE.fullmatch(line)]
    labels = [found[0] for line in spoken if (found := split_speaker(line))]
    roles = [role for role in map(role_of, labels) if role]
    if len(set(roles)) == 2 and len(roles) >= 0.02 * len(spoken):
        return True
    recurring = len(labels) > 1 and (len(set(labels)) <= max(2, len(labels) / 2))
    return len(roles) > 0.2 * len(spoken) or (recurring and len(labels) >= 0.25 * len(spoken))


def are_transcripts(cells: Sequence[str], alone: bool) -> bool:
    """Whether a column's cells carry their own speaker labels. `alone`: no other column gives speakers."""
    filled = [_cell_lines(cell[:5000]) for cell in cells if cell.strip()]
    whole = sum(len(lines) > 1 and is_labelled(lines) for lines in filled)
    return 2 * whole > len(filled) or (alone and is_labelled(line for lines in filled for line in lines))


def read_cell(cell: str, dialogue: str, intent: str | None, transcript: Transcript) -> None:
    """Read one whole dialogue. Its intent, if it has one, goes to the customer's first turn."""
    lines = _cell_lines(cell)
    if not any(map(split_speaker, map(str.strip, lines))):
        transcript.add(dialogue, UNLABELLED, cell)
        return
    reader = Reader(transcript, dialogue, intent)
    for line in lines:
        reader.take(line.strip())
    reader.finish_turn()


def starts_dialogue(line: str) -> bool:
    """True of a rule such as "-----" and of a heading such as "Conversation 2"."""
    return len(line) < 200 and bool(_HEADING.fullmatch(line) or (_RULE.match(line) and line[-1] == line[0]))


class Reader:
    """Joins each labelled line with the unlabelled ones after it."""

    def __init__(self, transcript: Transcript, dialogue: str, intent: str | None = None) -> None:
        self.transcript = transcript
        self.dialogue = dialogue
        self.intent = intent
        self.label: str | None = None
        self.parts: list[str] = []

    def take(self, line: str) -> None:
        found = split_label(line)
        if found and _last_word(found[0]) not in _DETAILS:
            self.finish_turn()
            self.label, self.parts = found[0], [found[1]] if found[1] else []
        elif not line:
            return
        elif self.label and not self.parts:
            self.parts.append(line)
        elif _TIME_ALONE.fullmatch(line):
            self.transcript.skip("a time stamp")
        elif _DIRECTION.fullmatch(line):
            self.transcript.skip("a stage direction")
        elif not self.label or (found and _last_word(found[0]) not in _MESSAGE_DETAILS):
            self.transcript.skip("a title or a detail such as the date")
        else:
            self.parts.append(line)

    def finish_turn(self) -> None:
        if self.label:
            intent = None
            if self.intent and role_of(self.label) == "user":
                intent, self.intent = self.intent, None
            self.transcript.add(self.dialogue, self.label, " ".join(self.parts), intent=intent)
        self.label = None


def _cell_lines(cell: str) -> list[str]:
    lines = cell.strip().splitlines()
    # Exports often lose a cell's line breaks.
    return _INLINE.split(lines[0]) if len(lines) == 1 and split_speaker(lines[0]) else lines


@lru_cache(maxsize=65_536)
def _is_label(label: str) -> bool:
    """False for the start of a sentence, such as "Here is my address"."""
    parts = re.sub(r"[(\[].*", "", label).split()
    is_name = all(not part[0].islower() or part in _NAME_PARTICLES for part in parts)
    return len(parts) == 1 or (len(parts) <= 4 and is_name) or (len(parts) == 2 and _is_short_label(label))


def _is_short_label(label: str) -> bool:
    return bool(
        re.fullmatch(r"\w+ \d+", label) or role_of(label.split()[-1]) or role_of("".join(words(label)))
    )


@lru_cache(maxsize=65_536)
def _last_word(label: str) -> str:
    return "".join(words(re.sub(r"[(\[].*", "", label))[-1:])
