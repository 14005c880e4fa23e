"""An author's mistake, and where it is."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass

_LONGEST_QUOTE = 400  # characters


@dataclass(frozen=True, order=True)
class Origin:
    """A line of an author's file. The path starts at the repository's root."""

    path: str
    line: int = 1
    cell: int = 0  # counted from 1, in a notebook


@dataclass(frozen=True, order=True)
class Failure:
    origin: Origin
    message: str

    def __str__(self) -> str:
        cell = f"cell {self.origin.cell}: " if self.origin.cell else ""
        return f"{self.origin.path}:{self.origin.line}: {cell}{' '.join(self.message.splitlines())}"


class Mistake(Exception):
    """Ends one piece of work with failures to report, and no traceback."""

    def __init__(self, *failures: Failure) -> None:
        super().__init__(*failures)
        self.failures = failures

    @classmethod
    def at(cls, origin: Origin, message: str) -> Mistake:
        return cls(Failure(origin, message))


def describe(error: BaseException | str) -> str:
    reason = error.msg if isinstance(error, SyntaxError) else error  # without a made-up file name
    return shortened(f"{type(error).__name__}: {reason}").rstrip(".: ")


def shortened(text: str) -> str:
    """Keeps what an author's code printed or raised from burying the message."""
    cut = len(text) - _LONGEST_QUOTE
    return text if cut <= 0 else f"{text[:_LONGEST_QUOTE]} [and {cut:,} more characters]"


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about a name that does not exist."""
    choices = sorted(known)
    if close := difflib.get_close_matches(name, choices, n=1):
        return f"Did you mean {close[0]}?"
    if len(choices) > 20:
        return "Check its spelling."
    return f"Choose from: {', '.join(choices)}." if choices else "There are none yet."
