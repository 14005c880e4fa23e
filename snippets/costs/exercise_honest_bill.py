"""Report an honest bill

`honest_bill(valid_actual, valid_scores, test_actual, test_scores)` should search for the cheapest
threshold, and return a bill that is a fair guide to what new rows will cost. It is given a
validation set and a test set. This version tends to promise too little. Find the
fault.

Keep the function `bill`, with its prices. Try as thresholds the scores of the rows that you search,
and if several tie, take the highest.
"""

import numpy as np

HINTS = [
    "Which rows choose the threshold here, and which rows judge it?",
    "Search on the validation set, with its own scores as the candidates.",
    "Then call `bill` once more, on the test set, with the threshold that you found.",
]


def bill(actual, scores, threshold, fp_cost=20, fn_cost=180):
    flagged = scores >= threshold
    fp, fn = np.sum(flagged & ~actual), np.sum(~flagged & actual)
    return fp * fp_cost + fn * fn_cost


def starter(valid_actual, valid_scores, test_actual, test_scores):
    candidates = sorted(test_scores, reverse=True)
    bills = [bill(test_actual, test_scores, t) for t in candidates]
    best = candidates[np.argmin(bills)]
    return bill(test_actual, test_scores, best)


def solution(valid_actual, valid_scores, test_actual, test_scores):
    """The threshold is part of the rule being judged, so it must not see the test set."""
    candidates = sorted(valid_scores, reverse=True)
    bills = [bill(valid_actual, valid_scores, t) for t in candidates]
    best = candidates[np.argmin(bills)]
    return bill(test_actual, test_scores, best)


def expected(valid_actual, valid_scores, test_actual, test_scores):
    best = max(valid_scores, key=lambda t: (-bill(valid_actual, valid_scores, t), t))
    return bill(test_actual, test_scores, best)


def cases(rng):
    yield [True, True, False], [0.8, 0.5, 0.2], [True, False, True], [0.7, 0.6, 0.3]
    yield [True, False, False], [0.4, 0.6, 0.1], [True, False, False], [0.9, 0.5, 0.4]
    yield [True, *[False] * 9, True], [0.9, *[0.5] * 9, 0.2], [True], [0.5]  # two thresholds tie
    for rows in 4, 4, 5, 5, 6, 6, 7, 7:
        valid, test = rng.permutation(rows) < 2, rng.permutation(rows) < 2
        yield valid, rng.random(rows).round(2), test, rng.random(rows).round(2)


def mistake_validation_bill(valid_actual, valid_scores, test_actual, test_scores):
    """That is the bill on the validation set, which chose the threshold. Judge on the test set."""
    return solution(valid_actual, valid_scores, valid_actual, valid_scores)


def mistake_sets_swapped(valid_actual, valid_scores, test_actual, test_scores):
    """You chose on the test set and judged on the validation set. Swap them."""
    return solution(test_actual, test_scores, valid_actual, valid_scores)


def mistake_test_candidates(valid_actual, valid_scores, test_actual, test_scores):
    """The candidates still come from the test set's scores. Take them from the validation set."""
    candidates = sorted(test_scores, reverse=True)
    best = min(candidates, key=lambda t: bill(valid_actual, valid_scores, t))
    return bill(test_actual, test_scores, best)


def mistake_lowest_of_a_tie(valid_actual, valid_scores, test_actual, test_scores):
    """Where thresholds tie for the cheapest, you took the lowest. Take the highest."""
    best = min(sorted(valid_scores), key=lambda t: bill(valid_actual, valid_scores, t))
    return bill(test_actual, test_scores, best)
