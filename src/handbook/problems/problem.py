"""What a problem is, and the checks that each one passes before anyone sees it.

A kind is a function from `Dice` to a `Problem`, which it makes with `calculation` or `judgement`.
A number is reached twice: by the helpers, and by doing the arithmetic printed in its working.
"""

import math
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from string.templatelib import Template

from handbook.problems.dice import Dice
from handbook.problems.words import (
    Words,
    exact,
    figure,
    in_prose,
    rounded,
    said,
    worked_out,
    written,
)

type Rows = Iterable[Iterable[object]]

LETTERS = "ABCDE"
_MOST_DRAWS = 2000


class BrokenKind(Exception):
    """A fault in a kind's code, which must stop the build."""


class _Unsuitable(Exception):
    """These numbers would make a poor problem, so others are drawn."""


@dataclass(frozen=True)
class Number:
    value: Decimal
    places: int
    mistakes: tuple[tuple[Decimal, str], ...]  # each rounded, with what to tell the reader

    @property
    def key(self) -> str:
        return str(rounded(self.value, self.places))

    @property
    def in_full(self) -> str:
        return figure(float(self.value), self.places)

    @property
    def instruction(self) -> str:
        if not self.places:
            return "Give a whole number."
        return f"Give your answer to {self.places} decimal place{'s' * (self.places > 1)}."


@dataclass(frozen=True)
class Choice:
    options: tuple[str, ...]
    remarks: tuple[str, ...]  # what to tell a reader who picks each
    right: int
    instruction = "Choose one."

    @property
    def key(self) -> str:
        return LETTERS[self.right]

    @property
    def in_full(self) -> str:
        return f"{self.key}. {self.options[self.right]}"


@dataclass(frozen=True)
class Problem:
    case: str
    table: tuple[tuple[str, ...], ...]  # headings lie along the top and down the left
    question: str
    answer: Number | Choice
    working: tuple[str, ...]


@dataclass(frozen=True)
class Step:
    text: str
    value: float


type Line = Words | Step


@dataclass(frozen=True)
class Kind:
    name: str
    chapter: str  # its file's name, less .md
    make: Callable[[Dice], Problem]

    def draw(self, dice: Dice, unlike: Container[Problem] = ()) -> Problem:
        for _ in range(_MOST_DRAWS):
            try:
                problem = self.make(dice)
            except _Unsuitable:
                continue
            if problem not in unlike:
                return problem
        raise BrokenKind(f"none of {_MOST_DRAWS:,} draws gave a suitable problem")


def need(condition: object) -> None:
    """Draw again unless this holds."""
    if not condition:
        raise _Unsuitable


def lowest[T](values: Mapping[T, float]) -> T:
    """The key with the lowest value. A tie is drawn again."""
    first, *others = sorted(values, key=lambda key: exact(values[key]))
    need(all(exact(values[other]) != exact(values[first]) for other in others))
    return first


def highest[T](values: Mapping[T, float]) -> T:
    return lowest({key: -value for key, value in values.items()})


def step(words: Words, arithmetic: Template, equals: float | None = None) -> Step:
    """A line of working, whose result is that of its own arithmetic. `equals` is the helper's."""
    line = written(arithmetic)
    value = worked_out(line)
    sign = "=" if exact(value) == rounded(exact(value), 4) else "≈"
    result = "" if line == figure(value) else f" {sign} {figure(value)}"
    made = Step(f"{said(words)}: {line}{result}.", value)
    if equals is not None:
        _must_give(made, equals)
    return made


def calculation(
    *,
    case: Words,
    table: Rows = (),
    question: Words,
    answer: float,
    places: int = 2,
    working: Sequence[Line],
    mistakes: Mapping[str, float],
) -> Problem:
    """A problem whose answer is a number. The last `step` of its working must arrive there."""
    steps = [line for line in working if isinstance(line, Step)]
    if not steps or not mistakes:
        raise BrokenKind("a calculation needs a step of arithmetic, and a usual mistake")
    _must_give(steps[-1], answer)
    value = exact(answer)
    key = rounded(value, places)
    if not places and key != value:
        raise BrokenKind(f"a whole number is asked for, but the answer is {figure(answer)}")
    # Near a half, a careful student could round either way.
    need(abs(value - key).scaleb(places) < Decimal("0.45"))
    wrong = {rounded(exact(number), places): remark for remark, number in mistakes.items()}
    need(key not in wrong and len(wrong) == len(mistakes))
    return _problem(case, table, question, Number(value, places, tuple(wrong.items())), working)


def judgement(
    *,
    case: Words,
    table: Rows = (),
    question: Words,
    options: Mapping[str, Line],
    right: str,
    working: Sequence[Line],
) -> Problem:
    """A problem whose answer is a choice. Each option has a remark, for a reader who picks it."""
    if right not in options or not 3 <= len(options) <= len(LETTERS):
        raise BrokenKind(f"a judgement needs three to five options, with {right!r} among them")
    choice = Choice(tuple(options), _texts(options.values()), list(options).index(right))
    return _problem(case, table, question, choice, working)


def _problem(
    case: Words, table: Rows, question: Words, answer: Number | Choice, working: Sequence[Line]
) -> Problem:
    cells = tuple(tuple(map(in_prose, row)) for row in table)
    if len({len(row) for row in cells}) > 1:
        raise BrokenKind("the rows of its table differ in length")
    return Problem(said(case), cells, said(question), answer, _texts(working))


def _texts(lines: Iterable[Line]) -> tuple[str, ...]:
    return tuple(line.text if isinstance(line, Step) else said(line) for line in lines)


def _must_give(line: Step, answer: float) -> None:
    if not math.isclose(line.value, answer, abs_tol=1e-9):
        raise BrokenKind(f'the answer is {answer:.6g}, but the working says "{line.text}"')
