"""Reads numbers as people type them."""

import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

from bookbuild.core.reading import spelling

SCALES = {"k": 3, "thousand": 3, "lakh": 5, "m": 6, "mn": 6, "million": 6, "crore": 7}
SCALES |= {"b": 9, "bn": 9, "billion": 9, "tn": 12, "trillion": 12}

_DASH = "[-−–‑‒]"
# Digits after a letter are part of a name, as in F1, unless the letters are a currency.
_NOT_IN_A_NAME = r"(?:(?<![^\W_])|(?<=\bRs)|(?<=\b(?:INR|USD|EUR|GBP|JPY|CHF|CNY|AUD|CAD)))"
_POWER = r"⁻?[⁰¹²³⁴-⁹]{1,3}|\^\(?[-−–+]?\d{1,3}\)?"
_NUMERAL = re.compile(
    rf"""
    (?P<sign>
        \A(?:{_DASH}|—)\s? | (?:(?<=[=<>≤≥≈(])|(?<=[=<>≤≥≈]\s)){_DASH}\s | (?<![\w%)\]-]){_DASH}
      | \bminus\s+ | \bnegative\s+(?!one|two)
    )?[$£€₹¥]?
    (?:
        (?P<units>\b\d+)?(?P<vulgar>[¼-¾⅐-⅞])
      | (?P<times>\bx(?=[1-9]))?
        (?P<digits>
            (?: {_NOT_IN_A_NAME}[1-9]\d{{0,2}}(?:[,\u00a0\u202f\u2009]\d{{3}})+(?!\d)(?:\.\d+)?
              | \d+\.\d+
              | (?<![\w.])\.\d+
              | (?(times)|{_NOT_IN_A_NAME}(?<!\w_))\d+
            )(?:e[-−+]?\d{{1,3}})?
        )
        (?: \s?[×x*·]\s?10(?P<exponent>{_POWER}) | (?P<power>{_POWER}) )?
        (?:(?!\s[mb]\b)\s?(?P<scale>{"|".join(SCALES)})(?:(?<=[a-z]{{4}})s)?\b)?  # 5 m is a length
      | {spelling.PATTERN}
    )
    (?P<percent>\s*%|{spelling.JOIN}?per{spelling.JOIN}?cent\b)?
    """,
    re.VERBOSE | re.IGNORECASE,
)
#: After a space, a single letter is no unit: 5 m is a length, and 5 k-means runs are five.
UNIT = re.compile(
    rf"\s*%|{spelling.JOIN}?per{spelling.JOIN}?cent\b|(?!\s\w\b)\s?({'|'.join(SCALES)})\b",
    re.IGNORECASE,
)
_LISTED = re.compile(r"\s*(?:[-–,±]|,?\s*(?:to|and|or))\s*")
_EVERYDAY = re.compile(r"[01]|zero|one|two|(?:one|two)\W?fold|(?:(?:a|one)\W+)?half|a quarter")
_VARIABLE = re.compile(r"x\d")


@dataclass(frozen=True)
class Numeral:
    text: str
    start: int
    end: int
    #: As written, before its unit. The exponent holds the precision: 0.50 is not 0.5.
    digits: Decimal
    #: The unit as a power of ten: -2 for per cent, 6 for millions.
    scale: int = 0
    #: False for the numbers that prose may use freely, such as a bare 0 or 1.
    is_figure: bool = True

    @property
    def value(self) -> Decimal:
        sign, digits, exponent = self.digits.as_tuple()
        return Decimal((sign, digits, int(exponent) + self.scale))

    def is_labelled_by(self, label: Numeral) -> bool:
        """Whether a definition with this label binds it."""
        return self.digits.as_tuple() == label.digits.as_tuple() and label.scale == self.scale


def read(text: str) -> list[Numeral]:
    found = [_numeral(match) for match in _NUMERAL.finditer(text) if not _is_a_name(match)]
    for left, right in reversed(list(pairwise(range(len(found))))):
        if _LISTED.fullmatch(text, found[left].end, found[right].start) and not found[left].scale:
            found[left] = _in_unit_of(found[right], found[left])
    return found


def figures_in(text: str) -> list[Numeral]:
    return [numeral for numeral in read(text) if numeral.is_figure]


def _is_a_name(match: re.Match[str]) -> bool:
    """x10 is a multiple, but x1, x2 and the x3 beside them are inputs."""
    if match[0] in ("x64", "x86"):
        return True
    if not match["times"] or not _VARIABLE.fullmatch(match[0].lower()):
        return False
    return match["digits"] in "12" or bool(re.search(r"\bx[12]\b", match.string, re.IGNORECASE))


def _in_unit_of(last: Numeral, first: Numeral) -> Numeral:
    """In "31 to 83 per cent" and "2.5 to 5 million" the unit belongs to both numbers."""
    scale = last.scale or SCALES.get(last.text.lower().split()[-1], 0)
    if scale == -2 or (scale > 0 and 0 < first.digits.scaleb(scale) < last.value):
        return replace(first, scale=scale, is_figure=True)
    return first


def _numeral(match: re.Match[str]) -> Numeral:
    scale = -2 if match["percent"] else SCALES.get((match["scale"] or "").lower(), 0)
    if match["digits"]:
        digits = Decimal(re.sub(r"[,\s]", "", match["digits"]).replace("−", "-"))
        if match["exponent"]:
            digits = digits.scaleb(_exponent(match["exponent"]))
        elif match["power"] and digits:
            digits **= _exponent(match["power"])
    elif match["vulgar"]:
        digits = int(match["units"] or 0) + round(Decimal(unicodedata.numeric(match["vulgar"])), 3)
    else:
        digits = spelling.value(match)
    is_share = match["fraction"] and re.match(r"\s+of\b", match.string[match.end() :])
    text = " ".join(match[0].lower().split())
    is_figure = not _EVERYDAY.fullmatch(text) or bool(is_share and "half" not in text)
    signed = digits.copy_negate() if match["sign"] else digits
    return Numeral(match[0], match.start(), match.end(), signed, scale, is_figure)


def _exponent(text: str) -> int:
    return int(re.sub("[−–]", "-", unicodedata.normalize("NFKC", text)).strip("^()"))
