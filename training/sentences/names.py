"""One good name for each intent that the written businesses word in several ways."""

from functools import cache

from training.written import DATA

_UNFIT = "-"


@cache
def better_names() -> dict[str, str]:
    """By a business's own name. It is "" where that is fit for no other business."""
    lines = (DATA / "intent_names.txt").read_text("utf-8").splitlines()
    entries = (line.split(": ") for line in lines if line and not line.startswith("#"))
    return {own: "" if name == _UNFIT else name for name, others in entries for own in others.split()}
