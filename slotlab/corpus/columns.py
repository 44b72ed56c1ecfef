"""Which column of a table holds the text, the speaker, the dialogue and the order."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from slotlab.corpus.model import Speaker
from slotlab.corpus.options import AmbiguousCorpus, ReadOptions
from slotlab.corpus.speakers import role_of, words

Rows = Sequence[Sequence[str]]

_TEXT = {"text", "message", "utterance", "content", "body", "transcript", "transcription", "msg", "sentence"}
_PERHAPS_TEXT = {
    "dialogue",
    "dialog",
    "conversation",
    "chat",
    "query",
    "question",
    "input",
    "value",
    "comment",
}
_REPLY = {"response", "reply", "answer", "output"}
_NOT_IN_HEADERS = {"a", "the", "my", "your", "this", "that", "no", "me", "by", "is", "has"}
_SAID = _TEXT | _PERHAPS_TEXT | _REPLY | {"prompt", "says", "said", "turn"}
_DIALOGUE = (
    "(conversation|conv|convo|dialogue|dialog|session|chat|call|interaction|thread|ticket|case|contact)"
)
# In order of preference, for a header in lower case without spaces.
NAMES = {
    "speaker_column": [
        "(speaker|participant|author|sender|actor|user|party)?role|(speaker|participant|author|sender|actor)type",
        "speaker(name|label|id)?",
        "(is)?inbound|(is|from)(customer|user|agent|bot)|direction",
        "(author|sender|from|participant|actor|who|party|side|sentby)(name|id)?",
    ],
    "dialogue_column": [
        "(conversation|conv|convo|dialogue|dialog)(id|uuid|key|number|no)",
        f"{_DIALOGUE}(id|uuid|key)|transcriptid",
        f"(?!contact){_DIALOGUE}(number|no|ref)?|file(name)?",
    ],
    "order_column": [
        "(turn|seq|sequence)(number|num|no|index|idx|id|order)?|(message|utterance)(number|no|index|order)",
        "(start|entry|sent|message|created)?(timestamp|datetime|time)(usec|ms|utc)?|(created|sent)(at|on)?",
        "start|order|position|index|date",
    ],
    "intent_column": ["intent(name|label)?"],
    "id_column": ["id|(turn|utterance|message)id"],
}


@lru_cache(maxsize=4096)
def squeeze(header: str) -> str:
    """A header without letter case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", header.casefold())


def named(option: str, headers: Iterable[str]) -> list[str]:
    """The headers that are usual for a column of `ReadOptions`, likeliest first."""
    return [
        header for pattern in NAMES[option] for header in headers if re.fullmatch(pattern, squeeze(header))
    ]


def header_score(row: Sequence[str], options: ReadOptions) -> int:
    """How many cells of a row are known column names; 0 unless one may be the text's."""
    cells = [cell for cell in row if cell and len(cell) <= 60]
    if options.text_column and squeeze(options.text_column) in map(squeeze, cells):
        return 100 + len(cells)
    texts = [cell for cell in cells if _names_text(cell) or squeeze(cell) in _PERHAPS_TEXT]
    sides = [cell for cell in cells if _side(cell)]
    texts += [cell for cell in sides if _SAID.intersection(words(cell))]
    others = {cell for option in NAMES for cell in named(option, cells)}
    if texts or len(others) > 1 or (len(sides) > 1 and len(set(map(_side, sides))) > 1):
        return len({*texts, *sides, *others})
    return 0


def recognise(headers: Sequence[str], rows: Rows, options: ReadOptions, place: str) -> dict[str, str]:
    """The header for each column of `ReadOptions`, and for "id_column", judged by a table's first rows."""
    chooser = _Chooser(headers, rows, place)
    steps = {
        "text_column": chooser.text,
        "dialogue_column": chooser.dialogue,
        "speaker_column": chooser.speaker,
        "agent_column": chooser.agent_text,
    }
    all_options = [*steps, "order_column", "intent_column", "id_column"]
    given = {option: value for option in all_options if (value := getattr(options, option, None)) is not None}
    for option, value in given.items():
        if value:
            chooser.chosen[option] = find_header(value, option, headers, place)
    for option in all_options:
        if option not in given or (option == "text_column" and not given[option]):
            header = steps[option]() if option in steps else next(iter(named(option, chooser.free)), None)
            chooser.chosen |= {option: header} if header else {}
    return chooser.chosen


def find_header(wanted: str, option: str, headers: Sequence[str], place: str) -> str:
    for header in (*(header for header in headers if header == wanted), *headers):
        if squeeze(header) == squeeze(wanted):
            return header
    raise AmbiguousCorpus(place, f"There is no column {wanted!r}.", option, tuple(headers))


def is_text_header(header: str) -> bool:
    return _names_text(header) or squeeze(header) in _PERHAPS_TEXT or _side(header) == "user"


def agent_speaks_first(headers: Sequence[str], columns: dict[str, str]) -> bool:
    """Whether the agent's cell of a row comes before the customer's."""
    agent, customer = columns["agent_column"], columns["text_column"]
    if _REPLY.intersection(words(agent)):
        return False
    return bool(_REPLY.intersection(words(customer))) or headers.index(agent) < headers.index(customer)


