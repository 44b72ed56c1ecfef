"""Gathering the dialogues that a log spreads over several files, and parting those that it runs together."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from slotlab.corpus.speakers import role_of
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


def part_by_customer(transcript: Transcript) -> None:
    """Where nothing divides a file, "Customer 2" begins another dialogue if "Customer 1" never comes back."""
    turns = transcript.dialogues.get(transcript.name, [])
    customers = (at for at, said in enumerate(turns) if role_of(said.label) == "user")
    starts = [next(run) for _, run in groupby(customers, lambda at: turns[at].label)]
    labels = {turns[at].label for at in starts}
    numbers = {"".join(filter(str.isdigit, label)) for label in labels}
    if len(numbers - {""}) == len(starts) > 1:
        del transcript.dialogues[transcript.name]
        # If the agent opens the first dialogue, so they do the others.
        cuts = [0, *(at - (starts[0] > 0 and turns[at - 1].label not in labels) for at in starts[1:]), None]
        for number, (start, end) in enumerate(pairwise(cuts), 1):
            transcript.dialogues[f"{transcript.name}#{number}"] = turns[start:end]


def _by_time(timed: list[tuple[str, Said]]) -> list[Said]:
    """An exchange's turns share a time, and stay as they are even if the log runs backwards."""
    exchanges = [(time, [said for _, said in turns]) for time, turns in groupby(timed, lambda pair: pair[0])]
    return [said for _, turns in in_order(exchanges, [time for time, _ in exchanges]) for said in turns]
