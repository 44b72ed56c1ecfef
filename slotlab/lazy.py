"""Imports and regular expressions that cost nothing until they are used."""

import re
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, cast


def on_first_use(package: str, modules: Mapping[str, str]) -> Callable[[str], object]:
    """A package's `__getattr__`. `modules` gives the module of slotlab that has each name, or is it."""

    def find(name: str) -> object:
        if name not in modules:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        module = import_module(f"slotlab.{modules[name]}")
        return module if modules[name].endswith(f".{name}") else getattr(module, name)

    return find


def lazy_pattern(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """For those with a time stamp in them, which take up to 15 ms each to compile. Most files need few."""
    return cast(re.Pattern[str], _Lazy(pattern, flags))


class _Lazy:
    def __init__(self, pattern: str, flags: int) -> None:
        self._arguments = pattern, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(*self._arguments), name)
        setattr(self, name, found)  # So that later calls go straight to the pattern.
        return found