def _names_text(header: str) -> bool:
    """True of "Message" and "message_text", but not of "Message ID"."""
    parts = words(header)
    if not 0 < len(parts) <= 3 or _NOT_IN_HEADERS.intersection(parts) or header.rstrip()[-1] in ".!?":
        return False
    return parts[-1] in _TEXT or squeeze(header) in ("messagetext", "messagebody")


def _side(header: str) -> Speaker | None:
    """Whose words a header such as "Customer" or "bot_response" announces."""
    rest = [word for word in words(header) if word not in _SAID]
    # "Agent Name" has a role too, but no words of the agent's.
    return role_of(rest[-1]) if rest and len(rest) <= 2 and set(rest[:-1]) <= {"end", "virtual"} else None


class _Chooser:
    """Picks columns one after another from those still free."""

    def __init__(self, headers: Sequence[str], rows: Rows, place: str) -> None:
        self.cells = {header: [row[at].strip() for row in rows] for at, header in enumerate(headers)}
        self.place = place
        self.chosen: dict[str, str] = {}

    @property
    def free(self) -> list[str]:
        return [
            header
            for header, cells in self.cells.items()
            if any(cells) and header not in self.chosen.values()
        ]

    def text(self) -> str:
        wordy = [header for header in self.free if self._is_wordy(header)]
        usual = [header for header in self.cells if _names_text(header) and _side(header) != "agent"]
        customers = [header for header in self.free if _side(header) == "user"]
        paired = any(_side(header) == "agent" for header in self.cells)
        for likely in (
            [header for header in usual if header not in self.chosen.values()],
            [header for header in customers if paired or header in wordy],
            [header for header in wordy if squeeze(header) in _PERHAPS_TEXT],
            [header for header in wordy if _side(header) != "agent"],
            [header for header in self.free if len(self.cells) == 1 and _side(header) != "agent"],
        ):
            likely = [header for header in likely if header in wordy] or likely
            if len(likely) == 1:
                return likely[0]
            if likely:
                raise AmbiguousCorpus(
                    self.place, "Which column holds the text?", "text_column", tuple(likely)
                )
        raise AmbiguousCorpus(
            self.place, "No column seems to hold the text.", "text_column", tuple(self.cells)
        )

    def dialogue(self) -> str | None:
        repeating = [
            header
            for header in self.free
            if (squeeze(header) == "id" or header.startswith("column ")) and self._is_grouped(header)
        ]
        return next(iter(named("dialogue_column", self.free) + repeating), None)

    def speaker(self) -> str | None:
        usual = named("speaker_column", self.free)
        others = [header for header in self.free if not re.match("to|recipient|receiver", squeeze(header))]
        for header in usual + others:
            if {"user", "agent"} <= self._roles(header):
                return header
        # A turn under a label that is not understood is asked about; a turn under none is the customer's.
        alternating = [header for header in others if self._alternates(header)]
        return next(iter([header for header in usual if self._roles(header)] + usual + alternating), None)

    def agent_text(self) -> str | None:
        if "speaker_column" in self.chosen:
            return None
        paired = _side(self.chosen["text_column"]) == "user"
        for header in self.free:
            if squeeze(header) in _REPLY or (
                _side(header) == "agent" and (paired or _SAID & {*words(header)})
            ):
                return header
        return None

    def _roles(self, header: str) -> set[Speaker]:
        """The roles in a column, if most of its cells name one."""
        roles = [role_of(cell) if len(cell) <= 40 else None for cell in self.cells[header] if cell]
        known = [role for role in roles if role]
        return set(known) if 2 * len(known) > len(roles) else set()

    def _is_wordy(self, header: str) -> bool:
        cells = [cell for cell in self.cells[header] if cell]
        return sum(bool(re.search(r"[^\W\d]\S* +\S*[^\W\d]", cell[:200])) for cell in cells) > 0.3 * len(
            cells
        )

    def _is_grouped(self, header: str) -> bool:
        """Whether a column's values come in runs, as the ids of dialogues do."""
        cells = self.cells[header]
        runs = 1 + sum(one != other for one, other in pairwise(cells))
        return (
            runs == len(set(cells)) < len(cells)
            if header.startswith("column ")
            else len(set(cells)) < len(cells)
        )

    def _alternates(self, header: str) -> bool:
        """Whether a column goes A, B, A within dialogues, as two speakers do."""
        dialogues: dict[str, list[str]] = {}
        ids = self.cells.get(self.chosen.get("dialogue_column", ""))
        for at, cell in enumerate(self.cells[header]):
            dialogues.setdefault(ids[at] if ids else "", []).append(cell)
        returns = [
            cells[at] == cells[at + 2] != cells[at + 1]
            for cells in dialogues.values()
            for at in range(len(cells) - 2)
        ]
        return len(returns) > 1 and sum(returns) > 0.5 * len(returns)
