"""A project's corpus: what identifies it, and how more transcripts join it."""

from hashlib import blake2b
from itertools import groupby
from operator import attrgetter

from slotlab.corpus.model import Corpus, Skipped, Turn
from slotlab.project.store import Contents


def contents_of(corpus: Corpus) -> Contents:
    digest, users = blake2b(digest_size=8), 0
    for turn in corpus.turns:
        digest.update(repr(turn[:]).encode())
        users += turn.speaker == "user"
    return Contents(
        digest=digest.hexdigest(),
        files=corpus.files,
        skipped=corpus.skipped,
        dialogues=len({turn.dialogue for turn in corpus.turns}),
        user_turns=users,
        agent_turns=len(corpus.turns) - users,
    )


def joined(old: Corpus, new: Corpus) -> Corpus:
    """Both corpora, so that adding a file twice, or a later export of the same log, counts nothing twice.

    A dialogue is the same as an old one if it has its id and begins with its words; the longer one is kept.
    Different dialogues that happen to share an id stay apart.
    """
    dialogues, repeats = _dialogues(old), 0
    # Files that were read together and shared an id had their names put before it.
    renamed = {(id.rpartition(":")[2], turns[0].text): id for id, turns in dialogues.items()}
    for id, turns in _dialogues(new).items():
        twin = renamed.get((id.rpartition(":")[2], turns[0].text), id)
        free, number = twin if _same_start(dialogues.get(twin, []), turns) else id, 1
        while free in dialogues and not _same_start(dialogues[free], turns):
            number += 1
            free = f"{id} ({number})"
        if len(turns) > len(dialogues.get(free, ())):
            dialogues[free] = turns if free == id else [turn._replace(dialogue=free) for turn in turns]
        else:
            repeats += len(turns)
    source = ", ".join(new.files[:3]) or "added transcripts"
    repeated = (Skipped(source, "turns already in the project", repeats),) if repeats else ()
    return Corpus(
        tuple(turn for turns in dialogues.values() for turn in turns),
        tuple(dict.fromkeys(old.files + new.files)),
        tuple(dict.fromkeys(old.skipped + new.skipped + repeated)),
    )


def _dialogues(corpus: Corpus) -> dict[str, list[Turn]]:
    return {id: list(turns) for id, turns in groupby(corpus.turns, attrgetter("dialogue"))}


def _same_start(one: list[Turn], other: list[Turn]) -> bool:
    return all((a.speaker, a.text) == (b.speaker, b.text) for a, b in zip(one, other, strict=False))
