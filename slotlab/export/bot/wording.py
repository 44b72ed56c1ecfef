"""Agents' words as a bot can say them."""

import re
from collections.abc import Mapping
from textwrap import shorten

from slotlab.english.steps import BLANK
from slotlab.export.bot.model import PLACEHOLDER
from slotlab.text import one_line

GAP = "…"
"""Stands for a detail that the bot does not have, such as a balance or the user's first name."""

PARENTHESES = str.maketrans("[]{}", "()()")
_CLUTTER = re.compile(rf"{GAP}(?=\{{)|(?<=\}}){GAP}|(?<={GAP})\.")
"""A gap that touches a value, which was the same detail, and a full stop after a gap."""
_CX_REFERENCE = re.compile(r"\$(?=[a-z])")


def sayable(text: str, known: Mapping[str, str], limit: int) -> str:
    """Free of every platform's markup, but for placeholders of the `known` slots, by their new names."""
    pieces = PLACEHOLDER.split(one_line(text).strip())
    pieces[::2] = (
        _CX_REFERENCE.sub("$ ", piece.replace(BLANK, GAP)).translate(PARENTHESES) for piece in pieces[::2]
    )
    pieces[1::2] = (f"{{{known[name]}}}" if name in known else GAP for name in pieces[1::2])
    return shorten(_CLUTTER.sub("", "".join(pieces)), limit, placeholder=GAP, break_on_hyphens=False)
