"""Every kind of problem. Each module in this folder adds its own, with `@kind`."""

import importlib
import pkgutil
from collections.abc import Callable

from handbook.problems.dice import Dice
from handbook.problems.problem import BrokenKind, Kind, Problem

KINDS: dict[str, Kind] = {}


def kind(chapter: str) -> Callable[[Callable[[Dice], Problem]], Kind]:
    """Makes a function a kind, under its own name, for the chapter in docs/`chapter`.md."""

    def add(make: Callable[[Dice], Problem]) -> Kind:
        name = make.__name__.replace("_", "-")
        if name in KINDS:
            raise BrokenKind(f"two kinds are named {name}")
        KINDS[name] = Kind(name, chapter, make)
        return KINDS[name]

    return add


def kinds_of(chapter: str) -> list[Kind]:
    return [KINDS[name] for name in sorted(KINDS) if KINDS[name].chapter == chapter]


for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
