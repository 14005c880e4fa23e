"""Decides whether a figure, as written, reports its computed value."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import Any

from bookbuild.core.checking import rounding
from bookbuild.core.reading import numerals, qualifiers, spelling
from bookbuild.core.reading.marks import Figure
from bookbuild.core.reading.numerals import Numeral

_ADVICE = "Correct the figure, and reread its sentence."
_RATIO = re.compile(r"\s*[/⁄]\s*|-in-|(?: \w+)? (?:in|of|out of)(?: an?| every)? ")
#: How far "about half" or "just over 60" may be from the value, as a share of the number.
_NEAR = Decimal("0.1")


def judge(figure: Figure, value: Any) -> str | None:
    """What is wrong with the figure, or None."""
    written, code = figure.written, figure.code
    if figure.is_given:
        return None if code else f'say where {written} comes from, as in "given: publication year".'
    if unit := figure.unit_outside:
        return (
            f'"{unit.strip()}" stands outside [{written}], where nothing checks it. Put it inside '
            "the brackets. If the value is already in that unit, scale it in the expression."
        )
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    found = numerals.read(written)
    if not found and not isinstance(value, bool) and written.lower() in spelling.ONLY_IF_BOUND:
        found = [
            Numeral(written, 0, len(written), Decimal(spelling.ONLY_IF_BOUND[written.lower()]))
        ]
    if isinstance(value, str):
        holds, shown = value.casefold() == written.casefold(), repr(value)
    elif problem := _wrong_kind(figure, found, value):
        return problem
    elif isinstance(value, bool):
        holds, shown = value, str(value)
    elif _is_ratio(written, found) and not isinstance(value, list):
        holds, shown = _ratio_holds(written, found, value), f"{value:.4g}"
    else:
        pairs = list(zip(found, value if isinstance(value, list) else [value] * 2, strict=False))
        holds = all(_holds(written, found, n, number) for n, (_, number) in enumerate(pairs))
        quoted = pairs if isinstance(value, list) else pairs[:1]
        shown = ", ".join(rounding.shown(number, numeral) for numeral, number in quoted)
    if holds and figure.is_denied:
        return (
            f"written {written} and marked as wrong, but {code} is {shown}, so it is right. "
            "Change it, or write more decimals."
        )
    if figure.is_denied:
        return None
    is_one_number = len(found) == 1 and not isinstance(value, bool | str | list)
    if holds:
        return _compared_outside(figure, found[0], value) if is_one_number else None
    hint = _hint(figure, found[0], value) if is_one_number else ""
    return f"written {written}, but {code} is {shown}. {hint or _ADVICE}"


def scaled(code: str, scale: int) -> str:
    """The expression for a value that is in per cent, or in millions, taken out of that unit."""
    code = code if re.fullmatch(r"-?[\w.]+(?:\([^()]*\)|\[[^][]*\])?", code) else f"({code})"
    return f"{code} / 100" if scale < 0 else f"{code} * 1e{scale}"


def _sides(written: str, found: list[Numeral], index: int) -> tuple[str, str]:
    """The words before and after one number. Those between two numbers alone belong to neither."""
    start = found[index - 1].end if index else 0
    end = found[index + 1].start if index + 1 < len(found) else None
    before, after = written[start : found[index].start], written[found[index].end : end]
    between = qualifiers.comparison(before) if index else None
    if end and not re.match(r"\s*[<>≤≥]", after):  # "3 and under 5" says nothing more of 3
        after = ""
    return "" if between and between.words == before.strip().lower() else before, after


def _holds(written: str, found: list[Numeral], index: int, value: float) -> bool:
    numeral, (before, after) = found[index], _sides(written, found, index)
    if (exact := rounding.as_decimal(value, numeral)) is None:
        return False
    if comparison := qualifiers.comparison(before, after):
        is_near = abs(exact - numeral.value) <= abs(numeral.value) * _NEAR
        return comparison.holds(exact, numeral.value) and (
            is_near or not qualifiers.is_close(before)
        )
    if qualifiers.is_short(before) and abs(exact) > abs(numeral.value):
        return False
    if rounding.reports(numeral, value) or spelling.as_place(numeral.text) == value:
        return True
    if not (qualifiers.is_rough(before, after) or qualifiers.is_rough(written[: found[0].start])):
        return False
    if spelling.is_fraction(numeral.text):
        return abs(exact - numeral.value) <= abs(numeral.value) * _NEAR
    return rounding.reports(rounding.roughly(numeral), value)


def _is_ratio(written: str, found: list[Numeral]) -> bool:
    if len(found) != 2 or found[0].scale or not found[1].value:
        return False
    return bool(_RATIO.fullmatch(written.lower(), found[0].end, found[1].start))


def _ratio_holds(written: str, found: list[Numeral], value: float) -> bool:
    """Neither number's neighbour may fit better, and the share must hold to two decimals."""
    top, bottom = found
    before = written[: top.start]
    if (exact := rounding.as_decimal(value, top)) is None:
        return False
    if comparison := qualifiers.comparison(before, written[bottom.end :]):
        return comparison.holds(round(exact, 11), round(top.value / bottom.value, 11))
    is_rough = qualifiers.is_rough(before)
    if not rounding.reports(top, value * float(bottom.value)):
        return False
    if value and not rounding.reports(
        rounding.roughly(bottom) if is_rough else bottom, float(top.value) / value
    ):
        return False
    return is_rough or abs(exact - top.value / bottom.value) <= Decimal("0.005")


