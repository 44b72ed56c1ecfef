"""Relations and links in everyday words."""

from slotlab.english.relations import ANY_LINK, HEDGED, LABELS, SENTENCES
from slotlab.names import spoken
from slotlab.relations.findings import OFTEN, Finding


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


def stated(found: Finding, head: str, dependent: str) -> str:
    """A sentence that claims no more than the finding's figures do."""
    wordings = SENTENCES if len(found.cases) >= OFTEN * found.occasions else SENTENCES | HEDGED
    return (found.wording or wordings[found.kind]).format(head=head, dependent=dependent)
