"""Text files: lines of "Speaker: text", or one customer's utterance a line."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from slotlab.corpus import labelled
from slotlab.corpus.source import Source
from slotlab.corpus.transcript import CUSTOMER, Transcript

_SAMPLE_LINES = 2000


def recognises(source: Source) -> bool:
    return source.suffix in ("", ".txt", ".text") or labelled.is_labelled(source.head.split("\n"))


def read(source: Source, transcript: Transcript) -> None:
    read_lines(source.lines, source, transcript)


def read_lines(lines: Callable[[], Iterator[str]], source: Source, transcript: Transcript) -> None:
    sample = list(islice(lines(), _SAMPLE_LINES))
    if labelled.is_labelled(sample):
        separator = transcript.options.separator
        _read_dialogues(
            lines(), _blank_lines_separate(sample) if separator is None else not separator, source, transcript
        )
        return
    transcript.doubtful = True
    for source.line, line in enumerate(lines(), 1):
        if line := line.strip():
            transcript.add(source.place, CUSTOMER, line)


def _read_dialogues(
    lines: Iterable[str], at_blank_lines: bool, source: Source, transcript: Transcript
) -> None:
    separator = transcript.options.separator
    reader = labelled.Reader(transcript, source.name)
    after_blank = False
    for source.line, raw in enumerate(lines, 1):
        line = raw.strip()
        is_divider = (
            labelled.starts_dialogue(line) if separator is None else separator and line.startswith(separator)
        )
        # A blank line before more of the same turn is only a new paragraph.
        if is_divider or (at_blank_lines and after_blank and labelled.split_label(line)):
            reader.finish_turn()
            if reader.dialogue in transcript.dialogues:
                reader.dialogue = source.place
        if not is_divider:
            reader.take(line)
        after_blank = raw == "\n"
    reader.finish_turn()


def _blank_lines_separate(lines: list[str]) -> bool:
    """Whether blank lines stand between dialogues: they do not if they stand between most turns."""
    gaps, after_blank = [], False
    for line in lines:
        if labelled.split_speaker(line.strip()):
            gaps.append(after_blank)
            after_blank = False
        after_blank |= line == "\n"
    return 2 * sum(gaps[1:]) < len(gaps[1:])
