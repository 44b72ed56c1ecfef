"""Amazon Transcribe batch jobs, with speakers, channels or neither."""

from collections.abc import Iterator
from typing import Any

from slotlab.corpus.fragments import add_fragments
from slotlab.corpus.source import Source
from slotlab.corpus.transcript import Transcript, identifier


def recognises(source: Source) -> bool:
    results = source.first_object.get("results")
    return isinstance(results, dict) and "transcripts" in results


def read(source: Source, transcript: Transcript) -> None:
    for job in source.records():
        name = identifier(job.get("jobName"))
        if not source.line:
            transcript.contact, transcript.redacted = name, bool(job.get("isRedacted"))
        add_fragments(_fragments(job["results"]), name or source.place, transcript)


def _fragments(results: dict[str, Any]) -> Iterator[tuple[str, str]]:
    segments = results.get("audio_segments") or ()
    channels = (results.get("channel_labels") or {}).get("channels") or ()
    if segments and (_label(segments[0]) or not channels):
        for segment in sorted(segments, key=lambda segment: float(segment.get("start_time", 0))):
            yield _label(segment), segment["transcript"]
    elif channels:
        words = [
            (start, channel["channel_label"], word)
            for channel in channels
            for start, _, word in _words(channel["items"])
        ]
        yield from ((label, word) for _, label, word in sorted(words, key=lambda word: word[0]))
    elif results.get("items"):
        speakers = {
            float(item["start_time"]): segment["speaker_label"]
            for segment in (results.get("speaker_labels") or {}).get("segments") or ()
            for item in segment["items"]
        }
        yield from (
            (label or speakers.get(start, ""), word) for start, label, word in _words(results["items"])
        )
    else:
        yield from (("", whole["transcript"]) for whole in results["transcripts"])


def _label(part: dict[str, Any]) -> str:
    return part.get("speaker_label") or part.get("channel_label") or ""


def _words(items: list[dict[str, Any]]) -> list[tuple[float, str, str]]:
    """The start, label and text of each word. Punctuation has no time, so it joins the word before it."""
    words: list[tuple[float, str, str]] = []
    for item in items:
        content = item["alternatives"][0]["content"]
        if item.get("type") != "punctuation":
            words.append((float(item["start_time"]), _label(item), content))
        elif words:
            start, label, word = words[-1]
            words[-1] = start, label, word + content
    return words
