"""A regular expression for a slot's values. It tells their lengths and classes of sign, and nothing more."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from slotlab.corpus.masks import MASK
from slotlab.english.words import spelled_out

COVERAGE = 0.95
_MOST_OUTLINES = 4
_RUN = re.compile(r"[0-9]+|[A-Za-z]+|[ -]+|.")
_DIGIT, _LETTER, _GAP = "[0-9]", "[A-Za-z]", "[ -]?"
_FIXED = {
    "email": r"[A-Za-z0-9._%+-]+@[A-Za-z0-9.-]+\.[A-Za-z]{2,}",
    "phone": r"\+?[0-9(][0-9 ().-]{5,22}[0-9]",
}


def pattern_for(values: Sequence[str], kind: str) -> str | None:
    """The tightest that accepts nearly all `values`. None if any such would accept ordinary words too."""
    if kind in _FIXED:
        return _FIXED[kind]
    typed = [spelled_out(value) for value in values if not MASK.search(value)]
    # What has no digit is a slip of the tagger, unless such are the rule.
    codes = [value for value in typed if any(map(str.isdigit, value))]
    codes = codes if len(codes) > len(typed) / 2 else typed
    for pattern in _options(codes) if codes else ():
        if sum(bool(re.fullmatch(pattern, code)) for code in codes) >= COVERAGE * len(codes):
            return pattern
    return None


def _options(codes: list[str]) -> Iterator[str]:
    """From the tightest to the loosest. Each needs a digit, or capitals throughout."""
    by_outline = defaultdict(list)
    for code in codes:
        runs = _RUN.findall(code)
        by_outline[tuple(map(_class_of, runs))].append(list(map(len, runs)))
    outlines = sorted(
        (one for one in by_outline if _DIGIT in one), key=lambda one: (-len(by_outline[one]), one)
    )
    for count in range(1, min(len(outlines), _MOST_OUTLINES) + 1):
        yield "|".join(_outlined(outline, by_outline[outline]) for outline in outlines[:count])
    lengths = _lengths([len(code) for code in codes])
    yield f"[A-Z0-9]{lengths}"
    longest = max(map(len, codes))
    yield f"[A-Za-z #-]{{0,{longest}}}[0-9][A-Za-z0-9 ,./-]{{0,{longest}}}"


def _class_of(run: str) -> str:
    if run.isascii() and run.isalnum():
        return _DIGIT if run.isdigit() else _LETTER
    return _GAP if run[0] in " -" else re.escape(run) if run.isascii() else r"\S"


def _outlined(outline: tuple[str, ...], lengths: list[list[int]]) -> str:
    runs = zip(outline, zip(*lengths, strict=True), strict=True)
    return "".join(signs + (_lengths(own) if signs in (_DIGIT, _LETTER) else "") for signs, own in runs)


def _lengths(lengths: Sequence[int]) -> str:
    usual, times = Counter(lengths).most_common(1)[0]
    if times < (1 + COVERAGE) / 2 * len(lengths):
        return f"{{{min(lengths)},{max(lengths)}}}"
    return f"{{{usual}}}" if usual > 1 else ""
