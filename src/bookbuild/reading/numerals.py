"""Reads numbers as people type them."""

import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
WORDS = {word: n for n, word in enumerate(SMALL)} | {w: 20 + 10 * n for n, w in enumerate(TENS)}
GROUPS = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
SCALES = {"k": 3, "thousand": 3, "lakh": 5, "m": 6, "mn": 6, "million": 6, "crore": 7}
SCALES |= {"b": 9, "bn": 9, "billion": 9, "tn": 12, "trillion": 12}

_JOIN = r"(?:\s+|[-‑])"
_TO_99 = rf"(?:(?:{'|'.join(TENS)})(?:{_JOIN}(?:{'|'.join(SMALL[1:10])}))?|{'|'.join(SMALL)})\b"
_GROUP = rf"(?:{'|'.join(GROUPS)})\b"
_GROUPED = rf"(?:{_TO_99}{_JOIN})?{_GROUP}(?:\s+(?:(?:and\s+)?{_TO_99}|{_GROUP}))*"
# Digits after a letter are part of a name, as in F1, unless the letters are a currency.
_NOT_IN_A_NAME = r"(?:(?<![^\W_])|(?<=\bRs)|(?<=\b(?:INR|USD|EUR|GBP|JPY|CHF|CNY|AUD|CAD)))"
_NUMERAL = re.compile(
    rf"""
    (?P<sign>\A[-−–‑‒—]\s?|(?<![\w%)\]-])[-−–‑‒]|\bminus\s+|\bnegative\s+(?!one|two))?[$£€₹¥]?
    (?:
        (?P<digits>
            (?: {_NOT_IN_A_NAME}[1-9]\d{{0,2}}(?:[,\u00a0\u202f\u2009]\d{{3}})+(?!\d)(?:\.\d+)?
              | \d+\.\d+
              | (?<![\w.])\.\d+
              | {_NOT_IN_A_NAME}(?<!\w_)\d+
            )(?:e[-−+]?\d+)?
        )(?P<power>⁻?[⁰¹²³⁴-⁹]{{1,2}})?
        (?:(?!\s[mb]\b)\s?(?P<scale>{"|".join(SCALES)})(?:(?<=[a-z]{{4}})s)?\b)?  # 5 m is a length
      | (?P<vulgar>[¼-¾⅐-⅞])
      | \b(?P<fraction>(?:(?:a|{"|".join(SMALL[1:10])}){_JOIN}(?:{"|".join(PARTS)})s?|half)\b)
      | \b(?P<words>{_GROUPED}|{_TO_99})
    )
    (?P<percent>\s*%|{_JOIN}?per{_JOIN}?cent\b)?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LISTED = re.compile(r"\s*(?:[-–,]|,?\s*(?:to|and|or))\s*")
_EVERYDAY = re.compile(r"[01]|zero|one|two|(?:(?:a|one)\W+\w+|half)", re.IGNORECASE)


@dataclass(frozen=True)
class Numeral:
    text: str
    start: int
    end: int
    #: As written, before its unit. The exponent holds the precision: 0.50 is not 0.5.
    digits: Decimal
    #: The unit as a power of ten: -2 for per cent, 6 for millions.
    scale: int = 0

    @property
    def is_figure(self) -> bool:
        """False for the numbers that prose may use freely, such as a bare 0 or 1."""
        return self.scale != 0 or not _EVERYDAY.fullmatch(self.text)

    def is_labelled_by(self, label: "Numeral") -> bool:
        """Whether a definition with this label binds it. The label may leave the unit off."""
        return self.digits.as_tuple() == label.digits.as_tuple() and label.scale in (0, self.scale)


def read(text: str) -> list[Numeral]:
    numerals = [_numeral(match) for match in _NUMERAL.finditer(text)]
    # In "31 to 83 per cent" the unit belongs to both numbers.
    for left, right in reversed(list(pairwise(range(len(numerals))))):
        first, second = numerals[left], numerals[right]
        listed = _LISTED.fullmatch(text, first.end, second.start)
        if listed and second.scale == -2 and first.scale == 0:
            numerals[left] = replace(first, scale=-2)
    return numerals


def figures_in(text: str) -> list[Numeral]:
    return [numeral for numeral in read(text) if numeral.is_figure]


def _numeral(match: re.Match[str]) -> Numeral:
    if match["digits"]:
        digits = Decimal(re.sub(r"[,\s]", "", match["digits"]).replace("−", "-"))
        if match["power"] and digits:
            digits **= int(unicodedata.normalize("NFKC", match["power"]).replace("−", "-"))
    elif match["vulgar"]:
        digits = round(Decimal(unicodedata.numeric(match["vulgar"])), 3)
    elif match["fraction"]:
        *count, part = re.findall(r"\w+", match["fraction"].lower())
        parts = WORDS.get(count[0], 1) if count else 1
        digits = round(Decimal(parts) / PARTS[part.removesuffix("s")], 2)
    else:
        digits = Decimal(_spelled_value(match["words"].lower()))
    scale = -2 if match["percent"] else SCALES.get((match["scale"] or "").lower(), 0)
    signed = digits.copy_negate() if match["sign"] else digits
    return Numeral(match[0], match.start(), match.end(), signed, scale)


def _spelled_value(words: str) -> int:
    total = group = 0
    for word in re.findall(r"\w+", words):
        if word not in GROUPS:
            group += WORDS.get(word, 0)
        elif GROUPS[word] < 1000:
            group = (group or 1) * GROUPS[word]
        else:
            total, group = total + (group or 1) * GROUPS[word], 0
    return total + group
