"""Personal data that shows by what is said around it: a cue phrase, or the agent's question."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from slotlab.privacy.dictionary import CALENDAR, CHAT_WORDS, NUMBER_WORDS, PAPERWORK
from slotlab.privacy.found import Found, Sort, Wording
from slotlab.privacy.questions import BIRTH, IDENTIFIERS, SECRETS, TELEPHONE

_LINK = r"\b (?: [\s:\#=.-]+ (?:number|num|no|id|code|is|was|are|ends?|ending|in|with)\b | 's )*"
_CUES = re.compile(
    rf"""\b (?=[a-z]) (?:
      (?P<secret> (?:{SECRETS}) \s* (?: is | was | : | 's ) )
    | (?P<name>
        my\s* (?:(?:full|first|last|real|given|family)\ )? name (?: \s*(?:is|was) | '?s )?
        | (?:full|first|last|family|given|sur)\ ?name (?:\ is)? | (?:under|in|for)\ the\ name (?:\ of)?
        | name\ on\ (?:the|my)\ \w+\ is | mrs? )
    | (?P<maybe_name>
        (?: ^ | (?<=[,.]\ ) | (?<=and\ ) | (?<=sure\ ) | (?<=yes\ ) ) (?:the\ )? name (?: \ is | '?s )?
        | this\ is | i\ ?['\u2019]?\ ?a?m | ^am | myself | call\ me (?!\ (?:at|on)) | regards
        | ms | mx | miss
        | my\ (?:wife|husband|partner|son|daughter|mother|mom|mum|father|dad|brother|sister|friend)
          (?: \ is | 's\ name\ is )? )
    | (?P<greeting> hi | hai | hello | hey | dear | thanks | thank\ (?:you|u) | bye | welcome(?:\ back)? )
    | (?P<email> e-?\ ?mail (?:\ (?:address|id))? \s* (?:is|:) )
    | (?P<address>
        address \s* (?:is|:) | (?: ^ | my\ (?:(?!e?mail)\w+\ )? ) address (?:\ (?:is|to))?
        | i\ (?:live|reside|stay)\ (?:at|on) | (?:deliver|ship)\w*\ (?:(?:it|them|this)\ )? (?:to|at)
        | (?:zip|post(?:al)?)\ ?code (?:\ is)? )
    | (?P<birth> (?:{BIRTH}) (?:\ (?:is|on|in))* )
    | (?P<phone> (?: {TELEPHONE} | (?:call|reach|text)\ me\ (?:at|on) ) {_LINK} )
    | (?P<number> (?: {IDENTIFIERS} | {SECRETS} | number | code | digits | last\ (?:four|4) ) {_LINK} )
    ) (?<![a-z](?=[a-z]))""",
    re.VERBOSE,
)
_SECRET = re.compile(SECRETS, re.VERBOSE)
_CLAUSE_END = re.compile(r"[?!;]|(?<!\bst)\.\s|\s(?:and|but|please|thanks?|my|phone|contact|by|before)\b|$")
_AROUND_NAMES = CHAT_WORDS | PAPERWORK
_PREPOSITIONS = frozenset({"from", "to", "in", "at", "on"})
_REQUESTING = frozenset({"need", "want", "like", "get", "going"})
_MAX_NAME, _SHORT_REPLY = 4, 4


def find_cued(wording: Wording) -> Iterator[Found]:
    words, vocabulary = wording.words, wording.vocabulary
    for cue in _CUES.finditer(wording.text):
        if (first := wording.after(cue.end())) == len(words):
            continue
        word = words[first]
        match cue.lastgroup:
            case "name" if word not in CHAT_WORDS or word in ("will", "may") or wording.is_capitalised(first):
                yield from _name(wording, first)
            case "maybe_name" if _could_be_name(wording, first):
                yield from _name(wording, first)
            case "greeting" if word in vocabulary.names and _could_be_name(wording, first):
                yield from _name(wording, first)
            case "secret" if word not in CHAT_WORDS and (
                word in vocabulary.unusual or first + 3 > len(words)
            ):
                yield from wording.found(first, max(_code_end(wording, first), first + 1), "number")
            case "email" if word in vocabulary.unusual or word in vocabulary.names:
                yield from _clause(wording, first, "email")
            case "address" | "birth":
                yield from _clause(wording, first, "address" if cue["address"] else "birth")
            case "phone" | "number":
                may_be_letters = cue[0].endswith(" is") or _SECRET.match(cue[0]) is not None
                yield from _code(wording, first, "phone" if cue["phone"] else "number", may_be_letters)


def find_answered(wording: Wording, asked: tuple[Sort, ...], others: list[Found]) -> Iterator[Found]:
    """What a reply gives of the personal data that it was asked for, beside the `others` found in it."""
    words = wording.words
    content = [at for at, word in enumerate(words) if word not in CHAT_WORDS]
    if not content:
        return
    is_short = len(words) - content[0] <= _SHORT_REPLY and len(asked) == 1
    for sort in asked:
        if sort == "name":
            for at in content:
                if _could_be_name(wording, at) or (
                    is_short and at == content[0] and not _is_common(wording, at)
                ):
                    yield from _name(wording, at)
        elif sort == "address":
            yield from _clause(wording, wording.after(min(others).start) if others else content[0], sort)
        elif others and len(asked) == 1:
            yield from (found._replace(sort=sort) for found in others if found.sort in ("phone", "number"))
        elif sort == "birth":
            yield from _clause(wording, content[0], sort)
        elif sort == "email":
            if is_short and any(map(wording.vocabulary.is_namelike, words)):
                yield from wording.found(content[0], content[-1] + 1, sort)
        elif len(content) == 1 and is_short and not _is_common(wording, content[0]):
            yield from wording.found(content[0], content[0] + 1, sort)
        else:
            yield from (found for at in content for found in _code(wording, at, sort, is_short))


def find_names_beside(wording: Wording, others: list[Found]) -> Iterator[Found]:
    """Names that stand with no sentence next to `others`, as when people identify themselves."""
    if _REQUESTING.isdisjoint(wording.words):
        is_inside = [any(start <= place < end for start, end, _ in others) for place in wording.starts]
        for inside, places in groupby(range(len(is_inside)), is_inside.__getitem__):
            yield from () if inside else _only_names(wording, places)


def guess_name(wording: Wording) -> list[Found]:
    """A turn that is a known name and nothing else."""
    words, vocabulary = [word for word in wording.words if word not in CHAT_WORDS], wording.vocabulary
    is_named = any(map(vocabulary.is_name, words)) or sum(word in vocabulary.names for word in words) > 1
    if not is_named or vocabulary.places.issuperset(words) or not _REQUESTING.isdisjoint(wording.words):
        return []
    return _only_names(wording, range(len(wording.words)))


def _only_names(wording: Wording, places: Iterable[int]) -> list[Found]:
    rest = [at for at in places if wording.words[at] not in _AROUND_NAMES]
    words = [word for at in rest if len(word := wording.words[at]) > 1 or word.isdigit()]
    if not 0 < len(words) <= _MAX_NAME or not all(map(wording.vocabulary.is_namelike, words)):
        return []
    is_a_route = not _PREPOSITIONS.isdisjoint(wording.words[max(rest[0] - 1, 0) : rest[-1]])
    return [] if is_a_route else wording.found(rest[0], rest[-1] + 1, "name")


def _is_common(wording: Wording, at: int) -> bool:
    return wording.words[at] not in wording.vocabulary.unusual and wording.vocabulary.is_shared(
        wording.words[at]
    )


def _could_be_name(wording: Wording, at: int) -> bool:
    """After a cue that is often followed by something else: "I'm Grace", but "I'm hungry"."""
    word, vocabulary = wording.words[at], wording.vocabulary
    if word in CHAT_WORDS or word in CALENDAR:
        return word in vocabulary.names and wording.is_capitalised(at)
    if vocabulary.is_name(word) or (wording.is_capitalised(at) and not _is_common(wording, at)):
        return True
    if word in vocabulary.unusual:
        return not word.endswith(("ing", "ed", "ly")) and not vocabulary.is_shared(word)
    following = wording.words[at + 1 : at + 2]
    return word in vocabulary.names and all(
        word in CHAT_WORDS or vocabulary.is_namelike(word) for word in following
    )


def _name(wording: Wording, first: int) -> list[Found]:
    words, stop = wording.words, first + 1
    while stop < min(len(words), first + _MAX_NAME) and not set(wording.gap(stop)) & set(",;?!"):
        word = words[stop]
        is_last = word not in CHAT_WORDS and stop + 1 == len(words) and not word.isdigit()
        is_initial = len(word) == 1 and word.isalpha() and word not in "ia" and "'" not in wording.gap(stop)
        ends_sentence = "." in wording.gap(stop) and len(words[stop - 1]) > 1
        goes_on = wording.vocabulary.is_namelike(word) or wording.is_capitalised(stop)
        if ends_sentence or not (goes_on or is_initial or (is_last and not _is_common(wording, stop))):
            break
        stop += 1
    return [] if words[first].isdigit() else wording.found(first, stop, "name")


def _clause(wording: Wording, first: int, sort: Sort) -> list[Found]:
    """The rest of a clause, if anything in it could tell one customer from another."""
    end = _CLAUSE_END.search(wording.text, wording.end(first))
    stop = wording.after(end.start()) if end else len(wording.words)
    words = wording.words[first:stop]
    telling = any(
        word.isdigit() or word in NUMBER_WORDS or word in wording.vocabulary.unusual for word in words
    )
    is_plain = sort == "address" and bool(words) and CHAT_WORDS.isdisjoint(words) and len(words) > 1
    return wording.found(first, stop, sort) if telling or is_plain else []


def _code(wording: Wording, first: int, sort: Sort, may_be_letters: bool) -> list[Found]:
    stop = _code_end(wording, first)
    words = wording.words[first:stop]
    digits = sum(len(word) if word.isdigit() else word in NUMBER_WORDS for word in words)
    is_strange = any(
        word in wording.vocabulary.unusual and not wording.vocabulary.is_shared(word) for word in words
    )
    return wording.found(first, stop, sort) if digits >= 3 or (may_be_letters and is_strange) else []


def _code_end(wording: Wording, first: int) -> int:
    words, stop = wording.words, first
    while stop < len(words):
        word, following = words[stop], words[stop + 1] if stop + 1 < len(words) else ""
        is_letters = word in wording.vocabulary.unusual or (len(word) <= 3 and word not in CHAT_WORDS)
        is_prefix = is_letters and (stop == first or following.isdigit() or len(word) <= 3)
        is_joined = stop > first and wording.gap(stop) in ("", "-", "_")
        if not (word.isdigit() or word in NUMBER_WORDS or is_prefix or is_joined):
            break
        stop += 1
    return stop
