"""Relations and links in everyday words."""

from slotlab.english.relations import ANY_LINK, LABELS, SENTENCES
from slotlab.names import spoken


def label(type: str, is_typed: bool = False) -> str:
    """What stands between the two ends, for a kind or a type: `prep_from` is "from"."""
    prefix, _, word = type.partition("_")
    if prefix in ("prep", "prepc", "conj") and word:
        return spoken(word)
    return LABELS.get(type) or (spoken(type) if is_typed else ANY_LINK)


def sentence(head: str, type: str, dependent: str, is_typed: bool = False) -> str:
    if type in SENTENCES:
        return SENTENCES[type].format(head=head, dependent=dependent)
    return f"{head} {label(type, is_typed)} {dependent}"
