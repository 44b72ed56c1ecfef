"""Mending the dialogues that a log spreads over several files, runs together, or saves again at each turn."""

from collections.abc import Sequence
from itertools import groupby, islice, pairwise

from slotlab.corpus.repeats import prefix_hashes
from slotlab.corpus.speakers import Roles
from slotlab.corpus.text.ordering import in_order
from slotlab.corpus.transcript import Said, Transcript

_SAMPLE_DIALOGUES = 200
_SNAPSHOT_SHARE = 0.4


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


def part_by_customer(transcript: Transcript, roles: Roles) -> bool:
    """Where nothing divides a file, a new customer begins a dialogue, if none of them ever comes back."""
    turns = transcript.dialogues.get(transcript.name, [])
    customers = (at for at, said in enumerate(turns) if roles[said.label] == "user")
    starts = [next(run) for _, run in groupby(customers, lambda at: turns[at].label.casefold())]
    labels = {turns[at].label.casefold() for at in starts}
    # Of just two labels, one may be the name that a visitor has given since.
    are_numbered = len({"".join(filter(str.isdigit, label)) for label in labels} - {""}) == 2
    if len(labels) < len(starts) or not (len(labels) > 2 or are_numbered):
        return False
    del transcript.dialogues[transcript.name]
    # If the agent opens the first dialogue, so they do the others.
    cuts = [0, *(at - (starts[0] > 0 and roles[turns[at - 1].label] != "user") for at in starts[1:]), None]
    for number, (start, end) in enumerate(pairwise(cuts), 1):
        transcript.dialogues[f"{transcript.name}#{number}"] = turns[start:end]
    return True


def drop_snapshots(transcript: Transcript) -> None:
    """A log of requests to a language model has all of the dialogue so far in each. The last one counts."""
    dialogues = transcript.dialogues
    start = dict(islice(dialogues.items(), _SAMPLE_DIALOGUES))
    # Chats that were given up after the bot's greeting begin as others do, but they are also like each other.
    distinct = {tuple(said.text for said in start[id]) for id in _continued(start)}
    if not transcript.verbatim and len(distinct) > max(1, _SNAPSHOT_SHARE * len(start)):
        count = sum(len(dialogues.pop(id)) for id in _continued(dialogues))
        transcript.skip("turns that a later record has too", count)


def _continued(dialogues: dict[str, list[Said]]) -> list[str]:
    """The dialogues with which another begins. Each accounts for one only, since many begin alike."""
    hashes = {id: prefix_hashes(said.text for said in turns) for id, turns in dialogues.items()}
    waiting: dict[int, list[str]] = {}
    continued = []
    for id in sorted(hashes, key=lambda id: len(hashes[id])):
        if earlier := next(filter(None, map(waiting.get, reversed(hashes[id][:-1]))), None):
            continued.append(earlier.pop())
        waiting.setdefault(hashes[id][-1], []).append(id)
    return continued


def _by_time(timed: list[tuple[str, Said]]) -> list[Said]:
    """An exchange's turns share a time, and stay as they are even if the log runs backwards."""
    exchanges = [(time, [said for _, said in turns]) for time, turns in groupby(timed, lambda pair: pair[0])]
    return [said for _, turns in in_order(exchanges, [time for time, _ in exchanges]) for said in turns]
