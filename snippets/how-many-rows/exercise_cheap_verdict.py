"""Decide whether the cheap model will do

`low` and `high` are the ends of an interval for a cheap model's MAE minus a dear model's. You could
accept a rise in MAE of up to `tolerance`. Neither end is exactly equal to it.

Make `cheap_verdict(low, high, tolerance)` return `"good enough"` or `"too much worse"` where the
interval shows it, and otherwise `"not shown"`.
"""

HINTS = [
    "MAE is an error, so the worse end of the interval is the high one.",
    "Zero plays no part. Is the interval wholly below the tolerance, wholly above, or neither?",
]


def starter(low, high, tolerance):
    if low < 0 < high:  # no significant difference
        return "good enough"
    return "too much worse"


def solution(low, high, tolerance):
    """A verdict needs the whole interval on one side of the tolerance."""
    if high < tolerance:
        return "good enough"
    if low > tolerance:
        return "too much worse"
    return "not shown"


def expected(low, high, tolerance):
    ends_past = sum(end > tolerance for end in (low, high))
    return ["good enough", "not shown", "too much worse"][ends_past]


def cases(rng):
    yield -4.0, 9.0, 5.0
    yield 1.0, 3.0, 5.0
    yield 6.0, 9.0, 5.0
    yield -9.0, -6.0, 5.0
    yield -8.0, 2.0, 5.0
    yield 3.0, 9.0, 5.0
    for _ in range(12):
        low = float(rng.integers(-8, 9))
        yield low, low + float(rng.integers(1, 9)), float(rng.integers(1, 7)) + 0.5


def mistake_middle(low, high, tolerance):
    """You judged by the middle of the interval. The truth could be at its worse end."""
    return "good enough" if (low + high) / 2 < tolerance else "too much worse"


def mistake_as_accuracy(low, high, tolerance):
    """That is the rule for accuracy, where higher is better. For an error, a rise is the loss."""
    return solution(-high, -low, tolerance)


def mistake_two_verdicts(low, high, tolerance):
    """An interval that crosses the tolerance does not show the model to be too much worse."""
    return "good enough" if high < tolerance else "too much worse"
