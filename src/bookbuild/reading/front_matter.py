"""Reads the settings at the top of a page. Only those listed here reach the theme."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from bookbuild.failures import Failure, Origin
from bookbuild.reading.source import Line, Source

_FIRST_SETTING = r"""(?:[ ]*(?:#.*)?\n)*["']?[\w-]+["']?:.*\n"""
_BLOCK = re.compile(rf"\A---[ ]*\n({_FIRST_SETTING}(?:.*\n)*?)(?:---|\.\.\.)[ ]*\n")
_SHOWN = ("title", "subtitle", "description")
_EXAMPLES = dict.fromkeys(_SHOWN, "Some words") | {"hide": "[toc]", "search": "{boost: 2}"}


@dataclass
class FrontMatter:
    #: Where the rest of the page starts.
    end: int = 0
    settings: dict[str, Any] = field(default_factory=dict)
    #: The values that a reader sees, as typed, each with the line that it starts on.
    shown: list[Line] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)


def read(page: Source) -> FrontMatter:
    if not (block := _BLOCK.match(page.text)):
        return FrontMatter()
    found, text = FrontMatter(block.end()), block[1]
    try:
        values, tree = yaml.safe_load(text), yaml.compose(text)
    except (yaml.YAMLError, ValueError) as error:  # an impossible date is a ValueError
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", error)
        message = f"this is not valid YAML ({problem}). Put the text in quotes."
        found.failures.append(Failure(_origin(page, mark), message))
        return found
    if not isinstance(tree, yaml.MappingNode):
        found.failures.append(Failure(page.origins[1], "put a space after the colon."))
        return found
    for key, node in tree.value:
        name = key.value
        if name not in _EXAMPLES or values[name] is None:
            continue
        if not _is_usable(name, values[name]):
            message = f"{name} cannot take this value. Write it like {name}: {_EXAMPLES[name]}"
            found.failures.append(Failure(_origin(page, key.start_mark), message))
            continue
        found.settings[name] = values[name]
        if name in _SHOWN:
            typed = text[node.start_mark.index : node.end_mark.index]
            found.shown.append((typed, _origin(page, node.start_mark)))
    return found


def _is_usable(name: str, value: Any) -> bool:
    if name == "search":
        return isinstance(value, dict) and isinstance(value.get("boost", 1), int | float)
    return isinstance(value, list | str if name == "hide" else str)


def _origin(page: Source, mark: yaml.Mark | None) -> Origin:
    return page.origins[mark.line + 1 if mark else 0]
