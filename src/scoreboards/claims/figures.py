"""What a printed metric says about the four counts of a confusion table."""

import re
from fractions import Fraction

from scoreboards.inputs.refusals import refusal

# How many times each of tp, fp, fn and tn is added in.
type Sum = tuple[int, int, int, int]
# Such a sum, and the least that it may be.
type Bound = tuple[Sum, int]

ROWS, POSITIVES = (1, 1, 1, 1), (1, 0, 1, 0)
COUNTS = {"tp": (1, 0, 0, 0), "fp": (0, 1, 0, 0), "fn": (0, 0, 1, 0), "tn": (0, 0, 0, 1)}
RATIOS: dict[str, tuple[Sum, Sum]] = {
    "accuracy": ((1, 0, 0, 1), ROWS),
    "precision": ((1, 0, 0, 0), (1, 1, 0, 0)),
    "recall": ((1, 0, 0, 0), POSITIVES),
    "specificity": ((0, 0, 0, 1), (0, 1, 0, 1)),
    "f1": ((2, 0, 0, 0), (2, 1, 1, 0)),
    "npv": ((0, 0, 0, 1), (0, 0, 1, 1)),
}
_COUNTS = r"(\d{1,15}) ?(?:/|of|out of) ?(\d{1,15})"
_ROUNDED = r"(?i)(?=[.,·]?\d)(\d{0,3})(?:[.,·](\d{1,20}))? ?(%|per ?cent)?"
# What papers print after a figure: its interval, or the word for it.
_ASIDE = r"(?i)([(\[±]|\+/-|[,;]? (9\d ?% ?)?CI\b| accura).*"
_FLOAT_ERROR = Fraction(1, 10**15)  # the last digits of an unrounded float mean nothing


def exactly(total: Sum, value: int) -> list[Bound]:
    return [(total, value), (_mix(-1, total, 0, total), -value)]


def fault(name: str, predicate: str) -> Exception:
    """A refusal of one figure. A form can put its own name for the figure before `predicate`."""
    error = refusal(f"{name} {predicate}", name)
    vars(error)["predicate"] = predicate
    return error


def bounds_of(name: str, printed: str) -> list[Bound]:
    """Bounds that hold just when a table's metric could have been printed like this."""
    if not isinstance(printed, str):
        raise refusal(
            f'{name} must be text, exactly as printed, such as "0.90" or "90%". Its last digit '
            f"says how finely it was rounded, and {printed!r} may have lost that.",
            name,
            kind=TypeError,
        )
    top, bottom = RATIOS[name]
    figure = re.sub(_ASIDE, "", " ".join(printed.split())[:100]).strip()
    counts = re.fullmatch(_COUNTS, re.sub(r"(?<=\d)[, ](?=\d{3})", "", figure))
    if counts and name != "f1":
        part, whole = int(counts[1]), int(counts[2])
        if part > whole or not whole:
            raise fault(name, f"is {figure!r}, which is not a share.")
        return exactly(top, part) + exactly(bottom, whole)
    low, high = _rounded_from(name, figure or printed.strip())
    return [
        (bottom, 1),  # an undefined metric fits no figure
        (_mix(low.denominator, top, -low.numerator, bottom), 0),
        (_mix(-high.denominator, top, high.numerator, bottom), 0),
    ]


def _rounded_from(name: str, printed: str) -> tuple[Fraction, Fraction]:
    """The least and the most that round to a figure. An exact half may have gone either way."""
    if not (match := re.fullmatch(_ROUNDED, printed)):
        shown = printed if len(printed) < 30 else printed[:29] + "…"
        raise fault(name, f"is {shown!r}. Write it as printed, such as 94.32% or 0.94.")
    whole, decimals, per_cent = match.groups("")
    last_digit = Fraction(1, 10 ** len(decimals) * (100 if per_cent else 1))
    value = int(whole + decimals) * last_digit
    if value > 1:
        advice = "" if per_cent or value > 100 else f" If it is a percentage, write {printed}%."
        raise fault(name, f"is {printed}, but cannot be above {'100%' if per_cent else 1}.{advice}")
    slack = max(last_digit / 2, _FLOAT_ERROR)
    return value - slack, value + slack


def _mix(times: int, first: Sum, and_times: int, second: Sum) -> Sum:
    tp, fp, fn, tn = (times * a + and_times * b for a, b in zip(first, second, strict=True))
    return tp, fp, fn, tn
