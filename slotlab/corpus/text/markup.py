"""The words of a message that was saved as HTML or SSML."""

import html
import re
from typing import Any

from slotlab.corpus.masks import MASK

_BLOCKS = frozenset({"p", "div", "br", "li", "tr", "table", "ul", "ol", "pre", "hr", "h1", "h2", "h3", "h4"})
_SPACED = frozenset({"td", "th", "break", "s"})
_INLINE = frozenset({"html", "body", "span", "font", "a", "b", "i", "u", "em", "strong", "code", "speak"})
_UNSAID = frozenset({"head", "title", "style", "script", "blockquote"})
_ELEMENTS = (
    _BLOCKS | _SPACED | _INLINE | _UNSAID | {"tbody", "thead", "sub", "sup", "small", "emphasis", "at"}
)
_FORMATTING = "|".join(sorted(_BLOCKS | _INLINE))
_MARKUP = re.compile(
    rf"\A\s*<(?:!doctype|\?xml|{_FORMATTING})(?:\s[^<>]*)?>|</(?:{_FORMATTING})>|<br\s*/?>"
    r"|<break [^<>]*/>|</(?:say-as|prosody|emphasis|phoneme|sub|at)>",
    re.IGNORECASE,
)
_WHOLLY_MARKUP = re.compile(r"<(p|div|html|speak)\b.*</\1>\s*", re.DOTALL)
_QUOTE_OR_SIGNATURE = re.compile(r"signature|(?:gmail|yahoo|protonmail)_quote|moz-cite", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{2,8};")


def without_markup(text: str) -> str:
    """Text with line breaks where its blocks were. A lone tag that someone merely typed stays."""
    if "<" in text and _MARKUP.search(text):
        return _parsed(text)
    if "&" not in text:
        return text
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    # Some exports escape a message's HTML once more.
    return _parsed(text) if _WHOLLY_MARKUP.fullmatch(text) else text


def table_rows(page: str) -> list[list[str]]:
    """The cells of each row that holds no other table."""
    from lxml import etree

    root = etree.HTML(page.encode(errors="replace"), etree.HTMLParser(encoding="utf-8"))
    rows = [] if root is None else (row for row in root.iter("tr") if row.find(".//tr") is None)
    cells = (row.iterchildren("td", "th") for row in rows)
    return [[_parsed(etree.tostring(cell, encoding=str, with_tail=False)) for cell in row] for row in cells]


def _protected(mask: re.Match[str]) -> str:
    """A parser would drop a redaction mark such as <name>."""
    return mask[0] if mask[0][1:-1].lower() in _ELEMENTS else html.escape(mask[0])


def _parsed(text: str) -> str:
    from lxml import etree

    data = MASK.sub(_protected, text).encode(errors="replace")
    root = etree.HTML(data, etree.HTMLParser(encoding="utf-8", remove_comments=True))
    if root is None:
        return ""
    parts: list[str] = []
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if element.tag in _SPACED:
            parts.append(" ")
        elif element.tag in _BLOCKS and (event == "end" or element.tag != "br"):
            parts.append("\n")
        if event == "end":
            parts.append(element.tail or "")
        elif _is_unsaid(element):
            walk.skip_subtree()
        else:
            parts.append(element.text or "")
    return "".join(parts).strip()


def _is_unsaid(element: Any) -> bool:
    names = element.get("class", "") + element.get("id", "")
    return element.tag in _UNSAID or bool(names and _QUOTE_OR_SIGNATURE.search(names))
