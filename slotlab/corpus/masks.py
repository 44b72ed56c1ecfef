"""Marks that stand where words were redacted or not heard. A mask can fill a slot, but is never a value."""

import re

UNHEARD = re.compile(r"(?i:[\[(<](?:inaudible|unintelligible|crosstalk|noise|silence|laugh\w*|unk)[\])>])")
"""A transcriber's or a recogniser's mark, which stands for no value."""

_ENTITY = "(?:NAME|PERSON|EMAIL|PHONE|ADDRESS|LOCATION|NUMBER|DATE|URL|ORG|PII)"

MASK = re.compile(
    r"(?![a-wyz ]) (?:"  # No mask begins so, which spares most characters the alternatives.
    + UNHEARD.pattern
    + r"""
    | \[[A-Za-z][A-Za-z_ -]{1,38}\d{0,3}\]                # [PII], [PERSON_NAME_1]
    | <[A-Za-z][A-Za-z_-]{1,38}\d*>                      # <name>, <PHONE_NUMBER>
    | \{\{?[A-Za-z][\w ]{1,38}\}\}?                      # {SlotName}, {{Order Number}}
    | \#[A-Z][A-Z_\d-]{1,38}\#                           # #NUMBER#
    | %[A-Z][A-Z_\d]{2,38}% | \b__[A-Za-z]\w{1,38}__\b   # %ADDRESS%, __email__
    | (?<![\w-]) [A-Z]{2,12} [-_] ENTITY (?:[-_]\d{1,2})? \b   # FIRST_NAME, CUST-EMAIL_2
    | \b ENTITY{1,2} [-_] (?:[A-Z]|\d{1,2}) \b             # NAME-F, PERSON_1
    | (?i: \(redacted\) ) | \b REDACTED \b
    | (?: \*{3,} | \#{3,} | \b[Xx]{3,}(?![A-Za-z]) | [█•]{2,} )
      (?: [ -]? (?: \*{2,} | \#{2,} | [Xx]{2,}(?![A-Za-z]) | [█•]{2,} ) )*   # ****, XXX-XX-XXXX
    )""".replace("ENTITY", _ENTITY),
    re.VERBOSE,
)

BARE_MASK = re.compile(rf"\b{_ENTITY}{{1,2}}\b")
"""What may be a mask that has lost its marks, such as EMAIL. It may also be a word."""
