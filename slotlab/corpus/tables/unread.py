"""Accounting for a file's words: what people say in a column should turn up among the turns."""

from slotlab.corpus.tables.headers import names_aside
from slotlab.corpus.transcript import Transcript
from slotlab.english.transcripts import SPOKEN_PHRASE

_CELL_START = 2000
_COPY_SHARE = 0.3
_LARGE_SHARE = 0.2


def account_for_words(transcript: Transcript) -> None:
    """Report the columns of talk that were not read, and keep the worst as `unread` if they say much."""
    heard = "\n".join(transcript.heard).lower()
    found: set[str] = set()
    lost: dict[str, dict[str, str]] = {}
    for header, cells in transcript.fields.items():
        talk = (cell for cell in cells if " " in cell)
        phrases = {
            phrase: cell for cell in talk for phrase in SPOKEN_PHRASE.findall(cell[:_CELL_START].lower())
        }
        missing = {phrase: cell for phrase, cell in phrases.items() if phrase not in heard}
        found |= phrases.keys() - missing.keys()
        # A copy of the text, as HTML or from another recogniser, differs here and there.
        is_copy = len(phrases) - len(missing) > _COPY_SHARE * len(phrases)
        if len(set(missing.values())) > 1 and not (is_copy or names_aside(header)):
            lost[header] = missing
            transcript.skip(f"the column {header!r}, which seems to hold talk too")
    count = len({phrase for missing in lost.values() for phrase in missing})
    if count > _LARGE_SHARE * (count + len(found)):
        header = max(lost, key=lambda header: len(lost[header]))
        transcript.unread = header, next(iter(lost[header].values()))
