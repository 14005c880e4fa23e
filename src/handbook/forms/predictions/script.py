"""Python that is written down as it is run, so that the reader's copy cannot differ from ours."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

_WIDTH = 72


@dataclass(frozen=True)
class Term:
    """A value, and the code that gave it."""

    code: str
    value: Any

    def call(self, name: str, /, *given: object, **settings: object) -> Term:
        """Call one of the value's methods. A setting of None is left to its default."""
        settings = {key: value for key, value in settings.items() if value is not None}
        named = {key: term(value).value for key, value in settings.items()}
        value = getattr(self.value, name)(*(term(value).value for value in given), **named)
        return Term(written_call(f"{self.code}.{name}", *given, **settings), value)

    def __getitem__(self, index: int) -> Term:
        return Term(f"{self.code}[{index}]", self.value[index])

    def __neg__(self) -> Term:
        return Term(f"-{self.code}", -self.value)

    def __rsub__(self, number: int) -> Term:
        return Term(f"{number} - {self.code}", number - self.value)


def term(value: object) -> Term:
    """A plain value as Python writes it, so that a reader's text can only ever be a string."""
    if isinstance(value, Term):
        return value
    if isinstance(value, dict):
        terms = {key: term(item) for key, item in value.items()}
        written = [f"{key!r}: {item.code}" for key, item in terms.items()]
        return Term(_bracketed("{", written, "}"), {key: t.value for key, t in terms.items()})
    if isinstance(value, list):
        items = [term(item) for item in value]
        return Term(_bracketed("[", [t.code for t in items], "]"), [t.value for t in items])
    code = repr(value)
    return Term(f"float({code!r})" if value in (math.inf, -math.inf) else code, value)


def written_call(function: str, /, *given: object, **settings: object) -> str:
    written = [term(value).code for value in given]
    written += [f"{key}={term(value).code}" for key, value in settings.items()]
    return _bracketed(f"{function}(", written, ")")


class Script:
    def __init__(self) -> None:
        self._imports = {"import scoreboards as sb"}
        self._lines: list[str] = []

    def needs(self, line: str) -> None:
        self._imports.add(line)

    def name(self, name: str, given: Term) -> Term:
        self._lines.append(f"{name} = {given.code}")
        return Term(name, given.value)

    def unpack(self, names: Sequence[str], given: Term) -> list[Term]:
        self._lines.append(f"{', '.join(names)} = {given.code}")
        return [Term(name, value) for name, value in zip(names, given.value, strict=True)]

    def show(self, name: str, given: Term) -> Any:
        self._lines += ["", f"{name} = {given.code}", f"print({name})"]
        return given.value

    def __str__(self) -> str:
        return "\n".join([*sorted(self._imports), "", *self._lines, ""])


def _bracketed(opening: str, items: Sequence[str], closing: str) -> str:
    if len(line := opening + ", ".join(items) + closing) <= _WIDTH - len("report = "):
        return line
    inside = "".join(f"\n{item}," for item in items).replace("\n", "\n    ")
    return f"{opening}{inside}\n{closing}"
