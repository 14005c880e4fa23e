"""Reads the words and signs beside a number that change what it claims."""

import operator
import re
from dataclasses import dataclass
from decimal import Decimal

_BEFORE = {
    "<": "<|below|under|beneath|short of|(?:less|fewer|lower|smaller) than",
    ">": ">|above|over|beyond|exceed(?:s|ed|ing)?|in excess of"
    "|(?:more|greater|higher|larger|bigger) than",
    "≤": "≤|⩽|<=|at most|up to|within|at or (?:below|under)|less than or equal to",
    "≥": "≥|⩾|>=|at least|at or (?:above|over)|(?:more|greater) than or equal to",
}
_AFTER = {
    "≤": r"(?:or|and) (?:less|fewer|lower|below|under)\b(?! than)|at most\b(?! \d)",
    "≥": r"\+$|(?:or|and) (?:more|greater|higher|above|over)\b(?! than)|at least\b(?! \d)",
}
_OPPOSITE = {"<": "≥", ">": "≤", "≤": ">", "≥": "<"}
_MIRRORED = {"<": ">", ">": "<", "≤": "≥", "≥": "≤"}
_TESTS = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}
_FILLER = r" ?(?:an? |the )?(?:US)?[$£€₹¥]?$"
_LEADS = {
    sign: re.compile(
        rf"(?P<no>(?:\bno|\bnot|\bnever|n['’]t) )?(?<![^\W\d](?=\w))(?<![-=<])(?P<words>{words})"
        + _FILLER
    )
    for sign, words in reversed(_BEFORE.items())
}
_NEGATION = re.compile(
    r"\b(?:not?|never|cannot|neither|nor|hardly|unlike|far from|nowhere near|anything but"
    r"|(?:other|rather) than|instead of|differ\w* from)\b|n['’]t\b|≠|!="
)
_ABOUT = re.compile(
    r"(?:\b(?:about|around|roughly|approx(?:imately|\.)|close to|some|nearly|almost)|[≈~])"
    + _FILLER
)


@dataclass(frozen=True)
class Comparison:
    """The claim that a value is on one side of the number written."""

    sign: str
    words: str

    @property
    def is_everyday(self) -> bool:
        """Outside a figure's brackets these seldom compare: "adds up to", "within 3 points"."""
        return self.words in ("up to", "within", "beyond", "+")

    def holds(self, value: Decimal, bound: Decimal) -> bool:
        return bool(_TESTS[self.sign](value, bound))


def comparison(before: str, after: str = "") -> Comparison | None:
    """`before` and `after` are the text on each side, as far as the next number."""
    before, after = _tidy(before), _tidy(after).lstrip()
    for sign, pattern in _LEADS.items():
        if found := pattern.search(before):
            words = f"{found['no'] or ''}{found['words']}"
            return Comparison(_OPPOSITE[sign] if found["no"] else sign, words)
    for sign, words in _AFTER.items():
        if found := re.match(rf"(?:\w+ )??({words})", after):
            return Comparison(sign, found[1])
    if found := re.match(r"([<>≤≥])(=?) ?[^\W\d]", after):  # as in 0.01 < p
        sign = _OPPOSITE[_MIRRORED[found[1]]] if found[2] else found[1]
        return Comparison(_MIRRORED[sign], found[1] + found[2])
    return None


def negation(before: str) -> str:
    """The word that denies the number after it. "No more than" is a comparison, and does not."""
    before, compared = _tidy(before), comparison(before)
    found = _NEGATION.search(before.rpartition(compared.words)[0] if compared else before)
    return found[0] if found else ""


def is_rough(before: str, after: str = "") -> bool:
    return bool(_ABOUT.search(_tidy(before)) or re.match(r"(?: \w+)? or so\b", _tidy(after)))


def is_close(before: str) -> bool:
    """Whether a comparison also says that the two are near, as in "just over"."""
    return bool(re.search(r"\b(?:just|slightly|a little|barely) ", _tidy(before)))


def has_no_direction(before: str) -> bool:
    return bool(re.search(rf"(?:better|worse) than{_FILLER}", _tidy(before)))


def is_short(before: str) -> bool:
    """Whether a rough number is said to be the larger, as in "nearly 5,000"."""
    return bool(re.search(rf"(?:nearly|almost){_FILLER}", _tidy(before)))


def _tidy(text: str) -> str:
    return re.sub(r"\s+", " ", text.lower())
