"""Gathering the dialogues that a log spreads over several files."""

from collections.abc import Sequence
from itertools import groupby

from slotlab.corpus.text.ordering import in_order
from slotlab.corpus.transcript import Said, Transcript


def gather_sessions(transcripts: Sequence[Transcript]) -> None:
    """Move each session's turns, in order and once each, to the first file that has any."""
    holders: dict[str, list[Transcript]] = {}
    for transcript in transcripts:
        for session in transcript.times.keys() & transcript.dialogues.keys():
            holders.setdefault(session, []).append(transcript)
    for session, (first, *others) in holders.items():
        timed = list(zip(first.times[session], first.dialogues[session], strict=True))
        for other in others:
            more = list(zip(other.times[session], other.dialogues[session], strict=True))
            # Without times, nothing says that the files' sessions are one.
            if all(time for time, _ in timed + more):
                known = {(time, said.label, said.text) for time, said in timed}
                timed += [(time, said) for time, said in more if (time, said.label, said.text) not in known]
                del other.dialogues[session]
        first.dialogues[session] = _by_time(timed)


def _by_time(timed: list[tuple[str, Said]]) -> list[Said]:
    """An exchange's turns share a time, and stay as they are even if the log runs backwards."""
    exchanges = [(time, [said for _, said in turns]) for time, turns in groupby(timed, lambda pair: pair[0])]
    return [said for _, turns in in_order(exchanges, [time for time, _ in exchanges]) for said in turns]
