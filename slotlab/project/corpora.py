"""A project's corpus: what identifies it, and how more transcripts join it."""

from dataclasses import replace
from hashlib import blake2b
from itertools import chain

from slotlab.corpus.model import Corpus, Skipped
from slotlab.corpus.repeats import dialogues_of, merge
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
    """Both corpora, with a dialogue that is in both counted once, in its longer version.

    Old dialogues keep their ids. The origins of both follow one another, with the ids that now hold.
    """
    merged = merge([dialogues_of(old.turns), dialogues_of(new.turns)])
    (_, ids), (_, repeats) = merged.ids, merged.repeats
    source = ", ".join(new.files[:3]) or "added transcripts"
    repeated = (Skipped(source, "turns already in the project", repeats),) if repeats else ()
    added = (
        replace(origin, dialogues=tuple(ids[id] for id in origin.dialogues if id in ids))
        for origin in new.origins
    )
    return Corpus(
        tuple(chain.from_iterable(merged.dialogues)),
        tuple(dict.fromkeys(old.files + new.files)),
        tuple(dict.fromkeys(old.skipped + new.skipped + repeated)),
        origins=(*old.origins, *added),
    )
