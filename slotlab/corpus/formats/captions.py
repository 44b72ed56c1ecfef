"""WebVTT and SRT."""

import html
import re
from collections.abc import Iterator

from slotlab.corpus.fragments import add_fragments
from slotlab.corpus.logs.labels import split_speaker
from slotlab.corpus.source import Source
from slotlab.corpus.transcript import Transcript

_SRT_START = re.compile(r"\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->")
_VOICE = re.compile(r"<v(?:\.[^\s<>]+)?\s+([^<>]+)>")
_TAG = re.compile(r"</?(?:[vcibu]|font|lang|ruby|rt)(?:[\s.][^<>]*)?>|<[\d:.]+>|\{\\an?\d\}")
_WORD_TIME = re.compile(r"<\d[\d:.]+>")


def recognises(source: Source) -> bool:
    return (
        source.suffix in (".vtt", ".srt")
        or source.head.startswith("WEBVTT")
        or bool(_SRT_START.match(source.head))
    )


def read(source: Source, transcript: Transcript) -> None:
    source.check_turns("-->")
    text = source.text().lstrip()
    cues = _webvtt(text, source) if text.startswith("WEBVTT") else _srt(text, source)
    if unread := text.count("-->") - len(cues) - sum(cue.count("-->") for cue in cues):
        transcript.skip("a cue whose times cannot be read", unread)
    lines = list(_voiced_lines(cues, rolling=bool(_WORD_TIME.search(text))))
    add_fragments(_with_speakers(lines), source.name, transcript)


def _webvtt(text: str, source: Source) -> list[str]:
    import webvtt

    try:
        return [caption.raw_text for caption in webvtt.from_string(text).captions]
    except (webvtt.errors.MalformedFileError, webvtt.errors.MalformedCaptionError) as error:
        raise source.error(f"not valid WebVTT: {error}.") from None


def _srt(text: str, source: Source) -> list[str]:
    import srt

    try:
        return [subtitle.content for subtitle in srt.parse(text)]
    except srt.SRTParseError as error:
        source.line = text.count("\n", 0, error.expected_start) + 1
        raise source.error("not valid captions: expected WEBVTT, or a cue's number and times.") from None


def _voiced_lines(cues: list[str], rolling: bool) -> Iterator[tuple[str, str]]:
    """Each line without tags, with the voice that it is tagged with or ""."""
    previous = ""
    for cue in cues:
        pieces = ["", *_VOICE.split(cue)]
        for voice, piece in zip(pieces[::2], pieces[1::2], strict=True):
            for line in html.unescape(_TAG.sub("", piece)).split("\n"):
                # Captions with word times, as YouTube's, show each line again above the next.
                if (line := line.strip()) and not (rolling and line == previous):
                    previous = line
                    yield html.unescape(voice), line


def _with_speakers(lines: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """A name written in the text holds until the next, since it is given only when the speaker changes."""
    found = [None if voice else split_speaker(line.removeprefix(">>").lstrip()) for voice, line in lines]
    has_names = sum(map(bool, found)) >= min(2, len(lines))
    speaker = ""
    for (voice, line), named in zip(lines, found, strict=True):
        speaker, line = named if named and has_names else (voice or speaker, line)
        if line:
            yield speaker, line
