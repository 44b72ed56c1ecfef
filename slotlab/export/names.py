"""Names that every platform accepts, and that are safe as file names."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count, product
from string import ascii_lowercase

from slotlab.english.personal import DIGITS
from slotlab.names import snake_case

MAX_LENGTH = 30
_WINDOWS_DEVICES = ("aux", "con", "nul", "prn")


class Namespace:
    """Hands out distinct names of lower-case words joined by underscores."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self._taken = {*reserved, *_WINDOWS_DEVICES}

    def claim(self, wanted: str) -> str:
        """`wanted` itself if it is portable and free, or else the nearest name that is."""
        plain = unicodedata.normalize("NFKD", wanted).encode("ascii", "ignore").decode().lower()
        spelled = re.sub(r"\d", lambda digit: f" {DIGITS[int(digit[0])]} ", plain)
        stem = snake_case(spelled) or "unnamed"
        names = (stem[: MAX_LENGTH - len(ending)].rstrip("_") + ending for ending in _endings())
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return name


def _endings() -> Iterator[str]:
    yield ""
    for length in count(1):
        yield from ("_" + "".join(letters) for letters in product(ascii_lowercase[1:], repeat=length))
