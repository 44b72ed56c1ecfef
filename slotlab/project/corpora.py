"""A project's corpus: what identifies it, and how more transcripts join it."""

from dataclasses import replace
from hashlib import blake2b
from itertools import chain

from slotlab.corpus.model import Corpus, Skipped
from slotlab.corpus.repeats import REPEATED, dialogues_of, merge
from slotlab.project.records import Contents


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


def joined(*corpora: Corpus) -> Corpus:
    """One corpus, with a dialogue that is in several counted once, in its longest version.

    Earlier dialogues keep their ids. The origins follow one another, with the ids that now hold.
    """
    if len(corpora) == 1:
        return corpora[0]
    merged = merge([dialogues_of(corpus.turns) for corpus in corpora])
    repeated = (
        Skipped(", ".join(corpus.files[:3]) or "added transcripts", "turns already in the project", repeats)
        for corpus, repeats in zip(corpora, merged.repeats, strict=True)
        if repeats and not any(skipped.reason == REPEATED for skipped in corpus.skipped)
    )
    origins = (
        replace(origin, dialogues=tuple(ids[id] for id in origin.dialogues if id in ids))
        for corpus, ids in zip(corpora, merged.ids, strict=True)
        for origin in corpus.origins
    )
    return Corpus(
        tuple(chain.from_iterable(merged.dialogues)),
        tuple(dict.fromkeys(file for corpus in corpora for file in corpus.files)),
        tuple(dict.fromkeys(chain(*(corpus.skipped for corpus in corpora), repeated))),
        origins=tuple(origins),
    )
