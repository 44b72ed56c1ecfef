"""From the transcripts of many files to one corpus: roles decided, ids made unique, skips added up."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from slotlab.corpus.model import Corpus, Origin, Skipped, Speaker, SpeakerLabel, Turn
from slotlab.corpus.options import COLUMN_OPTIONS, AmbiguousCorpus, flag
from slotlab.corpus.reading import Reading
from slotlab.corpus.repeats import REPEATED, Dialogue, Merged, merge
from slotlab.corpus.sessions import part_by_customer
from slotlab.corpus.speakers import (
    Cast,
    Roles,
    casts_of,
    likely_agents,
    notice_labels,
    other_sides,
    stated_roles,
)
from slotlab.corpus.tables.headers import find_header
from slotlab.corpus.text.cleaning import clean, storable
from slotlab.corpus.transcript import NOTICE, UNLABELLED, Transcript
from slotlab.corpus.vetting import set_aside_foreign, set_aside_misread

_UNKNOWN_SHARE = 0.2
"""Up to this share of turns, speakers of unknown side are skipped and reported; past it, asked about."""


class Assembly:
    """The files of a reading with the role of each speaker label."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self._assign_roles()
        self._doubt = None if reading.verbatim else set_aside_misread(reading, self.files)
        if not (reading.verbatim or self._doubt):
            set_aside_foreign(reading)
        if len(reading.transcripts) < len(self.files):
            self._assign_roles()
        self.speakers = self._count_speakers()
        self.columns = {
            option: header
            for transcript, _ in reversed(self.files)
            for option, header in transcript.columns.items()
        }

    def _assign_roles(self) -> None:
        options = self.reading.options
        self._casts: Counter[Cast] = Counter()
        stated = []
        for transcript in self.reading.transcripts:
            casts = casts_of(transcript.dialogues.values())
            self._casts.update(casts)
            stated.append(stated_roles(casts, options))
        # A folder may have a file for each dialogue, so who meets whom is judged over all.
        self.stated: Roles = {label: role for roles in stated for label, role in roles.items()}
        """The sides that the labels themselves or the options give."""
        inferred = other_sides(self._casts, self.stated, options)
        self.files = [
            (transcript, {label: role or inferred.get(label) for label, role in roles.items()})
            for transcript, roles in zip(self.reading.transcripts, stated, strict=True)
        ]
        if sum(part_by_customer(transcript, roles) for transcript, roles in self.files):
            self._assign_roles()

    def question(self) -> AmbiguousCorpus | None:
        """What must be asked before the corpus can be trusted."""
        return self._absent_column() or self._doubt or self._who_is_who() or self._no_customer()

    def likely_agents(self) -> tuple[str, ...]:
        return likely_agents(self._casts, self.stated)

    def _absent_column(self) -> AmbiguousCorpus | None:
        """Lists of messages pass over a column that they lack, since it may be meant for other files."""
        for option in COLUMN_OPTIONS:
            wanted = getattr(self.reading.options, option)
            if wanted and self.reading.headers:
                try:
                    find_header(wanted, option, list(self.reading.headers), self.files[0][0].name)
                except AmbiguousCorpus as question:
                    return question
        return None

    def _no_customer(self) -> AmbiguousCorpus | None:
        if (
            self.reading.verbatim
            or self.reading.options.as_is
            or any(s.role == "user" for s in self.speakers)
        ):
            return None
        labels = tuple(dict.fromkeys(speaker.label for speaker in self.speakers))
        return AmbiguousCorpus(
            self.files[0][0].name, "No turn is a customer's. Who is the customer?", "customer", labels
        )

    def _who_is_who(self) -> AmbiguousCorpus | None:
        options = self.reading.options
        labels = tuple(dict.fromkeys(speaker.label for speaker in self.speakers))
        for option in ("customer", "agent"):
            names = {clean(name).casefold() for name in getattr(options, option)}
            if names and names.isdisjoint(label.casefold() for label in labels):
                absent = f"No speaker is called {getattr(options, option)[0]!r}."
                return AmbiguousCorpus(self.files[0][0].name, absent, option, labels)
        turns = Counter[Speaker | None]()
        for speaker in self.speakers:
            turns[speaker.role] += speaker.turns
        if turns[None] <= (_UNKNOWN_SHARE * turns.total() if turns["user"] else 0):
            return None
        place = next(transcript.name for transcript, roles in self.files if None in roles.values())
        if {speaker.label for speaker in self.speakers if speaker.role is None} == {UNLABELLED}:
            question = "Some turns have no speaker, so they may be the agent's. Are they all the customer's?"
            return AmbiguousCorpus(place, question, "customer", (UNLABELLED,))
        if agents := self.likely_agents():
            return AmbiguousCorpus(
                place, "Who are the agents? These speak in many dialogues.", "agent", agents
            )
        choices = dict.fromkeys(speaker.label for speaker in self.speakers if speaker.role != "agent")
        return AmbiguousCorpus(place, "Which speaker is the customer?", "customer", tuple(choices))

    def corpus(self) -> Corpus:
        """Empties the transcripts as it goes, so that no turn is in memory twice."""
        numbers: list[int] = []
        taken: set[str] = set()
        transcripts = self.reading.transcripts
        by_path: dict[Path, list[Transcript]] = {}
        batches: dict[Path, list[list[Dialogue]]] = {}
        for transcript, roles in self.files:
            path = self.reading.given[transcript.name]
            by_path.setdefault(path, []).append(transcript)
            batches.setdefault(path, []).append(list(_dialogues(transcript, roles, taken, numbers)))
        # Each path by itself first, so that reading paths together is like adding them one by one.
        each = [self._merged(batches[path], members) for path, members in by_path.items()]
        merged = self._merged([one.dialogues for one in each], [members[0] for members in by_path.values()])
        turns = tuple(chain.from_iterable(merged.dialogues))
        failures: dict[Path, list[Skipped]] = {}
        for failure in self.reading.skipped_files:
            failures.setdefault(self.reading.given[failure.source], []).append(failure)
        return Corpus(
            turns=turns,
            files=tuple(transcript.name for transcript in transcripts),
            skipped=(*self.reading.skipped_files, *_added_up(transcripts)),
            formats=tuple(Counter(transcript.format for transcript in transcripts).most_common()),
            columns=tuple(self.columns.items()),
            speakers=self.speakers,
            order=tuple(sorted(range(len(turns)), key=numbers.__getitem__)) if self.reading.verbatim else (),
            origins=tuple(
                _origin(path, members, tuple(ids.values()), own.dialogues, failures.get(path, []))
                for (path, members), ids, own in zip(by_path.items(), merged.ids, each, strict=True)
            ),
        )

    def _merged(self, batches: list[list[Dialogue]], transcripts: list[Transcript]) -> Merged:
        """Each dialogue once, but for decoding, which answers every turn that it is given."""
        if self.reading.verbatim:
            ids = [{turns[0].dialogue: turns[0].dialogue for turns in batch} for batch in batches]
            return Merged(list(chain.from_iterable(batches)), ids, [])
        merged = merge(batches)
        for transcript, repeats in zip(transcripts, merged.repeats, strict=True):
            if repeats:
                transcript.skip(REPEATED, repeats)
        return merged

    def _count_speakers(self) -> tuple[SpeakerLabel, ...]:
        counts: Counter[tuple[str, Speaker | None]] = Counter()
        examples: dict[tuple[str, Speaker | None], str] = {}
        for transcript, roles in self.files:
            for dialogue in transcript.dialogues.values():
                for said in dialogue:
                    key = said.label, roles[said.label]
                    counts[key] += 1
                    if key not in examples:
                        examples[key] = said.text[:120]
        return tuple(SpeakerLabel(*key, count, examples[key]) for key, count in counts.most_common())


