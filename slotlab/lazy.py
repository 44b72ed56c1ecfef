"""Names that a package offers without importing them until they are used."""

from collections.abc import Callable, Mapping
from importlib import import_module


def on_first_use(package: str, modules: Mapping[str, str]) -> Callable[[str], object]:
    """A package's `__getattr__`. `modules` gives the module of slotlab that has each name, or is it."""

    def find(name: str) -> object:
        if name not in modules:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        module = import_module(f"slotlab.{modules[name]}")
        return module if modules[name].endswith(f".{name}") else getattr(module, name)

    return find
