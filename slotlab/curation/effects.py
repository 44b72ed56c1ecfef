"""What an edit does beyond what it says, for the designer to hear before it is saved."""

from collections.abc import Iterator

import pandas as pd

from slotlab.curation import edits
from slotlab.curation.describe import briefly
from slotlab.curation.glossary import glossary
from slotlab.curation.state import Curation
from slotlab.curation.wording import fold, folded
from slotlab.text import counted

_Rewording = edits.AddValues | edits.RenameValue | edits.SetSynonyms | edits.AddSynonyms
_PLACE = ["turn", "start", "end", "candidate"]
_MANY_MENTIONS = 20


def side_effects(before: Curation, after: Curation, edit: edits.Edit) -> list[str]:
    """A sentence each. The edit's references are ids."""
    if isinstance(edit, _Rewording):
        return [
            *_taken(before, after, edit.slot),
            *_swallowed(before, after, edit),
            *_flood(before, after, edit),
        ]
    if isinstance(edit, edits.Teach):
        return [*_gained(before, after, edit.slot), *_taken(before, after, edit.slot)]
    return list(_taken(before, after, "")) if isinstance(edit, edits.AddSlot) else []


def _taken(before: Curation, after: Curation, taker: str) -> Iterator[str]:
    others = [id for id in before.items if id != taker and before.is_kept(id)]
    had = before.mentions[before.mentions["candidate"].isin(others)]
    compared = had.merge(after.mentions[_PLACE], how="left", indicator=True)
    for id, lost in compared[compared["_merge"] == "left_only"].groupby("candidate"):
        accepted = ", which you accepted" if before.notes_on(str(id)).status == "accepted" else ""
        wordings = briefly(folded(lost["text"]).value_counts().index.tolist())
        name = before.items[str(id)].name
        yield f"Takes {counted(len(lost), 'mention')} ({wordings}) from {name}{accepted}."


def _gained(before: Curation, after: Curation, slot: str) -> Iterator[str]:
    had, has = _own(before, slot), _own(after, slot)
    said = folded(has["text"])
    new = said[~said.isin(folded(had["text"]))].value_counts().index.tolist()
    with_new = f", and gains {briefly(new)}" if new else ""
    yield f"{before.items[slot].name} goes from {len(had):,} to {counted(len(has), 'mention')}{with_new}."


def _swallowed(before: Curation, after: Curation, edit: _Rewording) -> Iterator[str]:
    was, now = glossary(before, edit.slot), glossary(after, edit.slot)
    edited = None if isinstance(edit, edits.AddValues) else was.get(fold(edit.value))
    for wording, value in was.items():
        if value == edited or wording not in now:
            continue
        if wording != fold(value):
            if now[wording] != now.get(fold(value)):
                yield f"“{wording}” no longer means {value}."
        elif isinstance(edit, edits.RenameValue) and wording == fold(edit.name):
            yield f"Joins {edited} with {value}, which is already a value."
        elif fold(now[wording]) != wording:
            mentions = counted(int((_own(before, edit.slot)["value"] == value).sum()), "mention")
            yield f"The value {value} ({mentions}) becomes a synonym of {now[wording]}."


def _flood(before: Curation, after: Curation, edit: _Rewording) -> Iterator[str]:
    """A word as common as "yes" would drown a slot's real mentions."""
    had, has = len(_own(before, edit.slot)), len(_own(after, edit.slot))
    if has - had > max(had, _MANY_MENTIONS):
        yield f"{before.items[edit.slot].name} grows from {had:,} to {has:,} mentions."


def _own(curation: Curation, slot: str) -> pd.DataFrame:
    return curation.mentions[curation.mentions["candidate"] == slot]