def _origin(
    path: Path,
    transcripts: list[Transcript],
    ids: tuple[str, ...],
    dialogues: list[Dialogue],
    failures: list[Skipped],
) -> Origin:
    columns: dict[str, Any] = transcripts[0].columns
    agreed = columns if all(transcript.columns == columns for transcript in transcripts) else {}
    return Origin(
        path=str(path.absolute()),
        options=replace(transcripts[0].options, **agreed),
        files=tuple(transcript.name for transcript in transcripts),
        dialogues=ids,
        lengths=tuple(map(len, dialogues)),
        skipped=(*failures, *_added_up(transcripts)),
    )


def _dialogues(
    transcript: Transcript, roles: Roles, taken: set[str], numbers: list[int]
) -> Iterator[Dialogue]:
    notices = notice_labels(roles, transcript.options)
    for given in list(transcript.dialogues):
        spoken = transcript.dialogues.pop(given)
        dialogue = storable(given)
        while dialogue in taken:
            dialogue = f"{transcript.name}:{dialogue}"
        taken.add(dialogue)
        has_notices = notices and any(
            roles[said.label] == "agent" and said.label not in notices for said in spoken
        )
        turns = []
        for position, (label, text, id, nbest, cnet, intent, number) in enumerate(spoken):
            role = roles[label]
            if role is None:
                flags = f"{flag('customer')} or {flag('agent')}"
                transcript.skip(f"the speaker {label!r}, whose side is unknown: say it with {flags}")
            elif has_notices and label in notices:
                transcript.skip(NOTICE)
            else:
                id = id or (f"{dialogue}-{position}" if len(spoken) > 1 else dialogue)
                turns.append(Turn(id, dialogue, role, text, nbest, cnet, intent))
                numbers.append(number)
        if turns:
            yield turns


def _added_up(transcripts: list[Transcript]) -> list[Skipped]:
    """One entry for each reason, with the first place where it applied."""
    by_reason: dict[str, list[Skipped]] = {}
    for transcript in transcripts:
        for skipped in transcript.skipped:
            by_reason.setdefault(skipped.reason, []).append(skipped)
    return [
        Skipped(
            first.source + (f" and {len(rest):,} more of the files" if rest else ""),
            reason,
            first.count + sum(skipped.count for skipped in rest),
        )
        for reason, (first, *rest) in by_reason.items()
    ]
