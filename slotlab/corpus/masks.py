"""Marks that stand where words were redacted or not heard. None is ever a value."""

import re

MASK = re.compile(
    r"""
      \[[A-Za-z][A-Za-z_ -]{1,38}\d{0,3}\]                # [PII], [PERSON_NAME_1], [inaudible]
    | <[A-Za-z][A-Za-z_-]{1,38}\d*>                      # <name>, <unk>, <PHONE_NUMBER>
    | \{\{?[A-Za-z][\w ]{1,38}\}\}?                      # {SlotName}, {{Order Number}}
    | (?i: \( (?:inaudible|unintelligible|redacted|crosstalk) \) )
    | \b REDACTED \b
    | (?: \*{3,} | \#{3,} | \b[Xx]{3,}(?![A-Za-z]) | [█•]{2,} )
      (?: [ -]? (?: \*{2,} | \#{2,} | [Xx]{2,}(?![A-Za-z]) | [█•]{2,} ) )*   # ****, XXX-XX-XXXX
    """,
    re.VERBOSE,
)
