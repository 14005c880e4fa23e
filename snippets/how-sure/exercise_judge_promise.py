"""Judge a vendor's promise

A vendor promised an accuracy of at least `promised`, a fraction. On your test set, its model gets
`right` out of `rows`. Complete `judge_promise(right, rows, promised)`, using the confidence
interval from `sb.proportion_interval(right, rows)`.

Return `"kept"` if the whole interval lies above the promise, `"broken"` if it lies wholly below,
and `"undecided"` otherwise.
"""

import numpy as np

import scoreboards as sb

HINTS = [
    "`low, high = sb.proportion_interval(right, rows)` gives the two ends.",
    "The promise is kept if even `low` is above it. Which end shows that it is broken?",
]


def starter(right, rows, promised):
    return "kept" if right / rows >= promised else "broken"


def solution(right, rows, promised):
    """A test settles the matter only when all the plausible accuracies lie on one side."""
    low, high = sb.proportion_interval(right, rows)
    if low > promised:
        return "kept"
    if high < promised:
        return "broken"
    return "undecided"


def expected(right, rows, promised):
    # Wilson's interval holds just those accuracies that this test cannot reject.
    distance = right / rows - promised
    if abs(distance) <= 1.959963984540054 * np.sqrt(promised * (1 - promised) / rows):
        return "undecided"
    return "kept" if distance > 0 else "broken"


def cases(rng):
    yield 18, 20, 0.8
    yield 900, 1000, 0.8
    yield 14, 20, 0.8
    yield 700, 1000, 0.8
    yield 10, 10, 0.9  # perfect, on too few rows
    yield 20, 20, 1.0  # the interval ends on the promise
    for rows in 10, 20, 50, 100, 200, 400, 800, 1600:
        yield int(rng.binomial(rows, 0.8)), rows, float(rng.choice([0.7, 0.8, 0.9]))


def mistake_doubt_is_failure(right, rows, promised):
    """A promise inside the interval has not been shown to be broken. The test cannot say."""
    return "kept" if sb.proportion_interval(right, rows)[0] > promised else "broken"


def mistake_doubt_is_success(right, rows, promised):
    """A promise inside the interval has not been shown to be kept. The test cannot say."""
    return "broken" if sb.proportion_interval(right, rows)[1] < promised else "kept"


def mistake_rough_margin(right, rows, promised):
    """The rough margin is too narrow near a perfect result. Use `sb.proportion_interval`."""
    share = right / rows
    if abs(share - promised) <= 1.96 * np.sqrt(share * (1 - share) / rows):
        return "undecided"
    return "kept" if share > promised else "broken"
