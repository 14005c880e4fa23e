"""Reads the settings at the top of a page."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from bookbuild.core.failures import Failure, Origin
from bookbuild.core.reading import plain
from bookbuild.core.source import Line, Source

_FIRST_SETTING = r"""(?:[ ]*(?:#.*)?\n)*["']?[\w-]+["']?:.*\n"""
_BLOCK = re.compile(rf"\A---[ ]*\n({_FIRST_SETTING}(?:.*\n)*?)(?:---|\.\.\.)[ ]*(?:\n|\Z)")
_SHOWN = ("title", "subtitle", "description")


@dataclass
class FrontMatter:
    settings: dict[str, Any] = field(default_factory=dict)
    origins: dict[str, Origin] = field(default_factory=dict)
    #: The values that a reader sees, as typed, each with the line that it starts on.
    shown: list[Line] = field(default_factory=list)
    plain: tuple[str, ...] = ()
    failures: list[Failure] = field(default_factory=list)


def split(page: Source) -> tuple[FrontMatter, Source]:
    """The settings, and the rest of the page."""
    if not (block := _BLOCK.match(page.text)):
        return FrontMatter(), page
    rest = page.origins[block[0].count("\n") :]
    return _read(block[1], page), Source(page.text[block.end() :], rest)


def _read(text: str, page: Source) -> FrontMatter:
    def origin(mark: yaml.Mark | None) -> Origin:
        return page.origins[mark.line + 1 if mark else 0]

    found = FrontMatter()
    try:
        values, tree = yaml.safe_load(text), yaml.compose(text)
    except (yaml.YAMLError, ValueError) as error:  # an impossible date is a ValueError
        problem = getattr(error, "problem", error)
        message = f"this is not valid YAML ({problem}). Put the text in quotes."
        found.failures.append(Failure(origin(getattr(error, "problem_mark", None)), message))
        return found
    if not isinstance(tree, yaml.MappingNode):
        found.failures.append(Failure(page.origins[1], "put a space after the colon."))
        return found
    for key, node in tree.value:
        name, value = key.value, values.get(key.value)
        if value is None:
            continue
        if fault := _fault(name, value):
            found.failures.append(Failure(origin(key.start_mark), fault))
            continue
        found.settings[name], found.origins[name] = value, origin(key.start_mark)
        if name in _SHOWN:
            typed = text[node.start_mark.index : node.end_mark.index]
            found.shown.append((typed, origin(node.start_mark)))
    found.plain = tuple(found.settings.get("plain", ()))
    return found


def _fault(name: str, value: Any) -> str | None:
    if name in _SHOWN and not isinstance(value, str):
        return f"{name} cannot take this value. Write it like {name}: Some words"
    if name == "continued" and not isinstance(value, bool):
        return "continued cannot take this value. Write it like continued: true"
    if name == "plain" and not isinstance(value, list):
        return "plain cannot take this value. Write it like plain: [COVID-19, Step N]"
    return next(filter(None, map(plain.fault, value)), None) if name == "plain" else None
