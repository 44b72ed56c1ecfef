"""Text files and web pages: a log of messages with their senders, or one customer's utterance a line."""

from collections.abc import Callable, Iterator
from itertools import islice

from slotlab.corpus.formats.grids import read_grid
from slotlab.corpus.logs import layouts
from slotlab.corpus.logs.turns import read_log
from slotlab.corpus.source import Source
from slotlab.corpus.text.markup import table_rows, without_markup
from slotlab.corpus.transcript import CUSTOMER, Transcript

_SAMPLE_LINES = 2000
_PAGES = (".html", ".htm")


def recognises(source: Source) -> bool:
    return source.suffix in ("", ".txt", ".text", *_PAGES) or bool(layouts.learn(source.head.split("\n")))


def read(source: Source, transcript: Transcript) -> None:
    if source.suffix not in _PAGES:
        read_lines(source.lines, source, transcript)
        return
    # In a page's source, line breaks are only spaces.
    page = " ".join(source.text().split())
    lines = [line for line in without_markup(page).split("\n") if line.strip()]
    rows = [row for row in table_rows(page) if len(row) > 1]
    if layout := layouts.learn(lines):
        read_log(lines, lines[:_SAMPLE_LINES], layout, transcript)
    elif 2 * len(rows) > len(lines):
        read_grid(enumerate(rows, 1), source, transcript)
    else:
        raise source.error("a web page in which no chat can be made out. Save it as text or CSV.")


def read_lines(lines: Callable[[], Iterator[str]], source: Source, transcript: Transcript) -> None:
    def counted() -> Iterator[str]:
        for source.line, line in enumerate(lines(), 1):
            yield line

    sample = list(islice(lines(), _SAMPLE_LINES))
    if layout := layouts.learn(sample):
        read_log(counted(), sample, layout, transcript)
        return
    transcript.doubtful = True
    for line in filter(None, map(str.strip, counted())):
        transcript.add(source.place, CUSTOMER, line)
