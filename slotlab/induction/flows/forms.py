"""An intent's form: which slots its episodes collect, in what order, and which stand in for others."""

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from slotlab.induction.flows.episodes import Episode
from slotlab.induction.flows.order import usual_order

_ASKED_SHARE, _GIVEN_SHARE, _MIN_EPISODES = 0.1, 0.25, 2
"""Of the episodes, that must ask for a slot, or else give it."""
_MOST_UNASKED = 6
_INSISTED = 0.4
"""How often agents ask for a required slot, when the user has not offered it."""
_NEARLY_ALWAYS = 0.8
"""How often users open with a slot that is required although no one needs to ask."""
_MIN_FALLBACKS, _FALLBACK_SHARE = 3, 0.2
"""How often, of the times that a slot cannot be given, its stand-in is asked for."""
_FALLBACK_LIFT, _ROUTINE = 2, 0.5
"""How much likelier that is than when nothing goes wrong, and the rate then at which it is no stand-in."""
_NEVER = sys.maxsize


class Field(NamedTuple):
    slot: str
    required: bool = True
    instead_of: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Trace:
    """The moves at which things first happen to each slot in one episode. Its opening is move 0."""

    asked: dict[str, int]
    given: dict[str, int]
    failed: dict[str, int]
    first_setback: int
    """When the user first says that they lack something, asked or not."""
    is_seen_through: bool
    """Whether the agent had the chance to ask all that it needed."""

    @classmethod
    def of(cls, episode: Episode) -> "_Trace":
        answers = enumerate([episode.opening, *(move.answers for move in episode.moves)])
        setback = min(
            (at for at, own in answers if any(said.act == "cannot_answer" for said in own)), default=_NEVER
        )
        stated = {slot: 0 for said in episode.opening for slot in sorted(said.gives)}
        has_asked = any(move.deed.asks for move in episode.moves)
        trace = cls({}, stated, {}, setback, has_asked or episode.outcome == "completed")
        for at, move in enumerate(episode.moves, 1):
            gives = move.gives
            for slot in move.deed.asks:
                trace.asked.setdefault(slot, at)
                if move.reply == "cannot_answer" and slot not in gives:
                    trace.failed.setdefault(slot, at)
            for slot in sorted(gives):
                trace.given.setdefault(slot, at)
        return trace

    def is_offered(self, slot: str) -> bool:
        return slot in self.given and (slot not in self.asked or self.given[slot] < self.asked[slot])

    def is_smooth(self, slots: Sequence[str], until: str) -> bool:
        """Whether the user gives `slots`, and lacks nothing, before another is asked for, if it ever is."""
        asked = self.asked.get(until, _NEVER)
        return self.first_setback >= asked and all(self.given.get(slot, _NEVER) < asked for slot in slots)


def derive_form(episodes: Sequence[Episode], customary: Mapping[str, Sequence[str]]) -> list[Field]:
    """`customary` are the stand-ins of the whole corpus, of which a rare intent has too little evidence."""
    traces = [_Trace.of(episode) for episode in episodes]
    usual = _usual_slots(traces)
    own = {slot: originals for slot, originals in _stand_ins(traces).items() if slot not in customary}
    replaced = _replacements(traces, usual, {**customary, **own})
    order = _asking_order([slot for slot in usual if slot not in replaced], traces)
    fields = [Field(slot, _is_required(slot, traces)) for slot in order]
    fields.sort(key=lambda field: not field.required)
    for slot, originals in replaced.items():
        # Straight after the last slot that it stands in for, or that stands in for the same.
        kin = [at for at, field in enumerate(fields) if {field.slot, *field.instead_of} & set(originals)]
        instead_of = tuple(field.slot for field in fields if field.slot in originals)
        fields.insert(max(kin, default=len(fields)) + 1, Field(slot, False, instead_of))
    return fields


def find_stand_ins(episodes: Sequence[Episode]) -> dict[str, list[str]]:
    """For each slot that agents ask for only when others cannot be given: those others."""
    return _stand_ins([_Trace.of(episode) for episode in episodes])


