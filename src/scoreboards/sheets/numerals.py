"""Numbers as people write them: 1,200.50, 1.200,50 €, (35), 12 kg, 40%.

A cell's *shape* is its text with every digit turned to 0. A column of a million numbers has only a
few shapes, so each shape is worked out once, and not each cell.
"""

import re
from typing import NamedTuple

_MINUS = "-−–‒‑"
_SPACERS = " \u00a0\u202f\u2009'’"
_CURRENCY = (
    r"[A-Z]{0,2}[$¢-¥₠-₿￥฿]|(?:kr|Fr|Rs|Rp)\.?|zł|Kč"
    r"|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|BRL|MXN|ZAR|HKD|SGD"
)
_NUMERAL = rf"""(?x)
    '? (?P<before> [{_MINUS}+(]? \s* (?P<currency>{_CURRENCY})? \s* [{_MINUS}+(]? ) \s*
    (?P<digits> (?: 0 (?:[0.,{_SPACERS}]*0)? \.? | [.,]0+ ) (?:[eE][-+]?0+)? | (?i:inf(?:inity)?) )
    (?P<after> \)? \s* (?P<unit> % | {_CURRENCY} | (?:°\ ?|[^\W\d_])(?:[^\W\d_]|[/.\ ]){{0,15}} )?
    [)-]? )
"""
_LONGEST = 100  # characters. The pattern is slow to fail on a long cell.
_ORDINALS = {"st", "nd", "rd", "th"}


class Numeral(NamedTuple):
    """How to read every cell of one shape."""

    digits: slice
    negative: bool
    unit: str
    marks: frozenset[str]  # the decimal marks under which the digits make a number
    marked: bool  # whether it has a dot or a comma, so that the decimal mark matters


def shapes_of(cells: list[str]) -> list[str]:
    joined = "\0".join(cells).encode()
    return joined.translate(bytes.maketrans(b"123456789", b"0" * 9)).decode().split("\0")


def read_shape(shape: str) -> Numeral | None:
    """None if cells of this shape are not numbers."""
    could_be = len(shape) <= _LONGEST and ("0" in shape or "nf" in shape.lower())
    match = re.fullmatch(_NUMERAL, shape) if could_be else None
    if not match or match["unit"] in _ORDINALS:
        return None
    signs = re.sub(f"[^{_MINUS}+()]", "", match["before"] + match["after"])
    marks = frozenset(mark for mark in ".," if _fits(match["digits"], mark))
    if not marks or signs not in ("", "+", "()", *_MINUS):
        return None
    unit = " ".join(filter(None, (match["currency"], match["unit"])))
    marked = "." in match["digits"] or "," in match["digits"]
    return Numeral(slice(*match.span("digits")), signs not in ("", "+"), unit, marks, marked)


def is_number(cell: str) -> bool:
    """Whether this text is a number, with any unit."""
    return read_shape(shapes_of([cell])[0]) is not None


def is_currency(unit: str) -> bool:
    return re.fullmatch(_CURRENCY, unit) is not None


def plain_digits(digits: list[str], mark: str) -> list[str]:
    """The digits as `float` takes them, given the decimal mark."""
    joined = "\0".join(digits)
    for spacer in _SPACERS + _other(mark):
        joined = joined.replace(spacer, "")
    return joined.replace(",", ".").split("\0")


def _other(mark: str) -> str:
    return "," if mark == "." else "."


def _fits(digits: str, mark: str) -> bool:
    spacer = f"[{_other(mark)}{_SPACERS}]"
    whole = f"0*|0{{1,3}}({spacer}000)+|00?(,00)+,000"  # the last is 12,34,567, as in India
    decimals = f"([{mark}]0*)?([eE][-+]?0+)?"
    if re.search("[eE][-+]?0", digits) and _other(mark) in digits:  # 1.234E-03 has no thousands
        return False
    if mark == "," and digits.count(",") > 1:
        return False
    return re.fullmatch(f"({whole}){decimals}|(?i:inf.*)", digits) is not None