def _compared_outside(figure: Figure, numeral: Numeral, value: float) -> str | None:
    """In `p < [0.001]` a value that only rounds to the number must also be below it."""
    inside = figure.written[: numeral.start], figure.written[numeral.end :]
    comparison = qualifiers.comparison(figure.before + inside[0], inside[1] + figure.after)
    exact = rounding.as_decimal(value, numeral)
    if not comparison or comparison.is_everyday or exact is None or qualifiers.comparison(*inside):
        return None
    if exact == numeral.value or comparison.holds(exact, numeral.value):
        return None
    return (
        f'written "{comparison.words}" beside {figure.written}, but {figure.code} is {value:.6g}, '
        "which only rounds to it. Correct the comparison, or if the number is a bound on "
        "something else, round it in the expression."
    )


def _wrong_kind(figure: Figure, found: list[Numeral], value: Any) -> str | None:
    written, code = figure.written, figure.code
    if isinstance(value, bool):
        if any(_needs_a_value(numeral) or numeral.text == written for numeral in found):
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
    if word := qualifiers.negation(written[: found[0].start]):
        return (
            f'written {written}, but a figure says what {code} is, and "{word}" denies it. '
            "Bind the number alone to its own value, and any words to a comparison."
        )
    if any(qualifiers.has_no_direction(written[: numeral.start]) for numeral in found):
        return f"written {written}, which does not say higher or lower. Write above or below."
    if len(found) == len(values):
        return None
    is_bounded = len(found) == 2 and all(
        qualifiers.comparison(*_sides(written, found, index)) for index in (0, 1)
    )
    if len(values) == 1 and (is_bounded or _is_ratio(written, found)):
        return None
    read = ", ".join(numeral.text for numeral in found)
    return (
        f"written {written}, which reads as {len(found)} number(s) ({read}), but {code} gives "
        f"{len(values)}: {value}. Give one value for each number, and use a decimal point."
    )


def _needs_a_value(numeral: Numeral) -> bool:
    """A place, as in "the third row is worst", is fairly checked by a truth value."""
    return numeral.is_figure and numeral.text.lower() not in spelling.ORDINALS


def _hint(figure: Figure, numeral: Numeral, value: float) -> str:
    if numeral.scale and rounding.reports(replace(numeral, scale=0), value):
        return (
            f'If the value is already in that unit, write "{scaled(figure.code, numeral.scale)}".'
        )
    if not numeral.scale and rounding.reports(replace(numeral, scale=-2), value):
        if "point" in figure.written + figure.after[:20]:
            return "For percentage points, multiply the expression by 100."
        return 'For a percentage, put "per cent" or % inside the brackets.'
    words = " ".join(figure.before.split()[-3:])
    whole = f"{words} {figure.written}"
    if len(found := numerals.read(whole)) == 1 and _holds(whole, found, 0, value):
        return "For a comparison or a rough number, put its words inside the brackets."
    return ""
