"""Numbers as the book prints them, in sentences and in lines of arithmetic."""

import math
from decimal import ROUND_HALF_UP, Decimal
from string.templatelib import Template
from typing import Any

type Words = str | Template

_AS_PYTHON = str.maketrans({"×": "*", "÷": "/", "−": "-", "²": "**2", "^": "**", "√": "sqrt"})
_FUNCTIONS = {"__builtins__": {}, "sqrt": math.sqrt, "e": math.e}


def exact(number: float) -> Decimal:
    """The number without its last bits, which differ from one machine to another."""
    return Decimal(f"{number:.9f}")


def rounded(number: Decimal, places: int) -> Decimal:
    return number.quantize(Decimal(10) ** -places, ROUND_HALF_UP) + 0  # adding 0 drops a −0


def figure(number: float, places: int | None = None) -> str:
    """With that many decimal places, or else with as few as it needs, up to four."""
    value = rounded(exact(number), 4 if places is None else places)
    return f"{value.normalize() if places is None else value:,f}".replace("-", "−")


def said(words: Words) -> str:
    """In a t-string, `{share:%}` is in per cent, `{x:2}` has two places, and a list gets commas."""
    if isinstance(words, str):
        return words
    return "".join(p if isinstance(p, str) else in_prose(p.value, p.format_spec) for p in words)


def in_prose(value: Any, style: str = "") -> str:
    if isinstance(value, str | Template):
        return said(value)
    if isinstance(value, list):
        *others, last = (in_prose(item, style) for item in value)
        return f"{', '.join(others)} and {last}" if others else last
    if style == "%":
        return f"{figure(100 * value)} per cent"
    return figure(value, int(style) if style else None)


def written(arithmetic: Template) -> str:
    """In a t-string, a list is added up, and `{values:²}` is the sum of their squares."""
    return "".join(p if isinstance(p, str) else _term(p.value, p.format_spec) for p in arithmetic)


def _term(value: Any, power: str) -> str:
    if isinstance(value, Template):
        return written(value)
    if isinstance(value, list):
        return " + ".join(_term(item, power) for item in value)
    return (f"({figure(value)})" if exact(value) < 0 else figure(value)) + power


def worked_out(line: str) -> float:
    """The value of arithmetic just as it is printed. No text from a reader ever comes here."""
    return float(eval(line.replace(",", "").translate(_AS_PYTHON), _FUNCTIONS))
