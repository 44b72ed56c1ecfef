"""The JSON of Whisper and its relatives. Only those that diarise, such as WhisperX, name speakers."""

from slotlab.corpus.fragments import add_fragments
from slotlab.corpus.source import Source
from slotlab.corpus.text.cleaning import as_text
from slotlab.corpus.transcript import Transcript


def recognises(source: Source) -> bool:
    segments = source.first_object.get("segments")
    if not isinstance(segments, list):
        return False
    if not segments:
        return "language" in source.first_object
    return any(isinstance(segment, dict) and {"start", "text"} <= segment.keys() for segment in segments[:3])


def read(source: Source, transcript: Transcript) -> None:
    for recording in source.records():
        fragments = []
        for segment in recording["segments"]:
            # Whisper's own defaults for telling silence, over which it invents text.
            if (segment.get("no_speech_prob") or 0) > 0.6 and (segment.get("avg_logprob") or 0) < -1:
                transcript.skip("a segment that is probably silence")
            else:
                fragments.append((as_text(segment.get("speaker")), as_text(segment.get("text"))))
        add_fragments(fragments, source.place, transcript)
