"""The names that a designer would keep: a catalogue of common ones, and one for each of a business's own."""

from collections.abc import Iterator
from functools import cache

import pandas as pd

from training.written import DATA

_UNFIT = "-"


def read_catalogue() -> pd.DataFrame:
    """By name: a `topic`, a `description`, and some `text`s that request it."""
    rows, topic = {}, ""
    for line in _lines("intent_catalogue.txt"):
        if line.startswith("["):
            topic = line.strip("[]")
        else:
            name, deed, *texts = line.split(" | ")
            rows[name] = {"topic": topic, "description": f"Customers {deed}.", "text": texts}
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("name")


@cache
def better_names() -> dict[str, str]:
    """By a business's own name. It is "" where that is fit for no other business."""
    entries = (line.split(": ") for line in _lines("intent_names.txt"))
    return {own: "" if name == _UNFIT else name for name, others in entries for own in others.split()}


def _lines(file: str) -> Iterator[str]:
    return (line for line in (DATA / file).read_text("utf-8").splitlines() if line and line[0] != "#")
