"""Decides whether a figure, as written, reports its computed value."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from bookbuild.reading import numerals
from bookbuild.reading.marks import Figure
from bookbuild.reading.numerals import Numeral

_TRUSTED_DIGITS = 12  # float noise lies beyond these
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)
_ADVICE = "Correct the figure, and reread its sentence."


def judge(figure: Figure, value: Any) -> str | None:
    """What is wrong with the figure, or None."""
    written, code = figure.written, figure.code
    if figure.is_given:
        return None if code else f'say where {written} comes from, as in "given: publication year".'
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    found = numerals.read(written)
    if problem := _wrong_kind(written, found, code, value):
        return problem
    if isinstance(value, bool):
        holds, shown = value, str(value)
    elif isinstance(value, str):
        holds, shown = value.casefold() == written.casefold(), repr(value)
    else:
        values = value if isinstance(value, list) else [value]
        pairs = list(zip(found, values, strict=True))
        holds = all(rounded(number, numeral) == numeral.digits for numeral, number in pairs)
        shown = ", ".join(_show(number, numeral) for numeral, number in pairs)
    if holds != figure.is_denied:
        return None
    if figure.is_denied:
        return (
            f"written {written} and marked as wrong, but {code} is {shown}, so it is right. "
            "Change it, or write more decimals."
        )
    hint = "" if isinstance(value, bool | str | list) else _unit_hint(found[0], value)
    return f"written {written}, but {code} is {shown}. {hint or _ADVICE}"


def rounded(value: float, like: Numeral) -> Decimal | None:
    """The value in the numeral's unit and at its precision: decimal, half up."""
    if isinstance(value, int):
        exact = Decimal(value)
    elif math.isfinite(value):
        digits = max(_TRUSTED_DIGITS, len(like.digits.as_tuple().digits) + 2)
        exact = Decimal(f"{value:.{digits}g}")
    else:
        return None
    return _ROUNDING.quantize(_ROUNDING.scaleb(exact, -like.scale), like.digits)


def _wrong_kind(written: str, found: list[Numeral], code: str, value: Any) -> str | None:
    if isinstance(value, str):
        return None
    if isinstance(value, bool):
        if any(numeral.is_figure or numeral.text == written for numeral in found):
            return (
                f"written {written}, but {code} is only {value}, which checks no number. "
                "Bind the number to its value, and any words to the comparison."
            )
        return None
    values = value if isinstance(value, list) else [value]
    if not found:
        return (
            f'"{written}" holds no number, so it needs a comparison, but {code} is {value}. '
            "Write the number, or an expression that is True or False."
        )
    if any(isinstance(item, bool | str) for item in values):
        return f"written {written}, but {code} is {value}, which is not a list of numbers."
    if len(found) != len(values):
        read = ", ".join(numeral.text for numeral in found)
        return (
            f"written {written}, which reads as {len(found)} number(s) ({read}), but {code} gives "
            f"{len(values)}: {value}. Give one value for each number, and use a decimal point."
        )
    return None


def _show(value: float, like: Numeral) -> str:
    near = rounded(value, like)
    if near is None or like.scale > 0:
        return f"{value:,.12g}"
    text = f"{near:f}" + ("%" if like.scale else "")
    if float(near.scaleb(like.scale)) == float(f"{value:.{_TRUSTED_DIGITS}g}"):
        return text
    longer = f"{value:.{_TRUSTED_DIGITS}g}"
    return f"{text} ({longer if len(longer) < 10 or 'e' in longer else longer[:8] + '...'})"


def _unit_hint(numeral: Numeral, value: float) -> str:
    def matches_with(scale: int) -> bool:
        return rounded(value, Numeral("", 0, 0, numeral.digits, scale)) == numeral.digits

    if numeral.scale and matches_with(0):
        return "The value is already in that unit, so leave the unit outside the brackets."
    if not numeral.scale and matches_with(-2):
        return 'For a percentage, put "per cent" or % inside the brackets.'
    return ""
