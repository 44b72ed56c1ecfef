"""The personal data in one text, by every rule that needs no other turn."""

from slotlab.privacy.cues import find_answered, find_cued, find_names_beside
from slotlab.privacy.found import Found, Sort, Wording
from slotlab.privacy.shapes import find_shapes


def find_personal(wording: Wording, asked: tuple[Sort, ...] = ()) -> tuple[Found, ...]:
    """`asked` is what the agent's turn before it asked for."""
    found = [*find_cued(wording), *find_shapes(wording)]
    if asked:
        found = [*find_answered(wording, asked, found), *found]
    return joined([*found, *find_names_beside(wording, found)]) if found else ()


def joined(found: list[Found]) -> tuple[Found, ...]:
    """In order, with those that overlap as one. The longest gives the whole its sort."""
    runs: list[list[Found]] = []
    for stretch in sorted(found, key=lambda stretch: stretch.start):
        if runs and stretch.start < max(other.end for other in runs[-1]):
            runs[-1].append(stretch)
        else:
            runs.append([stretch])
    return tuple(
        Found(run[0].start, max(end for _, end, _ in run), max(run, key=lambda one: one.end - one.start).sort)
        for run in runs
    )
