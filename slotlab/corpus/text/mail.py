"""What the writer of an e-mail said, without the mail that it quotes or the signature below it."""

import re
from itertools import pairwise

from slotlab.corpus.limits import TURN_CHARACTERS
from slotlab.corpus.text.wording import is_name
from slotlab.english import transcripts as english

_QUOTE_CUE = re.compile(r":$|^\*?From:|^(?:>|---|___)", re.MULTILINE)
_RULE = re.compile(r"--|[-_=*]{3,}")
_CONTACT = re.compile(r"\d[\d ()-]{7,}|@|www\.|https?:| \| ")
_SIGNATURE_LINES = 12
_SENTENCE_WORDS = 4
"""So many words in lower case make a sentence, of which a signature has none."""
_LINES_SEARCHED = 300


def own_words(text: str, sender: str = "") -> str:
    """Text that is no mail comes back as it is, and so does one that would lose everything."""
    lines = text
    if "\n" not in text:
        if not any(cue in text for cue in english.RUN_ON_CUES):
            return text
        lines = english.RUN_ON_MAIL.sub("\n", text)
    lines = "\n".join(line.strip() for line in lines.strip().splitlines())
    written = _unquoted(lines) if _QUOTE_CUE.search(lines) else lines
    said = _unsigned(written.split("\n"), sender, is_reply=written != lines)
    return said if said and said != lines else text


def possible_signature(text: str) -> str:
    """A last paragraph that is a signature if it also ends other messages; or ""."""
    body, _, last = text.strip().rpartition("\n\n")
    lines = re.split(r"\n| \| ", last.strip())
    is_card = len(lines) > 1 and (is_name(lines[0].partition(",")[0]) or _CONTACT.search(last))
    is_awaited = body.rstrip()[-1:] in ("", ":")
    return last if (is_card or english.TEAM.fullmatch(last)) and _are_short(lines) and not is_awaited else ""


def _unquoted(text: str) -> str:
    import quotequail

    top = "\n".join(text.split("\n", _LINES_SEARCHED)[:_LINES_SEARCHED])[:TURN_CHARACTERS]
    parts = quotequail.unwrap(top)
    # "From: Leeds" above "To: York" is a journey, and a rule may be just that.
    is_mail = parts and (parts["type"] == "reply" or "subject" in parts or "@" in parts.get("from", ""))
    if parts and (is_mail or (parts["type"] == "forward" and "Original Message" in top)):
        # Whoever writes below the quotation has nothing above it.
        text = parts.get("text_top") or parts.get("text_bottom", "")
    return "\n".join(line for line in text.split("\n") if not line.startswith(("> ", ">>")) and line != ">")


def _unsigned(lines: list[str], sender: str, is_reply: bool) -> str:
    greets = bool(english.SALUTATION.fullmatch(lines[0]))
    footers = (at for at, line in enumerate(lines) if at and english.MAIL_FOOTER.match(line))
    end = next(footers, len(lines))
    is_mail = is_reply or greets or end < len(lines)
    filled = [at for at in range(end) if lines[at]][-_SIGNATURE_LINES - 1 :]
    for place, (before, at) in enumerate(pairwise(filled), 1):
        rest = [lines[at] for at in filled[place:]]
        # After "Hello" or "My address:", a name is what the writer has to say.
        is_awaited = (greets and before == 0) or lines[before].endswith(":")
        is_apart = at > before + 1 and not is_awaited
        if _is_closing(rest) or (is_apart and _is_signature(rest, sender, is_mail)):
            end = at
            break
    postscripts = filter(english.POSTSCRIPT.match, lines[end:])
    return "\n".join([*lines[:end], *postscripts]).strip()


def _is_closing(lines: list[str]) -> bool:
    """True of "Kind regards", and of "Thanks" before a name, but not of "Thanks, and one more thing"."""
    below = "".join(lines[1:2])
    if _RULE.fullmatch(lines[0]):
        return is_name(below) or (lines[0] == "--" and not (below[:1].islower() and " " in below))
    if not (closing := english.CLOSING.match(lines[0])):
        return False
    after = lines[0][closing.end() :]
    if english.FORMAL_CLOSING.match(lines[0]):
        return not after[:1].islower() and _are_short([after])
    name = after or below
    return is_name(re.split(r"[,|(]| - ", name)[0].strip(" .-")) and _are_short(lines[1:])


def _is_signature(lines: list[str], sender: str, is_mail: bool) -> bool:
    """A name with no closing above it: the sender's, or one above contact details, or a mail's last."""
    name = re.split(r"[,|]| - ", lines[0])[0].strip(" -")
    if not (is_name(name) and _are_short(lines)):
        return False
    is_senders = name.split()[0].casefold() in re.findall(r"\w+", sender.casefold())
    return is_senders or (len(lines) > 2 and any(map(_CONTACT.search, lines))) or (is_mail and len(lines) > 1)


def _are_short(lines: list[str]) -> bool:
    return all(
        sum(word.islower() for word in line.split()) < _SENTENCE_WORDS or english.POSTSCRIPT.match(line)
        for line in lines
    )