def in_working_order(fields: Sequence[Field]) -> list[Field]:
    """With each stand-in after the slots that it stands in for. Of a circle, the first gives way."""
    slots = {field.slot for field in fields}
    waiting, placed = list(fields), dict[str, Field]()
    while waiting:
        ready = (field for field in waiting if slots.intersection(field.instead_of) <= placed.keys())
        waiting.remove(field := next(ready, waiting[0]))
        placed[field.slot] = field._replace(
            instead_of=tuple(one for one in field.instead_of if one in placed)
        )
    return list(placed.values())


def _usual_slots(traces: Sequence[_Trace]) -> list[str]:
    """Those that agents ask for now and then, or that users often give."""
    asked = Counter(slot for trace in traces for slot in trace.asked)
    seen = Counter(slot for trace in traces for slot in trace.asked | trace.given)
    recurring = [slot for slot, count in seen.most_common() if count >= min(_MIN_EPISODES, len(traces))]
    wanted = [slot for slot in recurring if asked[slot] >= _ASKED_SHARE * len(traces)]
    offered = [slot for slot in recurring if slot not in wanted and seen[slot] >= _GIVEN_SHARE * len(traces)]
    return [*wanted, *offered[:_MOST_UNASKED]]


def _replacements(
    traces: Sequence[_Trace], usual: Sequence[str], stand_ins: Mapping[str, Sequence[str]]
) -> dict[str, list[str]]:
    """The `stand_ins` for `usual` slots that these episodes bear out. One that is used brings its fellows."""
    used = {original for original, slot in _fallbacks(traces) if original in stand_ins.get(slot, ())}
    found: dict[str, list[str]] = {}
    for slot, originals in stand_ins.items():
        if used.intersection(originals) and (
            own := [one for one in originals if one in usual or one in found]
        ):
            found[slot] = own
    return found


def _fallbacks(traces: Sequence[_Trace]) -> Counter[tuple[str, str]]:
    return Counter(
        (original, other)
        for trace in traces
        for original, failed in trace.failed.items()
        for other, asked in trace.asked.items()
        if asked > failed
    )


def _stand_ins(traces: Sequence[_Trace]) -> dict[str, list[str]]:
    failures, fallbacks = Counter(slot for trace in traces for slot in trace.failed), _fallbacks(traces)
    rates = {
        pair: count / failures[pair[0]]
        for pair, count in fallbacks.items()
        if count >= max(_MIN_FALLBACKS, _FALLBACK_SHARE * failures[pair[0]])
    }
    order = _asking_order(list(dict.fromkeys(slot for pair in rates for slot in pair)), traces)
    found: dict[str, list[str]] = {}
    for place, slot in enumerate(order):
        earlier = [original for original in order[:place] if (original, slot) in rates]
        # The second of several security questions also follows when the first cannot be answered.
        originals = [original for original in earlier if original not in found] or earlier
        smooth = [trace for trace in traces if trace.is_smooth(originals, until=slot)]
        anyway = (sum(slot in trace.asked for trace in smooth) + 1) / (len(smooth) + 2)
        if anyway < _ROUTINE and any(rates[one, slot] >= _FALLBACK_LIFT * anyway for one in originals):
            found[slot] = [one for one in originals if rates[one, slot] > anyway]
    return found


def _is_required(slot: str, traces: Sequence[_Trace]) -> bool:
    """Episodes that broke off, or took a fallback, say nothing of what the agent would have asked."""
    missing = [
        trace
        for trace in traces
        if not trace.is_offered(slot)
        and (slot in trace.asked or (trace.is_seen_through and not trace.failed))
    ]
    asked = sum(slot in trace.asked for trace in missing)
    stated = sum(trace.given.get(slot) == 0 for trace in traces)
    is_insisted_on = asked >= max(_INSISTED * len(missing), _ASKED_SHARE * len(traces))
    return is_insisted_on or stated >= _NEARLY_ALWAYS * len(traces)


def _asking_order(slots: Sequence[str], traces: Sequence[_Trace]) -> list[str]:
    return usual_order(slots, [trace.asked for trace in traces], [trace.given for trace in traces])
