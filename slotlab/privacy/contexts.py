"""Words that stand where personal data often does: the password in "I typed walnut again"."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from slotlab.english.personal import NOBODYS
from slotlab.english.words import WORD, words_of
from slotlab.privacy.sorts import Found, Sort

_FEWEST_FINDINGS = 3
_REACH = 40
_CHANCE = 0.6

Context = tuple[str, ...]
"""Two words before, and one after."""


def in_personal_contexts(
    texts: Sequence[str], likely: Iterable[tuple[int, Found]]
) -> Iterator[tuple[int, Found]]:
    """Each with the place of its text. A word that is commoner than such findings is not one of them."""
    sorts = defaultdict[Context, Counter[Sort]](Counter)
    for at, (start, end, sort, _) in likely:
        before, after = texts[at][max(start - _REACH, 0) : start], texts[at][end : end + _REACH]
        sorts[(*words_of(before)[-2:], *words_of(after)[:1])][sort] += 1
    telling = {
        context: own
        for context, own in sorts.items()
        if len(context) == 3 and own.total() >= _FEWEST_FINDINGS
    }
    uses, fillers = Counter[str](), []
    for at, text in enumerate(texts if telling else ()):
        matches = list(WORD.finditer(text))
        words = [match[0].lower().replace("\u2019", "'").removesuffix("'s") for match in matches]
        uses.update(set(words))
        for place in range(2, len(words) - 1):
            if own := telling.get((words[place - 2], words[place - 1], words[place + 1])):
                fillers.append((at, words[place], matches[place].span(), own))
    for at, word, span, own in fillers:
        if word not in NOBODYS and uses[word] <= 2 * own.total():
            yield at, Found(*span, own.most_common(1)[0][0], _CHANCE)
