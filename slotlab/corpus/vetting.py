"""The one check behind every reader: is a file English dialogue? Each is judged by itself."""

import re
from collections.abc import Callable, Sequence

from slotlab.corpus.logs.labels import split_speaker
from slotlab.corpus.options import AmbiguousCorpus, NotDialogue, flag
from slotlab.corpus.reading import SMALL_SHARE, Reading
from slotlab.corpus.speakers import role_of
from slotlab.corpus.text.language import language_of
from slotlab.corpus.text.stamps import has_stamp
from slotlab.corpus.text.wording import is_json, is_name
from slotlab.errors import CorpusError

_SAMPLE = 200
_START = 200
_MARKUP = re.compile(r"\s*<[?!]?[a-zA-Z][^<>]*>(?:.*>\s*)?$")
_MAIL_HEADER = re.compile(r"(?:From|To|Cc|Subject|Date|Sent|Received|Message-ID|Content-[\w-]+|X-[\w-]+): ")
_CELLS = re.compile(r"(?:[^,;|]*[,;|](?! )){3}")
_WORD = re.compile(r"(?<![\w@./-])[^\W\d_]+(?![\w@/-]|\.\w)")


def _has_header(text: str) -> bool:
    found = split_speaker(text) if ":" in text else None
    return bool((found and role_of(found[0])) or _MAIL_HEADER.match(text))


_FAULTS: tuple[tuple[str, Callable[[str], object], int, float], ...] = (
    # What they are, the test, and from how many turns and what share of them it is no accident.
    ("are JSON", is_json, 1, 0.5),
    ("are markup", _MARKUP.match, 3, 0.5),
    ("have a time stamp inside", has_stamp, 2, 0.4),
    ("begin with a speaker or a header", _has_header, 3, 0.4),
    ("are rows of a table", _CELLS.match, 6, 0.7),
    ("are names", lambda text: " " in text and is_name(text), 3, 0.7),
    ("have no words", lambda text: not _WORD.search(text), 10, 0.9),
    ("are single words", lambda text: " " not in text and text.isascii(), 30, 0.98),
)


def set_aside_foreign(reading: Reading) -> None:
    """Raises if no file is left."""
    if reading.options.any_language:
        return
    languages: dict[str, str | None] = {}
    unclear: list[str] = []
    for transcript in reading.transcripts:
        texts = _sample([said.text for turns in transcript.dialogues.values() for said in turns])
        languages[transcript.name] = language_of(texts)
        unclear += [] if languages[transcript.name] else texts
    # Files that say too little to be judged alone are judged together.
    of_the_rest = language_of(_sample(unclear))
    reasons = {
        name: f"the transcripts are not in English (they seem to be in {language or of_the_rest!r}), "
        f"and slotlab's models know only English. Use {flag('any_language')} to read them anyway."
        for name, language in languages.items()
        if (language or of_the_rest or "en") != "en"
    }
    if len(reasons) == len(reading.transcripts):
        name = reading.transcripts[0].name
        raise CorpusError(f"{name}: {reasons[name]}")
    reading.drop(reasons)


def set_aside_implausible(reading: Reading) -> AmbiguousCorpus | None:
    """Small files that are not dialogue are skipped. About more than that, the question is returned."""
    if reading.options.as_is:
        return None
    faults = {}
    for transcript in reading.transcripts:
        said = (said for turns in transcript.dialogues.values() for said in turns)
        # A bot's turns may well be JSON or markup; slots come from the customer's.
        if found := _fault(_sample([turn.text for turn in said if role_of(turn.label) != "agent"])):
            faults[transcript] = f"Most turns {found}"
    if sum(each.turns for each in faults) > SMALL_SHARE * sum(each.turns for each in reading.transcripts):
        worst = max(faults, key=lambda transcript: transcript.turns)
        reading.excerpt = worst.excerpt
        others = (header for header in worst.headers if header != worst.columns.get("text_column"))
        return NotDialogue(worst.name, faults[worst], tuple(dict.fromkeys(others)))
    reading.drop(
        {each.name: f"not dialogue. {why}. Use {flag('as_is')} to read it." for each, why in faults.items()}
    )
    return None


def _sample(texts: list[str]) -> list[str]:
    """Spread over the whole file. An odd step meets both sides of alternating turns."""
    return texts[:: len(texts) // _SAMPLE | 1]


def _fault(texts: Sequence[str]) -> str | None:
    """Why a sample of a file's turns is not dialogue, such as "are names, such as 'Ann Lee'"."""
    starts = [text if is_json(text) else text[:_START] for text in texts if text]
    for description, test, least, share in _FAULTS:
        found = list(filter(test, starts))
        if len(found) >= least and len(found) > share * len(starts):
            return f"{description}, such as {found[0][:60]!r}"
    return None
