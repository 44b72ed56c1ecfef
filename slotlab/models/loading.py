"""Load a model once, however many threads ask for it at the same moment."""

from collections.abc import Callable
from functools import cache, wraps
from threading import Lock
from typing import ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Model = TypeVar("_Model")


def load_once(load: Callable[_Arguments, _Model]) -> Callable[_Arguments, _Model]:
    """As `functools.cache`, which alone would let each waiting thread load a copy."""
    lock = Lock()
    cached: Callable[..., _Model] = cache(load)

    @wraps(load)
    def locked(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Model:
        with lock:
            return cached(*args, **kwargs)

    return locked
