"""Reads an answer as people type it, and says how it stands beside the key."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from handbook.problems.problem import LETTERS, Choice, Number, Problem
from handbook.problems.words import rounded

_LONGEST = 40  # characters
_TYPED = re.compile(
    r"[=≈]? ?(?P<sign>[-+]?) ?[$£€]? ?(?P<top>-?[.,]?\d[\d., ]*?)"
    r"(?: ?[/÷⁄] ?(?P<bottom>\d[\d.,]*?))? ?(?:(?P<percent>%|per ?cent)|(?P<unit>[a-z]+))?\.?"
)
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(?:[, ]\d{3})+")
_PLAIN = re.compile(r"-?\d*[.,]?\d{0,18}")
_HOW = "Type one number, such as 0.75, 75% or 3/4."


class Unreadable(ValueError):
    """What was typed is neither right nor wrong. The message is for the reader."""


@dataclass(frozen=True)
class Mark:
    outcome: Literal["right", "close", "wrong"]
    remark: str


def mark(problem: Problem, typed: str) -> Mark:
    if isinstance(problem.answer, Choice):
        return _mark_choice(problem.answer, typed)
    wording = f"{problem.case} {problem.question}"
    return _mark_number(problem.answer, read_number(typed, problem.answer.places, wording))


def _mark_choice(answer: Choice, letter: str) -> Mark:
    if letter not in list(LETTERS[: len(answer.options)]):
        raise Unreadable("Choose one of the options.")
    if letter == answer.key:
        return Mark("right", "")
    return Mark("wrong", answer.remarks[LETTERS.index(letter)])


def _mark_number(answer: Number, number: Decimal) -> Mark:
    key = rounded(answer.value, answer.places)
    # A whole-number answer is exact, so nothing near it will do.
    given = rounded(number, answer.places) if answer.places else number
    if given == key:
        return Mark("right", f"The answer is {answer.in_full}.")
    if remark := dict(answer.mistakes).get(given):
        return Mark("wrong", remark)
    if rounded(number / 100, answer.places) == key and 0 < abs(key) < 1:
        raise Unreadable("If that is a percentage, put % after it.")
    coarser = (rounded(answer.value, places) for places in range(1, answer.places))
    if answer.places and (number in coarser or abs(given - key).scaleb(answer.places) == 1):
        return Mark(
            "close", f"Check your rounding, and round only at the end. {answer.instruction}"
        )
    return Mark("wrong", "It is not one of the usual mistakes. Try again, or open the working.")


def read_number(typed: str, places: int, wording: str) -> Decimal:
    """`places` is how many were asked for. A unit may follow, if it is a word in `wording`."""
    text = " ".join(typed.lower().replace("−", "-").replace("–", "-").split())
    # Wide digits become plain ones. A power or a fraction sign would run into the digit before it.
    if len(text) > _LONGEST or text.count("-") > 1 or re.search(r"\d ?[²³¹¼-¾⅐-⅞]", text):
        raise Unreadable(_HOW)
    parts = _TYPED.fullmatch(unicodedata.normalize("NFKC", text))
    if not parts or (parts["unit"] and not re.search(rf"\b{parts['unit']}s?\b", wording.lower())):
        raise Unreadable(_HOW)
    if parts["bottom"]:
        top, bottom = (_decimal(side, "." not in side) for side in parts.group("top", "bottom"))
        if not bottom:
            raise Unreadable("That divides by zero.")
        number = top / bottom
    else:
        number = _decimal(parts["top"], whole=not places)
    if abs(number) >= 10**15:
        raise Unreadable("That is far larger than any answer here.")
    return number * (-1 if parts["sign"] == "-" else 1) / (100 if parts["percent"] else 1)


def _decimal(digits: str, whole: bool) -> Decimal:
    """A comma is a decimal point, unless it parts thousands where a whole number is wanted."""
    if whole and _THOUSANDS.fullmatch(digits):
        return Decimal(re.sub("[, ]", "", digits))
    if whole and _THOUSANDS.fullmatch(digits.replace(".", ",")):
        raise Unreadable("That point could mark thousands or decimals. Type the digits without it.")
    if not _PLAIN.fullmatch(digits):
        raise Unreadable(_HOW)
    return Decimal(digits.replace(",", "."))
